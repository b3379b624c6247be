"""The right of a fighter's row: its dice, any choice that they ask for, and what it last did."""

import re

from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from desktop_app.core.base.text import Label, tr
from desktop_app.core.dice.entry import DiceEntry, group_faces
from desktop_app.core.dice.table import Question
from desktop_app.core.fight.combat import Badge
from desktop_app.core.fight.dice_log import purpose_label
from desktop_app.core.fight.rulings import Control
from desktop_app.core.play.recap import Recap
from desktop_app.core.play.state import Asked
from desktop_app.ui.encounter.session import BoardSession
from desktop_app.ui.game_widgets.dice_strip import DiceStrip, Parts, Shown
from desktop_app.ui.theme import Ink
from desktop_app.ui.widgets.painting import text_width


class FighterDice(DiceStrip):
    def __init__(self, session: BoardSession, entry: DiceEntry, fighter_id: str, parent: QWidget) -> None:
        super().__init__(entry, fighter_id, parent)
        self._session = session
        self._recap = Recap()
        self._warnings: list[Badge] = []

    def show_story(self, recap: Recap, warnings: list[Badge]) -> None:
        self._recap, self._warnings = recap, warnings

    def note_lines(self, width: int) -> list[tuple[str, Ink]]:
        """Up to two lines: what is asked for or was last done, then any warning, unless a die needs them."""
        fight, question = self._session.fight, self._entry.question(self._fighter)
        warning: list[tuple[str, Ink]] = []
        for one in self._warnings:
            warning += [(line, one.tone) for line in _wrapped(str(one.label), width, 2 - len(warning))]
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
        return [*((line, ink) for line in note), *warning]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        parts = self.parts()
        super().mousePressEvent(event)
        is_on_note = event.isAccepted() and parts.note.contains(event.position().toPoint())
        if is_on_note and self._offers_typing(parts):
            self._session.rule(Control(fighters=(self._fighter,), typed=True))

    def _dice(self) -> list[list[Shown]]:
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
        return [[_shown(asked[key]) for key in die] for die in dice] if self._takes_part() else []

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

    def _hides_dice(self) -> bool:
        return bool(self._recap.did) and not (self._is_typed() or self._session.fight.begun)

    def _remarks(self, parts: Parts) -> tuple[list[Label], Label]:
        offer = tr("The app rolls these dice. Click to type them instead.") * self._offers_typing(parts)
        return [*(one.hint for one in self._warnings), *self._recap.blows], offer


def _shown(asked: Asked) -> Shown:
    question, answer = asked
    return Shown(question, answer.value, bool(answer.step)) if answer else Shown(question, None)


def _wrapped(text: str, width: int, most: int) -> list[str]:
    """The text on at most so many lines, or nothing if it can't fit. A number stays with its name."""
    lines: list[str] = []
    for word in re.split(r"(?<=[,:]) | (?!\d)", text):
        if lines and text_width(f"{lines[-1]} {word}", "small") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines if len(lines) <= most and all(text_width(line, "small") <= width for line in lines) else []
