"""A sheet's modifiers, from the fight's own rules: the character stands alone in a plain scene."""

from typing import NamedTuple

from desktop_app.core.scores import Figure, Tone
from desktop_app.core.text import phrase
from desktop_app.systems.three_d10 import scoring
from desktop_app.systems.three_d10.house_rules import Rules
from desktop_app.systems.three_d10.kit import Kit, kit_of
from desktop_app.systems.three_d10.legality import special_fault
from desktop_app.systems.three_d10.narration import figure
from desktop_app.systems.three_d10.opening import plan_turn
from desktop_app.systems.three_d10.sheet import SKILL_NAMES, Sheet, rank_with
from desktop_app.systems.three_d10.specials import SPECIALS
from desktop_app.systems.three_d10.state import (
    ATT,
    DODGE,
    INIT,
    PARRY,
    SCORES,
    UNARMED,
    Declaration,
    Fight,
    Fighter,
    Scene,
)

_PLAIN_SCENE = Scene()


class Totals(NamedTuple):
    init: Figure
    att: Figure
    parry: Figure
    dodge: Figure
    damage: Figure


class SpecialTotals(NamedTuple):
    position: int  # of the weapon that it is used with
    rank: int
    totals: Totals
    margin: int | None  # that a move needs


def totals_with(sheet: Sheet, rules: Rules, position: int = 0) -> Totals:
    """With the weapon at this position in hand, or bare-handed if there is none."""
    return _totals(*Kit(sheet, rules, _PLAIN_SCENE).alone(position), Declaration(SCORES))


def special_totals(sheet: Sheet, rules: Rules, special_id: str) -> SpecialTotals | None:
    """With the first melee weapon that allows the special, where all else that it needs is met."""
    special, kit = SPECIALS[special_id], Kit(sheet, rules, _PLAIN_SCENE)
    defence = PARRY if special.link == PARRY else DODGE
    wish = Declaration(SCORES, "attack", ("one", "another"), defence, special_id, from_behind=True)
    for position in (*melee_positions(sheet), UNARMED):
        rank = rank_with(sheet, special_id, kit.weapon(position))
        scene = Scene(darkness=rank if special_id == "blind_fighting" else 0, loose_ground=True)
        fight, fighter = Kit(sheet, rules, scene).alone(position)
        if not special_fault(fight, fighter, wish):
            margin = special.move and max(
                1, special.move.threshold - plan_turn(fight, fighter, wish).parts.test
            )
            return SpecialTotals(position, rank, _totals(fight, fighter, wish), margin)
    return None


def melee_positions(sheet: Sheet) -> list[int]:
    return [position for position, weapon in enumerate(sheet.weapons) if not weapon.shoots]


def _totals(fight: Fight, fighter: Fighter, declaration: Declaration) -> Totals:
    kit, turn = kit_of(fight, fighter), plan_turn(fight, fighter, declaration)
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
        figure(INIT, scoring.initiative(fight, fighter, turn, turn.special), signed=True),
        att._replace(label=phrase("PREC")) if kit.weapon(turn.weapon).shoots else att,
        parry,
        dodge,
        Figure(
            phrase("Damage"), scoring.damage_bonus(kit, turn.weapon, False, turn.special, turn.parts.damage)
        ),
    )


def headline(sheet: Sheet, rules: Rules) -> tuple[Figure, ...]:
    init, att, parry, dodge, _ = totals_with(sheet, rules)
    return init, att._replace(label=phrase("ATT")), parry, dodge
