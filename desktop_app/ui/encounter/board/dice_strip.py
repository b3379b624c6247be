"""The right of a fighter's row: its dice, any choice that they ask for, and what it last did."""

import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QMenu, QToolTip, QWidget

from desktop_app.core.base.text import tr
from desktop_app.core.dice.prompts import dice_name, prompts
from desktop_app.core.dice.table import Question
from desktop_app.core.fight.combat import Badge
from desktop_app.core.fight.dice_log import purpose_label
from desktop_app.core.fight.rulings import Control
from desktop_app.core.forms.fields import Option
from desktop_app.core.play.dice_entry import DiceEntry, option_keys, option_names
from desktop_app.core.play.driver import group_faces
from desktop_app.core.play.recap import Recap
from desktop_app.core.play.state import Asked
from desktop_app.ui.encounter.session import BoardSession
from desktop_app.ui.game_widgets.dice import Face, face_areas, face_mark, paint_face
from desktop_app.ui.theme import Ink, colour, px
from desktop_app.ui.widgets.painting import CENTRE, paint_box, paint_text, text_width
from desktop_app.ui.widgets.rich import tooltip, unmnemonic


class Button(NamedTuple):
    area: QRect
    option: Option | None  # None opens the options, which have no room
    text: str


class Parts(NamedTuple):
    boxes: list[QRect]  # one a die
    dice: list[tuple[QRect, Asked, Face]]  # one a face
    buttons: list[Button]
    note: QRect


class DiceStrip(QWidget):
    def __init__(self, session: BoardSession, entry: DiceEntry, fighter_id: str, parent: QWidget) -> None:
        super().__init__(parent)
        self._session, self._entry, self._fighter = session, entry, fighter_id
        self._recap = Recap()
        self._warning: Badge | None = None
        self.active = False  # the digits that are typed come here

    def set_active(self, active: bool) -> None:
        if active != self.active:
            self.active = active
            self.update()

    def show_story(self, recap: Recap, warning: Badge | None) -> None:
        self._recap, self._warning = recap, warning

    def refresh(self) -> None:
        dice = (" ".join(str(one.answer.value) if one.answer else "–" for one in die) for die in self._dice())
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

    def prompts(self) -> list[str]:
        """What the row is asked for, in ever fewer words."""
        question, table = self._entry.question(self._fighter), self._session.preview.table
        return [str(text) for text in prompts(table, question, self._purpose(question))] if question else []

    def note_lines(self, width: int) -> list[tuple[str, Ink]]:
        """Up to two lines: what is asked for or was last done, then any warning, unless a die needs them."""
        fight, question = self._session.fight, self._entry.question(self._fighter)
        warning = _wrapped(str(self._warning.label), width, 2) if self._warning else []
        warning_ink = self._warning.tone if self._warning else "dim"
        ink = "accent" if question and self.active else "dim"
        if self._recap.did and not (fight.begun and (question or not fight.played)):
            texts, ink = [str(text) for text in self._recap.did], "dim"
        elif question:
            texts = self.prompts()
        else:
            texts = [] if self._is_typed() or not self._takes_part() else [tr("auto")]
        if question and fight.begun and (needed := self._session.preview.table.needs):
            warning = [] if any(key[:2] == question.key[:2] for key in needed) else warning
        note = next(filter(None, (_wrapped(text, width, 2 - len(warning)) for text in texts)), [])
        return [*((line, ink) for line in note), *((line, warning_ink) for line in warning)]

    def paintEvent(self, _event: QPaintEvent) -> None:
        parts, question = self.parts(), self._entry.question(self._fighter)
        expected = self._is_typed() or any(asked.answer for _, asked, _ in parts.dice)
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
        self._session.focus(self._fighter)
        for area, asked, _ in parts.dice:
            if area.contains(point) and (
                asked.answer or asked.question in self._session.waiting(self._fighter)
            ):
                self._entry.pick(asked.question)
        for area, option, _ in parts.buttons:
            if question and area.contains(point):
                if option is None:
                    self.offer_options(question)
                elif not option.why_not:
                    self._entry.answer(question, option.id)
        if parts.note.contains(point) and self._offers_typing(parts):
            self._session.rule(Control(fighters=(self._fighter,), typed=True))

    def offer_options(self, question: Question) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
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
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))

    def _dice(self) -> list[list[Asked]]:
        """Each die's faces. One that is rolled again stays one die."""
        asked = {one.question.key: one for one in self._session.preview.dice.get(self._fighter, ())}
        fight = self._session.fight
        if self._recap.rolled and fight.played and not self._entry.question(self._fighter):
            # Beside the story of its blow go that blow's dice, and not those of a later defence.
            given = self._session.play.answers_in(fight.round).items()
            asked = {
                key: Asked(Question(key, one.sides), one) for key, one in given if key[0] == self._fighter
            }
            dice = group_faces(key for key, one in asked.items() if one.question.sides)
            dice = [die for die in dice if die[0][1] in self._recap.rolled]
        else:
            dice = group_faces(key for key, one in asked.items() if one.question.sides)
        return [[asked[key] for key in die] for die in dice] if self._takes_part() else []

    def _takes_part(self) -> bool:
        fighter = self._session.fight.fighters.get(self._fighter)
        return fighter is not None and fighter.present and not self._session.is_over

    def _offers_typing(self, parts: Parts) -> bool:
        return self.note_lines(parts.note.width())[:1] == [(tr("auto"), "dim")]

    def _is_typed(self) -> bool:
        fighter = self._session.fight.fighters.get(self._fighter)
        return fighter is not None and fighter.typed

    def _purpose(self, question: Question) -> str:
        return str(purpose_label(self._session.combat, question.key[1]))

    def _place_dice(self, top: int, height: int) -> tuple[list[QRect], list[tuple[QRect, Asked, Face]]]:
        """The box of each die and the area of each face. The oldest dice are left out if room is short."""
        dice = self._dice()
        if self._recap.did and not (self._is_typed() or self._session.fight.begun):
            dice = []
        while True:
            boxes, placed = list[QRect](), list[tuple[QRect, Asked, Face]]()
            for die in dice:
                faces = [self._face(asked, before) for asked, before in zip(die, (None, *die), strict=False)]
                left = boxes[-1].right() + px(4) if boxes else 0
                areas = face_areas(faces, die[0].question.sides, left, top, height)
                boxes.append(areas[0].united(areas[-1]))
                placed += zip(areas, die, faces, strict=True)
            if len(dice) < 2 or boxes[-1].right() < self.width():
                return boxes, placed
            del dice[0]

    def _face(self, asked: Asked, before: Asked | None) -> Face:
        (question, answer), half = asked, self._entry.half_typed
        value = int(answer.value) if answer else None
        mark = face_mark(question.sides, int(before.answer.value), value) if before and before.answer else ""
        if half and half.key == question.key:
            return Face(f"{half.digit}_", "accent", mark)
        if answer is None:
            return Face("", "accent", mark)
        ink = "dim" if answer.step else "accent" if mark or value in (1, question.sides) else "text"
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
                dice = dice_name(self._session.preview.table, asked.question)
                what = f"{self._purpose(asked.question)} ({dice})"
                return tooltip(what, tr("Click, then type a face to correct it.") if asked.answer else "")
        for area, option, _ in parts.buttons:
            if question and option and area.contains(event.pos()):
                key = option_keys(question.options)[question.options.index(option)]
                return tooltip(f"{option.label} ({key.upper()})", option.why_not or option.hint)
        warning = self._warning.hint if self._warning else ""
        offer = tr("The app rolls these dice. Click to type them instead.") * self._offers_typing(parts)
        if question and question.key[:2] in self._session.preview.table.sums:
            offer = tr("Type each face, or their sum and Enter.")
        return tooltip(*self.prompts()[:1], warning, *self._recap.blows, offer)


def _wrapped(text: str, width: int, most: int) -> list[str]:
    """The text on at most so many lines, or nothing if it can't fit. A number stays with its name."""
    lines: list[str] = []
    for word in re.split(r"(?<=[,:]) | (?!\d)", text):
        if lines and text_width(f"{lines[-1]} {word}", "small") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines if len(lines) <= most and all(text_width(line, "small") <= width for line in lines) else []
