"""The weapons and armour that can be taken from a beaten foe."""

from collections.abc import Iterable, Iterator

from desktop_app.core.catalogue.items import HOMEBREW
from desktop_app.core.effects.model import Equipment
from desktop_app.core.effects.vocabulary import has_tag
from desktop_app.core.game import ItemKind
from desktop_app.core.sheets.character import Character
from desktop_app.core.sheets.inventory import Belonging

_CREATURES = "beast", "vermin", "monster", "undead", "spirit"


def gear_of(kinds: Iterable[ItemKind], sheet: Character) -> Iterator[Belonging]:
    """A sheet's weapons and armour as inventory entries, leaving out body parts such as jaws."""
    is_creature = any(has_tag(sheet.tags, tag) for tag in _CREATURES)
    for kind in kinds:
        held = getattr(sheet, kind.key) if kind.is_loot else ()
        for item in held if isinstance(held, tuple) else (held,):
            if not isinstance(item, Equipment) or (is_creature and not _is_in_a_library(item)):
                continue
            if not item.id or item.id not in (kind.bare_hands, *kind.natural):
                yield Belonging(name=str(item.label), about=item.about)


def _is_in_a_library(item: Equipment) -> bool:
    """Having an id is not enough: the bestiary gives one to fangs and hides too."""
    return item.id in item.builtins() or item.id.startswith(HOMEBREW)
