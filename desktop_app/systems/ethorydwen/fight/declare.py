"""What a fighter may declare, the nearest legal declaration, and what automatic fighters choose."""

from desktop_app.core.base.interning import per_sheet
from desktop_app.core.skirmish.actions import ATTACK
from desktop_app.core.skirmish.aiming import Aiming, Reach
from desktop_app.core.skirmish.tactics import Edge, Way, ranked, simple_tactics
from desktop_app.systems.ethorydwen.fight.state import EFFECTS, Declaration, Fight, Fighter
from desktop_app.systems.ethorydwen.gear import Weapon
from desktop_app.systems.ethorydwen.house_rules import Rules
from desktop_app.systems.ethorydwen.sheet import Sheet, arsenal, combat_group


def _reach(fight: Fight, fighter: Fighter, declaration: Declaration) -> Reach:
    if declaration.action != ATTACK:
        return Reach.NOBODY
    return Reach.FAR if arsenal(fighter.sheet, fight.rules)[declaration.weapon].missile else Reach.MELEE


AIMING = Aiming(_reach)


def ways_to_attack(fight: Fight, fighter: Fighter, base: Declaration) -> list[tuple[Weapon, Declaration]]:
    """Each weapon, with the declaration that uses it."""
    weapons = enumerate(arsenal(fighter.sheet, fight.rules))
    return [(weapon, base._replace(action=ATTACK, weapon=index)) for index, weapon in weapons]


def _ways(fight: Fight, fighter: Fighter, _tactic: str) -> list[Way[Declaration]]:
    return _best_first(fighter.sheet, fight.rules)


@per_sheet
def _best_first(sheet: Sheet, rules: Rules) -> list[Way[Declaration]]:
    """An attack with each weapon, ranked by its chance times its damage."""
    weapons = arsenal(sheet, rules)

    def worth(way: Declaration, edge: Edge) -> float:
        weapon = weapons[way.weapon]
        chance = combat_group(sheet, rules, weapon.group).value + edge.attack
        return max(0, chance) * (weapon.damage + edge.damage)

    return ranked((Declaration(weapon=place) for place in range(len(weapons))), worth)


TACTICS = simple_tactics(AIMING, EFFECTS, _ways)
