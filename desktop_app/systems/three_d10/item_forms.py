"""The library's forms for weapons, shields and armours."""

from desktop_app.core.fields import (
    Choice,
    Choices,
    Field,
    Number,
    Option,
    Text,
)
from desktop_app.core.game import ItemKind
from desktop_app.core.text import Label, phrase
from desktop_app.systems.three_d10.gear import (
    MELEE_FAMILIES,
    SHOOTING_FAMILIES,
    TRAITS,
    Armour,
    Shield,
    Weapon,
)
from desktop_app.systems.three_d10.sheet import (
    SKILL_NAMES,
)


def _figure(item: Weapon | Shield | Armour, key: str, label: Label, low: int = -99, high: int = 99) -> Number:
    return Number(key, label, getattr(item, key), low, high, low < 0, origin=item.origins[key])


def _weapon_form(weapon: Weapon) -> tuple[Field, ...]:
    families = tuple(Option(key, SKILL_NAMES[key]) for key in (*MELEE_FAMILIES, *SHOOTING_FAMILIES))
    traits = tuple(Option(key, label, hint=hint) for key, (label, hint) in TRAITS.items())
    return (
        Choice("family", phrase("Family"), weapon.family, families, origin=weapon.origins["family"]),
        _figure(weapon, "init", phrase("INIT")),
        _figure(weapon, "att", phrase("ATT")),
        _figure(weapon, "parry", phrase("Parry")),
        _figure(weapon, "damage", phrase("Damage")),
        _figure(weapon, "reach", phrase("Reach"), 0),
        _figure(weapon, "min_strength", phrase("Min. Strength"), 0, 10),
        Choices("traits", phrase("Traits"), weapon.traits, traits, origin=weapon.origins["traits"]),
    )


def _shield_form(shield: Shield) -> tuple[Field, ...]:
    return _figure(shield, "parry", phrase("Parry")), _figure(shield, "parry_shots", phrase("Against shots"))


def _armour_form(armour: Armour) -> tuple[Field, ...]:
    hint = phrase("1/5+1 absorbs 1, then a fifth of the rest.")
    return (
        Text(
            "protection",
            phrase("Protection"),
            armour.protection,
            hint=hint,
            origin=armour.origins["protection"],
        ),
        _figure(armour, "dodge", phrase("Dodge"), high=0),
    )


ITEM_KINDS = (
    ItemKind(Weapon, phrase("Weapon"), phrase("Weapons"), "weapons", _weapon_form),
    ItemKind(Shield, phrase("Shield"), phrase("Shields"), "shield", _shield_form),
    ItemKind(Armour, phrase("Armour"), phrase("Armours"), "armour", _armour_form),
)
