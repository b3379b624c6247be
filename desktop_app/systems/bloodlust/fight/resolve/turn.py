"""The course of a turn: shots, moves, actions down the initiative ladder, and those who break off."""

from collections.abc import Iterator, Sequence
from functools import partial

from desktop_app.core.base.text import phrase
from desktop_app.core.dice.prompts import or_more
from desktop_app.core.dice.table import Table
from desktop_app.core.fight.common_actions import play_common
from desktop_app.core.fight.conditions import DISTANT, FLED, SURPRISED
from desktop_app.core.fight.effects import tell_stopped
from desktop_app.core.fight.ground import follow_weapons
from desktop_app.core.fight.rulings.base import enter_again
from desktop_app.core.fight.state import Slot
from desktop_app.core.fight.using import use_declared
from desktop_app.systems.bloodlust.fight import narrate, scores
from desktop_app.systems.bloodlust.fight.effects import EFFECTS
from desktop_app.systems.bloodlust.fight.kit import stance_of
from desktop_app.systems.bloodlust.fight.resolve import blows
from desktop_app.systems.bloodlust.fight.state import ACTIONS, MOVES, RETREATS, SHOTS, Fight, Fighter, Turn
from desktop_app.systems.bloodlust.gear import Weapon
from desktop_app.systems.bloodlust.rules import d100
from desktop_app.systems.bloodlust.rules.ladder import CARRIED_BONUS

rearm = partial(follow_weapons, hands="fist")


def enter(fight: Fight, _table: Table, fighter_ids: Sequence[str]) -> list[Slot]:
    return [slot for fighter_id in fighter_ids for slot in slots_of(fight, fight.fighters[fighter_id])]


def slots_of(fight: Fight, fighter: Fighter) -> Iterator[Slot]:
    """A fighter's moments in the turn. An attack's tag is its number, from 1; a move or a use has none."""
    stance = stance_of(fight, fighter)
    boosts = scores.initiative_boosts(fight, fighter)
    initiative = scores.initiative(fight, fighter, stance, boosts)
    ladder = scores.ladder_of(fight, fighter, stance, initiative.value)
    turn = Turn(initiative.value, ladder, boosts=boosts)
    if so_far := fight.turns.get(fighter.id):
        turn = turn._replace(spent=so_far.spent, lost=so_far.lost, reload=so_far.reload)
    fight.turns[fighter.id] = turn
    if fight.log is not None:
        narrate.tell_plan(fight, fighter, stance, initiative, ladder)

    stage = SHOTS if stance.shoots else ACTIONS
    # A change of mind does not let a shooter strike as well, nor the reverse.
    if not so_far or not any(
        slot.fighter == fighter.id and slot.tag and slot.stage != stage for slot in fight.played
    ):
        for number, rank in enumerate(ladder.at, 1):
            yield Slot(fighter.id, rank, stage, str(number))
    if fight.declarations[fighter.id].action:
        yield Slot(fighter.id, initiative.value, ACTIONS)
    if stance.moves:
        leaves = fight.declarations[fighter.id].move == "break_off"
        yield Slot(fighter.id, fighter.sheet.stats.speed, RETREATS if leaves else MOVES)


def settle(fight: Fight) -> None:
    """A ruling can change anyone's attacks, since a very high initiative depends on the opponents'."""
    for fighter in fight.present():
        if turn := fight.turns.get(fighter.id):
            stance = stance_of(fight, fighter)
            if scores.ladder_of(fight, fighter, stance) != turn.ladder:
                enter_again(fight, fighter.id)


def act(fight: Fight, table: Table, slots: Sequence[Slot]) -> None:
    """Play one instant: moves, or else uses and attacks."""
    if slots[0].stage in (MOVES, RETREATS):
        for slot in slots:
            _move(fight, fight.fighters[slot.fighter])
        return
    if users := [fight.fighters[slot.fighter] for slot in slots if not slot.tag]:
        use_declared(EFFECTS, fight, table, users)
        for user in users:
            if SURPRISED not in user.conditions and not _is_stopped(fight, user):
                play_common(fight, user, rearm)
        slots = [slot for slot in slots if slot.tag]
    attempts = blows.guarded(
        fight, table, [*filter(None, table.each(slots, partial(_attempt, fight, table)))]
    )
    for blow in table.each(attempts, partial(blows.strike, fight, table)):
        _, attacker, target, use, _ = blow.attempt
        if use.option == "shot" and isinstance(arm := use.arm, Weapon):
            fight.turns[attacker.id] = fight.turns[attacker.id]._replace(reload=arm.reload)
        fell = blows.land(fight, blow)
        if fight.log is not None:
            narrate.tell_blow(fight, blow, fell=fell)
        if blow.wound and blow.wound.gifts:
            EFFECTS.land(fight, target.id, blow.wound.gifts, wounded=blow.wound.damage.value > 0)


def _is_stopped(fight: Fight, fighter: Fighter) -> bool:
    """Whether an effect takes its action away. The log says so once a turn."""
    effect = EFFECTS.stopping(fight, fighter) if fighter.effects or fighter.sheet.has_effects else None
    if effect and not fight.turns[fighter.id].stopped:
        fight.turns[fighter.id] = fight.turns[fighter.id]._replace(stopped=True)
        tell_stopped(fight, fighter, effect)
    return effect is not None


def _attempt(fight: Fight, table: Table, slot: Slot) -> blows.Attempt | None:
    if _is_stopped(fight, fight.fighters[slot.fighter]):
        return None
    use = blows.attack_of(fight, slot)
    target = use and blows.find_target(fight, table, slot)
    if not use or not target:
        return None
    attacker, turn = fight.fighters[slot.fighter], fight.turns[slot.fighter]
    if chance := turn.ladder.lost_chance:
        if table.needs is not None:
            table.needs[attacker.id, "delay", 0] = or_more(chance + 1)
        face = table.face(attacker.id, "delay", d100.SIDES)
        if face <= chance:
            fight.turns[attacker.id] = turn._replace(lost=True)
            narrate.tell_lost(fight, attacker, face, chance)
            return None
    return blows.Attempt(slot, attacker, target, use)


def _move(fight: Fight, fighter: Fighter) -> None:
    declared = fight.declarations[fighter.id]
    opponent = fight.fighters.get(declared.opponent)
    if not stance_of(fight, fighter).moves or _is_stopped(fight, fighter):
        return
    if declared.move == "break_off":
        fight.give(fighter.id, FLED)
        text = phrase("{name} breaks off and leaves the fight.")
    elif declared.move == "charge":
        text = phrase("{name} charges.")
    elif opponent and declared.option != "shot" and DISTANT in fighter.conditions | opponent.conditions:
        fight.lift(fighter.id, DISTANT)
        fight.lift(opponent.id, DISTANT)
        text = phrase("{name} closes in.")
    else:
        text = phrase("{name} moves.")
    fight.tell(text.fill(name=fighter.named), fighter)


def close(fight: Fight, _table: Table) -> None:
    struck = {slot.fighter for slot in fight.played if slot.stage == ACTIONS and slot.tag}
    for fighter_id, turn in fight.turns.items():
        status, declared = fight.fighters[fighter_id].status, fight.declarations.get(fighter_id)
        engaged = (turn.target or declared.opponent) if declared and fighter_id in struck else ""
        carried = CARRIED_BONUS if turn.lost or turn.ladder.cancelled else 0
        reloading = max(turn.reload, status.reloading - 1)
        if (carried, reloading, engaged) != (status.carried, status.reloading, status.engaged):
            fight.update_status(fighter_id, carried=carried, reloading=reloading, engaged=engaged)
