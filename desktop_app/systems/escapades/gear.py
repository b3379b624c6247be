"""Weapons, armour, shields and spells."""

from functools import cache

from desktop_app.core import fields
from desktop_app.core.dice import Percent
from desktop_app.core.game import ItemKind
from desktop_app.core.items import Item
from desktop_app.core.model_fields import number_field
from desktop_app.core.paths import changed
from desktop_app.core.text import phrase
from desktop_app.core.validation import Bonus, Count
from desktop_app.systems.escapades.names import SYSTEM


class Weapon(Item):
    system = SYSTEM
    kind = "weapons"

    damage: Bonus = 0
    attack: Bonus = 0  # added to the target number
    missile: bool = False


class Protection(Item):
    system = SYSTEM

    protection: Count = 0  # taken from the attacker's target number


class Armour(Protection):
    kind = "armours"


class Shield(Protection):
    kind = "shields"


class Spell(Item):
    system = SYSTEM
    kind = "spells"

    cost: Count = 1
    offensive: bool = True
    damage: Bonus = 0
    percent: Percent | None = None  # for a spell that is not offensive; None for Magic × 4


@cache
def bare_hands(damage: int) -> Weapon:
    return changed(Weapon.builtins()["unarmed"], "damage", damage)


def _damage(item: Weapon | Spell) -> fields.Number:
    return number_field(item, "damage", phrase("Damage"), signed=True, origin=item.origins["damage"])


def _weapon_form(weapon: Weapon) -> tuple[fields.Field, ...]:
    hint = phrase("Added to the number that its bearer must roll under.")
    return (
        _damage(weapon),
        number_field(
            weapon, "attack", phrase("To hit"), signed=True, hint=hint, origin=weapon.origins["attack"]
        ),
        fields.Toggle("missile", phrase("Missile"), weapon.missile, origin=weapon.origins["missile"]),
    )


def _protection_form(item: Protection) -> tuple[fields.Field, ...]:
    hint = phrase("Taken from the number that an attacker must roll under.")
    return (
        number_field(item, "protection", phrase("Protection"), hint=hint, origin=item.origins["protection"]),
    )


def _spell_form(spell: Spell) -> tuple[fields.Field, ...]:
    hint = phrase("For a spell that is not an attack. Left blank, it is the caster's Magic × 4.")
    return (
        number_field(spell, "cost", phrase("Mana"), origin=spell.origins["cost"]),
        fields.Toggle("offensive", phrase("Attack"), spell.offensive, origin=spell.origins["offensive"]),
        _damage(spell),
        number_field(
            spell, "percent", phrase("Percentage"), optional=True, hint=hint, origin=spell.origins["percent"]
        ),
    )


ITEM_KINDS = (
    ItemKind(Weapon, phrase("Weapon"), phrase("Weapons"), "weapons", _weapon_form),
    ItemKind(Armour, phrase("Armour"), phrase("Armours"), "armour", _protection_form),
    ItemKind(Shield, phrase("Shield"), phrase("Shields"), "shield", _protection_form),
    ItemKind(Spell, phrase("Spell"), phrase("Spells"), "spells", _spell_form),
)
