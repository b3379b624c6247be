"""How automatic fighters declare."""

from dataclasses import dataclass
from functools import lru_cache

from desktop_app.core.base.interning import CACHED, Interned
from desktop_app.core.fight.combat import AGGRESSIVE, CAREFUL, QUICK
from desktop_app.core.fight.conditions import DISTANT, SURPRISED
from desktop_app.core.fight.targets import pick_target
from desktop_app.systems.three_d10.fight import scores
from desktop_app.systems.three_d10.fight.brawl import MAIMING, holds_back, weapon_to_take_up
from desktop_app.systems.three_d10.fight.declare.legality import (
    approach,
    can_resist,
    defence_needed,
    special_fault,
)
from desktop_app.systems.three_d10.fight.kit import Kit, alone, kit_of
from desktop_app.systems.three_d10.fight.plan import plan_turn
from desktop_app.systems.three_d10.fight.state import (
    UNARMED,
    Declaration,
    Fight,
    Fighter,
    declared_weapon,
    position_in_hand,
)
from desktop_app.systems.three_d10.names import (
    ATT,
    BOUND,
    CLOSED_IN,
    DEF,
    DISARMED,
    DODGE,
    INIT,
    PARRY,
    PRONE,
    SCORES,
    Defence,
)
from desktop_app.systems.three_d10.sheet import LEFT_OUT, Plan, Sheet


@dataclass(frozen=True, eq=False)
class Style:
    priority: tuple[str, ...]
    specials: tuple[tuple[str, int], ...]  # by preference, each with the rank from which it pays
    defence: Defence | None = None  # if it keeps to one
    planned: str | None = None  # a special to declare whenever it is legal


STYLES = {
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


@lru_cache(CACHED)
def style_of(sheet: Interned[Sheet], by_hand: bool) -> Style:
    """A sheet's plan, which the aggressive style completes. Nobody picks a special for a player."""
    plan, usual = sheet.value.plan or Plan(), STYLES[AGGRESSIVE]
    priority = plan.priority or usual.priority
    if not plan.special:
        return Style(
            priority, usual.specials if plan.special == LEFT_OUT and not by_hand else (), plan.defence
        )
    defence = plan.defence or defence_needed(sheet.value, plan.special)
    # What a special of one's own needs can change with each pass, so it is never remembered as usable.
    remembered = () if sheet.value.own_special(plan.special) else ((plan.special, 0),)
    return Style(priority, remembered, defence, plan.special)


def keep_to(style: Style, fight: Fight, fighter: Fighter) -> Declaration:
    """The declaration of a plan's style. Some specials can be kept up even while doing something else."""
    declaration = choose(style, fight, fighter)
    if style.planned and not declaration.special and (not declaration.targets or not style.specials):
        wanted = declaration._replace(special=style.planned)
        if not special_fault(fight, fighter, wanted):
            return wanted
    return declaration


def choose(style: Style, fight: Fight, fighter: Fighter) -> Declaration:
    """The declaration of a fighter with this style."""
    kit = kit_of(fight, fighter, position_in_hand(fighter))
    defence, resist = style.defence or better_defence(fight, fighter, kit), can_resist(fighter)
    if fighter.conditions and (
        recovery := _recovery(fight, fighter, Declaration(style.priority, defence=defence, resist=resist))
    ):
        return recovery
    if fighter.status.brawling and (position := weapon_to_take_up(fight, fighter)) is not None:
        return Declaration(style.priority, "draw", defence=defence, weapon=position, resist=resist)
    target = pick_target(fight, fighter, melee=not kit.weapon.shoots)
    if target is None:
        return approach(fight, fighter, Declaration(style.priority, defence=defence, resist=resist))
    for wanted in _attacks(style, kit, defence, resist, target.id):
        if wanted.special in MAIMING and holds_back(fight, fighter):
            continue
        if wanted.special == "multiple_attack":
            wanted = with_second_target(fight, fighter, wanted)
        if wanted.special != "multiple_attack" or len(wanted.targets) > 1:
            break
    return wanted


@lru_cache(CACHED)
def _attacks(style: Style, kit: Kit, defence: Defence, resist: bool, target_id: str) -> list[Declaration]:
    """The attacks that a style prefers, best first, down to the one with no special."""
    specials = (*_usable_specials(style, kit, defence), None)
    return [
        Declaration(style.priority, "attack", (target_id,), defence, special, resist=resist)
        for special in specials
    ]


def better_defence(fight: Fight, fighter: Fighter, kit: Kit) -> Defence:
    """The higher DEF; a dodge if whoever attacked it last pass can't be parried."""
    if higher_defence(kit, CLOSED_IN in fighter.conditions) == DODGE:
        return DODGE
    for other in fight.aims.last_at(fighter.id):
        attacker = fight.fighters[other]
        if "unparryable" in declared_weapon(fight, attacker).traits and attacker.present:
            return DODGE
    return PARRY


@lru_cache(CACHED)
def higher_defence(kit: Kit, closed_in: bool) -> Defence:
    fight, fighter = alone(kit.sheet, kit.rules, kit.scene, kit.position)
    fighter = fighter._replace(conditions=frozenset({CLOSED_IN} if closed_in else ()))
    turn = plan_turn(fight, fighter, Declaration(SCORES, defence=PARRY))
    parry = scores.guard(fight, fighter, turn).value
    return PARRY if parry > scores.guard(fight, fighter, turn._replace(defence=DODGE)).value else DODGE


@lru_cache(CACHED)
def _usable_specials(style: Style, kit: Kit, defence: Defence) -> tuple[str, ...]:
    fight, fighter = alone(kit.sheet, kit.rules, kit.scene, kit.position)
    attack = Declaration(SCORES, targets=("one", "another"), defence=defence)
    return tuple(
        special
        for special, pays_from in style.specials
        if kit.sheet.rank(special, kit.weapon) >= pays_from
        and not special_fault(fight, fighter, attack._replace(special=special))
    )


def _recovery(fight: Fight, fighter: Fighter, declaration: Declaration) -> Declaration | None:
    """The action that must come before any attack, if there is one."""
    has = fighter.conditions
    if SURPRISED in has:
        return declaration._replace(action="wait", stopgap=True)
    if PRONE in has:
        return declaration._replace(action="stand_up")
    if DISARMED in has:
        if (spare_at := weapon_to_take_up(fight, fighter)) is not None:  # Someone has taken the other.
            return declaration._replace(action="draw", weapon=spare_at)
        return declaration._replace(action="pick_up")
    if fighter.status.weapon == UNARMED and BOUND not in has:
        return None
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


def with_second_target(fight: Fight, fighter: Fighter, declaration: Declaration) -> Declaration:
    if len(declaration.targets) != 1:
        return declaration
    other = pick_target(fight, fighter, melee=True, allowed=lambda foe: foe.id not in declaration.targets)
    return declaration._replace(targets=(*declaration.targets, other.id)) if other else declaration
