"""Moving a weapon, shield or armour between a sheet's hands and its inventory."""

from typing import TypeVar

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import replaced
from desktop_app.core.base.text import phrase
from desktop_app.core.catalogue.items import HOMEBREW
from desktop_app.core.effects.model import Equipment
from desktop_app.core.effects.vocabulary import has_tag
from desktop_app.core.sheets.character import Character
from desktop_app.core.sheets.inventory import Belonging, packed, unpacked, with_added

Sheet = TypeVar("Sheet", bound=Character)

_CREATURES = "beast", "vermin", "monster", "undead", "spirit"


def all_gear(sheet: Character) -> dict[str, Equipment]:
    """What it wields and wears, by path, such as "weapons.0" or "armour"."""
    found: dict[str, Equipment] = {}
    for key in sheet.gear_models():
        held = getattr(sheet, key)
        if isinstance(held, tuple):
            found |= {f"{key}.{place}": item for place, item in enumerate(held)}
        elif held:
            found[key] = held
    return found


def gear_in_use(sheet: Character) -> dict[str, Equipment]:
    """The same without fists and fangs."""
    return {path: item for path, item in all_gear(sheet).items() if can_be_taken(sheet, item)}


def can_be_taken(sheet: Character, item: Equipment) -> bool:
    """A creature's own gear is part of its body, unless it comes from the library."""
    is_in_a_library = item.id in item.builtins() or item.id.startswith(HOMEBREW)
    return not item.is_body_part and (
        is_in_a_library or not any(has_tag(sheet.tags, tag) for tag in _CREATURES)
    )


def without_gear(sheet: Sheet, path: str) -> Sheet:
    key, _, place = path.partition(".")
    held = getattr(sheet, key)
    return replaced(sheet, **{key: (*held[: int(place)], *held[int(place) + 1 :]) if place else None})


def bare_handed(sheet: Sheet) -> Sheet:
    """As it starts a brawl."""
    return replaced(sheet, weapons=(), **({"shield": None} if "shield" in sheet.gear_models() else {}))


def with_gear(sheet: Sheet, entry: Belonging) -> Sheet:
    """The sheet using one more of this. A weapon goes first, and a shield or armour puts the old one away."""
    key, item = unpacked(entry, sheet.gear_models())
    held = getattr(sheet, key)
    if isinstance(held, tuple):
        return replaced(sheet, **{key: (item, *held)})
    return replaced(put_away(sheet, key) if held else sheet, **{key: item})


def put_away(sheet: Sheet, path: str) -> Sheet:
    """The sheet with the gear at this path in its inventory."""
    item = all_gear(sheet)[path]
    if not can_be_taken(sheet, item):
        raise Refusal(phrase("{item} can’t be taken off and carried.", item=item.label))
    return replaced(without_gear(sheet, path), inventory=with_added(sheet.inventory, [packed(item)]))


def equipped(sheet: Sheet, place: int) -> Sheet:
    """The sheet using one of the entry at this place of its inventory."""
    before, entry, after = sheet.inventory[:place], sheet.inventory[place], sheet.inventory[place + 1 :]
    if not entry.count:
        raise Refusal(phrase("{item}: none left.", item=entry.label))
    rest = [entry.times(entry.count - 1)] if entry.count > 1 else []
    return with_gear(replaced(sheet, inventory=(*before, *rest, *after)), entry)
