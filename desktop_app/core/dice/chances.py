"""Exact chances, from the same rules as the fight: a table that tries every face."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple, TypeVar

from desktop_app.core.base.text import Label
from desktop_app.core.dice.table import Key, Table
from desktop_app.core.forms.fields import Option

R = TypeVar("R", bound=Hashable)

NEGLIGIBLE = 1e-15  # where a die that may explode for ever is cut


class OddsColumn(NamedTuple):
    label: Label
    is_chance: bool = True  # else a mean


class OddsLine(NamedTuple):
    label: Label
    figures: tuple[float, ...]
    declaration: Any = None  # what a click on the line adopts
    current: bool = False
    advised: bool = False


class Odds(NamedTuple):
    title: Label
    columns: tuple[OddsColumn, ...]
    lines: tuple[OddsLine, ...]
    notes: tuple[Label, ...] = ()  # what is assumed
    advice: Label = ""
    advised: Any = None  # the declaration that the advice is for


class _Negligible(Exception):
    pass


class _PathTable(Table):
    """Follows a list of faces, and extends it with 1s."""

    def __init__(self, path: list[list[int]]) -> None:
        self.path = path  # a face and its die's sides, for each die so far
        self.chance = 1.0
        self._seen: dict[Key, int] = {}

    def face(self, fighter: str, purpose: str, sides: int, die: int = 0) -> int:
        key = (fighter, purpose, die)
        if key not in self._seen:
            if len(self._seen) == len(self.path):
                if self.chance < NEGLIGIBLE:
                    raise _Negligible
                self.path.append([1, sides])
            self.chance /= sides
            self._seen[key] = self.path[len(self._seen)][0]
        return self._seen[key]

    def choose(
        self, fighter: str, purpose: str, options: tuple[Option, ...], advised: str, die: int = 0
    ) -> str:
        return advised


def distribution(rule: Callable[[Table], R]) -> dict[R, float]:
    """The chance of each result of a rule, by playing it once for every way the dice can fall."""
    chances: defaultdict[R, float] = defaultdict(float)
    path: list[list[int]] = []
    while True:
        table = _PathTable(path)
        try:
            result = rule(table)
            chances[result] += table.chance
        except _Negligible:
            pass
        while path and path[-1][0] == path[-1][1]:
            path.pop()
        if not path:
            return dict(chances)
        path[-1][0] += 1
