"""Typing real dice: which question a key answers, and where the focus goes next."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from string import ascii_lowercase
from typing import NamedTuple

from desktop_app.core.base.text import Label, Phrase, fold, phrase, tr
from desktop_app.core.dice.prompts import typed_sum
from desktop_app.core.dice.table import AnswerTable, Key, Question, Reply
from desktop_app.core.forms.fields import Option

_FIRST_OPTION, _SECOND_OPTION = "+", ".,"  # on the number pad
_COMMAND_KEYS = "bcefhlmnostvx"  # the letters that the window and its rows use in every language


class HalfTyped(NamedTuple):
    """The tens of a die with more than ten sides, or the digit of a sum that is no face."""

    key: Key
    digit: int


def group_faces(keys: Iterable[Key]) -> list[list[Key]]:
    """The keys of each die's faces. A purpose such as "again:roll" continues the same die of "roll"."""
    dice: dict[Key, list[Key]] = {}
    for key in keys:
        fighter, purpose, die = key
        continued = (fighter, purpose.partition(":")[2].partition(":")[0], die)
        dice.setdefault(continued if continued in dice else key, []).append(key)
    return list(dice.values())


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


class DiceEntry(ABC):
    """Takes keys as characters, with digits as 0 to 9 whatever the keyboard.

    `changed` is called when what is half typed or picked changes. A subclass says who rolls, and for what.
    """

    def __init__(self, changed: Callable[[], object] = lambda: None) -> None:
        self._changed = changed
        self.half_typed: HalfTyped | None = None
        self.picked: Question | None = None  # a die chosen with the mouse, to fill or to correct
        self._one_short = 0  # the sides of the last die, if a 0 now would finish writing its top face

    @property
    @abstractmethod
    def table(self) -> AnswerTable:
        """What the rules have asked so far."""

    @abstractmethod
    def waiting(self, fighter_id: str | None = None) -> list[Question]:
        """What people must answer, choices before the faces that follow them."""

    @abstractmethod
    def focus(self, fighter_id: str) -> None:
        """Give the keyboard to this row."""

    @abstractmethod
    def _tell(self, notice: Label) -> None: ...

    @abstractmethod
    def _name(self, fighter_id: str) -> str: ...

    @abstractmethod
    def _row_order(self) -> list[str]: ...

    @abstractmethod
    def _answered(self, fighter_id: str) -> list[tuple[int, Reply]]:
        """The sides and the reply of each question that this row has answered in the roll under way."""

    @abstractmethod
    def _store(self, question: Question, reply: Reply) -> bool:
        """False if it is refused."""

    @abstractmethod
    def _erase(self, fighter_id: str) -> None: ...

    def _nothing_asked(self, fighter_id: str) -> Phrase:
        return phrase("{digit} was not entered: {name} has no die to type.", name=self._name(fighter_id))

    def reset(self) -> None:
        """Forget what was under way, as the play has changed."""
        self._one_short = 0
        self.pick(None)

    def question(self, fighter_id: str) -> Question | None:
        if self.picked and self.picked.key[0] == fighter_id:
            return self.picked
        return next(iter(self.waiting(fighter_id)), None)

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
        elif question is None:
            self._tell(self._nothing_asked(fighter_id).fill(digit=digit))
        elif question.options:
            self._refuse_digit(question, digit)
        else:
            self._type_digit(question, digit)
        return True

    def finish(self, fighter_id: str) -> bool:
        """Take the digits so far as a sum, or a lone digit as the whole face. False if they are neither."""
        question, digit = self.question(fighter_id), self.half_typed.digit if self.half_typed else None
        if question and (whole := typed_sum(self.table, question, digit)):
            self.answer(*whole)
        elif question and digit:
            self.answer(question, digit)
        else:
            return False
        return True

    def answer(self, question: Question, reply: Reply) -> None:
        fighter_id, done = question.key[0], self._store(question, reply)
        self.pick(None)
        self._one_short = question.sides if done and _is_one_short(question.sides, reply) else 0
        if done and not self.waiting(fighter_id):
            self._move_on(fighter_id)

    def _move_on(self, fighter_id: str) -> None:
        """To the next row that waits for someone, going round."""
        order = self._row_order()
        start = order.index(fighter_id) + 1
        waiting = {question.key[0] for question in self.waiting()}
        if following := next((key for key in order[start:] + order[:start] if key in waiting), None):
            self.focus(following)

    def take_back(self, fighter_id: str) -> None:
        """Erase this row's last answer, or else that of the nearest row above it."""
        self._one_short = 0
        if self.half_typed or self.picked:
            self.pick(None)
        else:
            self._erase(fighter_id)

    def _type_digit(self, question: Question, digit: int) -> None:
        one_short, self._one_short = self._one_short, 0
        if one_short and digit == 0:
            in_a_new_roll = not self._answered(question.key[0])
            if in_a_new_roll or (one_short, question.sides) != (10, 10):
                self._tell(
                    phrase(
                        "0 was not entered. {advice} If this 0 is meant, press it again.",
                        advice=_advice(one_short),
                    )
                )
                return
            self.answer(question, 10)
            self._tell(phrase("That was a 1, then a 10. {advice}", advice=_advice(one_short)))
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
        if face > question.sides and typed_sum(self.table, question, digit):
            self.half_typed = HalfTyped(question.key, digit)
            self._changed()
        elif face > question.sides:
            self.pick(self.picked)
            self._tell(phrase("A d{sides} has no face {face}.", sides=question.sides, face=face))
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
        for (sides, first), (_, second) in pairwise(self._answered(question.key[0])):
            if _is_one_short(sides, first) and second == sides:
                text = phrase("{blow} {effect}", blow=text, effect=_advice(sides))
                break
        self._tell(text)


def _is_one_short(sides: int, reply: Reply) -> bool:
    """Whether one more 0 would spell the top face of a die on which that face is typed as zeros."""
    return sides in (10, 100) and reply == sides // 10


def _advice(sides: int) -> Label:
    if sides == 10:
        return phrase("For a 10, type 0 alone; Backspace erases.")
    return phrase("For 100, type 00; Backspace erases.")
