"""What automatic fighters declare."""

from desktop_app.core.base.interning import per_sheet
from desktop_app.core.fight.combat import CAREFUL
from desktop_app.core.skirmish.actions import CAST
from desktop_app.core.skirmish.tactics import Edge, Way, ranked, simple_tactics
from desktop_app.systems.escapades.fight.declare import AIMING
from desktop_app.systems.escapades.fight.state import EFFECTS, Declaration, Fight, Fighter, mana_left
from desktop_app.systems.escapades.gear import Spell, Weapon
from desktop_app.systems.escapades.house_rules import Rules
from desktop_app.systems.escapades.rules import attack_base
from desktop_app.systems.escapades.sheet import Sheet, arsenal


def _ways(fight: Fight, fighter: Fighter, tactic: str) -> list[Way[Declaration]]:
    """A careful caster keeps half its mana in reserve."""
    sheet = fighter.sheet
    reserve = sheet.scores["mana"].value // 2 if tactic == CAREFUL else 0
    return _strongest_first(sheet, fight.rules, max(0, mana_left(fighter) - reserve) if sheet.spells else 0)


@per_sheet
def _strongest_first(sheet: Sheet, rules: Rules, mana: int) -> list[Way[Declaration]]:
    means: dict[Declaration, Weapon | Spell] = {
        Declaration(weapon=place): weapon for place, weapon in enumerate(arsenal(sheet, rules))
    }
    for place, spell in enumerate(sheet.spells):
        if spell.offensive and spell.cost <= mana:
            means[Declaration(CAST, spell=place)] = spell

    def worth(way: Declaration, edge: Edge) -> float:
        """Two points of target number are worth one of damage, and a little more for the hits they add."""
        return 2 * (attack_base(sheet, means[way]).value + edge.attack) + 3 * (
            means[way].damage + edge.damage
        )

    return ranked(means, worth)


TACTICS = simple_tactics(AIMING, EFFECTS, _ways)
