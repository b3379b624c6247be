"""The one roll of the game: a d100 at or under a chance."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import Literal

from desktop_app.core.base.text import Phrase, phrase

Result = Literal["critical", "success", "failure", "fumble"]

SIDES = 100
RESULTS: dict[Result, Phrase] = {
    "critical": phrase("Critical success"),
    "success": phrase("Success"),
    "failure": phrase("Failure"),
    "fumble": phrase("Fumble"),
}


def succeeds(roll: int, chance: int) -> bool:
    return roll <= chance and roll != SIDES


def highest(chance: int) -> int:
    """The highest face that succeeds."""
    return max(0, min(chance, SIDES - 1))


def ends_in_zero(roll: int) -> bool:
    return roll % 10 == 0


def grade(roll: int, chance: int) -> Result:
    if succeeds(roll, chance):
        return "critical" if ends_in_zero(roll) else "success"
    return "fumble" if roll % 10 == 1 else "failure"


@lru_cache(maxsize=256)
def result_chances(chance: int) -> Mapping[Result, float]:
    faces = Counter(grade(roll, chance) for roll in range(1, SIDES + 1))
    return {result: faces[result] / SIDES for result in RESULTS}
