"""Keys for caches. Hashing a sheet walks through all of it, which a forecast can't afford."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Generic, Self, TypeVar, TypeVarTuple

from desktop_app.core.base.validation import Model

CACHED = 4096  # results that each cache keeps

M = TypeVar("M")
R = TypeVar("R")
Sheet = TypeVar("Sheet", bound="Internable")
Rules = TypeVar("Rules", bound="Internable")
More = TypeVarTuple("More")


@dataclass(frozen=True, eq=False)
class Interned(Generic[M]):
    """One object for all equal values, so that it hashes at once."""

    value: M


class Internable(Model):
    @cached_property
    def interned(self) -> Interned[Self]:
        return _intern(self)


_intern = lru_cache(CACHED)(Interned)


def per_sheet(function: Callable[[Sheet, Rules, *More], R]) -> Callable[[Sheet, Rules, *More], R]:
    """Cache a function of a sheet, the house rules, and any further values that are quick to hash."""

    @lru_cache(CACHED)
    def cached(sheet: Interned[Sheet], rules: Interned[Rules], *more: *More) -> R:
        return function(sheet.value, rules.value, *more)

    def look_up(sheet: Sheet, rules: Rules, /, *more: *More) -> R:
        return cached(sheet.interned, rules.interned, *more)

    return look_up
