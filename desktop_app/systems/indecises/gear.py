"""Weapons: ordinary, heavy or legendary."""

from typing import Annotated

from pydantic import Field

from desktop_app.core import fields
from desktop_app.core.game import ItemKind
from desktop_app.core.items import Item
from desktop_app.core.model_fields import number_field, options_of
from desktop_app.core.text import Label, phrase
from desktop_app.core.validation import Bonus, Count, Line, Whole
from desktop_app.systems.indecises.names import POWERS, SKILLS, STATS, SYSTEM, Power

USES_A_DAY = 3


class Weapon(Item):
    system = SYSTEM
    kind = "weapons"

    missile: bool = False
    heavy: bool = False
    shots: Count = 0  # before it must be reloaded; 0 if that takes no time
    characteristic: Line = ""  # an id or a name; by default Might if it is heavy, else Deftness
    skill: Line = ""  # likewise; by default Duellist
    skill_bonus: Bonus = 0
    location_bonus: Bonus = 0
    least_might: Annotated[Whole, Field(ge=0, le=6)] = 0
    power: Power = "none"


def _weapon_form(weapon: Weapon) -> tuple[fields.Field, ...]:
    def number(key: str, label: Label, hint: Label = "", *, signed: bool = False) -> fields.Number:
        return number_field(weapon, key, label, hint=hint, signed=signed)

    form = (
        fields.Toggle("missile", phrase("Missile"), weapon.missile),
        fields.Toggle("heavy", phrase("Heavy"), weapon.heavy, hint=phrase("Adds one step to a wound.")),
        number("shots", phrase("Shots"), phrase("Before it must be reloaded; 0 if that takes no time.")),
        fields.Text(
            "characteristic",
            phrase("Characteristic"),
            weapon.characteristic,
            suggestions=tuple(STATS.values()),
            hint=phrase("If blank: Might for a heavy weapon, else Deftness."),
        ),
        fields.Text(
            "skill",
            phrase("Skill"),
            weapon.skill,
            suggestions=tuple(SKILLS.values()),
            hint=phrase("If blank: Duellist."),
        ),
        number("skill_bonus", phrase("Skill bonus"), signed=True),
        number("location_bonus", phrase("Location bonus"), signed=True),
        number("least_might", phrase("Raises Might to")),
        fields.Choice(
            "power",
            phrase("Legendary power"),
            weapon.power,
            options_of(POWERS),
            hint=phrase("Three uses a day."),
        ),
    )
    for field in form:
        field.origin = weapon.origins[field.key]
    return form


ITEM_KINDS = (ItemKind(Weapon, phrase("Weapon"), phrase("Weapons"), "weapons", _weapon_form),)
