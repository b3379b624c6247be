"""A row's dice as they are typed, and any choice that they ask for."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from desktop_app.core.base.text import Label, tr
from desktop_app.core.dice.entry import DiceEntry, option_keys, option_names
from desktop_app.core.dice.prompts import dice_name, prompts
from desktop_app.core.dice.table import Question, Reply
from desktop_app.core.forms.fields import Option
from desktop_app.ui.game_widgets.dice import Face, face_areas, face_mark, paint_face
from desktop_app.ui.theme import Ink, colour, px
from desktop_app.ui.widgets.focus import ENTER_KEYS, typed_text
from desktop_app.ui.widgets.menus import popup_menu
from desktop_app.ui.widgets.painting import CENTRE, paint_box, paint_text, text_width
from desktop_app.ui.widgets.panes import below
from desktop_app.ui.widgets.rich import tooltip, unmnemonic


class Shown(NamedTuple):
    """One face of a die."""

    question: Question
    value: Reply | None
    spent: bool = False


class Button(NamedTuple):
    area: QRect
    option: Option | None  # None opens the options, which have no room
    text: str


class Parts(NamedTuple):
    boxes: list[QRect]  # one a die
    dice: list[tuple[QRect, Shown, Face]]  # one a face
    buttons: list[Button]
    note: QRect


class DiceStrip(QWidget):
    """A subclass says which dice it has."""

    def __init__(self, entry: DiceEntry, fighter_id: str, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._entry, self._fighter = entry, fighter_id
        self.active = False  # the digits that are typed come here

    def set_active(self, active: bool) -> None:
        if active != self.active:
            self.active = active
            self.update()

    def refresh(self) -> None:
        dice = (" ".join(str(one.value or "–") for one in die) for die in self._dice())
        self.setAccessibleName(tr("Dice: {faces}", faces=tuple(dice)))
        self.update()

    def parts(self) -> Parts:
        """Lay out the dice and any choice: beside them, else under them, else as its keys or a list."""
        height, question = min(px(28), self.height() - 2), self._entry.question(self._fighter)
        top = (self.height() - height) // 2
        boxes, dice = self._place_dice(top, height)
        left = (boxes[-1].right() + px(4) if boxes else 0) + px(3)
        buttons: list[Button] = []
        if question and question.options:
            options = question.options
            in_full = list(zip(options, option_names(options), strict=True))
            buttons = self._place_buttons(in_full, left, top, height)
            half = self.height() // 2 - px(3)
            if (
                not buttons
                and half >= px(18)
                and (buttons := self._place_buttons(in_full, 0, half + px(4), half))
            ):
                boxes, dice = self._place_dice(px(2), half)
            keys = [(option, key.upper()) for option, key in zip(options, option_keys(options), strict=True)]
            for shorter in (
                [(None, f"{self._purpose(question)}…")] * (len(options) > 2),
                keys,
                [(None, "…")],
            ):
                buttons = buttons or self._place_buttons(shorter, left, top, height)
        return Parts(boxes, dice, buttons, QRect(left, 0, self.width() - left, self.height()))

    def full_width(self) -> int:
        """What shows every die, and any choice in full beside them."""
        question = self._entry.question(self._fighter)
        boxes, _ = self._place_dice(0, 1, whole=True)
        names = option_names(question.options) if question else []
        buttons = sum(text_width(name, "label") + px(16) for name in names)
        return (boxes[-1].right() if boxes else 0) + buttons + px(8 if names else 2)

    def prompts(self) -> list[str]:
        """What the row is asked for, in ever fewer words."""
        question, table = self._entry.question(self._fighter), self._entry.table
        return [str(text) for text in prompts(table, question, self._purpose(question))] if question else []

    def note_lines(self, width: int) -> list[tuple[str, Ink]]:
        """What is written beside the dice."""
        return []

    def paintEvent(self, _event: QPaintEvent) -> None:
        parts, question = self.parts(), self._entry.question(self._fighter)
        expected = self._is_typed() or any(asked.value for _, asked, _ in parts.dice)
        with QPainter(self) as painter:
            for box in parts.boxes:
                paint_box(painter, box, colour("well") if expected else None, colour("line"), 5)
            for area, asked, face in parts.dice:
                if self.active and question and asked.question.key == question.key:
                    paint_box(
                        painter,
                        area.adjusted(-px(2) * bool(face.mark), 0, 0, 0),
                        None,
                        colour("accent"),
                        5,
                        2,
                    )
                paint_face(painter, area, face)
            for area, option, text in parts.buttons:
                ink = "dim" if option and option.why_not else "accent"
                paint_box(painter, area, colour("well"), colour(ink))
                paint_text(painter, area, text, "label", ink, CENTRE)
            lines = [] if parts.buttons else self.note_lines(parts.note.width())
            top = (self.height() - len(lines) * px(15)) // 2
            for index, (text, ink) in enumerate(lines):
                line = QRect(parts.note.left(), top + index * px(15), parts.note.width(), px(15))
                paint_text(painter, line, text, "small", ink)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            QToolTip.showText(event.globalPos(), self._tip(event), self)
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton or event.modifiers():
            event.ignore()
            return
        point, parts, question = event.position().toPoint(), self.parts(), self._entry.question(self._fighter)
        self._entry.focus(self._fighter)
        for area, asked, _ in parts.dice:
            if area.contains(point) and (asked.value or asked.question in self._entry.waiting(self._fighter)):
                self._entry.pick(asked.question)
        for area, option, _ in parts.buttons:
            if question and area.contains(point):
                if option is None:
                    self.offer_options(question)
                elif not option.why_not:
                    self._entry.answer(question, option.id)

    def take_key(self, event: QKeyEvent) -> bool:
        """False if the key is not for the dice."""
        if event.key() == Qt.Key.Key_Backspace:
            self._entry.take_back(self._fighter)
            return True
        if event.key() in ENTER_KEYS:
            question = self._entry.question(self._fighter)
            if question and question.options:
                self.offer_options(question)
                return True
            return self._entry.finish(self._fighter)
        return self._entry.type(self._fighter, typed_text(event))

    def offer_options(self, question: Question) -> None:
        menu = popup_menu(self)
        menu.setToolTipsVisible(True)
        menu.addAction(unmnemonic(self._purpose(question))).setEnabled(False)
        for option, key in zip(question.options, option_keys(question.options), strict=True):
            action = menu.addAction(
                f"{unmnemonic(option.label)} (&{key.upper()})",
                partial(self._entry.answer, question, option.id),
            )
            action.setEnabled(not option.why_not)
            action.setToolTip(tooltip(option.why_not or option.hint))
            if option.id == question.advised:
                menu.setActiveAction(action)
        menu.popup(below(self))

    def _dice(self) -> list[list[Shown]]:
        """Each die's faces. One that is rolled again stays one die."""
        raise NotImplementedError

    def _purpose(self, question: Question) -> str:
        raise NotImplementedError

    def _is_typed(self) -> bool:
        return True

    def _hides_dice(self) -> bool:
        return False

    def _remarks(self, _parts: Parts) -> tuple[list[Label], Label]:
        """For the tool tip: what there is to tell, and what a click offers."""
        return [], ""

    def _place_dice(
        self, top: int, height: int, *, whole: bool = False
    ) -> tuple[list[QRect], list[tuple[QRect, Shown, Face]]]:
        """The box of each die and the area of each face. The oldest dice are left out if room is short."""
        dice = [] if self._hides_dice() else self._dice()
        while True:
            boxes, placed = list[QRect](), list[tuple[QRect, Shown, Face]]()
            for die in dice:
                faces = [self._face(asked, before) for asked, before in zip(die, (None, *die), strict=False)]
                left = boxes[-1].right() + px(4) if boxes else 0
                areas = face_areas(faces, die[0].question.sides, left, top, height)
                boxes.append(areas[0].united(areas[-1]))
                placed += zip(areas, die, faces, strict=True)
            if whole or len(dice) < 2 or boxes[-1].right() < self.width():
                return boxes, placed
            del dice[0]

    def _face(self, asked: Shown, before: Shown | None) -> Face:
        question, half = asked.question, self._entry.half_typed
        value = None if asked.value is None else int(asked.value)
        mark = face_mark(question.sides, int(before.value), value) if before and before.value else ""
        if half and half.key == question.key:
            return Face(f"{half.digit}_", "accent", mark)
        if value is None:
            return Face("", "accent", mark)
        ink = "dim" if asked.spent else "accent" if mark or value in (1, question.sides) else "text"
        return Face(str(value), ink, mark)

    def _place_buttons(
        self, options: Sequence[tuple[Option | None, str]], left: int, top: int, height: int
    ) -> list[Button]:
        """A button for each option, side by side, or none if they don't all fit."""
        buttons = []
        for option, text in options:
            buttons.append(Button(QRect(left, top, text_width(text, "label") + px(12), height), option, text))
            left = buttons[-1].area.right() + px(4)
        return buttons if left - px(4) < self.width() else []

    def _tip(self, event: QHelpEvent) -> str:
        parts, question = self.parts(), self._entry.question(self._fighter)
        for area, asked, _ in parts.dice:
            if area.contains(event.pos()):
                dice = dice_name(self._entry.table, asked.question)
                what = f"{self._purpose(asked.question)} ({dice})"
                return tooltip(what, tr("Click, then type a face to correct it.") if asked.value else "")
        for area, option, _ in parts.buttons:
            if question and option and area.contains(event.pos()):
                key = option_keys(question.options)[question.options.index(option)]
                return tooltip(f"{option.label} ({key.upper()})", option.why_not or option.hint)
        remarks, offer = self._remarks(parts)
        if question and question.key[:2] in self._entry.table.sums:
            offer = tr("Type each face, or their sum and Enter.")
        return tooltip(*self.prompts()[:1], *remarks, offer)
