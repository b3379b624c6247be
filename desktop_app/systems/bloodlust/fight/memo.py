"""A cache for what follows from a sheet and the house rules, which a forecast asks for again and again."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import TypeVar, TypeVarTuple

from desktop_app.systems.bloodlust.rules import Rules
from desktop_app.systems.bloodlust.sheet import Sheet

More = TypeVarTuple("More")
R = TypeVar("R")

_ENTRIES = 2048


def remembered(work: Callable[[Sheet, Rules, *More], R]) -> Callable[[Sheet, Rules, *More], R]:
    """Both are frozen but slow to hash, so they are known by identity, and held so that it stays theirs."""
    known: dict[Hashable, tuple[R, Sheet, Rules]] = {}

    @wraps(work)
    def recall(sheet: Sheet, rules: Rules, /, *more: *More) -> R:
        key = id(sheet), id(rules), more
        if (entry := known.get(key)) is None:
            if len(known) >= _ENTRIES:
                known.clear()
            entry = known[key] = work(sheet, rules, *more), sheet, rules
        return entry[0]

    return recall
