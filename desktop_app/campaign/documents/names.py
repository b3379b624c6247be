"""Names for documents of any kind."""

from collections.abc import Iterable
from itertools import count

from desktop_app.core.base import limits
from desktop_app.core.base.errors import placed
from desktop_app.core.base.text import phrase
from desktop_app.core.base.validation import Title, parse


def checked_name(name: str) -> str:
    with placed(phrase("Name")):
        return parse(Title, name)


def unused_name(name: str, taken: Iterable[str]) -> str:
    """The first of "Geof", "Geof (2)", "Geof (3)"… that is free."""
    taken = set(taken)
    return copy_name(name, taken) if name in taken else name


def copy_name(name: str, taken: Iterable[str]) -> str:
    """The first of "Geof (2)", "Geof (3)"… that is free."""
    taken = set(taken)
    stem, _, ending = name.rpartition(" (")
    stem = (stem if stem and ending[:-1].isdecimal() else name)[: limits.NAME_LENGTH - 10]
    return next(f"{stem} ({number})" for number in count(2) if f"{stem} ({number})" not in taken)
