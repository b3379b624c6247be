"""What automatic fighters declare."""

from typing import Any

from desktop_app.core.fight.combat import CAREFUL
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.systems.indecises.fight.declare import AIMING
from desktop_app.systems.indecises.fight.state import Declaration, uses_left
from desktop_app.systems.indecises.gear import Weapon
from desktop_app.systems.indecises.sheet import arsenal, attack_bonus, attack_level

_BONUS_WORTH_A_LEVEL = 12


def declare(fight: Fight, fighter: Fighter, tactic: str) -> Any:
    """The best weapon that reaches a foe. The careful aim their shots, and keep one use of a power."""
    sheet = fighter.sheet

    def worth(weapon: Weapon) -> int:
        levels = attack_level(sheet, weapon).value + weapon.heavy
        return levels * _BONUS_WORTH_A_LEVEL + attack_bonus(sheet, weapon).value

    def using(index: int, weapon: Weapon) -> Declaration:
        useful = weapon.power == "extra_wound" or (
            weapon.power == "extra_action" and not fighter.status.haste
        )
        return Declaration(
            weapon=index,
            manner="aimed" if tactic == CAREFUL and weapon.missile else "plain",
            # What is suggested to a player never spends a power.
            power=useful and bool(fighter.tactic) and uses_left(fighter, weapon) > (tactic == CAREFUL),
        )

    weapons = sorted(enumerate(arsenal(sheet)), key=lambda held: -worth(held[1]))
    return AIMING.first_to_reach(fight, fighter, (using(*held) for held in weapons), tactic)
