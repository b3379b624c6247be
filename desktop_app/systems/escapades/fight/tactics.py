"""What automatic fighters declare."""

from desktop_app.core.fight.combat import CAREFUL
from desktop_app.core.kit.actions import CAST
from desktop_app.core.kit.tactics import Edge, best_way
from desktop_app.systems.escapades.fight.declare import AIMING
from desktop_app.systems.escapades.fight.state import EFFECTS, Declaration, Fight, Fighter, in_hand, mana_left
from desktop_app.systems.escapades.rules import attack_base


def declare(fight: Fight, fighter: Fighter, tactic: str) -> Declaration:
    """The strongest attack that reaches a foe. A careful caster keeps half its mana in reserve."""
    spare = mana_left(fighter) - (fighter.sheet.scores["mana"].value // 2 if tactic == CAREFUL else 0)
    spells = enumerate(fighter.sheet.spells)
    ways = [Declaration(weapon=index) for index in range(len(fighter.sheet.weapons) + 1)]
    ways += (
        Declaration(CAST, spell=index)
        for index, spell in spells
        if spell.offensive and spell.cost <= max(0, spare)
    )

    def worth(way: Declaration, edge: Edge) -> float:
        """Two points of target number are worth one of damage, and a little more for the hits they add."""
        means = in_hand(fight, fighter, way)
        return 2 * (attack_base(fighter.sheet, means).value + edge.attack) + 3 * (means.damage + edge.damage)

    return best_way(AIMING, EFFECTS, fight, fighter, tactic, ways, worth)
