"""The right of a fighter's row: its dice, and any choice that they ask for."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QMenu, QToolTip, QWidget

from desktop_app.core.fields import Option
from desktop_app.core.fight.dice_log import purpose_label
from desktop_app.core.fight.rulings import Control
from desktop_app.core.play.dice_entry import DiceEntry, option_keys
from desktop_app.core.play.preview import Asked
from desktop_app.core.table import Question
from desktop_app.core.text import tr
from desktop_app.ui.encounter.session import Session
from desktop_app.ui.theme import colour, px
from desktop_app.ui.widgets.painting import CENTRE, paint_box, paint_text, text_width
from desktop_app.ui.widgets.rich import tooltip, unmnemonic


class Parts(NamedTuple):
    dice: list[tuple[QRect, Asked]]
    buttons: list[tuple[QRect, Option | None]]  # None opens the options that have no room
    note: QRect


class DiceStrip(QWidget):
    def __init__(self, session: Session, entry: DiceEntry, fighter_id: str, parent: QWidget) -> None:
        super().__init__(parent)
        self._session, self._entry, self._fighter = session, entry, fighter_id
        self.active = False  # its row has the keyboard

    def refresh(self) -> None:
        faces = [str(asked.answer.value) if asked.answer else "–" for asked in self._asked()]
        self.setAccessibleName(tr("Dice: {faces}", faces=tuple(faces)))
        self.update()

    def parts(self) -> Parts:
        height = min(px(28), self.height() - 2)
        top, question = (self.height() - height) // 2, self._entry.question(self._fighter)
        options: list[Option | None] = list(question.options) if question else []
        if sum(self._button_width(option) + px(3) for option in options) > self.width() * 2 // 3:
            options = [None]
        room = self.width() - sum(self._button_width(option) + px(3) for option in options)
        asked = self._asked()
        wide = any(one.question.sides > 20 for one in asked)
        step = max(px(22), min(px(38 if wide else 30), room // max(1, len(asked))))
        shown = asked[-max(1, room // step) :]
        dice = [(QRect(index * step, top, step - px(3), height), one) for index, one in enumerate(shown)]
        left, buttons = len(dice) * step + (px(2) if dice else 0), []
        for option in options:
            buttons.append((QRect(left, top, self._button_width(option), height), option))
            left += self._button_width(option) + px(3)
        return Parts(dice, buttons, QRect(left + px(2), top, self.width() - left - px(2), height))

    def paintEvent(self, _event: QPaintEvent) -> None:
        parts, question = self.parts(), self._entry.question(self._fighter)
        with QPainter(self) as painter:
            for area, asked in parts.dice:
                self._paint_die(
                    painter,
                    area,
                    asked,
                    self.active and question is not None and asked.question.key == question.key,
                )
            for area, option in parts.buttons:
                ink = "dim" if option and option.why_not else "accent"
                paint_box(painter, area, colour("well"), colour(ink))
                paint_text(painter, area, self._button_text(option), "label", ink, CENTRE)
            if not parts.buttons and parts.note.width() > px(24):
                paint_text(
                    painter,
                    parts.note,
                    self._note(question),
                    "small",
                    "accent" if question and self.active else "dim",
                )

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            QToolTip.showText(event.globalPos(), self._tip(event), self)
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            event.ignore()
            return
        point, parts, question = event.position().toPoint(), self.parts(), self._entry.question(self._fighter)
        self._session.focus(self._fighter)
        for area, asked in parts.dice:
            if area.contains(point) and (
                asked.answer or asked.question in self._session.waiting(self._fighter)
            ):
                self._entry.pick(asked.question)
        for area, option in parts.buttons:
            if question and area.contains(point):
                if option is None:
                    self.offer_options(question)
                elif not option.why_not:
                    self._entry.answer(question, option.id)
        if parts.note.contains(point) and not self._is_typed() and not question:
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

    def _asked(self) -> list[Asked]:
        return [asked for asked in self._session.preview.dice.get(self._fighter, ()) if asked.question.sides]

    def _is_typed(self) -> bool:
        fighter = self._session.fight.fighters.get(self._fighter)
        return fighter is not None and fighter.typed

    def _purpose(self, question: Question) -> str:
        return str(purpose_label(self._session.combat, question.key[1]))

    def _note(self, question: Question | None) -> str:
        if question:
            return self._purpose(question)
        return "" if self._is_typed() else tr("auto")

    def _button_text(self, option: Option | None) -> str:
        question = self._entry.question(self._fighter)
        return str(option.label) if option else f"{self._purpose(question) if question else ''}…"

    def _button_width(self, option: Option | None) -> int:
        return min(text_width(self._button_text(option), "label") + px(14), self.width() * 2 // 3)

    def _paint_die(self, painter: QPainter, area: QRect, asked: Asked, is_next: bool) -> None:
        question, half = asked.question, self._entry.half_typed
        expected = asked.answer is not None or self._is_typed()
        border = colour("accent") if is_next else colour("line", 1 if expected else 0.5)
        paint_box(painter, area, colour("well") if expected else None, border, 5, 2 if is_next else 1)
        if half and half.key == question.key:
            paint_text(painter, area, f"{half.digit}_", "strong", "accent", CENTRE)
        elif asked.answer:
            ink = (
                "dim"
                if asked.answer.step
                else "accent"
                if asked.answer.value in (1, question.sides)
                else "text"
            )
            paint_text(painter, area.adjusted(-2, 0, 2, 0), str(asked.answer.value), "strong", ink, CENTRE)

    def _tip(self, event: QHelpEvent) -> str:
        parts, question = self.parts(), self._entry.question(self._fighter)
        for area, asked in parts.dice:
            if area.contains(event.pos()):
                what = f"{self._purpose(asked.question)} (d{asked.question.sides})"
                return tooltip(what, tr("Click, then type a face to correct it.") if asked.answer else "")
        for area, option in parts.buttons:
            if question and option and area.contains(event.pos()):
                key = option_keys(question.options)[question.options.index(option)]
                return tooltip(f"{option.label} ({key.upper()})", option.why_not or option.hint)
        return (
            "" if self._is_typed() else tooltip(tr("The app rolls these dice. Click to type them instead."))
        )
