"""Rules never roll: they ask a table for dice and for the players' choices."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from random import Random
from typing import NamedTuple, TypeAlias, TypeVar

from desktop_app.core.base.text import Label
from desktop_app.core.forms.fields import Option

T = TypeVar("T")
R = TypeVar("R")

# Fighter, purpose and die. A purpose is a word, with any detail after a colon: "attack:2".
# A die below 0 stands for the sum of that many dice.
Key: TypeAlias = tuple[str, str, int]
Reply: TypeAlias = int | str


class Question(NamedTuple):
    """A die with so many `sides`, or else a choice among `options`."""

    key: Key
    sides: int = 0
    options: tuple[Option, ...] = ()
    advised: str = ""  # what an automatic fighter answers


class Waiting(Exception):
    """A step can't go on until the table's open questions are answered."""


class Table(ABC):
    needs: dict[Key, tuple[Label, ...]] | None = None
    """Where people roll, the rules note here what a die needs before they ask for it, in ever fewer words."""

    @abstractmethod
    def face(self, fighter: str, purpose: str, sides: int, die: int = 0) -> int:
        """One die."""

    @abstractmethod
    def choose(
        self, fighter: str, purpose: str, options: tuple[Option, ...], advised: str, die: int = 0
    ) -> str:
        """A player's choice in mid-roll, as the id of an option."""

    def each(self, items: Iterable[T], ask: Callable[[T], R]) -> list[R]:
        """Ask for things that do not depend on each other, so that they can be answered in any order."""
        return list(map(ask, items))

    def faces(self, fighter: str, purpose: str, sides: int, amount: int) -> list[int]:
        return self.each(range(amount), lambda die: self.face(fighter, purpose, sides, die))

    def summed(self, fighter: str, purpose: str, sides: int, amount: int) -> list[int]:
        """Dice of which only the sum matters: their faces, or that sum alone."""
        return self.faces(fighter, purpose, sides, amount)

    def opposed(self, sides: int, *dice: tuple[str, str]) -> list[int]:
        """One die for each fighter and purpose."""
        return self.each(dice, lambda die: self.face(*die, sides))


class SeededTable(Table):
    """Rolls everything, and follows advice."""

    def __init__(self, random: Random) -> None:
        self._random = random.random

    def face(self, fighter: str, purpose: str, sides: int, die: int = 0) -> int:
        return int(self._random() * sides) + 1

    def faces(self, fighter: str, purpose: str, sides: int, amount: int) -> list[int]:
        random = self._random
        return [int(random() * sides) + 1 for _ in range(amount)]

    def opposed(self, sides: int, *dice: tuple[str, str]) -> list[int]:
        return self.faces("", "", sides, len(dice))

    def choose(
        self, fighter: str, purpose: str, options: tuple[Option, ...], advised: str, die: int = 0
    ) -> str:
        return advised


class AnswerTable(Table):
    """Answers from what it was given. The rest comes from `fallback`, or else stays open."""

    needs: dict[Key, tuple[Label, ...]]

    def __init__(self, replies: Mapping[Key, Reply], fallback: Table | None = None) -> None:
        self.replies = dict(replies)
        self.asked: dict[Key, Question] = {}
        self.open: list[Question] = []
        self.needs = {}
        self.sums: dict[tuple[str, str], Question] = {}  # what may be answered in place of a purpose's faces
        self._fallback = fallback

    def face(self, fighter: str, purpose: str, sides: int, die: int = 0) -> int:
        return int(self._answer(Question((fighter, purpose, die), sides)))

    def choose(
        self, fighter: str, purpose: str, options: tuple[Option, ...], advised: str, die: int = 0
    ) -> str:
        return str(self._answer(Question((fighter, purpose, die), 0, options, advised)))

    def summed(self, fighter: str, purpose: str, sides: int, amount: int) -> list[int]:
        whole = self.sums[fighter, purpose] = Question((fighter, purpose, -amount), sides * amount)
        if whole.key in self.replies:
            return [int(self._answer(whole))]
        return self.faces(fighter, purpose, sides, amount)

    def each(self, items: Iterable[T], ask: Callable[[T], R]) -> list[R]:
        results, waiting = [], False
        for item in items:
            try:
                results.append(ask(item))
            except Waiting:
                waiting = True
        if waiting:
            raise Waiting
        return results

    def _answer(self, question: Question) -> Reply:
        is_new = question.key not in self.asked
        self.asked[question.key] = question
        reply = self.replies.get(question.key)
        if reply is not None and accepts(question, reply):
            return reply
        if self._fallback:
            with suppress(Waiting):
                self.replies[question.key] = reply = put(self._fallback, question)
                return reply
        if is_new:
            self.open.append(question)
        raise Waiting


def put(table: Table, question: Question) -> Reply:
    fighter, purpose, die = question.key
    if question.sides:
        return table.face(fighter, purpose, question.sides, die)
    return table.choose(fighter, purpose, question.options, question.advised, die)


def is_sum(key: Key) -> bool:
    return key[2] < 0


def lowest(key: Key) -> int:
    """The lowest face of a die, or the lowest sum of several."""
    return max(1, -key[2])


def accepts(question: Question, reply: Reply) -> bool:
    if question.sides:
        return type(reply) is int and lowest(question.key) <= reply <= question.sides
    return any(option.id == reply and not option.why_not for option in question.options)
