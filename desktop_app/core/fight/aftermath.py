"""What a fight leaves on a sheet."""

from collections import Counter
from typing import Any

from desktop_app.core.base.validation import parse
from desktop_app.core.fight.combat import Combat
from desktop_app.core.fight.conditions import DEAD
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.sheets.character import Character
from desktop_app.core.sheets.inventory import Belonging, without


def carried_by(fighter: Fighter) -> tuple[Belonging, ...]:
    """Its inventory as the fight leaves it."""
    return without(fighter.sheet.inventory, Counter(fighter.used))


def sheet_after(
    combat: Combat, fight: Fight, fighter: Fighter, sheet: Character, values: dict[str, Any]
) -> Character:
    """The sheet with the fighter's wounds, death and all else, given the values of its `aftermath_form`."""
    dead = DEAD in fighter.conditions
    if (sheet.wounds, sheet.dead) != (fighter.wounds, dead) or fighter.used:
        data = {name: getattr(sheet, name) for name in type(sheet).model_fields}
        data["inventory"] = without(sheet.inventory, Counter(fighter.used))
        sheet = parse(type(sheet), {**data, "wounds": fighter.wounds, "dead": dead})
    after: Character = combat.aftermath(fight, fighter, sheet, values)
    return after
