"""What automatic fighters declare."""

from desktop_app.core.fight.combat import CAREFUL
from desktop_app.core.kit.tactics import Edge, best_way
from desktop_app.systems.indecises.fight.declare import AIMING
from desktop_app.systems.indecises.fight.state import EFFECTS, Declaration, Fight, Fighter, uses_left
from desktop_app.systems.indecises.gear import Weapon
from desktop_app.systems.indecises.sheet import arsenal, attack_bonus, attack_level

_BONUS_WORTH_A_LEVEL = 12


def declare(fight: Fight, fighter: Fighter, tactic: str) -> Declaration:
    """The best weapon that reaches a foe. The careful aim their shots, and keep one use of a power."""
    sheet, weapons = fighter.sheet, arsenal(fighter.sheet, fight.rules)

    def worth(way: Declaration, edge: Edge) -> float:
        weapon = weapons[way.weapon]
        levels = attack_level(sheet, weapon).value + weapon.heavy + edge.damage
        return levels * _BONUS_WORTH_A_LEVEL + attack_bonus(sheet, weapon).value + edge.attack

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

    ways = (using(index, weapon) for index, weapon in enumerate(weapons))
    return best_way(AIMING, EFFECTS, fight, fighter, tactic, ways, worth)
