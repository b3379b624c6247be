"""What makes links work in a text box: their colour, completing them, and following them."""

import re
from collections.abc import Callable, Iterator
from heapq import nsmallest

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, QStringListModel, Qt
from PySide6.QtGui import QFont, QKeyEvent, QMouseEvent, QSyntaxHighlighter, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QCompleter, QListView, QPlainTextEdit

from desktop_app.core.notebook.links import Names, Reference, key_of, references
from desktop_app.ui.forms.links import Links
from desktop_app.ui.theme import colour, px, theme
from desktop_app.ui.widgets.focus import ENTER_KEYS
from desktop_app.ui.widgets.notices import refusals_shown

_CONTROL = Qt.KeyboardModifier.ControlModifier
_BEGUN = re.compile(r"(?<!!)\[\[([^\[\]|#]*)$")
_MOST_OFFERED = 30
# Each with its ink and whether it is bold. Later ones paint over earlier ones.
_MARKS = (
    (re.compile(r"^#{1,6} .*"), "text", True),
    (re.compile(r"\*\*[^*]+\*\*"), "text", True),
    (re.compile(r"^[>\s]*(?:#{1,6} |(?:[-*+]|\d+[.)]) (?:\[[ xX]\] )?)?"), "accent", True),
    (re.compile(r"(?<=>) ?\[![^\]]*\].*"), "accent", True),
    (re.compile(r"`[^`]+`"), "defence", False),
)


def units(text: str) -> int:
    """A text's length as Qt counts it, where an emoji takes two."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def before(cursor: QTextCursor) -> str:
    """The text of the cursor's line, up to the cursor."""
    content = cursor.block().text().encode("utf-16-le", "surrogatepass")
    return content[: 2 * cursor.positionInBlock()].decode("utf-16-le", "surrogatepass")


class Linking(QSyntaxHighlighter):
    """`[[` completes a name, and Ctrl+click or Ctrl+Enter opens one."""

    def __init__(
        self, box: QPlainTextEdit, links: Links, folder: Callable[[], str], *, bare: bool, markdown: bool
    ) -> None:
        """With `bare`, a name is a link even without brackets."""
        super().__init__(box)
        self._box, self._links, self._bare, self._markdown = box, links, bare, markdown
        self._folder = folder  # of the page that is being written
        self._painted: Names | None = None  # the names that the colours follow, if the text has any
        self._offers = QStringListModel(self)
        self._completer: QCompleter | None = None
        with QSignalBlocker(box):
            self.setDocument(box.document())
        self._repaint()
        box.viewport().setMouseTracking(True)
        box.viewport().installEventFilter(self)
        box.installEventFilter(self)
        box.textChanged.connect(self._offer)
        links.changed.connect(self._follow_names)
        theme().changed.connect(self._repaint)

    def highlightBlock(self, text: str) -> None:
        for pattern, ink, is_bold in _MARKS if self._markdown else ():
            for found in pattern.finditer(text):
                self._paint(text, *found.span(), ink, bold=is_bold)
        for link in self._references(text):
            self._painted = names = self._links.names
            is_known = not link.name or link.is_picture or names.find(link.name, self._folder())
            self._paint(text, link.start, link.stop, "accent" if is_known else "dim", underlined=True)
        if self._markdown:
            self._paint_comments(text)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            is_enter = event.key() in ENTER_KEYS
            if isinstance(watched, QListView) and (is_enter or event.key() == Qt.Key.Key_Tab):
                self._complete(watched.currentIndex().data())
                return True
            return is_enter and bool(event.modifiers() & _CONTROL) and self._open(self._box.textCursor())
        if isinstance(event, QMouseEvent) and watched is self._box.viewport():
            cursor = self._box.cursorForPosition(event.position().toPoint())
            is_link = event.modifiers() & _CONTROL and self._link_at(cursor)
            shapes = Qt.CursorShape
            self._box.viewport().setCursor(shapes.PointingHandCursor if is_link else shapes.IBeamCursor)
            if is_link and event.type() == QEvent.Type.MouseButtonRelease:
                self._open(cursor)
        elif event.type() == QEvent.Type.Show and watched is self._box:
            self._follow_names()
        return False

    def _references(self, text: str) -> Iterator[Reference]:
        if not self._bare:
            return references(text)
        self._painted = self._links.names
        return (link for link, _ in self._links.in_note(text))

    def _paint(
        self, text: str, start: int, stop: int, ink: str, *, bold: bool = False, underlined: bool = False
    ) -> None:
        if start < stop:
            look = QTextCharFormat()
            look.setForeground(colour(ink))
            look.setFontUnderline(underlined)
            look.setFontWeight(QFont.Weight.Bold if bold else QFont.Weight.Normal)
            self.setFormat(units(text[:start]), units(text[start:stop]), look)

    def _paint_comments(self, text: str) -> None:
        start = 0 if self.previousBlockState() == 1 else None
        for mark in re.finditer("%%", text):
            if start is not None:
                self._paint(text, start, mark.end(), "dim")
            start = mark.start() if start is None else None
        if start is not None:
            self._paint(text, start, len(text), "dim")
        self.setCurrentBlockState(-1 if start is None else 1)

    def _follow_names(self) -> None:
        if self._painted and self._box.isVisible() and self._painted is not self._links.names:
            self._repaint()

    def _repaint(self) -> None:
        self._painted = None
        with QSignalBlocker(self._box):  # Qt reports new formats as a change of text.
            self.rehighlight()

    def _link_at(self, cursor: QTextCursor) -> Reference | None:
        at, links = len(before(cursor)), self._references(cursor.block().text())
        return next((one for one in links if one.start <= at <= one.stop and not one.is_picture), None)

    def _open(self, cursor: QTextCursor) -> bool:
        link = self._link_at(cursor)
        if link and link.name:
            self._box.clearFocus()  # which saves
            with refusals_shown(self._box):
                self._links.open(link.name, link.heading, self._folder())
        return link is not None

    def _offer(self) -> None:
        begun = _BEGUN.search(before(self._box.textCursor())) if self._box.hasFocus() else None
        offers = self._names_like(begun[1]) if begun else []
        if not (offers or self._completer):
            return
        completer = self._completer or self._new_completer()
        if popup := completer.popup():
            self._offers.setStringList(offers)
            if offers:
                area = self._box.cursorRect().translated(self._box.viewport().pos())
                area.setWidth(max(px(200), popup.sizeHintForColumn(0) + px(20)))
                completer.complete(area)
                popup.setCurrentIndex(completer.completionModel().index(0, 0))
            else:
                popup.hide()

    def _new_completer(self) -> QCompleter:
        self._completer = completer = QCompleter(self._offers, self)
        popup = QListView(uniformItemSizes=True)
        completer.setPopup(popup)
        completer.setWidget(self._box)
        completer.activated.connect(self._complete)
        popup.installEventFilter(self)
        return completer

    def _names_like(self, typed: str) -> list[str]:
        """Those that begin with it come first."""
        names, wanted, systems = self._links.names, key_of(typed), ("", self._links.system())
        found = [
            one for one in names.targets.values() if one.system in systems and wanted in key_of(one.name)
        ]
        best = nsmallest(
            _MOST_OFFERED, found, key=lambda one: (not key_of(one.name).startswith(wanted), key_of(one.name))
        )
        return list(dict.fromkeys(names.shortest(one, self._folder()) for one in best))

    def _complete(self, name: str | None) -> None:
        cursor = self._box.textCursor()
        text = before(cursor)
        if name and (begun := _BEGUN.search(text)):
            rest = re.match(r"[^\[\]|#]*(\]\]|[|#][^\[\]]*\]\])", cursor.block().text()[len(text) :])
            start, stop = cursor.position() - units(begun[1]), cursor.position()
            is_closed = rest is not None and rest[1] != "]]"  # by its own words or heading
            cursor.setPosition(start)
            stop += units(rest[0][: rest.start(1) if is_closed else None]) if rest else 0
            cursor.setPosition(stop, QTextCursor.MoveMode.KeepAnchor)
            cursor.insertText(name if is_closed else f"{name}]]")
            self._box.setTextCursor(cursor)
        if self._completer and (popup := self._completer.popup()):
            popup.hide()
