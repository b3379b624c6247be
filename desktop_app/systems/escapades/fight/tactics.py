"""What automatic fighters declare."""

from typing import Any

from desktop_app.core.fight.combat import CAREFUL
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.systems.escapades.fight.declare import AIMING, ways_to_act
from desktop_app.systems.escapades.fight.state import Declaration, mana_left
from desktop_app.systems.escapades.gear import Weapon
from desktop_app.systems.escapades.rules import attack_base


def declare(fight: Fight, fighter: Fighter, tactic: str) -> Any:
    """The strongest attack that reaches a foe. A careful caster keeps half its mana in reserve."""
    spare = mana_left(fighter) - (fighter.sheet.scores["mana"].value // 2 if tactic == CAREFUL else 0)
    ways = [
        (means, way)
        for means, way in ways_to_act(fight, fighter, Declaration())
        if isinstance(means, Weapon) or (means.offensive and means.cost <= max(0, spare))
    ]
    # Two points of target number are worth one of damage, and a little more for the hits they add.
    ways.sort(key=lambda way: -(2 * attack_base(fighter.sheet, way[0]).value + 3 * way[0].damage))
    return AIMING.first_to_reach(fight, fighter, (way for _, way in ways), tactic)
