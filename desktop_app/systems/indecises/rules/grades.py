"""A test: a d100, read as a grade on the row of a level."""

from bisect import bisect_right
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from desktop_app.core.base.interning import CACHED, Interned
from desktop_app.core.base.scores import Origin, Score, Term, total
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.forms.blocks import Cell, Grid
from desktop_app.systems.indecises.house_rules import Rules, level_row
from desktop_app.systems.indecises.names import GRADES, Difficulty

TOP_LEVEL = 6
LOWEST_TOTAL, HIGHEST_TOTAL = 2, 99
MODIFIERS: dict[Difficulty, int] = {"easy": 20, "normal": 0, "hard": -10, "pray": -20}
_EASY_GRADE = 2
_SOURCE_LEVELS = (level_row(4, 18, 51, 90), level_row(3, 12, 31, 80))


def thresholds(rules: Rules, level: int) -> tuple[int, ...]:
    """The lowest total that reaches each grade from 1 to 5."""
    return _thresholds(rules.interned, level)


@lru_cache(CACHED)
def _thresholds(rules: Interned[Rules], level: int) -> tuple[int, ...]:
    return (LOWEST_TOTAL, *(*rules.value.levels, *_SOURCE_LEVELS)[level - 1].thresholds)


def grade_needed(rules: Rules, difficulty: Difficulty) -> int:
    return _EASY_GRADE if difficulty == "easy" else int(getattr(rules.needed, difficulty))


class Test(NamedTuple):
    level: int
    bonus: Score

    def with_bonus(self, bonus: Score) -> "Test":
        return self if bonus is self.bonus else Test(self.level, bonus)

    def total(self, roll: int) -> Score:
        rolled = total(Term("d100", roll, topic="test"))
        if roll in (1, 100):
            return rolled
        return (
            rolled.plus(*self.bonus.terms)
            .at_least(LOWEST_TOTAL, Origin.RULING)
            .at_most(HIGHEST_TOTAL, Origin.RULING)
        )

    def grade(self, rules: Rules, roll: int) -> int:
        if roll in (1, 100):
            return 0 if roll == 1 else 6
        # No threshold is above the highest total, so only the lowest bounds the grade.
        return bisect_right(thresholds(rules, self.level), max(LOWEST_TOTAL, roll + self.bonus.value))

    def chances(self, rules: Rules) -> list[float]:
        """The chance of each grade."""
        # The first face that reaches each grade from 1 to 5. Faces 1 and 100 are grades of their own.
        needed = (
            least - self.bonus.value if least > LOWEST_TOTAL else 2 for least in thresholds(rules, self.level)
        )
        firsts = (min(100, max(2, face)) for face in needed)
        return [0.01, *((stop - start) / 100 for start, stop in pairwise((*firsts, 100))), 0.01]


def grade_label(grade: int) -> Label:
    return phrase("{number} · {name}", number=grade, name=GRADES[grade])


def levels_grid(rules: Rules, level: int = 0, grade: int = 0) -> Grid:
    """The whole table, with the cell of this level and grade in play."""
    marks = dict.fromkeys(range(1, len(rules.levels) + 1), " *")
    rows: tuple[tuple[Cell, ...], ...] = tuple(
        (f"{row}{marks.get(row, '')}", *thresholds(rules, row)) for row in range(1, TOP_LEVEL + 1)
    )
    highlight = (level - 1, grade) if 1 <= grade <= 5 else None
    return Grid((phrase("Level \\ grade"), *"12345"), rows, highlight)


LEVELS_NOTE = phrase(
    "Your grade is the last column that your total reaches. Levels marked * are house figures."
)
