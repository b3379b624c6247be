"""One page of the manual, in a column that is easy to read."""

import re
from collections.abc import Sequence
from html import escape

from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markdown_it.utils import EnvType, OptionsDict
from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtGui import QFontDatabase, QImage, QResizeEvent, QTextCursor, QTextDocument
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from desktop_app.core.base.text import fold, tr
from desktop_app.look.fonts import SANS, SERIF
from desktop_app.ui.manual.pages import FOLDER, MARKDOWN, Page, Place, read_page
from desktop_app.ui.theme import colour, colours, font, px, theme

_WIDEST_COLUMN = 780
_MARGIN = 24


class _Renderer(RendererHTML):
    """Each method replaces the HTML of the token that it is named after."""

    def heading_open(self, tokens: Sequence[Token], idx: int, options: OptionsDict, env: EnvType) -> str:
        return f'<p class="{tokens[idx].tag}"><a name="{tokens[idx].attrs["id"]}"></a>'

    def heading_close(self, tokens: Sequence[Token], idx: int, options: OptionsDict, env: EnvType) -> str:
        return "</p>"

    def paragraph_open(self, tokens: Sequence[Token], idx: int, options: OptionsDict, env: EnvType) -> str:
        # Line spacing is a proportion, which would leave a wide gap under a picture.
        if any(part.type == "image" for part in tokens[idx + 1].children or ()):
            return '<p class="picture">'
        return self.renderToken(tokens, idx, options, env)

    def table_open(self, tokens: Sequence[Token], idx: int, options: OptionsDict, env: EnvType) -> str:
        return '<table width="100%" cellspacing="0">'

    def fence(self, tokens: Sequence[Token], idx: int, options: OptionsDict, env: EnvType) -> str:
        # Only a cell can have padding.
        code = escape(tokens[idx].content.rstrip())
        return f'<table width="100%" cellspacing="0"><tr><td class="code"><pre>{code}</pre></td></tr></table>'


def page_html(page: Page) -> str:
    return _Renderer().render(page.tokens, MARKDOWN.options, {})


def style_sheet() -> str:
    ink = colours()
    fixed = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family()
    return f"""
        p, li {{ font-family: '{SANS}'; font-size: {px(16)}px; line-height: 118%; }}
        p {{ margin: {px(9)}px 0; }}
        li {{ margin-bottom: {px(4)}px; }}
        ul, ol {{ margin: {px(4)}px 0; }}
        .h1, .h2, .h3, .h4 {{ font-family: '{SERIF}'; font-weight: bold; line-height: 100%; }}
        .h1 {{ font-size: {px(32)}px; }}
        .h2 {{ font-size: {px(22)}px; color: {ink.accent}; margin: {px(26)}px 0 0 0; }}
        .h3, .h4 {{ font-size: {px(17)}px; margin: {px(18)}px 0 0 0; }}
        .picture {{ line-height: 100%; margin: {px(12)}px 0; }}
        a {{ color: {ink.defence}; }}
        code, pre {{ font-family: 'Consolas', 'Menlo', '{fixed}'; font-size: {px(13)}px; }}
        code {{ background-color: {ink.well}; }}
        pre {{ white-space: pre-wrap; margin: 0; }}
        table {{ border-collapse: collapse; margin: {px(8)}px 0; }}
        th, td {{ font-size: {px(15)}px; padding: {px(5)}px {px(8)}px; border-bottom: 1px solid {ink.line}; }}
        th {{ text-align: left; color: {ink.dim}; background-color: {ink.well}; }}
        td.code {{ background-color: {ink.well}; padding: {px(10)}px; border-bottom: none; }}
    """


class Reader(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self.page = ""
        self._words: Sequence[str] = ()
        self._column = 0
        self.setAccessibleName(tr("Manual"))
        self.setOpenLinks(False)
        # Or else the bar's coming and going would change the column's width.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setStyleSheet("QTextBrowser { background: transparent; border: none; padding: 0; }")
        theme().changed.connect(self._typeset_again)

    def show_place(self, place: Place) -> None:
        if place.page != self.page:
            self.page = place.page
            self._typeset()
        if place.anchor:
            self.scrollToAnchor(place.anchor)
        else:
            self.verticalScrollBar().setValue(0)

    def mark(self, words: Sequence[str]) -> None:
        """Highlight these folded words, on this page and the next ones."""
        self._words, marks = words, []
        for word in re.finditer(r"[\w+.-]*\w", self.toPlainText() if self._words else ""):
            if any(wanted in fold(word[0]) for wanted in self._words):
                cursor = QTextCursor(self.document())
                cursor.setPosition(word.start())
                cursor.setPosition(word.end(), QTextCursor.MoveMode.KeepAnchor)
                mark = QTextEdit.ExtraSelection()
                mark.cursor = cursor
                mark.format.setBackground(colour("accent", 0.3))
                marks.append(mark)
        self.setExtraSelections(marks)

    def top(self) -> int:
        """The position of the first letter in view, which outlasts a change of width or text size."""
        return self.cursorForPosition(QPoint(0, 0)).position() if self.verticalScrollBar().value() else 0

    def scroll_to(self, position: int) -> None:
        cursor, bar = QTextCursor(self.document()), self.verticalScrollBar()
        cursor.setPosition(position)
        bar.setValue(bar.value() + self.cursorRect(cursor).top() if position else 0)

    def loadResource(self, _kind: int, name: QUrl | str) -> QImage:
        """A picture at the column's width. Qt's own scaling is too coarse for small text."""
        picture = QImage(FOLDER / Place(self.page).follow(QUrl(name).path()).page)
        ratio = self.devicePixelRatioF()
        width = round(min(picture.width(), self._column - 2) * ratio)
        picture = picture.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        picture.setDevicePixelRatio(ratio)
        self.document().addResource(QTextDocument.ResourceType.ImageResource.value, name, picture)
        return picture

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._fit_column():
            self._typeset_again()

    def _fit_column(self) -> bool:
        """Centre the column, and return whether its width changed."""
        room, frame = self.viewport().width(), self.document().rootFrame()
        before, self._column = self._column, min(px(_WIDEST_COLUMN), room - 2 * _MARGIN)
        margins = frame.frameFormat()
        margins.setMargin(12)
        margins.setLeftMargin((room - self._column) / 2)
        margins.setRightMargin((room - self._column) / 2)
        frame.setFrameFormat(margins)
        return self._column != before

    def _typeset(self) -> None:
        self._fit_column()
        document = self.document()
        document.clear()  # and with it the pictures, at their old width
        document.setDefaultFont(font())
        document.setDefaultStyleSheet(style_sheet())
        document.setIndentWidth(px(26))
        self.setHtml(page_html(read_page(self.page)))
        self._fit_column()
        document.documentLayout().blockBoundingRect(document.lastBlock())  # lays it all out now
        self.mark(self._words)

    def _typeset_again(self) -> None:
        if self.page:
            top = self.top()
            self._typeset()
            self.scroll_to(top)
