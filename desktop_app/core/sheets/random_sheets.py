"""Making characters without a player: random ones, and weaker or stronger foes."""

from collections.abc import Callable, Iterable, Mapping
from random import Random
from typing import NamedTuple, TypeVar

from pydantic import BaseModel

from desktop_app.core.base.paths import changed
from desktop_app.core.sheets.model_fields import bounds_at, held_at

M = TypeVar("M", bound=BaseModel)


class Raise(NamedTuple):
    """A figure that a random character may put points in."""

    path: str
    ceiling: int
    step: int = 1
    weight: int = 1


def spend(sheet: M, raises: Iterable[Raise], affordable: Callable[[M], bool], random: Random) -> M:
    """Raise figures at random, until each is at its ceiling or costs too much."""
    left = list(raises)
    while left:
        [chosen] = random.choices(left, [each.weight for each in left])
        value = held_at(sheet, chosen.path) + chosen.step
        if value <= chosen.ceiling and affordable(raised := changed(sheet, chosen.path, value)):
            sheet = raised
        else:
            left.remove(chosen)
    return sheet


def nudged(sheet: M, shifts: Mapping[str, int]) -> M:
    """The sheet with the figures at these paths shifted, each within its bounds. A blank stays blank."""
    for path, shift in shifts.items():
        if (value := held_at(sheet, path)) is not None:
            low, high = bounds_at(sheet, path)
            sheet = changed(sheet, path, min(high, max(low, value + shift)))
    return sheet
