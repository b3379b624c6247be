"""A page laid out for play, with its links, boxes, tests and lists alive."""

import random
import re
import time
from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QEvent, QPoint, QRectF, QSize, Qt, QUrl, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QHelpEvent,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QTextCursor,
    QTextDocument,
    QTextImageFormat,
)
from PySide6.QtWidgets import QTextBrowser, QTextEdit, QToolTip

from desktop_app.campaign import Campaign
from desktop_app.core.base.text import fold, phrase, tr
from desktop_app.core.journal.facts import Shown
from desktop_app.core.notebook.handouts import passage
from desktop_app.core.notebook.markup import Block, Span, asked_test, blocks, line_start, plain, walk
from desktop_app.core.notebook.page import Page
from desktop_app.look.pictures import image_of, size_of
from desktop_app.ui.forms.linking import before
from desktop_app.ui.forms.links import Links
from desktop_app.ui.jobs import Job, Task
from desktop_app.ui.notebook.layout import Control, Layout, chip, ground_of
from desktop_app.ui.players import players_screen
from desktop_app.ui.theme import colour, theme
from desktop_app.ui.widgets.focus import ENTER_KEYS, leave_undo_to_window
from desktop_app.ui.widgets.menus import add_action, popup_menu
from desktop_app.ui.widgets.notices import notify, refusals_shown
from desktop_app.ui.widgets.rich import tooltip
from desktop_app.ui.widgets.timers import single_shot

_SLICE_SECONDS = 0.008  # of writing a long page, between which the window answers
_SCROLL_BAR = 12
_KEPT_PICTURES = 40
_IMAGE = QTextDocument.ResourceType.ImageResource.value
_BOX = re.compile(r"\[[xX]\]")
_TIPS = {
    "test": phrase("Open this test for the table"),
    "draw": phrase("Draw one at random"),
    "passage": phrase("Show it on the players’ screen"),
    "picture": phrase("Show it on the players’ screen"),
}
_Wanted = tuple[str, int, int]  # a picture's key, and its size in dots


class PageReader(QTextBrowser):
    edit_wanted = Signal(int)  # at this place in the page's text

    def __init__(self, campaign: Campaign, links: Links) -> None:
        super().__init__(openLinks=False)
        self.setPlaceholderText(tr("Click here to write."))
        self._campaign, self._links, self._screen = campaign, links, players_screen(campaign)
        self._id, self._page, self._width = "", Page(""), 0
        self._state: object = None  # all else that the layout depends on
        self._ticked: set[int] = set()  # lines
        self._tested: Control | None = None
        self._is_clicking = False
        self._writing: Iterator[None] = iter(())
        self._pictures: dict[_Wanted, QPixmap] = {}
        self._wanted: dict[_Wanted, bytes] = {}
        self._loading = Job(self)
        self._more = single_shot(self, self._write_more)
        self._resized = single_shot(self, self._lay_out, 60)
        self.setProperty("kind", "page")
        self.setAccessibleName(tr("Page"))
        self.setAcceptDrops(False)
        self.document().setDocumentMargin(1)
        self.document().setUndoRedoEnabled(False)
        self.laid = Layout(self.document(), self, 0)
        leave_undo_to_window(self)
        self.anchorClicked.connect(self._follow)
        self._screen.changed.connect(self._redraw_chips)
        theme().changed.connect(self._lay_out)

    def show_page(self, page_id: str, page: Page) -> None:
        old, is_new = self._page, page_id != self._id
        state = page_id, page.folder, self._links.names, self._campaign.pictures.keys()
        self._id, self._page = page_id, page
        if state == self._state and page.text == old.text:
            return
        self._ticked = {block.line for block in walk(blocks(page.text)) if block.ticked}
        is_same = state == self._state and _BOX.sub("[ ]", page.text) == _BOX.sub("[ ]", old.text)
        self._state = state
        if is_same and any(one.kind == "box" for one in self.laid.controls):
            self._redraw_chips()
            return
        if is_new:
            self._tested = None
            self.verticalScrollBar().setValue(0)
        self._lay_out()

    def go_to_heading(self, heading: str) -> None:
        found = (one for one in walk(blocks(self._page.text)) if one.kind == "heading")
        wanted = fold(heading.rpartition("#")[2])
        if block := next((one for one in found if fold(plain(one.text)) == wanted), None):
            self.go_to_line(block.line)

    def go_to_line(self, line: int, below: int = 0) -> None:
        """Scroll, so that this line of the page's text is that far below the top."""
        while not (self.laid.written and self.laid.written[-1].line > line) and self._write_more():
            pass
        earlier = [block for block in self.laid.written if block.line <= line]
        if earlier and (cursor := self._cursor_on(max(earlier, key=lambda block: block.line))):
            cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock)
            self.setTextCursor(cursor)
            self._scroll_to(self.verticalScrollBar().value() + self.cursorRect(cursor).top() - below)

    def press(self, control: Control) -> None:
        span, block = control.span, control.block
        with refusals_shown(self):
            if control.kind == "box":
                self._campaign.pages.tick(self._id, block.line, ticked=block.line not in self._ticked)
            elif control.kind == "test":
                self._tested = control
                self._redraw_chips()
                self._links.ask_test(*asked_test(span.words))
            elif control.kind == "draw":
                self._draw(block)
            elif control.kind != "link":
                self._show(self._handout(control))
            elif not span.target:
                self.go_to_heading(span.heading)
            elif self._picture_key(span.target):
                offer = (
                    tr("Show it on the players’ screen"),
                    partial(self.press, control._replace(kind="picture")),
                )
                notify(self, span.target, offer)
            else:
                self._links.open(span.target, span.heading, self._page.folder)

    # What the layout asks for

    def is_known(self, span: Span) -> bool:
        name = span.target
        return bool(not name or self._links.names.find(name, self._page.folder) or self._picture_key(name))

    def picture(self, name: str, room: QSize) -> QTextImageFormat | None:
        """It takes its place at once, and is decoded on another thread."""
        key = self._picture_key(name)
        content = self._campaign.pictures.read(key)
        if not content or (size := size_of(content)).isEmpty():
            return None
        size = size.scaled(size.boundedTo(room), Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))
        dots = size * self.devicePixelRatioF()
        wanted = key, dots.width(), dots.height()
        if wanted not in self._pictures:
            self._wanted[wanted] = content
        blank = QPixmap(1, 1)
        blank.fill(colour("line"))
        return self._image(_address(wanted), self._pictures.get(wanted, blank), size)

    def chip(self, number: int, control: Control) -> QTextImageFormat:
        icon, label, ink, widest = "dices", control.label, "text" if control.label else "dim", ""
        if control.kind == "box":
            icon, ink = ("circle-check", "good") if control.block.line in self._ticked else ("circle", "dim")
        elif control.kind in ("passage", "picture"):
            icon, label, ink, widest = "monitor", tr("Show them"), "text", tr("On their screen")
            if self._screen.handout and self._screen.handout == self._handout(control):
                label, widest, ink = widest, label, "accent"
        elif control == self._tested:
            ink = "accent"
        pixmap = chip(icon, label, ink, self.devicePixelRatioF(), widest, theme().scale, theme().palette)
        return self._image(f"chip:{number}", pixmap, pixmap.deviceIndependentSize().toSize())

    # Qt's events

    def loadResource(self, _kind: int, _name: QUrl | str) -> None:
        """Nothing is ever fetched."""

    def paintEvent(self, event: QPaintEvent) -> None:
        top = self.verticalScrollBar().value()
        first, last = (self.cursorForPosition(QPoint(0, y)).position() for y in (0, self.height()))
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for table, block in self.laid.quotes:
                if table.lastPosition() >= first and table.firstPosition() <= last + 1:
                    area = ground_of(table).translated(-self.horizontalScrollBar().value(), -top)
                    ground = QPainterPath()
                    ground.addRoundedRect(area, 8, 8)
                    if block.callout is not None:
                        painter.fillPath(ground, colour("well"))
                    edge = QRectF(area.left(), area.top(), 3, area.height())
                    painter.fillRect(edge, colour("accent" if block.for_players else "line"))
        super().paintEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._room() != self._width:
            self._resized.start(60 if self.isVisible() and event.oldSize().isValid() else 0)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        is_text = not self.anchorAt(point) and event.button() == Qt.MouseButton.LeftButton
        self._is_clicking = True
        super().mouseReleaseEvent(event)
        self._is_clicking = False
        if is_text and not self.textCursor().hasSelection():
            is_below = point.y() + self.verticalScrollBar().value() > self.document().size().height()
            self.edit_wanted.emit(
                len(self._page.text) if is_below else self.place(self.cursorForPosition(point))
            )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        cursor = self.textCursor()
        if event.key() in ENTER_KEYS and not (cursor.hasSelection() and cursor.charFormat().isAnchor()):
            is_in_sight = self.viewport().rect().intersects(self.cursorRect())
            self.edit_wanted.emit(self.place(cursor if is_in_sight else self.cursorForPosition(QPoint())))
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        cursor, menu = self.cursorForPosition(event.pos()), popup_menu(self)
        if words := self._selected_words():
            add_action(menu, tr("Show these words to the players"), partial(self._show, Shown(text=words)))
            add_action(menu, tr("Copy"), self.copy)
        block = self._block_at(cursor)
        for one in walk(blocks(self._page.text)) if block else ():
            if block and one.kind == "list" and any(item.line == block.line for item in one.children):
                add_action(menu, tr("Draw one at random"), partial(self._draw, one))
        add_action(menu, tr("Write here"), partial(self.edit_wanted.emit, self.place(cursor)))
        menu.popup(event.globalPos())

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (address := self.anchorAt(event.pos())):
            control = self.laid.controls[int(address)]
            tip = "" if self.is_known(control.span) else tr("No page has this name yet: click to make it.")
            QToolTip.showText(event.globalPos(), tooltip(_TIPS.get(control.kind, tip)), self)
            return True
        return super().viewportEvent(event)

    def place(self, cursor: QTextCursor) -> int:
        """Where this is in the page's text: the words before it are found again there, past the marks."""
        block, text = self._block_at(cursor), self._page.text
        if block is None:
            return len(text) if cursor.position() else 0
        start = line_start(text, block.line)
        at = max(start, text.find(block.text.partition("\n")[0], start))
        words = before(cursor).replace("\u2028", "\n")
        for word in re.findall(
            r"[^\s\ufffc]+|\s", words.partition("\t")[2] if block.kind == "item" else words
        ):
            for part in [word] if word in text[at : at + 200] else word:
                if (found := text.find(part, at, at + 200)) >= 0:
                    at = found + len(part)
        return at

    def _follow(self, address: QUrl) -> None:
        if self._is_clicking:  # Qt's frame around it is for the keyboard.
            cursor = self.textCursor()
            cursor.clearSelection()
            self.setTextCursor(cursor)
        self.press(self.laid.controls[int(address.toString())])

    def _room(self) -> int:
        return max(self.width() - _SCROLL_BAR - 2 * self.frameWidth() - 4, 120)

    def _lay_out(self) -> None:
        top, self._width, self._wanted = self.verticalScrollBar().value(), self._room(), {}
        self._resized.stop()
        self.setExtraSelections([])
        self.document().clear()
        self.laid = Layout(self.document(), self, self._width)
        self._writing = self.laid.write(blocks(self._page.text))
        self._write_more()
        self.moveCursor(QTextCursor.MoveOperation.Start)
        self._scroll_to(top)

    def _scroll_to(self, top: int) -> None:
        while self.document().size().height() < top + self.height() and self._write_more():
            pass
        self.verticalScrollBar().setValue(top)

    def _write_more(self) -> bool:
        """Returns whether any is left."""
        end, batch, pictures = (
            time.monotonic() + _SLICE_SECONDS,
            QTextCursor(self.document()),
            len(self._wanted),
        )
        batch.beginEditBlock()
        is_left = any(time.monotonic() > end for _ in self._writing)
        batch.endEditBlock()
        if is_left:
            self._more.start()
        if len(self._wanted) > pictures:
            self._loading.start(partial(_decode, dict(self._wanted)), self._put, on_progress=self._put)
        return is_left

    def _put(self, images: dict[_Wanted, QImage]) -> None:
        for wanted in images.keys() & self._wanted.keys():
            del self._wanted[wanted]
            self._pictures[wanted] = QPixmap.fromImage(images[wanted])
            self.document().addResource(_IMAGE, QUrl(_address(wanted)), self._pictures[wanted])
        self._pictures = dict(list(self._pictures.items())[-_KEPT_PICTURES:])
        self.viewport().update()

    def _image(self, address: str, pixmap: QPixmap, size: QSize) -> QTextImageFormat:
        self.document().addResource(_IMAGE, QUrl(address), pixmap)
        image = QTextImageFormat()
        image.setName(address)
        image.setWidth(size.width())
        image.setHeight(size.height())
        return image

    def _redraw_chips(self) -> None:
        for number, control in enumerate(self.laid.controls):
            if control.kind != "link":
                self.chip(number, control)
        self.viewport().update()

    def _picture_key(self, name: str) -> str:
        return self._campaign.pictures.find(name, self._page.folder)

    def _handout(self, control: Control) -> Shown:
        if control.kind == "picture":
            return Shown(pictures=(self._picture_key(control.span.target),))
        return Shown(**self._campaign.pages.with_keys(passage(control.block), self._page.folder)._asdict())

    def _show(self, shown: Shown) -> None:
        self._screen.show_handout(shown, self._links.system(), self._id)

    def _selected_words(self) -> str:
        words = re.sub("[\ufffc\ufdd0\ufdd1]", "", self.textCursor().selectedText())
        return re.sub("[\u2028\u2029]", "\n", words).replace("\t", " ").strip()

    def _draw(self, listed: Block) -> None:
        item = random.choice(listed.children)
        while not any(one.line >= item.line for one in self.laid.written[-1:]) and self._write_more():
            pass
        if cursor := self._cursor_on(item):
            mark = QTextEdit.ExtraSelection()
            mark.cursor = cursor
            mark.format.setForeground(colour("accent"))
            mark.format.setBackground(colour("accent", 0.14))
            self.setExtraSelections([mark])
            if not self.viewport().rect().contains(self.cursorRect(cursor)):
                self.go_to_line(item.line, self.height() // 2)
            notify(self, tr("Drawn: {what}", what=plain(item.text)))

    def _block_at(self, cursor: QTextCursor) -> Block | None:
        number = cursor.block().userState()
        return self.laid.written[number] if 0 <= number < len(self.laid.written) else None

    def _cursor_on(self, block: Block) -> QTextCursor | None:
        """One that selects its paragraph."""
        paragraph = self.document().begin()
        while paragraph.isValid():
            cursor = QTextCursor(paragraph)
            if (found := self._block_at(cursor)) and found[:2] == block[:2]:
                cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
                return cursor
            paragraph = paragraph.next()
        return None


def _address(wanted: _Wanted) -> str:
    return "picture:{}-{}-{}".format(*wanted)


def _decode(contents: dict[_Wanted, bytes], task: Task[dict[_Wanted, QImage]]) -> dict[_Wanted, QImage]:
    images: dict[_Wanted, QImage] = {}
    for wanted, content in contents.items():
        images = images | {wanted: image_of(content, QSize(*wanted[1:]))}
        task.report(images)
    return images
