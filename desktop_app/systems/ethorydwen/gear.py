"""Weapons and armour, which are all ours: the source has no combat."""

from functools import cache
from typing import Annotated

from desktop_app.core.game import ItemKind
from desktop_app.core.items import Item
from desktop_app.core.kit.blows import DAMAGE
from desktop_app.core.model_fields import Shown
from desktop_app.core.paths import changed
from desktop_app.core.text import phrase
from desktop_app.core.validation import Count
from desktop_app.systems.ethorydwen.names import SYSTEM


class Weapon(Item):
    system = SYSTEM
    kind = "weapons"

    damage: Annotated[Count, Shown(DAMAGE, topic="damage")] = 4
    missile: Annotated[bool, Shown(phrase("Missile"))] = False

    @property
    def group(self) -> str:
        """Which of the house groups attacks with it."""
        return "shot" if self.missile else "melee"


class Armour(Item):
    system = SYSTEM
    kind = "armours"

    protection: Annotated[
        Count, Shown(phrase("Protection"), hint=phrase("Taken from the damage of each blow."), topic="damage")
    ] = 1


@cache
def fists(damage: int) -> Weapon:
    return changed(Weapon.builtins()["fists"], "damage", damage)


ITEM_KINDS = (
    ItemKind(Weapon, phrase("Weapon"), phrase("Weapons"), "weapons"),
    ItemKind(Armour, phrase("Armour"), phrase("Armours"), "armour"),
)
