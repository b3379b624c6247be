"""Keys for caches. Hashing a sheet walks through all of it, which a forecast can't afford."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Generic, Self, TypeVar

from desktop_app.core.base.validation import Model

M = TypeVar("M")


@dataclass(frozen=True, eq=False)
class Interned(Generic[M]):
    """One object for all equal values, so that it hashes at once."""

    value: M


class Internable(Model):
    @cached_property
    def interned(self) -> Interned[Self]:
        return _intern(self)


_intern = lru_cache(1024)(Interned)
