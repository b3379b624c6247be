"""Weapons, armour, shields and spells."""

from functools import cache
from typing import Annotated

from desktop_app.core.dice import Percent
from desktop_app.core.game import ItemKind
from desktop_app.core.items import Item
from desktop_app.core.kit.blows import DAMAGE
from desktop_app.core.model_fields import Shown
from desktop_app.core.paths import changed
from desktop_app.core.text import phrase
from desktop_app.core.validation import Bonus, Count
from desktop_app.systems.escapades.names import SYSTEM


class Weapon(Item):
    system = SYSTEM
    kind = "weapons"

    damage: Annotated[Bonus, Shown(DAMAGE, topic="gear")] = 0
    attack: Annotated[
        Bonus,
        Shown(
            phrase("To hit"),
            hint=phrase("Added to the number that its bearer must roll under."),
            topic="gear",
        ),
    ] = 0
    missile: Annotated[bool, Shown(phrase("Missile"))] = False


class Protection(Item):
    system = SYSTEM

    protection: Annotated[
        Count,
        Shown(
            phrase("Protection"),
            hint=phrase("Taken from the number that an attacker must roll under."),
            topic="gear",
        ),
    ] = 0


class Armour(Protection):
    kind = "armours"


class Shield(Protection):
    kind = "shields"


class Spell(Item):
    system = SYSTEM
    kind = "spells"

    cost: Annotated[Count, Shown(phrase("Mana"))] = 1
    offensive: Annotated[bool, Shown(phrase("Attack"))] = True
    damage: Annotated[Bonus, Shown(DAMAGE, topic="gear")] = 0
    percent: Annotated[
        Percent | None,
        Shown(
            phrase("Percentage"),
            hint=phrase("For a spell that is not an attack. Left blank, it is the caster's Magic × 4."),
            topic="magic",
        ),
    ] = None


@cache
def bare_hands(damage: int) -> Weapon:
    return changed(Weapon.builtins()["unarmed"], "damage", damage)


ITEM_KINDS = (
    ItemKind(Weapon, phrase("Weapon"), phrase("Weapons"), "weapons"),
    ItemKind(Armour, phrase("Armour"), phrase("Armours"), "armour"),
    ItemKind(Shield, phrase("Shield"), phrase("Shields"), "shield"),
    ItemKind(Spell, phrase("Spell"), phrase("Spells"), "spells"),
)
