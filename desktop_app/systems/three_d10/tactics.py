"""How automatic fighters declare."""

from functools import partial
from typing import NamedTuple

from desktop_app.core.fight.combat import AGGRESSIVE, CAREFUL, QUICK, TACTIC_NAMES, Tactic
from desktop_app.core.fight.conditions import DISTANT, SURPRISED
from desktop_app.core.fight.targets import pick_target
from desktop_app.systems.three_d10 import scoring
from desktop_app.systems.three_d10.legality import approach, can_resist, special_fault
from desktop_app.systems.three_d10.opening import plan_turn
from desktop_app.systems.three_d10.sheet import rank_with
from desktop_app.systems.three_d10.state import (
    ATT,
    BOUND,
    CLOSED_IN,
    DEF,
    DISARMED,
    DODGE,
    INIT,
    PARRY,
    PRONE,
    Declaration,
    Defence,
    Fight,
    Fighter,
    declared_weapon,
)


class Style(NamedTuple):
    priority: tuple[str, ...]
    specials: tuple[tuple[str, int], ...]  # by preference, each with the rank from which it pays


_STYLES = {
    AGGRESSIVE: Style(
        (ATT, INIT, DEF),
        (
            ("blind_fighting", 1),
            ("multiple_attack", 4),
            ("behead", 2),
            ("mutilate", 1),
            ("violent_attack", 2),
            ("riposte", 2),
            ("feint", 2),
            ("trip", 1),
            ("under_armour", 2),
            ("hold_at_bay", 1),
            ("lightning_attack", 1),
            ("careful_attack", 1),
        ),
    ),
    CAREFUL: Style(
        (DEF, ATT, INIT),
        (
            ("blind_fighting", 1),
            ("careful_attack", 1),
            ("behind_shield", 2),
            ("leap", 3),
            ("hold_at_bay", 1),
            ("shield_bash", 2),
            ("disarm", 2),
            ("trip", 1),
        ),
    ),
    QUICK: Style(
        (INIT, ATT, DEF),
        (
            ("hold_at_bay", 1),
            ("blind_fighting", 1),
            ("lightning_attack", 1),
            ("disarm", 2),
            ("trip", 1),
            ("bind", 1),
            ("blind", 1),
            ("feint", 2),
            ("careful_attack", 1),
        ),
    ),
}


def declare(style: Style, fight: Fight, fighter: Fighter) -> Declaration:
    declaration = Declaration(
        style.priority, defence=better_defence(fight, fighter), resist=can_resist(fighter)
    )
    if recovery := _recovery(fight, fighter, declaration):
        return recovery
    target = pick_target(fight, fighter, melee=not declared_weapon(fight, fighter).shoots)
    if target is None:
        return approach(fight, fighter, declaration)
    return _with_special(style, fight, fighter, declaration._replace(targets=(target.id,)))


def better_defence(fight: Fight, fighter: Fighter) -> Defence:
    """The higher DEF; a dodge if whoever attacked last pass can't be parried."""
    for other, declaration in fight.previous.items():
        if fighter.id in declaration.targets:
            attacker = fight.fighters[other]
            if attacker.present and "unparryable" in declared_weapon(fight, attacker).traits:
                return DODGE
    turn = plan_turn(fight, fighter, Declaration((INIT, ATT, DEF), defence=PARRY))
    parry = scoring.guard(fight, fighter, turn).value
    return PARRY if parry > scoring.guard(fight, fighter, turn._replace(defence=DODGE)).value else DODGE


def _recovery(fight: Fight, fighter: Fighter, declaration: Declaration) -> Declaration | None:
    """What must come before any attack."""
    has = fighter.conditions
    if not has:
        return None
    if SURPRISED in has:
        return declaration._replace(action="wait", stopgap=True)
    if PRONE in has:
        return declaration._replace(action="stand_up")
    if DISARMED in has:
        return declaration._replace(action="pick_up")
    weapon = declared_weapon(fight, fighter)
    spares = [pair for pair in enumerate(fighter.sheet.weapons) if pair[0] != fighter.status.weapon]
    if BOUND in has or (CLOSED_IN in has and "useless_up_close" in weapon.traits):
        for position, spare in spares:
            if not spare.shoots and not fight.rules.is_spear(spare):
                return declaration._replace(action="draw", weapon=position)
        return declaration._replace(action="break_free") if BOUND in has else None
    if DISTANT in has and not weapon.shoots:
        for position, spare in spares:
            if spare.shoots and getattr(fighter.sheet.skills, spare.family):
                return declaration._replace(action="draw", weapon=position)
    return None


def _with_special(style: Style, fight: Fight, fighter: Fighter, declaration: Declaration) -> Declaration:
    sheet, weapon = fighter.sheet, declared_weapon(fight, fighter)
    for special, pays_from in style.specials:
        if rank_with(sheet, special, weapon) < pays_from:
            continue
        wanted = declaration._replace(special=special)
        if special == "multiple_attack":
            wanted = with_second_target(fight, fighter, wanted)
        if not special_fault(fight, fighter, wanted):
            return wanted
    return declaration


def with_second_target(fight: Fight, fighter: Fighter, declaration: Declaration) -> Declaration:
    if len(declaration.targets) != 1:
        return declaration
    other = pick_target(fight, fighter, melee=True, allowed=lambda foe: foe.id not in declaration.targets)
    return declaration._replace(targets=(*declaration.targets, other.id)) if other else declaration


TACTICS = {key: Tactic(TACTIC_NAMES[key], partial(declare, style)) for key, style in _STYLES.items()}
