"""A sheet's modifiers, from the fight's own rules: the character stands alone in a plain scene."""

from typing import NamedTuple

from desktop_app.core.scores import Figure, Tone, total
from desktop_app.core.text import phrase
from desktop_app.systems.three_d10 import scoring
from desktop_app.systems.three_d10.house_rules import Rules
from desktop_app.systems.three_d10.kit import Kit
from desktop_app.systems.three_d10.narration import figure
from desktop_app.systems.three_d10.opening import plan_turn
from desktop_app.systems.three_d10.sheet import SKILL_NAMES, Sheet
from desktop_app.systems.three_d10.state import (
    ATT,
    DODGE,
    INIT,
    PARRY,
    SCORES,
    Declaration,
    Scene,
    weapon_at,
)

_PLAIN_SCENE = Scene()


class Totals(NamedTuple):
    init: Figure
    att: Figure
    parry: Figure
    dodge: Figure
    damage: Figure


def totals_with(sheet: Sheet, rules: Rules, position: int = 0) -> Totals:
    """With the weapon at this position in hand, or bare-handed if there is none."""
    fight, fighter = Kit(sheet, rules, _PLAIN_SCENE).alone(position)
    turn = plan_turn(fight, fighter, Declaration(SCORES))
    weapon = weapon_at(fight, fighter, position)
    att = figure(ATT, scoring.attack(fight, fighter, turn), signed=True)
    parry, dodge = (
        Figure(
            SKILL_NAMES[defence],
            scoring.guard(fight, fighter, turn._replace(defence=defence)),
            Tone.DEF,
            True,
        )
        for defence in (PARRY, DODGE)
    )
    return Totals(
        figure(INIT, scoring.initiative(fight, fighter, turn, None), signed=True),
        att._replace(label=phrase("PREC")) if weapon.shoots else att,
        parry,
        dodge,
        Figure(phrase("Damage"), total(*scoring.weapon_terms(rules, weapon, "damage", False))),
    )


def headline(sheet: Sheet, rules: Rules) -> tuple[Figure, ...]:
    init, att, parry, dodge, _ = totals_with(sheet, rules)
    return init, att._replace(label=phrase("ATT")), parry, dodge
