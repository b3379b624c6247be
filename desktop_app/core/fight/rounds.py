"""The steps of a round, for the window, for scripts and for forecasts alike. They change the fork given."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Any

from desktop_app.core.base.text import Phrase, phrase
from desktop_app.core.base.validation import Model
from desktop_app.core.dice.table import Table
from desktop_app.core.fight import morale
from desktop_app.core.fight.aims import Aims
from desktop_app.core.fight.combat import PLANNED, Combat, planned_tactic
from desktop_app.core.fight.conditions import ABSENT, ARRIVING, GONE, SURPRISED
from desktop_app.core.fight.log import LogKind
from desktop_app.core.fight.sides import side_name
from desktop_app.core.fight.state import Declared, Fight, Fighter, Held, Slot
from desktop_app.core.fight.using import potion
from desktop_app.core.sheets.character import HouseRules

NO_BLOW = phrase("It ended without a blow.")
_WHOSE = attrgetter("fighter")


def new_fight(combat: Combat, rules: HouseRules, scene: Model, fighters: Iterable[Fighter]) -> Fight:
    fight: Fight = Fight(rules, scene, {fighter.id: fighter for fighter in fighters})
    declare_all(combat, fight)
    return fight


def declare_all(combat: Combat, fight: Fight) -> None:
    """Have automatic fighters declare, each side unseen by the others. The rest keep their declarations."""
    combat.follow_scene(fight)
    standing = fight.declarations
    by_side: dict[str, Aims] = {}
    present = fight.present()
    for fighter in present:
        if fighter.tactic:
            if fighter.side not in by_side:
                by_side[fighter.side] = Aims(fight.fighters, {}, fight.previous)
            fight.still = aims = by_side[fighter.side]
            fight.declarations = aims.declarations
            declared = combat.tactics[fighter.tactic].declare(fight, fighter)
            if (fighter.sheet.inventory or fighter.moved) and (
                item := potion(fighter, combat.effects.full(fight, fighter))
            ):
                declared = combat.make_legal(fight, fighter, combat.with_item(declared, item))
            aims.declare(fighter.id, declared)
    fight.still, fight.declarations = None, {}
    for aims in by_side.values():
        fight.declarations.update(aims.declarations)
    for fighter in present:
        if not fighter.tactic:
            fight.declarations[fighter.id] = _by_hand(combat, fight, fighter, standing.get(fighter.id))


def _by_hand(combat: Combat, fight: Fight, fighter: Fighter, chosen: Declared | None = None) -> Any:
    kept = chosen or _carried_over(combat, fight, fighter)
    return suggest(combat, fight, fighter) if kept is None else combat.make_legal(fight, fighter, kept)


def has_yet_to_declare(combat: Combat, fight: Fight, fighter_id: str) -> bool:
    """Whether one who is run by hand still has what the round gave it, but for its target."""
    given = _by_hand(combat, fight, fight.fighters[fighter_id])
    return bool(fight.declarations[fighter_id]._replace(targets=given.targets) == given)


def _carried_over(combat: Combat, fight: Fight, fighter: Fighter) -> Declared | None:
    """Last round's declaration, except that nobody repeats a common action without saying so."""
    last: Declared | None = fight.previous.get(fighter.id)
    return combat.with_item(last, "") if last and (last.item or last.text) else last


def suggest(combat: Combat, fight: Fight, fighter: Fighter) -> Any:
    """What the fighter's tactic or plan declares, knowing nothing of the other sides' plans or dice."""
    blind = fight.fork()
    blind.turns = {}
    blind.declarations = {
        other: declaration
        for other, declaration in fight.declarations.items()
        if other != fighter.id and fight.fighters[other].side == fighter.side
    }
    usual = PLANNED if PLANNED in combat.tactics else planned_tactic(fighter.sheet)
    return combat.tactics[fighter.tactic or usual].declare(blind, fighter)


def begin(combat: Combat, fight: Fight) -> None:
    """Lock the declarations."""
    fight.begun = True
    present = fight.present()
    fight.entering = tuple([fighter.id for fighter in present])
    combat.effects.begin(fight, present)
    if fight.log is not None:
        heading = combat.rounds.numbered(fight.round)
        fight.tell(heading, kind=LogKind.ROUND)


def enter(combat: Combat, fight: Fight, table: Table) -> None:
    """Give their place in the order to those who have none yet."""
    wanted = set(fight.entering)
    entering = [fighter.id for fighter in fight.present() if fighter.id in wanted]
    slots = [slot for slot in fight.agenda if slot.fighter not in wanted]
    if entering:
        new_slots = combat.enter(fight, table, entering)
        if played := {(slot.fighter, slot.stage, slot.tag) for slot in fight.played}:
            new_slots = [slot for slot in new_slots if (slot.fighter, slot.stage, slot.tag) not in played]
        slots += new_slots
    fight.entering = ()
    schedule(fight, slots)


def schedule(fight: Fight, slots: Iterable[Slot]) -> None:
    """Set what is left to play in this round."""
    place = {fighter_id: index for index, fighter_id in enumerate(fight.fighters)}
    fight.agenda = tuple(sorted(slots, key=lambda slot: (slot.stage, -slot.rank, place[slot.fighter])))


def next_instant(fight: Fight) -> list[Slot]:
    instant: list[Slot] = []
    fighters = fight.fighters
    for slot in fight.agenda:
        if instant and (slot.rank != instant[0].rank or slot.stage != instant[0].stage):
            break
        if ABSENT.isdisjoint(fighters[slot.fighter].conditions):
            instant.append(slot)
    return instant


def act(combat: Combat, fight: Fight, table: Table) -> bool:
    """Play the next instant. False if there is none left."""
    instant = next_instant(fight)
    if not instant:
        return False
    fight.agenda = fight.agenda[fight.agenda.index(instant[-1]) + 1 :]
    fight.played += tuple(instant)
    if fleeing := morale.fleeing(combat, fight, map(_WHOSE, instant)):
        if acting := [slot for slot in instant if slot.fighter not in fleeing]:
            combat.act(fight, table, acting)
        morale.flee(combat, fight, fleeing)
    else:
        combat.act(fight, table, instant)
    return True


def close(combat: Combat, fight: Fight, table: Table) -> None:
    """End the round. Nobody has declared for the next one yet."""
    if shaken := morale.fleeing(combat, fight, fight.fighters):
        had_a_turn = {slot.fighter for slot in fight.played}
        morale.flee(combat, fight, [key for key in shaken if key not in had_a_turn])
    combat.effects.close(fight, table, fight.fighters.values())
    combat.close(fight, table)
    for fighter in list(fight.fighters.values()):
        if ARRIVING in fighter.conditions or SURPRISED in fighter.conditions:
            fight.lift(fighter.id, ARRIVING, *([SURPRISED] if fighter.present else []))
        if fighter.effects:
            fight.update(fighter.id, effects=_counted_down(fighter.effects))
    fight.round += 1
    fight.previous, fight.declarations, fight.turns = fight.declarations, {}, {}
    fight.begun = False
    fight.entering = fight.agenda = fight.played = fight.overruled = fight.redirected = fight.recurring = ()


def _counted_down(given: tuple[Held, ...]) -> tuple[Held, ...]:
    return tuple(one._replace(rounds=one.rounds and one.rounds - 1) for one in given if one.rounds != 1)


def finish_round(combat: Combat, fight: Fight, table: Table) -> None:
    if not fight.begun:
        begin(combat, fight)
    if fight.entering:
        enter(combat, fight, table)
    while act(combat, fight, table):
        pass
    close(combat, fight, table)


def standing_sides(fight: Fight) -> list[str]:
    """The sides that still have someone, if only in hiding or still to come."""
    fighters = fight.everyone() if fight.waves else fight.fighters.values()
    return list({fighter.side: None for fighter in fighters if GONE.isdisjoint(fighter.conditions)})


def is_decided(fight: Fight) -> bool:
    return fight.ended or (not fight.begun and len(standing_sides(fight)) < 2)


def verdict(fight: Fight) -> Phrase:
    """How a decided fight ended."""
    is_unfought = fight.ended and fight.round == 1 and not fight.begun
    return NO_BLOW if is_unfought else verdict_for(standing_sides(fight))


def verdict_for(sides: Sequence[str]) -> Phrase:
    """How a fight ended, from the sides left standing."""
    if len(sides) == 1:
        return phrase("Victory for {side}.", side=side_name(sides[0]))
    return phrase("The fight is over.") if sides else phrase("Nobody is left standing.")


def announce_end(fight: Fight) -> None:
    if is_decided(fight):
        fight.tell(verdict(fight), kind=LogKind.END)
