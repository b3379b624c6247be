"""What automatic fighters declare."""

from desktop_app.core.base.interning import per_sheet
from desktop_app.core.fight.combat import CAREFUL
from desktop_app.core.skirmish.tactics import Edge, Way, ranked, simple_tactics
from desktop_app.systems.indecises.fight.declare import AIMING
from desktop_app.systems.indecises.fight.state import EFFECTS, Declaration, Fight, Fighter, uses_left
from desktop_app.systems.indecises.house_rules import Rules
from desktop_app.systems.indecises.sheet import Sheet, arsenal, attack_bonus, attack_level

_BONUS_WORTH_A_LEVEL = 12


def _ways(fight: Fight, fighter: Fighter, tactic: str) -> list[Way[Declaration]]:
    """The careful aim their shots, and keep one use of a power. A suggestion to a player spends none."""
    careful, sheet = tactic == CAREFUL, fighter.sheet
    powered = (
        tuple(
            place
            for place, weapon in enumerate(sheet.weapons)
            if (
                weapon.power == "extra_wound" or (weapon.power == "extra_action" and not fighter.status.haste)
            )
            and uses_left(fighter, weapon) > careful
        )
        if sheet.powers and fighter.tactic
        else ()
    )
    return _best_first(sheet, fight.rules, careful, powered)


@per_sheet
def _best_first(sheet: Sheet, rules: Rules, aims: bool, powered: tuple[int, ...]) -> list[Way[Declaration]]:
    weapons = arsenal(sheet, rules)

    def worth(way: Declaration, edge: Edge) -> float:
        weapon = weapons[way.weapon]
        levels = attack_level(sheet, weapon).value + weapon.heavy + edge.damage
        return levels * _BONUS_WORTH_A_LEVEL + attack_bonus(sheet, weapon).value + edge.attack

    ways = (
        Declaration(
            weapon=place, manner="aimed" if aims and weapon.missile else "plain", power=place in powered
        )
        for place, weapon in enumerate(weapons)
    )
    return ranked(ways, worth)


TACTICS = simple_tactics(AIMING, EFFECTS, _ways)
