"""The start of a pass: the roll, initiative, and who gets inside a spear."""

from collections.abc import Mapping, Sequence, Sized
from functools import lru_cache, partial

from desktop_app.core.base.interning import CACHED, Interned
from desktop_app.core.dice.prompts import or_more
from desktop_app.core.dice.table import Table
from desktop_app.core.fight.state import Slot
from desktop_app.systems.three_d10.dice import RESIST, ROLL, roll
from desktop_app.systems.three_d10.fight import narrate, scores
from desktop_app.systems.three_d10.fight.effects import active_effects, is_plain, stopping, without_special
from desktop_app.systems.three_d10.fight.kit import alone
from desktop_app.systems.three_d10.fight.plan import plan_turn
from desktop_app.systems.three_d10.fight.state import (
    Declaration,
    Fight,
    Fighter,
    Scene,
    Status,
    Turn,
    declared_weapon,
    is_too_slow,
    melee_attackers,
    weapon_at,
)
from desktop_app.systems.three_d10.house_rules import Rules
from desktop_app.systems.three_d10.names import CLOSED_IN, INIT
from desktop_app.systems.three_d10.sheet import Sheet

_slot = lru_cache(CACHED)(Slot)  # quicker than making it again


def with_initiative(fight: Fight, fighter: Fighter, turn: Turn) -> Turn:
    """The turn with its INIT, and without its special if the fighter is too slow or can't act."""
    init = scores.initiative(fight, fighter, turn, turn.special).value
    if turn.special and (is_too_slow(init) or stopping(active_effects(fight, fighter, turn))):
        turn = without_special(turn)
    return turn._replace(init=init)


def enter(fight: Fight, table: Table, entering: Sequence[str]) -> list[Slot]:
    attackers = melee_attackers(fight)
    for fighter_id, turn in fight.turns.items():
        fight.turns[fighter_id] = turn._replace(attackers=len(attackers.get(fighter_id, ())))
    table.each(entering, partial(_roll_for, fight, table, attackers))
    if fight.rules.spears:
        settle_spears(fight, attackers, entering)
    if fight.log is not None:
        for fighter_id in entering:
            narrate.turn_scores(fight, fight.fighters[fighter_id])
    return [_slot(fighter_id, fight.turns[fighter_id].init) for fighter_id in entering]


def _roll_for(fight: Fight, table: Table, attackers: Mapping[str, Sized], fighter_id: str) -> None:
    fighter, declaration, rules = fight.fighters[fighter_id], fight.declarations[fighter_id], fight.rules
    is_new, pressing = fighter_id not in fight.turns, len(attackers.get(fighter_id, ()))
    best, middle, worst = dice = roll(table, fighter_id, ROLL, 3, rules, declaration.push)
    values = best.value, middle.value, worst.value
    critical = best.critical or middle.critical or worst.critical
    if is_new and not (critical or declaration.resist) and is_plain(fight, fighter):
        before, after, place, modifier = _plain_turn(
            fighter.sheet.interned,
            rules.interned,
            fight.scene.interned,
            fighter.conditions,
            fighter.status,
            rules.levels_per_penalty and fighter.wounds,
            declaration,
            pressing,
        )
        if not is_too_slow(init := values[place] + modifier):
            fight.turns[fighter_id] = Turn._make((*before, values, *after, init))
            return
    steadied = resist(fight, table, fighter, declaration) if declaration.resist and is_new else None
    turn = plan_turn(fight, fighter, declaration, pressing, values, steadied)._replace(critical=critical)
    if is_new:
        narrate.critical_failures(fight, fighter, dice)
    fight.turns[fighter_id] = with_initiative(fight, fighter, turn)


@lru_cache(4 * CACHED)
def _plain_turn(
    sheet: Interned[Sheet],
    rules: Interned[Rules],
    scene: Interned[Scene],
    conditions: frozenset[str],
    status: Status,
    wounds: int,
    declaration: Declaration,
    attackers: int,
) -> tuple[tuple[object, ...], tuple[object, ...], int, int]:
    """The usual turn, which a forecast need plan only once.

    Returns its fields before the dice, those from there to INIT, and INIT's place and modifier.
    """
    fight, fighter = alone(sheet.value, rules.value, scene.value, status.weapon)
    fighter = fighter._replace(conditions=conditions, status=status, wounds=wounds)
    turn, dice = plan_turn(fight, fighter, declaration, attackers), Turn._fields.index("dice")
    modifier = scores.initiative(fight, fighter, turn, turn.special).value
    return turn[:dice], turn[dice + 1 : -1], turn.order.index(INIT), modifier


def resist(fight: Fight, table: Table, fighter: Fighter, declaration: Declaration) -> bool:
    """Whether the fighter passes the Wisdom test to ignore a mutilation."""
    if table.needs is not None:
        needed = scores.stat_test(fight.rules, fighter, RESIST, 0).shortfall
        table.needs[fighter.id, RESIST, 0] = or_more(max(1, needed))
    dice = roll(table, fighter.id, RESIST, 1, fight.rules, declaration.push)
    test = scores.stat_test(fight.rules, fighter, RESIST, dice[0].value)
    narrate.stat_test(fight, fighter, dice, test)
    return test.passed


def settle_spears(fight: Fight, attackers: Mapping[str, Sequence[str]], entering: Sequence[str]) -> None:
    """Say who is inside each spear. Only pairs with someone entering count, so that a push back stands."""
    everyone_has_one = "spear" in fight.rules.hands.traits
    for holder_id, turn in fight.turns.items():
        holder = fight.fighters[holder_id]
        if not (holder.sheet.has_spear or everyone_has_one) or not (
            holder_id in attackers or holder.conditions
        ):
            continue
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
        narrate.closed_in(fight, holder, close)


def set_close(fight: Fight, holder_id: str, close: tuple[str, ...]) -> None:
    if close != fight.fighters[holder_id].status.close:
        fight.update_status(holder_id, close=close)
    if close:
        fight.give(holder_id, CLOSED_IN)
    else:
        fight.lift(holder_id, CLOSED_IN)
