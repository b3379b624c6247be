"""Weapons and armour, which are all ours: the source has no combat."""

from functools import cache

from desktop_app.core.fields import Field, Toggle
from desktop_app.core.game import ItemKind
from desktop_app.core.items import Item
from desktop_app.core.model_fields import number_field
from desktop_app.core.paths import changed
from desktop_app.core.text import phrase
from desktop_app.core.validation import Count
from desktop_app.systems.ethorydwen.names import SYSTEM


class Weapon(Item):
    system = SYSTEM
    kind = "weapons"

    damage: Count = 4
    missile: bool = False

    @property
    def group(self) -> str:
        """Which of the house groups attacks with it."""
        return "shot" if self.missile else "melee"


class Armour(Item):
    system = SYSTEM
    kind = "armours"

    protection: Count = 1


@cache
def fists(damage: int) -> Weapon:
    return changed(Weapon.builtins()["fists"], "damage", damage)


def _weapon_form(weapon: Weapon) -> tuple[Field, ...]:
    return (
        number_field(weapon, "damage", phrase("Damage"), origin=weapon.origins["damage"]),
        Toggle("missile", phrase("Missile"), weapon.missile, origin=weapon.origins["missile"]),
    )


def _armour_form(armour: Armour) -> tuple[Field, ...]:
    hint = phrase("Taken from the damage of each blow.")
    return (
        number_field(
            armour, "protection", phrase("Protection"), hint=hint, origin=armour.origins["protection"]
        ),
    )


ITEM_KINDS = (
    ItemKind(Weapon, phrase("Weapon"), phrase("Weapons"), "weapons", _weapon_form),
    ItemKind(Armour, phrase("Armour"), phrase("Armours"), "armour", _armour_form),
)
