"""A fighter's pass as its declaration makes it: order, defence, special and common penalty."""

from functools import lru_cache

from desktop_app.core.base.interning import CACHED
from desktop_app.core.fight.conditions import SURPRISED
from desktop_app.core.fight.state import effect_terms
from desktop_app.systems.three_d10.fight.effects import EFFECTS, own_special, with_turn
from desktop_app.systems.three_d10.fight.kit import Kit, kit_of
from desktop_app.systems.three_d10.fight.state import (
    Declaration,
    Fight,
    Fighter,
    Hindrance,
    Opening,
    Status,
    Turn,
    defence_of,
    position_in_hand,
)
from desktop_app.systems.three_d10.names import BLINDED, CLOSED_IN, DEF, INIT, PRONE, STUNNED
from desktop_app.systems.three_d10.specials import NO_PARTS, SPECIALS, Parts, parts_of

PRONE_PENALTY = 3
_UNROLLED = (0, 0, 0)


def hindrance(
    kit: Kit, conditions: frozenset[str], status: Status, wounds: int, steadied: bool | None
) -> Hindrance:
    return Hindrance(
        kit.scene.darkness,
        kit.weapon.reach if kit.scene.narrow else 0,
        status.blindness if BLINDED in conditions else 0,
        PRONE_PENALTY if PRONE in conditions else 0,
        max(0, status.mutilations - status.ignored - bool(steadied)),
        int(STUNNED in conditions),
        kit.rules.wound_penalty(kit.sheet.stats.health, wounds),
    )


def order_of(conditions: frozenset[str], priority: tuple[str, ...]) -> tuple[str, ...]:
    """The priority, once surprise has sent the lowest die to DEF."""
    return (*(score for score in priority if score != DEF), DEF) if SURPRISED in conditions else priority


def plan_turn(
    fight: Fight,
    fighter: Fighter,
    declaration: Declaration,
    attackers: int = 0,
    dice: tuple[int, ...] = _UNROLLED,
    steadied: bool | None = None,
) -> Turn:
    """The turn before INIT is worked out. Without dice, its scores are the modifiers."""
    earlier, special, order = fight.turns.get(fighter.id), declaration.special, declaration.priority
    if earlier:
        opening, position, drawn = earlier.opening, earlier.weapon, earlier.drawn
        kit = kit_of(fight, fighter, opening.weapon)
    else:
        position, drawn = position_in_hand(fighter), None
        kit = kit_of(fight, fighter, position)
        causes = hindrance(kit, fighter.conditions, fighter.status, fighter.wounds, steadied)
        opening = Opening(position, causes, CLOSED_IN in fighter.conditions, fighter.status.close, steadied)
    if SURPRISED in fighter.conditions:
        special, order = None, order_of(fighter.conditions, order)
    parts = _special_parts(kit, special, len(declaration.targets)) if special in SPECIALS else NO_PARTS
    defence = defence_of(fighter.sheet, declaration)
    turn = Turn(opening, position, order, dice, defence, special, parts, attackers, drawn)
    return _with_effects(fight, fighter, turn) if fighter.effects or fighter.sheet.has_effects else turn


@lru_cache(CACHED)
def _special_parts(kit: Kit, special_id: str, targets: int) -> Parts:
    return parts_of(
        special_id,
        kit.sheet.rank(special_id, kit.weapon),
        darkness=kit.scene.darkness,
        spear=kit.is_spear,
        targets=targets,
        bonus_adds_to_att=kit.rules.move_bonus_to_att,
    )


def _with_effects(fight: Fight, fighter: Fighter, turn: Turn) -> Turn:
    """The effects' share of INIT is taken once a pass, so the turn keeps it."""
    planned = with_turn(fight, fighter, turn)
    effects, special = EFFECTS.active(planned, fighter), own_special(planned, fighter)
    if special and effects and effects[-1] is special:
        turn, effects = turn._replace(parts=Parts(init=special.adds.get(INIT, 0))), effects[:-1]
    if fighter.id not in fight.turns and (terms := effect_terms(effects, INIT)):
        turn = turn._replace(opening=turn.opening._replace(effects=tuple(terms)))
    return turn
