"""The forms of the library's items."""

from desktop_app.core.fields import Choice, Field, Number, Toggle
from desktop_app.core.game import ItemKind
from desktop_app.core.items import Item
from desktop_app.core.model_fields import number_field
from desktop_app.core.text import Label, phrase
from desktop_app.systems.bloodlust import names
from desktop_app.systems.bloodlust.gear import HAMPERED_SKILLS, Arm, Armour, Helmet, Shield, Weapon, Worn
from desktop_app.systems.bloodlust.skills import SKILLS

_BONUS = phrase("Added to the chance of this option, in per cent.")
_PENALTY = phrase("Added to this skill, in per cent.")


def _number(item: Item, key: str, label: Label, hint: Label = "", **more: bool) -> Number:
    topic = "armour" if isinstance(item, Worn) else "weapons"
    return number_field(item, key, label, hint=hint, origin=item.origins[key], topic=topic, **more)


def _arm_form(arm: Arm) -> tuple[Field, ...]:
    return (
        _number(arm, "init", names.INITIATIVE, signed=True),
        Choice(
            "damage",
            names.DAMAGE,
            arm.damage,
            names.LETTER_OPTIONS,
            origin=arm.origins["damage"],
            topic="damage",
        ),
        *(_number(arm, key, names.OPTIONS[key], _BONUS, signed=True) for key in (*names.ATTACKS, "parry")),
    )


def _weapon_form(weapon: Weapon) -> tuple[Field, ...]:
    lance = phrase("It can charge, and takes one hand in the saddle.")
    return (
        *_arm_form(weapon),
        _number(weapon, "hands", phrase("Hands")),
        Toggle("lance", phrase("Lance"), weapon.lance, hint=lance, topic="weapons"),
        Toggle("missile", phrase("Missile weapon"), weapon.missile, topic="shots"),
        _number(weapon, "shot", names.OPTIONS["shot"], _BONUS, signed=True),
        _number(weapon, "reload", phrase("Turns to reload")),
    )


def _worn_form(worn: Worn, hint: Label) -> tuple[Field, ...]:
    return (
        _number(worn, "protection", phrase("Protection"), hint),
        *(_number(worn, key, SKILLS[key].label, _PENALTY, signed=True) for key in HAMPERED_SKILLS),
    )


def _armour_form(armour: Armour) -> tuple[Field, ...]:
    located = phrase("With located armour. Leave it blank for the armour's own protection.")
    return (
        *_worn_form(armour, phrase("Armour is subtracted from damage, down to 0.")),
        *(_number(armour, zone, label, located, optional=True) for zone, label in names.ZONES.items()),
    )


def _helmet_form(helmet: Helmet) -> tuple[Field, ...]:
    return _worn_form(helmet, phrase("For the head, and only with located armour."))


ITEM_KINDS = (
    ItemKind(Weapon, phrase("Weapon"), phrase("Weapons"), "weapons", _weapon_form),
    ItemKind(Shield, phrase("Shield"), phrase("Shields"), "shield", _arm_form),
    ItemKind(Armour, names.ARMOUR, phrase("Armours"), "armour", _armour_form),
    ItemKind(Helmet, phrase("Helmet"), phrase("Helmets"), "helmet", _helmet_form),
)
