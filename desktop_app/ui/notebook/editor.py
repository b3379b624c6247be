"""A page as plain text, with buttons that insert its marks."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QMimeData, Qt, Signal
from PySide6.QtGui import QDropEvent, QImage, QKeyEvent, QTextCursor
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop_app.campaign import Campaign
from desktop_app.core.base import limits
from desktop_app.core.base.text import Label, language, phrase, tr
from desktop_app.core.forms.fields import Text
from desktop_app.core.notebook.links import PICTURE_SUFFIXES, is_picture
from desktop_app.exchange.notebook import read_file
from desktop_app.ui.forms.linking import before, units
from desktop_app.ui.forms.links import Links
from desktop_app.ui.forms.typed import ProseEditor
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.files import choose_files, dragged_files
from desktop_app.ui.widgets.focus import ENTER_KEYS
from desktop_app.ui.widgets.menus import add_action, popup_menu
from desktop_app.ui.widgets.notices import refusals_shown
from desktop_app.ui.widgets.panes import FlowLayout
from desktop_app.ui.widgets.rich import unmnemonic

_HINT = phrase("A scene, a place, someone, a letter… Type [[ to name a page, a character or an encounter.")
_LEAD = re.compile(r"((?:> ?)*)( *(?:[-*+]|(\d{1,6})[.)]) (?:\[[ xX]\] )?)?")
_LINE_MARK = re.compile(r"^((?:> ?)*)(#{1,6} |(?:[-*+]|\d+[.)]) (?:\[[ xX]\] )?)?")
_KEEP = QTextCursor.MoveMode.KeepAnchor


def text_field(text: str) -> Text:
    return Text("text", phrase("Text"), text, multiline=True, hint=_HINT)


def picture_files(data: QMimeData) -> list[Path]:
    """The files that are dragged or pasted, if all are pictures."""
    paths = dragged_files(data)
    return paths if all(is_picture(path.name) for path in paths) else []


def has_pictures(data: QMimeData) -> bool:
    """A spreadsheet's cells come both as words and as a picture, and are meant as words."""
    is_words = data.hasText() and bool(data.text().strip()) and not data.hasUrls()
    return bool(picture_files(data)) or (data.hasImage() and not is_words)


class PageEditor(ProseEditor):
    is_markdown = True
    left = Signal()  # by Escape

    def __init__(self, campaign: Campaign, links: Links) -> None:
        super().__init__(text_field(""))
        self._campaign, self._pictures, self._links = campaign, campaign.pictures, links
        self.setProperty("kind", "page")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)

    def takes_files(self, data: QMimeData) -> bool:
        return has_pictures(data)

    def typed_value(self) -> str:
        """A file's Windows line endings are kept."""
        text = self.typed_text()
        return text.replace("\n", "\r\n") if "\r\n" in str(self.field.value) else text

    def show_text(self, text: str) -> None:
        """After an undo, the cursor stays where it was."""
        at, scroll = self.textCursor().position(), self.verticalScrollBar().value()
        if (text := text.replace("\r\n", "\n")) != self.typed_text():
            super().show_text(text)
            self._select(at, at)
            self.verticalScrollBar().setValue(scroll)

    def go_to(self, place: int) -> None:
        """To this place in the page's own text."""
        at = units(str(self.field.value)[:place].replace("\r\n", "\n"))
        self._select(at, at)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.left.emit()
        elif not (event.key() in ENTER_KEYS and not event.modifiers() and self._go_on_with_mark()):
            super().keyPressEvent(event)

    def canInsertFromMimeData(self, data: QMimeData) -> bool:
        return has_pictures(data) or super().canInsertFromMimeData(data)

    def insertFromMimeData(self, data: QMimeData) -> None:
        if not has_pictures(data):
            super().insertFromMimeData(data)
        elif paths := picture_files(data):
            self._add_files(paths)
        else:
            content = QBuffer()
            QImage(data.imageData()).save(content, "PNG")  # type: ignore[call-overload]
            with refusals_shown(self):
                self._add_picture(f"{tr('Picture')}.png", bytes(content.data().data()))

    def dropEvent(self, event: QDropEvent) -> None:
        if event.mimeData().hasUrls():
            event.setDropAction(Qt.DropAction.CopyAction)  # A move would have the source delete the files.
        super().dropEvent(event)
        if event.mimeData().hasUrls():
            event.setDropAction(Qt.DropAction.CopyAction)

    def buttons(self) -> QWidget:
        marks: tuple[tuple[Label, str, Callable[[], object]], ...] = (
            (tr("Link"), "link", self.add_link),
            (tr("For the players"), "monitor", self.add_callout),
            (tr("Test", "mark"), "dices", self.add_test),
            (tr("Box", "to tick"), "circle-check", partial(self.mark_lines, "- [ ] ")),
            (tr("List"), "list", partial(self.mark_lines, "- ")),
            (tr("Heading", "mark"), "heading", partial(self.mark_lines, "## ")),
            (tr("Bold"), "bold", partial(self.wrap, "**", "**", tr("Bold"))),
            (tr("Picture…"), "image", self._choose_pictures),
        )
        bar, layout = QWidget(), FlowLayout(4)
        for text, icon, insert in marks:
            one = button(text, insert, icon=icon, kind="quiet")
            one.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            one.pressed.connect(self.setFocus)
            layout.addWidget(one)
        bar.setLayout(layout)
        return bar

    def add_link(self) -> None:
        if self.textCursor().hasSelection():
            self.wrap("[[", "]]", "")
        else:
            self.insertPlainText("[[")

    def add_test(self) -> None:
        """Of the selected words, or else of one of the party's skills, at the game's usual difficulty."""
        with refusals_shown(self):
            referee = self._campaign.tests.tonight(self._links.system()).referee
            by_hand = partial(self.wrap, "`test: ", f"{referee.written('')}`", tr("Skill"))
            if self.textCursor().hasSelection() or not referee.subjects:
                by_hand()
                return
            menu = popup_menu(self)
            for subject in referee.subjects.values():
                mark = f"`test: {referee.written(subject)}`"
                add_action(menu, unmnemonic(str(subject)), partial(self.insertPlainText, mark))
            if referee.testing.is_open:
                add_action(menu, tr("Another skill…"), by_hand)
            menu.popup(self.viewport().mapToGlobal(self.cursorRect().bottomLeft()))

    def wrap(self, opening: str, closing: str, example: str) -> None:
        """Put marks around the selected words, or else around an example that typing replaces."""
        cursor = self.textCursor()
        selected = cursor.selectedText() or example
        words = selected.strip()
        lead, _, trail = selected.partition(words) if words else (selected, "", "")
        start = cursor.selectionStart() + units(lead + opening)
        cursor.insertText(f"{lead}{opening}{words}{closing}{trail}")
        self._select(start, start + units(words))

    def mark_lines(self, mark: str) -> None:
        """Give each selected line this mark in place of its own, or take it off."""
        cursor, lines = self._lines()
        marked = (_LINE_MARK.sub(lambda old: old[1] + mark * (old[2] != mark), line) for line in lines)
        cursor.insertText("\n".join(marked))
        self.setTextCursor(cursor)

    def add_callout(self) -> None:
        cursor, lines = self._lines()
        above = self.document().findBlock(cursor.selectionStart()).previous().text()
        head = "\n" * bool(above.strip()) + ("> [!lire]" if language() == "fr" else "> [!read]")
        cursor.insertText("\n".join((head, *(f"> {line}" for line in lines))))
        self.setTextCursor(cursor)

    def _lines(self) -> tuple[QTextCursor, list[str]]:
        """A cursor that selects the whole of the selected lines, and their texts."""
        cursor = self.textCursor()
        start, stop = cursor.selectionStart(), cursor.selectionEnd()
        cursor.setPosition(self.document().findBlock(start).position())
        cursor.setPosition(stop, _KEEP)
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, _KEEP)
        return cursor, cursor.selectedText().split("\u2029")

    def _select(self, start: int, stop: int) -> None:
        cursor, last = self.textCursor(), self.document().characterCount() - 1
        cursor.setPosition(min(start, last))
        cursor.setPosition(min(stop, last), _KEEP)
        self.setTextCursor(cursor)

    def _go_on_with_mark(self) -> bool:
        """A new line goes on with the list or the quote. On an empty line of it, that ends."""
        cursor = self.textCursor()
        lead = _LEAD.match(before(cursor))
        if not lead or not lead[0] or cursor.hasSelection():
            return False
        if lead[0] == cursor.block().text():
            cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock, _KEEP)
            cursor.insertText(lead[1] if lead[1] and lead[2] else "\n")
        else:
            mark = re.sub(r"\[[xX]\]", "[ ]", lead[0])
            cursor.insertText("\n" + (mark.replace(lead[3], str(int(lead[3]) + 1)) if lead[3] else mark))
        self.setTextCursor(cursor)
        return True

    def _choose_pictures(self) -> None:
        kinds = tr("Pictures ({pattern})", pattern=" ".join(f"*{suffix}" for suffix in PICTURE_SUFFIXES))
        self._add_files(choose_files(self, tr("Picture"), kinds, many=True))

    def _add_files(self, paths: list[Path]) -> None:
        with refusals_shown(self):
            for path in paths:
                self._add_picture(path.name, read_file(path, limits.PICTURE_BYTES))

    def _add_picture(self, name: str, content: bytes) -> None:
        name, line = self._pictures.add(name, content, self.folder), before(self.textCursor())
        quote = line[: len(line) - len(line.lstrip("> "))]
        self.insertPlainText(f"\n{quote}" * (line != quote) + f"![[{name}]]")
        self.commit()
