"""A turn of combat: d10 + Deftness for the order, then each fighter spends its action points."""

from collections.abc import Mapping, Sequence

from desktop_app.core.base.scores import Score
from desktop_app.core.base.text import phrase
from desktop_app.core.dice.table import Table
from desktop_app.core.fight.conditions import DEAD, OUT, SURPRISED
from desktop_app.core.fight.state import Slot, quick_replace
from desktop_app.core.fight.using import use_declared
from desktop_app.core.skirmish.actions import play_footwork
from desktop_app.core.skirmish.blows import land_hit, log_order, loses_action
from desktop_app.systems.indecises.fight.declare import AIMING
from desktop_app.systems.indecises.fight.exchange import Exchange, record, roll_exchange
from desktop_app.systems.indecises.fight.points import (
    StepKind,
    get_ready,
    next_blow,
    next_step,
    next_target,
    pay,
    use_power,
)
from desktop_app.systems.indecises.fight.scores import Blow, rolled_initiative
from desktop_app.systems.indecises.fight.state import (
    EFFECTS,
    Fight,
    Fighter,
    LastClash,
    declared_by,
    loaded_as,
    turn_of,
)
from desktop_app.systems.indecises.names import COMA, KNOCKED_OUT
from desktop_app.systems.indecises.sheet import coma_steps

_COMA = phrase("{name} falls into a coma.")


def _slot(fight: Fight, fighter: Fighter) -> Slot:
    turn = turn_of(fight, fighter)
    return Slot(fighter.id, turn.init, tag=str(turn.actions + 1))


def enter(fight: Fight, table: Table, fighter_ids: Sequence[str]) -> list[Slot]:
    def roll(fighter: Fighter) -> Score:
        die = table.face(fighter.id, "initiative", 10)
        score = rolled_initiative(fight, fighter, die)
        fight.turns[fighter.id] = quick_replace(turn_of(fight, fighter), init=score.value, die=die)
        return score

    fighters = [fight.fighters[key] for key in fighter_ids]
    log_order(fight, dict(zip(fighter_ids, table.each(fighters, roll), strict=True)))
    return [_slot(fight, fighter) for fighter in fighters if next_step(fight, fighter)]


def goes_on(fight: Fight, fighter: Fighter) -> bool:
    if next_step(fight, fighter) is None:
        return False
    targets = declared_by(fight, fighter).targets
    if not targets or fight.fighters[targets[-1]].present:
        return True
    return any(other.side != fighter.side and other.present for other in fight.fighters.values())


def act(fight: Fight, table: Table, slots: Sequence[Slot]) -> None:
    """One action of a lone fighter, so that the GM can step in before its next; or all those of a tie."""
    began, acting = fight.fighters.copy(), [slot.fighter for slot in slots]
    met: set[tuple[str, str]] = set()
    while acting:
        _one_step_each(fight, table, acting, began, met)
        acting = [key for key in acting if goes_on(fight, fight.fighters[key])]
        if acting and len(slots) == 1:
            fight.agenda = (_slot(fight, fight.fighters[acting[0]]), *fight.agenda)
            return


def _one_step_each(
    fight: Fight, table: Table, acting: list[str], began: Mapping[str, Fighter], met: set[tuple[str, str]]
) -> None:
    """Play one action of each. `began` is how the instant began, and `met` says who has surprised whom."""
    seen = fight.snapshot()
    earned: list[tuple[str, int]] = []
    if users := [seen.fighters[key] for key in acting if seen.declarations[key].item]:
        ready = [one for one in users if (step := next_step(seen, one)) and step.kind is StepKind.FOOTWORK]
        use_declared(EFFECTS, fight, table, ready, held_back=frozenset())

    def play(key: str) -> None:
        fighter = seen.fighters[key]
        if fighter.wounds != began[key].wounds:
            fighter = fighter._replace(wounds=began[key].wounds)
        if not (blow := begin_action(seen, fight, fighter)):
            return
        defender = blow.defender
        if SURPRISED in began[defender.id].conditions and (key, defender.id) not in met:
            met.add((key, defender.id))
            blow = blow._replace(defender=defender._replace(conditions=defender.conditions | {SURPRISED}))
        if blow.manner == "knock_out":  # The defender's bonus serves once, and its own attack comes first.
            spent = defender.id in acting and _strikes(seen, defender)
            blow = blow.resisted_with(0 if spent else fight.fighters[defender.id].status.bonus)
        exchange = roll_exchange(seen, table, blow)
        moment = (fight.round, len(fight.played), int(blow.name))
        fight.update_status(
            key, clash=LastClash(moment, defender.id, exchange.attack.grade, exchange.defence.grade)
        )
        land(fight, blow, exchange)
        if bonus := exchange.defence_bonus:
            earned.append((defender.id, bonus))

    table.each(acting, play)
    for key, bonus in earned:  # After every attack of the step has used up the bonus that it had.
        earn(fight, key, bonus)


def _strikes(fight: Fight, fighter: Fighter) -> bool:
    step = next_step(fight, fighter)
    return step is not None and step.kind is StepKind.STRIKE and not EFFECTS.stopping(fight, fighter)


def begin_action(seen: Fight, fight: Fight, fighter: Fighter) -> Blow | None:
    """Play a fighter's next step up to its dice. Returns the blow to roll, if there is one."""
    if (step := next_step(seen, fighter)) is None:
        return None
    pay(fight, fighter, step)
    if loses_action(EFFECTS, seen, fight, fighter):
        _end_turn(fight, fighter)
    elif step.kind is StepKind.FOOTWORK:
        play_footwork(fight, fighter, declared_by(seen, fighter).action)
        _end_turn(fight, fighter)  # even if the item that it used has just given it a point
    elif step.kind is not StepKind.STRIKE:
        get_ready(fight, fighter, step.kind)
    elif defender := AIMING.victim(seen, fight, fighter, *next_target(seen, fighter)):
        blow = next_blow(seen, fighter, seen.fighters[defender], step)
        fight.lift(defender, SURPRISED)
        if fighter.status.bonus or blow.weapon.shots:
            fired = fighter.status.fired + (loaded_as(seen, fighter),) * bool(blow.weapon.shots)
            fight.update_status(fighter.id, bonus=0, fired=fired)
        return blow
    else:
        _end_turn(fight, fighter)
    return None


def _end_turn(fight: Fight, fighter: Fighter) -> None:
    fight.turns[fighter.id] = turn_of(fight, fighter)._replace(over=True)


def land(fight: Fight, blow: Blow, exchange: Exchange) -> None:
    defender = blow.defender
    if exchange.hit and blow.power != "none":
        use_power(fight, blow.attacker)
    if fight.log is not None:
        record(fight, blow, exchange)
    if exchange.hit:
        land_hit(EFFECTS, fight, defender, exchange.hit, _COMA)
    if exchange.resistance:
        fight.update_status(defender.id, bonus=0)
        if exchange.knocks_out(fight):
            fight.give(defender.id, OUT, KNOCKED_OUT)
            fight.tell(phrase("{name} is knocked out.", name=defender.named), defender)
        else:
            fight.tell(phrase("{name} shakes it off.", name=defender.named), defender)


def earn(fight: Fight, key: str, bonus: int) -> None:
    """Keep the bonus of a good defence, unless the fighter has a greater one."""
    if bonus > fight.fighters[key].status.bonus:
        fight.update_status(key, bonus=bonus)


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
