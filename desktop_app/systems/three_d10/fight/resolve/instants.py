"""An instant of the pass: actions take effect, then blows land. And the end of the pass."""

from collections.abc import Sequence
from functools import partial

from desktop_app.core.base.text import phrase
from desktop_app.core.dice.prompts import or_more
from desktop_app.core.dice.table import Table
from desktop_app.core.fight.common_actions import play_common
from desktop_app.core.fight.conditions import DEAD, DISTANT, FLED, GONE, SURPRISED
from desktop_app.core.fight.effects import tell_stopped
from desktop_app.core.fight.ground import NOTHING_THERE, Places
from desktop_app.core.fight.state import Slot
from desktop_app.core.fight.using import use_item
from desktop_app.systems.three_d10.dice import BREAK_FREE, roll
from desktop_app.systems.three_d10.fight import narrate, scores
from desktop_app.systems.three_d10.fight.brawl import weapon_to_take_up
from desktop_app.systems.three_d10.fight.effects import EFFECTS, lose_special_if_stopped
from desktop_app.systems.three_d10.fight.resolve.blows import Blow, Harm, aims, work_out, wounds_from
from desktop_app.systems.three_d10.fight.resolve.opening import set_close
from desktop_app.systems.three_d10.fight.state import UNARMED, Fight, Fighter, is_too_slow, weapon_at
from desktop_app.systems.three_d10.names import BLINDED, BOUND, CLOSED_IN, DISARMED, MUTILATED, PRONE, STUNNED
from desktop_app.systems.three_d10.specials import SHIELD_BASH

_IS_OUT = phrase("{name} is out.")
_STUN_PASSES = 2
_LETS_GO = GONE | {DISARMED}


def act(fight: Fight, table: Table, slots: Sequence[Slot]) -> None:
    worked_out, movers, fighters = [], [], fight.fighters
    for slot in slots:
        actor = fighters[slot.fighter]
        if (actor.effects or actor.sheet.has_effects) and (effect := EFFECTS.stopping(fight, actor)):
            tell_stopped(fight, actor, effect)
            continue
        for key, target in aims(fight, actor.id):
            worked_out.append(work_out(fight, actor, fighters[target], key))
        if fight.declarations[actor.id].action != "attack" or fight.turns[actor.id].special == "leap":
            movers.append(actor)
    if movers:
        table.each(movers, partial(_take_action, fight, table))
    bound = _bound(fight)
    for blow in worked_out:
        if isinstance(blow, Blow):
            _land(fight, blow, bound)
        elif fight.log is not None:
            narrate.held_blow(fight, blow)
    if bound:
        _end_lapsed_binds(fight, bound)


def _bound(fight: Fight) -> list[str]:
    return [key for key, fighter in fight.fighters.items() if BOUND in fighter.conditions]


def _take_action(fight: Fight, table: Table, actor: Fighter) -> None:
    declaration, turn = fight.declarations[actor.id], fight.turns[actor.id]
    if turn.special == "leap":
        narrate.event(fight, actor, phrase("{name} leaps."))
        if declaration.change_distance:
            _move(fight, actor, actor.id, away=DISTANT not in actor.conditions)
    if declaration.action in ("attack", "wait") or SURPRISED in actor.conditions:
        return
    if is_too_slow(turn.init):
        narrate.event(fight, actor, phrase("{name} is too slow, and the action fails."))
        return
    match declaration.action:
        case "stand_up":
            fight.lift(actor.id, PRONE)
            narrate.event(fight, actor, phrase("{name} stands up."))
        case "pick_up" if not declaration.item:
            _pick_up_own(fight, fight.fighters[actor.id])
        case "pick_up" | "other":
            play_common(fight, actor, rearm)
        case "flee":
            fight.give(actor.id, FLED)
            narrate.event(fight, actor, phrase("{name} flees."))
        case "draw":
            fight.turns[actor.id] = turn._replace(drawn=declaration.weapon)
            weapon = weapon_at(fight, actor, declaration.weapon or 0)
            narrate.event(fight, actor, phrase("{name} draws a weapon: {weapon}.", weapon=weapon.label))
        case "use":
            use_item(EFFECTS, fight, table, actor)
        case "break_free":
            _break_free(fight, table, actor)
        case "close_in" | "draw_off":
            _move(fight, actor, declaration.towards or actor.id, away=declaration.action == "draw_off")


def _pick_up_own(fight: Fight, actor: Fighter) -> None:
    if actor.status.weapon == UNARMED:
        narrate.event(fight, actor, NOTHING_THERE)
        if weapon_to_take_up(fight, actor) is not None:
            return  # It stays disarmed until it has drawn another.
    else:
        narrate.event(fight, actor, phrase("{name} picks up the weapon."))
    fight.lift(actor.id, DISARMED)
    _set_dropped(fight, actor.id, actor.status.weapon, dropped=False)


def _set_dropped(fight: Fight, fighter_id: str, position: int, *, dropped: bool) -> None:
    known = fight.fighters[fighter_id].status.dropped
    if position != UNARMED and (position in known) != dropped:
        fight.update_status(fighter_id, dropped=tuple(sorted({*known} ^ {position})))


def rearm(fight: Fight, fighter_id: str, places: Places, took: bool) -> None:
    """A weapon that is picked up is in hand from the next pass, like one that is drawn."""
    fighter, turn = fight.fighters[fighter_id], fight.turns.get(fighter_id)
    status = fighter.status
    dropped = tuple(places[old] for old in status.dropped if old in places)
    fight.update_status(fighter_id, weapon=places.get(status.weapon, UNARMED), dropped=dropped)
    if not took and status.weapon != UNARMED and status.weapon not in places:
        _lose_weapon(fight, fighter_id)
        _unbind(fight, fighter_id)
        (fight.give if fighter.sheet.weapons else fight.lift)(fighter_id, DISARMED)
    if turn:
        fight.turns[fighter_id] = turn._replace(
            opening=turn.opening._replace(weapon=places.get(turn.opening.weapon, UNARMED)),
            weapon=places.get(turn.weapon, UNARMED),
            drawn=0 if took else places.get(turn.drawn),
        )
    if (declared := fight.declarations.get(fighter_id)) and declared.action == "draw":
        drawn = places.get(declared.weapon)
        fight.declarations[fighter_id] = declared._replace(
            action="wait" if drawn is None else "draw", weapon=drawn, stopgap=drawn is None
        )


def _move(fight: Fight, actor: Fighter, reached: str, *, away: bool) -> None:
    if away:
        fight.give(actor.id, DISTANT)
        narrate.event(fight, actor, phrase("{name} draws off to a distance."))
    else:
        fight.lift(actor.id, DISTANT)
        fight.lift(reached, DISTANT)
        narrate.event(fight, actor, phrase("{name} closes the distance."))


def _break_free(fight: Fight, table: Table, actor: Fighter) -> None:
    if BOUND not in actor.conditions:
        return
    if table.needs is not None:
        needed = scores.stat_test(fight.rules, actor, BREAK_FREE, 0).shortfall
        table.needs[actor.id, BREAK_FREE, 0] = or_more(max(1, needed))
    dice = roll(table, actor.id, BREAK_FREE, 1, fight.rules, fight.declarations[actor.id].push)
    test = scores.stat_test(fight.rules, actor, BREAK_FREE, dice[0].value)
    if test.passed:
        _unbind(fight, actor.id)
    narrate.stat_test(fight, actor, dice, test)


def _land(fight: Fight, blow: Blow, bound: list[str]) -> None:
    """Land a blow. `bound` lists all who may be in a bind at this instant, and grows with a new one."""
    if fight.log is not None:
        narrate.blow(fight, blow)
    for key in bound:
        other = fight.fighters[key]
        if other.status.binder == blow.attacker and blow.special != SHIELD_BASH:
            _release(fight, other)
    if blow.harm.hit:
        suffer(fight, blow.attacker, blow.target, blow.harm)
        if blow.harm.effect == "bind":
            bound.append(blow.target)


def suffer(fight: Fight, attacker_id: str, target_id: str, harm: Harm) -> None:
    """Land a hit: its wounds, its move, then what it gives."""
    target = fight.fighters[target_id]
    sheet = target.sheet
    health = sheet.stats.health
    wounds = wounds_from(harm, health - target.wounds)
    if fight.wound(target_id, wounds, health) and harm.effect != "behead":
        narrate.event(fight, target, _IS_OUT)
    if harm.effect:
        _take_effect(fight, attacker_id, target, harm.effect)
    if harm.gifts or target.effects or sheet.has_effects:
        EFFECTS.land(fight, target_id, harm.gifts, wounded=wounds > 0)
        lose_special_if_stopped(fight, target_id)


def _take_effect(fight: Fight, attacker_id: str, target: Fighter, effect: str) -> None:
    match effect:
        case "disarm":
            fight.give(target.id, DISARMED)
            _set_dropped(fight, target.id, fight.fighters[target.id].status.weapon, dropped=True)
            _lose_weapon(fight, target.id)
        case "bind":
            fight.give(target.id, BOUND)
            fight.update_status(target.id, binder=attacker_id)
            _lose_weapon(fight, target.id)
        case "push_back":
            close = fight.fighters[attacker_id].status.close
            set_close(fight, attacker_id, tuple(other for other in close if other != target.id))
        case "blind":
            fight.give(target.id, BLINDED)
            fight.update_status(target.id, blindness=target.status.blindness or fight.rules.blinded_penalty)
        case "trip":
            fight.give(target.id, PRONE)
        case "mutilate":
            fight.give(target.id, MUTILATED)
            fight.update_status(target.id, mutilations=target.status.mutilations + 1)
        case "behead":
            fight.give(target.id, DEAD)
        case "shield_bash":
            fight.give(target.id, STUNNED)
            fight.update_status(target.id, stun=_STUN_PASSES)


def _lose_weapon(fight: Fight, fighter_id: str) -> None:
    set_close(fight, fighter_id, ())
    if turn := fight.turns.get(fighter_id):
        fight.turns[fighter_id] = turn._replace(weapon=UNARMED)


def _unbind(fight: Fight, fighter_id: str) -> None:
    fight.lift(fighter_id, BOUND)
    fight.update_status(fighter_id, binder="")


def _release(fight: Fight, fighter: Fighter) -> None:
    _unbind(fight, fighter.id)
    if fighter.present:
        narrate.event(fight, fighter, phrase("{name}'s weapon is free again."))


def _end_lapsed_binds(fight: Fight, bound: list[str]) -> None:
    for key in bound:
        fighter = fight.fighters[key]
        binder = fighter.status.binder
        if binder and not _LETS_GO.isdisjoint(fight.fighters[binder].conditions):
            _release(fight, fighter)


def close(fight: Fight, _table: Table) -> None:
    for fighter in fight.fighters.values():
        status, turn = fighter.status, fight.turns.get(fighter.id)
        if status.binder:  # An effect's wounds may just have felled it.
            _end_lapsed_binds(fight, [fighter.id])
        if status.stun:
            fight.update_status(fighter.id, stun=status.stun - 1)
            if status.stun == 1:
                fight.lift(fighter.id, STUNNED)
        if status.close:
            set_close(fight, fighter.id, tuple(key for key in status.close if fight.fighters[key].present))
        if turn and turn.opening.steadied is not None:
            ignored = status.ignored + turn.opening.steadied
            fight.update_status(fighter.id, resisted=status.resisted + 1, ignored=ignored)
        if turn and turn.drawn is not None:
            fight.update_status(fighter.id, weapon=turn.drawn, binder="", close=())
            fight.lift(fighter.id, DISARMED, BOUND, CLOSED_IN)
            _set_dropped(fight, fighter.id, turn.drawn, dropped=False)


def settle(fight: Fight) -> None:
    """The GM gives and lifts conditions by name: give each the figures that go with it."""
    for fighter in list(fight.fighters.values()):
        has, status = fighter.conditions, fighter.status
        mutilations = max(1, status.mutilations) if MUTILATED in has else 0
        settled = status._replace(
            close=status.close if CLOSED_IN in has else (),
            binder=status.binder if BOUND in has else "",
            blindness=(status.blindness or fight.rules.blinded_penalty) if BLINDED in has else 0,
            stun=(status.stun or (_STUN_PASSES if fight.begun else 1)) if STUNNED in has else 0,
            mutilations=mutilations,
            resisted=min(status.resisted, mutilations),
            ignored=min(status.ignored, mutilations),
        )
        if settled != status:
            fight.update(fighter.id, status=settled)
        _set_dropped(fight, fighter.id, status.weapon, dropped=DISARMED in has)
        if DISARMED in has or BOUND in has:
            _lose_weapon(fight, fighter.id)
        elif not fight.rules.is_spear(weapon_at(fight, fighter, status.weapon)):
            set_close(fight, fighter.id, ())
        lose_special_if_stopped(fight, fighter.id)
    _end_lapsed_binds(fight, _bound(fight))
