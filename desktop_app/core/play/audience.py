"""All that the players may know of a fight. The players' screen draws this, and nothing else."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from desktop_app.core.base.text import Label, labelled, phrase
from desktop_app.core.fight import rounds
from desktop_app.core.fight.combat import Combat
from desktop_app.core.fight.conditions import DEAD, GONE, OUT, REMOVED, UNSEEN
from desktop_app.core.fight.log import LogEntry, LogKind
from desktop_app.core.fight.public import public_fight, public_log
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.play.melee import Arrow, Melee, Member, member_of
from desktop_app.core.play.telling import Line, lines_of

_STATES = (
    (0.0, phrase("unhurt")),
    (0.25, phrase("grazed")),
    (0.5, phrase("wounded")),
    (0.75, phrase("badly wounded")),
    (1.0, phrase("barely standing")),
)


class InOrder(NamedTuple):
    name: str
    when: Literal["past", "now", "to come"]


class Audience(NamedTuple):
    heading: Label = ""
    melee: Melee = Melee()
    order: tuple[InOrder, ...] = ()
    story: tuple[tuple[Label, ...], ...] = ()  # the lines told in this round, or else in the one before
    intents: tuple[Label, ...] = ()  # the heroes' declarations, until the round's first line


def audience(
    combat: Combat, fight: Fight, log: Sequence[LogEntry], *, started: bool, now: Fight | None = None
) -> Audience:
    """The fight and the log are as far as they have been told. Whoever is hidden `now` is left out."""
    now = now or fight
    seen = {
        key: one
        for key, one in public_fight(fight).fighters.items()
        if REMOVED not in one.conditions and key in now.fighters
        if UNSEEN.isdisjoint(now.fighters[key].conditions)
    }
    recent = public_log(now, (entry for entry in log if entry.round >= fight.round - 1))
    lines = lines_of(recent)
    this_round = [line for line in lines if line.entries[0].round == fight.round]
    latest = this_round[-1] if this_round else None
    over = started and rounds.is_decided(fight)
    declared = {
        key: declaration.targets
        for key, declaration in fight.declarations.items()
        if not over and key in seen and seen[key].hero and seen[key].present
        if seen.keys() >= set(declaration.targets)
    }
    intents = tuple(
        labelled(seen[key].name, combat.intent(fight, seen[key]))
        for key in (() if fight.played else declared)
    )
    return Audience(
        _verdict(fight, seen) if over else combat.rounds.numbered(fight.round),
        _melee(combat, fight, seen, declared, lines, latest),
        _order(fight, seen, latest),
        tuple(tuple(entry.public for entry in line.entries) for line in this_round or lines),
        () if latest and not fight.begun else intents,
    )


def held_conditions(combat: Combat, fighter: Fighter) -> list[str]:
    """Those worth naming, in the game's order: for someone who has left the fight, only how."""
    held = fighter.conditions & GONE or fighter.conditions
    return [key for key in combat.all_conditions() if key in held and not (key == OUT and DEAD in held)]


def seen_as(combat: Combat, fight: Fight, fighter: Fighter) -> Member:
    """A hero has its figures and every condition. A foe has words, and only what shows on it."""
    words = tuple(combat.all_conditions()[key].label for key in held_conditions(combat, fighter))
    member, vitality = member_of(fighter), combat.vitality(fighter.sheet, fight.rules)
    if not fighter.present:
        return member._replace(state=phrase("{list}", list=words))
    if fighter.hero:
        given = dict.fromkeys(held.effect.label for held in fighter.effects)
        return member._replace(health=(fighter.wounds, vitality), conditions=(*words, *given))
    state = next((word for most, word in _STATES if fighter.wounds <= most * vitality.full), _STATES[-1][1])
    return member._replace(state=state, conditions=words)


def _verdict(fight: Fight, seen: dict[str, Fighter]) -> Label:
    known = fight.fork()
    known.fighters, known.waves = seen, ()
    return rounds.verdict(known)


def _order(fight: Fight, seen: Mapping[str, Fighter], latest: Line | None) -> tuple[InOrder, ...]:
    if not fight.begun or (fight.entering and not fight.played):
        return ()
    past = [slot.fighter for slot in fight.played if slot.fighter in seen]
    coming = [slot.fighter for slot in fight.agenda if slot.fighter in seen and seen[slot.fighter].present]
    actor = latest.entries[0].actors[:1] if latest else ()
    now = max((place for place, key in enumerate(past) if key in actor), default=len(past) - 1)
    return tuple(
        InOrder(seen[key].name, "past" if place < now else "now" if place == now else "to come")
        for place, key in enumerate((*past, *coming))
    )


def _melee(
    combat: Combat,
    fight: Fight,
    seen: Mapping[str, Fighter],
    declared: Mapping[str, tuple[str, ...]],
    lines: Sequence[Line],
    latest: Line | None,
) -> Melee:
    """A foe's arrow, and its place too, come only from blows that have been told."""
    firsts = (line.entries[0] for line in lines)
    blows = [one for one in firsts if one.kind == LogKind.BLOW and seen.keys() >= set(one.actors[:2])]
    struck = [blow for blow in blows if blow.round == fight.round]
    has_struck = {blow.actors[0] for blow in struck}
    aims = [(key, target) for key, targets in declared.items() if key not in has_struck for target in targets]
    aims += [(blow.actors[0], blow.actors[1]) for blow in struck]
    arrows = {aim: Arrow(*aim) for aim in aims if aim[0] != aim[1]}
    if latest and struck and struck[-1] is latest.entries[0] and aims[-1] in arrows:
        arrows[aims[-1]] = Arrow(*aims[-1], "hit" if struck[-1].facts.get("hit") else "miss")

    in_view = {key for aim in arrows for key in aim}
    in_view.update(line.subject for line in lines if line.entries[0].round == fight.round)
    if rounds.is_decided(fight):
        in_view.update(line.subject for line in lines)
    shown = {key: one for key, one in seen.items() if one.hero or one.present or key in in_view}
    aiming = {source for source, _ in arrows}
    last_foes = {blow.actors[0]: blow.actors[1] for blow in blows if blow.actors[0] not in aiming}
    near = tuple(pair for pair in last_foes.items() if shown.keys() >= set(pair))
    members = tuple(
        seen_as(combat, fight, one)._replace(
            lost=latest.wounds if latest and one.hero and latest.subject == key else 0
        )
        for key, one in shown.items()
    )
    return Melee(members, tuple(arrows.values()), near)
