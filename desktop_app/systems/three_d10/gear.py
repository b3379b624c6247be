"""Weapons, shields and armours."""

import re
from functools import cache, cached_property
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from desktop_app.core.errors import Refusal
from desktop_app.core.items import Item
from desktop_app.core.text import phrase
from desktop_app.core.validation import Bonus, Count, Line, Several, Whole, brief

SYSTEM = "3d10"

Family = Literal["blades", "blunt", "points", "whips", "bow", "thrown"]
Trait = Literal["two_handed", "ignores_armour", "spear", "useless_up_close", "natural", "unparryable"]

MELEE_FAMILIES = ("blades", "blunt", "points", "whips")
SHOOTING_FAMILIES = ("bow", "thrown")
TRAITS = {
    "two_handed": (phrase("two-handed"), phrase("No shield can be used with it.")),
    "ignores_armour": (phrase("ignores armour"), phrase("Armour absorbs none of its damage.")),
    "spear": (phrase("spear"), phrase("Holds shorter weapons at bay, until they close in.")),
    "useless_up_close": (phrase("useless up close"), phrase("Strikes no blow once a foe has closed in.")),
    "natural": (phrase("natural"), phrase("Can't be disarmed or bound.")),
    "unparryable": (phrase("unparryable"), phrase("A parry against it has DEF 0.")),
}

_PROTECTION = re.compile(r"(?:(\d{1,4})/(\d{1,4}))?(?:(?:^|\+)(\d{1,4}))?", re.ASCII)


@cache
def protection_figures(protection: str) -> tuple[int, int, int]:
    """n, d and k of "n/d+k"."""
    match = _PROTECTION.fullmatch(protection)
    share, out_of, flat = match.groups() if match else (None, None, None)
    if not (share or flat) or int(out_of or 1) < max(1, int(share or 0)):
        raise Refusal(
            phrase("“{value}” is not a protection such as 1/5+1, at most 1/1", value=brief(protection))
        )
    return int(share or 0), int(out_of or 1), int(flat or 0)


def _checked_protection(text: str) -> str:
    text = "".join(text.split())
    protection_figures(text)
    return text


Protection = Annotated[Line, AfterValidator(_checked_protection)]


def absorbed(damage: int, protection: str) -> int:
    share, out_of, flat = protection_figures(protection)
    flat = min(flat, damage)
    return flat + (damage - flat) * share // out_of


class Weapon(Item):
    system = SYSTEM
    kind = "weapons"

    family: Family = "blades"
    init: Bonus = 0
    att: Bonus = 0
    parry: Bonus = 0
    damage: Bonus = 0
    reach: Count = 0
    traits: Several[Trait] = ()
    min_strength: Annotated[Whole, Field(ge=0, le=10)] = 0

    @cached_property
    def shoots(self) -> bool:
        return self.family in SHOOTING_FAMILIES

    @property
    def can_be_lost(self) -> bool:
        return self.id != "unarmed" and "natural" not in self.traits


class Shield(Item):
    system = SYSTEM
    kind = "shields"

    parry: Bonus = 0
    parry_shots: Bonus = 0


class Armour(Item):
    system = SYSTEM
    kind = "armours"

    protection: Protection = "1/5"
    dodge: Annotated[Bonus, Field(le=0)] = 0
