"""Bare hands, which no sheet holds a copy of, and which therefore follow the library at once.

A game names their id in its `ItemKind`, and gives its house rules a field `library_hands`. The campaign
fills that with the library's version, if the GM has edited it.
"""

from typing import TypeVar

from desktop_app.core.base.text import phrase
from desktop_app.core.base.validation import parse
from desktop_app.core.catalogue.items import Item

ItemT = TypeVar("ItemT", bound=Item)

LIBRARY_HANDS = "library_hands"
NO_EFFECTS = phrase("Bare hands bear no effect: give the character an ability, or a weapon of its own.")


def bare_hands(house: ItemT, library: ItemT | None) -> ItemT:
    """The library's bare hands, with any figure that the house rules change in the built-in ones."""
    if library is None:
        return house
    usual = house.builtins()[library.id].model_dump()
    changes = {key: value for key, value in house.model_dump().items() if value != usual[key]}
    return parse(type(house), library.model_dump() | changes)
