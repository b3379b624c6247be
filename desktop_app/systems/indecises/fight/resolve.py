"""A turn of combat: d10 + Deftness for the order, then each fighter spends its action points."""

from collections.abc import Sequence

from desktop_app.core.fight.conditions import DEAD, OUT, SURPRISED
from desktop_app.core.fight.rounds import schedule
from desktop_app.core.fight.state import Fight, Fighter, Slot
from desktop_app.core.kit.blows import all_at_once, harm, line_up
from desktop_app.core.kit.footwork import play_footwork, tell
from desktop_app.core.scores import Score
from desktop_app.core.table import Table
from desktop_app.core.text import phrase
from desktop_app.systems.indecises.fight.declare import AIMING
from desktop_app.systems.indecises.fight.exchange import Exchange, roll_exchange
from desktop_app.systems.indecises.fight.narrate import record
from desktop_app.systems.indecises.fight.points import (
    Deed,
    get_ready,
    next_blow,
    next_step,
    next_target,
    pay,
    points,
    turn_of,
    use_power,
)
from desktop_app.systems.indecises.fight.scores import Blow
from desktop_app.systems.indecises.fight.state import LastClash, declared_by
from desktop_app.systems.indecises.names import COMA, KNOCKED_OUT
from desktop_app.systems.indecises.sheet import coma_steps, initiative


def _slot(fight: Fight, fighter: Fighter) -> Slot:
    turn = turn_of(fight, fighter)
    return Slot(fighter.id, turn.init, tag=str(turn.actions + 1))


def enter(fight: Fight, table: Table, fighter_ids: Sequence[str]) -> list[Slot]:
    def roll(fighter: Fighter) -> Score:
        die = table.face(fighter.id, "initiative", 10)
        score = initiative(fighter.sheet, die)
        fight.turns[fighter.id] = turn_of(fight, fighter)._replace(
            init=fight.modified(fighter, "init", score).value, die=die
        )
        return score

    fighters = [fight.fighters[key] for key in fighter_ids]
    line_up(fight, dict(zip(fighter_ids, table.each(fighters, roll), strict=True)))
    return [_slot(fight, fighter) for fighter in fighters if next_step(fight, fighter)]


def _goes_on(fight: Fight, fighter: Fighter) -> bool:
    targets = declared_by(fight, fighter).targets
    anyone_left = not targets or fight.fighters[targets[-1]].present or fight.foes_of(fighter)
    return bool(anyone_left and next_step(fight, fighter))


def act(fight: Fight, table: Table, slots: Sequence[Slot]) -> None:
    """One action of a lone fighter, so that the GM can step in before its next; or all those of a tie."""
    opening = {slot.fighter: fight.fighters[slot.fighter].wounds for slot in slots}
    acting = list(opening)
    surprised = [key for key, fighter in fight.fighters.items() if SURPRISED in fighter.conditions]
    unaware = {(attacker, target) for attacker in acting for target in surprised}
    while acting:
        _one_step_each(fight, table, acting, opening, unaware)
        acting = [key for key in acting if _goes_on(fight, fight.fighters[key])]
        if acting and len(slots) == 1:
            schedule(fight, (_slot(fight, fight.fighters[acting[0]]), *fight.agenda))
            return


def _one_step_each(
    fight: Fight, table: Table, acting: list[str], wounds: dict[str, int], unaware: set[tuple[str, str]]
) -> None:
    earned: list[tuple[str, int]] = []

    def play(seen: Fight, fight: Fight, table: Table, fighter: Fighter) -> None:
        # Wounds taken in this very instant do not yet weigh on a fighter's own attacks.
        if defended := _step(seen, fight, table, fighter._replace(wounds=wounds[fighter.id]), unaware):
            earned.append(defended)

    all_at_once(fight, table, acting, play)
    for key, bonus in earned:  # After every attack of the step has used up the bonus that it had.
        fight.update_status(key, bonus=max(bonus, fight.fighters[key].status.bonus))


def _step(
    seen: Fight, fight: Fight, table: Table, fighter: Fighter, unaware: set[tuple[str, str]]
) -> tuple[str, int] | None:
    """Play a fighter's next step. Gives a defender and the bonus that it earns."""
    if (step := next_step(seen, fighter)) is None:
        return None
    pay(fight, fighter, step)
    if step.deed is Deed.FOOTWORK:
        play_footwork(fight, fighter, declared_by(seen, fighter).action)
    elif step.deed is not Deed.STRIKE:
        get_ready(fight, fighter, step.deed)
    elif defender := AIMING.victim(seen, fight, fighter, *next_target(seen, fighter)):
        if (fighter.id, defender.id) in unaware:  # Each attacker of this instant has the surprise once.
            unaware.remove((fighter.id, defender.id))
            defender = defender._replace(conditions=defender.conditions | {SURPRISED})
            fight.lift(defender.id, SURPRISED)
        blow = next_blow(seen, fighter, defender, step)
        exchange = roll_exchange(seen, table, blow)
        _apply(fight, blow, exchange)
        return (defender.id, exchange.defence_bonus) if exchange.defence_bonus else None
    else:
        fight.turns[fighter.id] = turn_of(fight, fighter)._replace(points_spent=points(seen, fighter).value)
    return None


def _apply(fight: Fight, blow: Blow, exchange: Exchange) -> None:
    attacker, defender, weapon = blow.attacker, blow.defender, blow.weapon
    moment = (fight.round, len(fight.played), int(blow.name))
    fight.update_status(
        attacker.id,
        bonus=0,
        fired=attacker.status.fired + (weapon.name,) * bool(weapon.shots),
        clash=LastClash(moment, defender.id, exchange.attack.grade, exchange.defence.grade),
    )
    if exchange.hit and blow.power != "none":
        use_power(fight, attacker)
    if fight.log is not None:
        record(fight, blow, exchange)
    full = coma_steps(defender.sheet, fight.rules)
    harm(fight, defender.id, exchange.wounds.value, full, phrase("{name} falls into a coma."), COMA)
    if exchange.resistance:
        fight.update_status(defender.id, bonus=0)
        if exchange.knocks_out(fight):
            fight.give(defender.id, OUT, KNOCKED_OUT)
            tell(fight, phrase("{name} is knocked out.", name=defender.named), defender)
        else:
            tell(fight, phrase("{name} shakes it off.", name=defender.named), defender)


def close(fight: Fight, _table: Table) -> None:
    for fighter in list(fight.fighters.values()):
        if fighter.status.haste:
            fight.update_status(fighter.id, haste=fighter.status.haste - 1)
        if turn_of(fight, fighter).power_used:  # A declaration carries over, but must not drain the weapon.
            fight.declarations[fighter.id] = declared_by(fight, fighter)._replace(power=False)


def settle(fight: Fight) -> None:
    for fighter in list(fight.fighters.values()):
        if OUT not in fighter.conditions or DEAD in fighter.conditions:
            fight.lift(fighter.id, COMA, KNOCKED_OUT)
        elif fighter.wounds >= coma_steps(fighter.sheet, fight.rules):
            fight.give(fighter.id, COMA)
