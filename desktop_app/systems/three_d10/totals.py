"""A sheet's modifiers, from the fight's own rules: the character stands alone in a plain scene."""

from typing import NamedTuple

from desktop_app.core.base.scores import Figure, Tone, divide_up
from desktop_app.core.base.text import phrase
from desktop_app.core.effects.vocabulary import WOUNDED
from desktop_app.core.fight.state import effect_terms
from desktop_app.systems.three_d10.fight import scores
from desktop_app.systems.three_d10.fight.declare import legality
from desktop_app.systems.three_d10.fight.effects import active_effects
from desktop_app.systems.three_d10.fight.kit import alone, kit_of
from desktop_app.systems.three_d10.fight.narrate import figure
from desktop_app.systems.three_d10.fight.plan import plan_turn
from desktop_app.systems.three_d10.fight.state import UNARMED, Declaration, Fight, Fighter, Scene, held_weapon
from desktop_app.systems.three_d10.house_rules import Rules
from desktop_app.systems.three_d10.names import (
    ATT,
    CLOSED_IN,
    DAMAGE,
    DARKNESS,
    DODGE,
    INIT,
    PARRY,
    SCORES,
    SKILL_NAMES,
    Defence,
)
from desktop_app.systems.three_d10.sheet import Sheet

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
    defence: Defence | None  # that it needs


def totals_with(sheet: Sheet, rules: Rules, position: int = 0) -> Totals:
    """With the weapon at this position in hand, or bare-handed if there is none."""
    return _totals(*alone(sheet, rules, _PLAIN_SCENE, position), Declaration(SCORES))


def closed_in_totals(sheet: Sheet, rules: Rules, position: int) -> Totals:
    """With the spear at this position, once a foe is inside it."""
    fight, fighter = alone(sheet, rules, _PLAIN_SCENE, position)
    return _totals(fight, fighter._replace(conditions=frozenset({CLOSED_IN})), Declaration(SCORES))


def special_totals(sheet: Sheet, rules: Rules, special_id: str) -> SpecialTotals | None:
    """With the weapon in hand if it allows the special, or else a melee one; and all else that it needs."""
    move, own = sheet.all_specials[special_id].move, sheet.own_special(special_id)
    needed, defence = own.needs if own else (), legality.defence_needed(sheet, special_id)
    wish = Declaration(SCORES, "attack", ("one", "another"), defence or DODGE, special_id, from_behind=True)
    carried = range(len(sheet.weapons))
    for position in dict.fromkeys((*carried[:1], *melee_positions(sheet), UNARMED, *carried)):
        fight, fighter = alone(sheet, rules, _PLAIN_SCENE, position)
        rank = sheet.rank(special_id, held_weapon(fight, fighter))
        darkness = rank if special_id == "blind_fighting" else int(DARKNESS in needed)
        fight.scene = Scene(darkness=darkness, loose_ground=True)
        if WOUNDED in needed:
            fighter = fighter._replace(wounds=divide_up(sheet.stats.health, 2))
        if not legality.special_fault(fight, fighter, wish):
            margin = move and max(1, move.threshold - plan_turn(fight, fighter, wish).parts.test)
            return SpecialTotals(position, rank, _totals(fight, fighter, wish), margin, defence)
    return None


def melee_positions(sheet: Sheet) -> list[int]:
    return [position for position, weapon in enumerate(sheet.weapons) if not weapon.shoots]


def _totals(fight: Fight, fighter: Fighter, declaration: Declaration) -> Totals:
    turn = plan_turn(fight, fighter, declaration)
    kit = kit_of(fight, fighter, turn.weapon)
    att = figure(ATT, scores.attack(fight, fighter, turn), signed=True)
    parry, dodge = (
        Figure(
            SKILL_NAMES[defence], scores.guard(fight, fighter, turn._replace(defence=defence)), Tone.DEF, True
        )
        for defence in (PARRY, DODGE)
    )
    of_effects = effect_terms(active_effects(fight, fighter, turn), DAMAGE)
    return Totals(
        figure(INIT, scores.initiative(fight, fighter, turn, turn.special), signed=True),
        att._replace(label=phrase("PREC")) if kit.weapon.shoots else att,
        parry,
        dodge,
        Figure(
            phrase("Damage"), scores.damage_bonus(kit, False, turn.special, turn.parts.damage, of_effects)
        ),
    )


def headline(sheet: Sheet, rules: Rules) -> tuple[Figure, ...]:
    init, att, parry, dodge, _ = totals_with(sheet, rules)
    return init, att._replace(label=phrase("ATT")), parry, dodge
