"""The start of a pass: the roll, initiative, and who gets inside a spear."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from desktop_app.core.fight.conditions import SURPRISED
from desktop_app.core.fight.state import Slot
from desktop_app.core.table import Table
from desktop_app.systems.three_d10 import narration, scoring
from desktop_app.systems.three_d10.dice import RESIST, ROLL, roll
from desktop_app.systems.three_d10.kit import CACHED, Kit, kit_of
from desktop_app.systems.three_d10.sheet import rank_with
from desktop_app.systems.three_d10.specials import NO_PARTS, Parts, parts_of
from desktop_app.systems.three_d10.state import (
    CLOSED_IN,
    DEF,
    Declaration,
    Fight,
    Fighter,
    Opening,
    Turn,
    declared_weapon,
    defence_of,
    is_too_slow,
    position_in_hand,
    weapon_at,
)

_UNROLLED = (0, 0, 0)


def melee_attackers(fight: Fight) -> dict[str, list[str]]:
    """Who declared a melee attack on each fighter."""
    attackers: dict[str, list[str]] = {}
    for attacker, declaration in fight.declarations.items():
        if declaration.targets and not declared_weapon(fight, fight.fighters[attacker]).shoots:
            for target in declaration.targets:
                attackers.setdefault(target, []).append(attacker)
    return attackers


def order_of(conditions: frozenset[str], priority: tuple[str, ...]) -> tuple[str, ...]:
    return (*(score for score in priority if score != DEF), DEF) if SURPRISED in conditions else priority


def plan_turn(
    fight: Fight,
    fighter: Fighter,
    declaration: Declaration,
    attackers: int = 0,
    dice: tuple[int, ...] = _UNROLLED,
    steadied: bool | None = None,
) -> Turn:
    """The pass that a declaration makes. Without dice, its scores are the modifiers."""
    earlier, kit = fight.turns.get(fighter.id), kit_of(fight, fighter)
    if earlier:
        opening, position, drawn = earlier.opening, earlier.weapon, earlier.drawn
    else:
        position, drawn = position_in_hand(fighter), None
        causes = scoring.hindrance(kit, fighter, position, steadied)
        opening = Opening(position, causes, CLOSED_IN in fighter.conditions, fighter.status.close, steadied)
    special = None if SURPRISED in fighter.conditions else declaration.special
    parts = special_parts(kit, special, opening.weapon, len(declaration.targets)) if special else NO_PARTS
    order, defence = (
        order_of(fighter.conditions, declaration.priority),
        defence_of(fighter.sheet, declaration),
    )
    return Turn(opening, position, order, dice, defence, special, parts, attackers, drawn)


@lru_cache(CACHED)
def special_parts(kit: Kit, special_id: str, position: int, targets: int) -> Parts:
    weapon = kit.weapon(position)
    return parts_of(
        special_id,
        rank_with(kit.sheet, special_id, weapon),
        darkness=kit.scene.darkness,
        spear=kit.rules.is_spear(weapon),
        targets=targets,
        bonus_adds_to_att=kit.rules.move_bonus_to_att,
    )


def with_initiative(fight: Fight, fighter: Fighter, turn: Turn) -> Turn:
    init = scoring.initiative(fight, fighter, turn, turn.special).value
    if is_too_slow(init):
        return turn._replace(init=init, special=None, parts=Parts(init=turn.parts.init))
    return Turn._make((*turn[:-1], init))  # three times as fast as `_replace`


def enter(fight: Fight, table: Table, entering: Sequence[str]) -> list[Slot]:
    attackers = melee_attackers(fight)
    for fighter_id, turn in fight.turns.items():
        fight.turns[fighter_id] = turn._replace(attackers=len(attackers.get(fighter_id, ())))
    table.each(
        entering, lambda key: _roll_for(fight, table, fight.fighters[key], len(attackers.get(key, ())))
    )
    if fight.rules.spears:
        settle_spears(fight, attackers, entering)
    if fight.log is not None:
        for fighter_id in entering:
            narration.scores(fight, fight.fighters[fighter_id])
    return [Slot(fighter_id, fight.turns[fighter_id].init) for fighter_id in entering]


def _roll_for(fight: Fight, table: Table, fighter: Fighter, attackers: int) -> None:
    declaration, is_new = fight.declarations[fighter.id], fighter.id not in fight.turns
    dice = roll(table, fighter.id, ROLL, 3, fight.rules, declaration.push)
    steadied = resist(fight, table, fighter, declaration) if declaration.resist and is_new else None
    values = (dice[0].value, dice[1].value, dice[2].value)
    turn = plan_turn(fight, fighter, declaration, attackers, values, steadied)
    if dice[0].critical or dice[1].critical or dice[2].critical:
        turn = turn._replace(critical=True)
        if is_new:
            narration.critical_failures(fight, fighter, dice)
    fight.turns[fighter.id] = with_initiative(fight, fighter, turn)


def resist(fight: Fight, table: Table, fighter: Fighter, declaration: Declaration) -> bool:
    """The Wisdom test to ignore a mutilation."""
    dice = roll(table, fighter.id, RESIST, 1, fight.rules, declaration.push)
    test = scoring.stat_test(fight.rules, fighter, RESIST, dice[0].value)
    narration.stat_test(fight, fighter, dice, test)
    return test.passed


def settle_spears(fight: Fight, attackers: Mapping[str, Sequence[str]], entering: Sequence[str]) -> None:
    """Only the pairs with someone entering are looked at, so a late arrival undoes no push back."""
    for holder_id, turn in fight.turns.items():
        holder = fight.fighters[holder_id]
        spear = weapon_at(fight, holder, turn.weapon)
        if "spear" not in spear.traits:
            continue
        afresh = holder_id in entering
        close = [] if afresh else [other for other in holder.status.close if other not in entering]
        for other in attackers.get(holder_id, ()):
            other_turn = fight.turns.get(other)
            if other_turn is None or not (afresh or other in entering):
                continue
            faster = other_turn.init > turn.init or (
                other_turn.init == turn.init and other in turn.opening.close
            )
            if faster and declared_weapon(fight, fight.fighters[other]).reach < spear.reach:
                close.append(other)
        set_close(fight, holder_id, tuple(close))
        narration.closed_in(fight, holder, close)


def set_close(fight: Fight, holder_id: str, close: tuple[str, ...]) -> None:
    if close != fight.fighters[holder_id].status.close:
        fight.update_status(holder_id, close=close)
    if close:
        fight.give(holder_id, CLOSED_IN)
    else:
        fight.lift(holder_id, CLOSED_IN)
