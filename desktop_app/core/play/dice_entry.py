"""Typing real dice: which question a key answers, and where the focus goes next."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from string import ascii_lowercase
from typing import NamedTuple

from desktop_app.core.base.text import Label, fold, phrase, tr
from desktop_app.core.dice.prompts import typed_sum
from desktop_app.core.dice.table import Key, Question, Reply, is_sum
from desktop_app.core.fight.sides import in_row_order
from desktop_app.core.forms.fields import Option
from desktop_app.core.play import moves
from desktop_app.core.play.session import PlaySession

_FIRST_OPTION, _SECOND_OPTION = "+", ".,"  # on the number pad
_COMMAND_KEYS = "bcefhlmnostvx"  # the letters that the window and its rows use in every language


class HalfTyped(NamedTuple):
    """The tens of a die with more than ten sides, or the digit of a sum that is no face."""

    key: Key
    digit: int


def condition_key() -> str:
    """The key of "Give a condition". It is translated, as G answers a choice in French."""
    return tr("G", "the key that gives a condition")


def option_keys(options: Sequence[Option]) -> list[str]:
    """For each option, the first letter of its name that neither a command nor an earlier option has."""
    keys: list[str] = []
    commands = _COMMAND_KEYS + condition_key().lower()
    for option in options:
        letters = (one for one in fold(str(option.label)) + ascii_lowercase if one.isalpha())
        keys.append(next((one for one in letters if one not in keys and one not in commands), ""))
    return keys


def option_names(options: Sequence[Option]) -> list[str]:
    """Each option's name, followed by its key if that is not its initial."""
    named = zip((str(option.label) for option in options), option_keys(options), strict=True)
    return [name if fold(name).startswith(key) else f"{name} ({key.upper()})" for name, key in named]


class DiceEntry:
    """Takes keys as characters, with digits as 0 to 9 whatever the keyboard.

    `changed` is called when what is half typed or picked changes.
    """

    def __init__(self, session: PlaySession, changed: Callable[[], object] = lambda: None) -> None:
        self._session, self._changed = session, changed
        self.half_typed: HalfTyped | None = None
        self.picked: Question | None = None  # a die chosen with the mouse, to fill or to correct
        self._one_short = 0  # the sides of the last die, if a 0 now would finish writing its top face

    def reset(self) -> None:
        """Forget what was under way, as the play has changed."""
        self._one_short = 0
        self.pick(None)

    def question(self, fighter_id: str) -> Question | None:
        if self.picked and self.picked.key[0] == fighter_id:
            return self.picked
        return next(iter(self._session.waiting(fighter_id)), None)

    def pick(self, question: Question | None) -> None:
        if (self.picked, self.half_typed) != (question, None):
            self.picked, self.half_typed = question, None
            self._changed()

    def option_for(self, fighter_id: str, text: str) -> Option | None:
        question = self.question(fighter_id)
        if not (question and question.options and text):
            return None
        letter = fold(text)
        keys = option_keys(question.options)
        if letter in keys:
            return question.options[keys.index(letter)]
        if len(question.options) == 2 and text in _FIRST_OPTION + _SECOND_OPTION:
            return question.options[text != _FIRST_OPTION]
        return None

    def type(self, fighter_id: str, text: str) -> bool:
        """False if the key is not for the dice."""
        question, digit = self.question(fighter_id), int(text) if text.isdecimal() else None
        if question and (option := self.option_for(fighter_id, text)):
            self.answer(question, option.id)
        elif digit is None:
            return False
        elif question is None and not (self._session.preview.open or self._session.is_over):
            self._session.tell(
                phrase(
                    "{digit} was not entered: no die is asked for. Space or Enter moves the fight on.",
                    digit=digit,
                )
            )
        elif question is None:
            self._session.tell(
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
        """Take the digits so far as a sum, or a lone digit as the whole face. False if they are neither."""
        question, digit = self.question(fighter_id), self.half_typed.digit if self.half_typed else None
        if question and (whole := typed_sum(self._session.preview.table, question, digit)):
            self.answer(*whole)
        elif question and digit:
            self.answer(question, digit)
        else:
            return False
        return True

    def answer(self, question: Question, reply: Reply) -> None:
        session, fighter_id = self._session, question.key[0]
        is_new_sum = is_sum(question.key) and (session.fight.round, question.key) not in session.play.answers
        if is_new_sum or question in session.preview.open:
            done = session.do(moves.answer, question, reply, shown=session.preview)
        else:
            done = session.do(moves.correct, session.fight.round, question.key, reply)
        self.pick(None)
        self._one_short = question.sides if done and _is_one_short(question.sides, reply) else 0
        if done and not session.waiting(fighter_id):
            self._move_on(fighter_id)

    def _move_on(self, fighter_id: str) -> None:
        """To the next row that waits for someone, going round."""
        order = self._row_order()
        start = order.index(fighter_id) + 1
        waiting = {question.key[0] for question in self._session.waiting()}
        if following := next((key for key in order[start:] + order[:start] if key in waiting), None):
            self._session.focus(following)

    def take_back(self, fighter_id: str) -> None:
        """Erase this row's last answer, or else that of the nearest row above it."""
        self._one_short = 0
        if self.half_typed or self.picked:
            self.pick(None)
            return
        session = self._session
        order = self._row_order()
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
                self._session.focus(key[0])

    def _type_digit(self, question: Question, digit: int) -> None:
        one_short, self._one_short = self._one_short, 0
        if one_short and digit == 0:
            in_a_new_roll = not any(asked.answer for asked in self._session.preview.dice[question.key[0]])
            if in_a_new_roll or (one_short, question.sides) != (10, 10):
                self._session.tell(
                    phrase(
                        "0 was not entered. {advice} If this 0 is meant, press it again.",
                        advice=_advice(one_short),
                    )
                )
                return
            self.answer(question, 10)
            self._session.tell(phrase("That was a 1, then a 10. {advice}", advice=_advice(one_short)))
            return
        if question.sides <= 10:
            face = digit or 10
        elif self.half_typed and self.half_typed.key == question.key:
            face = self.half_typed.digit * 10 + digit or 100
        elif digit * 10 > question.sides:
            face = digit
        else:
            self.half_typed = HalfTyped(question.key, digit)
            self._changed()
            return
        if face > question.sides and typed_sum(self._session.preview.table, question, digit):
            self.half_typed = HalfTyped(question.key, digit)
            self._changed()
        elif face > question.sides:
            self.pick(self.picked)
            self._session.tell(phrase("A d{sides} has no face {face}.", sides=question.sides, face=face))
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
        answers = [asked.answer for asked in self._session.preview.dice[question.key[0]] if asked.answer]
        for first, second in pairwise(answers):
            if _is_one_short(first.sides, first.value) and second.value == first.sides:
                text = phrase("{blow} {effect}", blow=text, effect=_advice(first.sides))
                break
        self._session.tell(text)

    def _name(self, fighter_id: str) -> str:
        return self._session.fight.fighters[fighter_id].name

    def _row_order(self) -> list[str]:
        return [fighter.id for fighter in in_row_order(self._session.fight)]


def _is_one_short(sides: int, reply: Reply) -> bool:
    """Whether one more 0 would spell the top face of a die on which that face is typed as zeros."""
    return sides in (10, 100) and reply == sides // 10


def _advice(sides: int) -> Label:
    if sides == 10:
        return phrase("For a 10, type 0 alone; Backspace erases.")
    return phrase("For 100, type 00; Backspace erases.")
