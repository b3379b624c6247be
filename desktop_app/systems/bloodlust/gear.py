"""Weapons, shields, armours and helmets."""

from typing import Annotated

from pydantic import Field

from desktop_app.core.items import Item
from desktop_app.core.validation import Whole
from desktop_app.systems.bloodlust.names import SYSTEM, Letter
from desktop_app.systems.bloodlust.rules import Amount, Change

HAMPERED_SKILLS = ("dodge", "acrobatics", "running", "stealth", "swimming", "spotting")


class Arm(Item):
    """Whatever a hand can strike or parry with. An option's key holds the bonus to that option."""

    system = SYSTEM

    init: Change = 0
    damage: Letter = "D"
    brutal: Change = 0
    normal: Change = 0
    quick: Change = 0
    feint: Change = 0
    parry: Change = 0


class Weapon(Arm):
    kind = "weapons"

    hands: Annotated[Whole, Field(ge=1, le=2)] = 1
    lance: bool = False
    missile: bool = False
    shot: Change = 0
    reload: Amount = 0  # turns between two shots


class Shield(Arm):
    kind = "shields"


class Worn(Item):
    """A skill's key holds the penalty to that skill."""

    system = SYSTEM

    protection: Amount = 0
    dodge: Change = 0
    acrobatics: Change = 0
    running: Change = 0
    stealth: Change = 0
    swimming: Change = 0
    spotting: Change = 0


class Armour(Worn):
    """With located armour, a zone that has no value of its own has the armour's `protection`."""

    kind = "armours"

    head: Amount | None = None
    torso: Amount | None = None
    abdomen: Amount | None = None
    arms: Amount | None = None
    legs: Amount | None = None


class Helmet(Worn):
    """It protects only with located armour."""

    kind = "helmets"


def fist() -> Weapon:
    return Weapon.builtins()["fist"]


def is_missile(arm: Arm) -> bool:
    return isinstance(arm, Weapon) and arm.missile


def is_lance(arm: Arm) -> bool:
    return isinstance(arm, Weapon) and arm.lance
