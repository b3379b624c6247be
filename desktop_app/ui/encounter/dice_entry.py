"""Typing real dice: which question a key answers, and where the focus goes next."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from desktop_app.core.fields import Option
from desktop_app.core.play import moves
from desktop_app.core.table import Key, Question, Reply
from desktop_app.core.text import Label, fold, phrase
from desktop_app.ui.encounter.model import FighterModel
from desktop_app.ui.encounter.session import Session
from desktop_app.ui.widgets.keys import digit_of

_FIRST_OPTION, _SECOND_OPTION = "+", ".,"  # on the number pad


class HalfTyped(NamedTuple):
    """The tens of a die with more than ten sides."""

    key: Key
    digit: int


def option_keys(options: Sequence[Option]) -> list[str]:
    """For each option, the first letter of its name that no earlier one has taken."""
    keys: list[str] = []
    for option in options:
        free = (letter for letter in fold(str(option.label)) if letter.isalnum() and letter not in keys)
        keys.append(next(free, ""))
    return keys


class DiceEntry(QObject):
    moved = Signal(str)  # the fighter whose row should have the focus
    changed = Signal()  # what is half typed or picked

    def __init__(self, session: Session, model: FighterModel) -> None:
        super().__init__(session)
        self._session, self._model = session, model
        self.half_typed: HalfTyped | None = None
        self.picked: Question | None = None  # a die chosen with the mouse, to fill or to correct
        self._one_short = 0  # the sides of the last die, if a 0 now would finish writing its top face
        session.changed.connect(self._drop)

    def question(self, fighter_id: str) -> Question | None:
        if self.picked and self.picked.key[0] == fighter_id:
            return self.picked
        return next(iter(self._session.waiting(fighter_id)), None)

    def pick(self, question: Question | None) -> None:
        if (self.picked, self.half_typed) != (question, None):
            self.picked, self.half_typed = question, None
            self.changed.emit()

    def option_for(self, fighter_id: str, text: str) -> Option | None:
        question = self.question(fighter_id)
        if not (question and question.options and text):
            return None
        digit = digit_of(text)
        letter = text.lower() if digit is None else str(digit)
        keys = option_keys(question.options)
        if letter in keys:
            return question.options[keys.index(letter)]
        if len(question.options) == 2 and text in _FIRST_OPTION + _SECOND_OPTION:
            return question.options[text != _FIRST_OPTION]
        return None

    def type(self, fighter_id: str, text: str) -> bool:
        """False if the key is not for the dice."""
        question, digit = self.question(fighter_id), digit_of(text)
        if question and (option := self.option_for(fighter_id, text)):
            self.answer(question, option.id)
        elif digit is None:
            return False
        elif question is None and not (self._session.preview.open or self._session.is_over):
            self._say(
                phrase(
                    "{digit} was not entered: no die is asked for. Space or Enter moves the fight on.",
                    digit=digit,
                )
            )
        elif question is None:
            self._say(
                phrase(
                    "{digit} was not entered: {name} has no die to type.",
                    digit=digit,
                    name=self._name(fighter_id),
                )
            )
        elif question.options:
            self._refuse_digit(question, digit)
        else:
            self._type_digit(question, digit)
        return True

    def finish(self, fighter_id: str) -> bool:
        """Take a lone digit as the whole face. False if there is none."""
        question = self.question(fighter_id)
        if not (question and self.half_typed and self.half_typed.digit):
            return False
        self.answer(question, self.half_typed.digit)
        return True

    def answer(self, question: Question, reply: Reply) -> None:
        session, fighter_id = self._session, question.key[0]
        if question in session.preview.open:
            done = session.do(moves.answer, question, reply)
        else:
            done = session.do(moves.correct, session.fight.round, question.key, reply)
        self.pick(None)
        self._one_short = (
            question.sides if done and question.sides in (10, 100) and reply == question.sides // 10 else 0
        )
        if done and not session.waiting(fighter_id):
            self.move_on(fighter_id)

    def move_on(self, fighter_id: str = "") -> None:
        """To the next row that waits for someone, going round."""
        order = [fighter.id for fighter in self._model.fighters]
        start = order.index(fighter_id) + 1 if fighter_id in order else 0
        waiting = {question.key[0] for question in self._session.waiting()}
        if following := next((key for key in order[start:] + order[:start] if key in waiting), None):
            self.moved.emit(following)

    def take_back(self, fighter_id: str) -> None:
        """Erase this row's last answer, or else that of the nearest row above it."""
        self._one_short = 0
        if self.half_typed or self.picked:
            self.pick(None)
            return
        session = self._session
        order = [fighter.id for fighter in self._model.fighters]
        place = order.index(fighter_id)
        given = session.play.answers_in(session.fight.round)
        typed = [
            key
            for key, answer in given.items()
            if answer.typed and (answer.step or key in session.preview.table.asked)
        ]
        if typed:
            key = min(
                reversed(typed),
                key=lambda key: (
                    given[key].step > 0,
                    -given[key].step,
                    (place - order.index(key[0])) % len(order),
                ),
            )
            if session.do(moves.correct, session.fight.round, key, None):
                self.moved.emit(key[0])

    def _type_digit(self, question: Question, digit: int) -> None:
        one_short, self._one_short = self._one_short, 0
        if one_short and digit == 0:
            in_a_new_roll = not any(asked.answer for asked in self._session.preview.dice[question.key[0]])
            if in_a_new_roll or (one_short, question.sides) != (10, 10):
                self._say(
                    phrase(
                        "0 was not entered. {advice} If this 0 is meant, press it again.",
                        advice=_advice(one_short),
                    )
                )
                return
            self.answer(question, 10)
            self._say(phrase("That was a 1, then a 10. {advice}", advice=_advice(one_short)))
            return
        if question.sides <= 10:
            face = digit or 10
        elif self.half_typed and self.half_typed.key == question.key:
            face = self.half_typed.digit * 10 + digit or 100
        elif digit * 10 > question.sides:
            face = digit
        else:
            self.half_typed = HalfTyped(question.key, digit)
            self.changed.emit()
            return
        if face > question.sides:
            self.pick(self.picked)
            self._say(phrase("A d{sides} has no face {face}.", sides=question.sides, face=face))
        else:
            self.answer(question, face)

    def _refuse_digit(self, question: Question, digit: int) -> None:
        options = tuple(
            f"{option.label} ({key.upper()})"
            for option, key in zip(question.options, option_keys(question.options), strict=True)
        )
        text = phrase(
            "{digit} was not entered: {name} must first choose: {options}.",
            digit=digit,
            name=self._name(question.key[0]),
            options=options,
        )
        faces = [asked.answer.value for asked in self._session.preview.dice[question.key[0]] if asked.answer]
        self._say(phrase("{blow} {effect}", blow=text, effect=_advice(10)) if {1, 10} <= set(faces) else text)

    def _name(self, fighter_id: str) -> str:
        return self._session.fight.fighters[fighter_id].name

    def _say(self, text: Label) -> None:
        self._session.told.emit(text)

    def _drop(self) -> None:
        self._one_short = 0
        self.pick(None)


def _advice(sides: int) -> Label:
    if sides == 10:
        return phrase("For a 10, type 0 alone; Backspace erases.")
    return phrase("For 100, type 00; Backspace erases.")
