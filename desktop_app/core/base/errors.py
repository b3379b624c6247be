"""The one exception that means "this input is refused", with a line for each fault."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from desktop_app.core.base.text import Label, labelled


class Fault(NamedTuple):
    message: Label
    place: tuple[Label, ...] = ()  # from the outside in: file, row, field

    def __str__(self) -> str:
        line = str(self.message)
        for place in reversed(self.place):
            line = str(labelled(place, line))
        return line


class Refusal(ValueError):
    """Shown to the user as it is, never as a traceback. Nothing was changed."""

    def __init__(self, message: Label, *place: Label) -> None:
        super().__init__(message)
        self.faults: tuple[Fault, ...] = (Fault(message, place),)

    @classmethod
    def of(cls, faults: Iterable[Fault]) -> Refusal:
        refusal = cls("")
        refusal.faults = tuple(faults)
        return refusal

    def within(self, *place: Label) -> Refusal:
        return Refusal.of(Fault(fault.message, (*place, *fault.place)) for fault in self.faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


@contextmanager
def placed(*place: Label) -> Iterator[None]:
    """Say where the faults of any refusal raised inside are."""
    try:
        yield
    except Refusal as refusal:
        raise refusal.within(*place) from None
