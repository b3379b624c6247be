"""What automatic fighters declare."""

from desktop_app.core.kit.tactics import Edge, best_way
from desktop_app.systems.ethorydwen.fight.declare import AIMING
from desktop_app.systems.ethorydwen.fight.state import EFFECTS, Declaration, Fight, Fighter
from desktop_app.systems.ethorydwen.sheet import arsenal, combat_group


def declare(fight: Fight, fighter: Fighter, tactic: str) -> Declaration:
    """The weapon whose chance and damage together promise most, among those that reach a foe."""
    weapons = arsenal(fighter.sheet, fight.rules)

    def worth(way: Declaration, edge: Edge) -> float:
        weapon = weapons[way.weapon]
        chance = combat_group(fighter.sheet, fight.rules, weapon.group).value + edge.attack
        return max(0, chance) * (weapon.damage + edge.damage)

    ways = (Declaration(weapon=index) for index in range(len(weapons)))
    return best_way(AIMING, EFFECTS, fight, fighter, tactic, ways, worth)
