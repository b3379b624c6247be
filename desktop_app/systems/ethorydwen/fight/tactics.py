"""What automatic fighters declare."""

from typing import Any

from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.systems.ethorydwen.fight.declare import AIMING
from desktop_app.systems.ethorydwen.fight.state import Declaration
from desktop_app.systems.ethorydwen.sheet import arsenal, combat_group


def declare(fight: Fight, fighter: Fighter, tactic: str) -> Any:
    """The weapon whose chance and damage together promise most, among those that reach a foe."""
    weapons = arsenal(fighter.sheet, fight.rules)
    promise = [
        weapon.damage * combat_group(fighter.sheet, fight.rules, weapon.group).value for weapon in weapons
    ]
    order = sorted(range(len(weapons)), key=lambda index: -promise[index])
    return AIMING.first_to_reach(fight, fighter, (Declaration(weapon=index) for index in order), tactic)
