"""What each fighter did and took in the round that was last played."""

from collections.abc import Sequence
from typing import NamedTuple

from desktop_app.core.base.scores import Tone
from desktop_app.core.base.text import Label, isolated, phrase
from desktop_app.core.fight.combat import Badge, Combat
from desktop_app.core.fight.log import LogEntry, LogKind
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.play.state import Play


class Recap(NamedTuple):
    did: tuple[Label, ...] = ()  # the same in fewer and fewer words
    lost: int = 0  # wounds taken since the round began; below 0, healed
    blows: tuple[Label, ...] = ()  # those that it gave and took, in full
    rolled: frozenset[str] = frozenset()  # what the dice of the blows that it gave were for


def last_played_round(fight: Fight) -> int:
    """The round in play from its first blow on, and until then the one before. 0 if there is none."""
    return fight.round if fight.played else fight.round - 1


def damage_of(blow: LogEntry) -> int | None:
    """The damage that a blow dealt, or None for a miss."""
    return int(blow.facts.get("damage") or 0) if blow.facts.get("hit") else None


def story_lines(entries: Sequence[LogEntry]) -> list[LogEntry]:
    """The entries that tell a round: no dice or scores, and no fall that its blow already tells."""
    felled: set[str] = set()
    falls: dict[str, LogEntry] = {}
    for entry in entries:
        if entry.felled:
            felled.add(entry.actors[1])
        elif entry.kind == LogKind.EVENT and len(entry.actors) == 1 and entry.actors[0] in felled:
            falls[entry.actors[0]] = entry
    told = (entry for entry in entries if entry.kind not in (LogKind.ROUND, LogKind.DICE, LogKind.SCORES))
    return [entry for entry in told if entry not in falls.values()]


def recap(combat: Combat, play: Play, entries: Sequence[LogEntry], fighter_id: str) -> Recap:
    """Sum up a fighter's last played round, from that round's log entries."""
    fight, number = play.fight, last_played_round(play.fight)
    opening = next((one.opening for one in play.records if one.opening.round == number), None)
    if opening is None or fighter_id not in opening.fighters:
        return Recap()
    before = opening.fighters[fighter_id]
    blows = [entry for entry in entries if entry.kind == LogKind.BLOW and fighter_id in entry.actors]
    did: tuple[Label, ...] = ()
    if given := [blow for blow in blows if blow.actors[0] == fighter_id]:
        did = _blows_given(fight, given)
    elif used := fight.fighters[fighter_id].used[len(before.used) :]:
        did = phrase("used {item}", item=isolated(used[0])), phrase("used an item")
    elif found := [one.thing for one in fight.fighters[fighter_id].moved[len(before.moved) :] if one.gained]:
        did = phrase("picked up {item}", item=found[0].label), phrase("picked up")
    elif before.present and (number < fight.round or any(one.fighter == fighter_id for one in fight.played)):
        opening = opening.fork()  # A player may have declared after the round's first die.
        opening.declarations |= fight.previous if number < fight.round else fight.declarations
        declared = opening.declarations[fighter_id]
        did = (
            (phrase("no blow"),)
            if declared.targets and not combat.is_idle(declared)
            else (combat.intent(opening, before), phrase("no blow"))
        )
    rolled = frozenset(roll.purpose for blow in given for roll in blow.rolls if roll.fighter == fighter_id)
    lost = fight.fighters[fighter_id].wounds - before.wounds
    return Recap(did, lost, tuple(blow.text for blow in blows), rolled)


def carried_over_warning(combat: Combat, fight: Fight, fighter: Fighter) -> Badge | None:
    """For a fighter run by hand, if what it declared last round needs a second look."""
    before, now = fight.previous.get(fighter.id), fight.declarations.get(fighter.id)
    if before is None or now is None or fighter.tactic or fight.played or not fighter.present:
        return None
    if combat.is_idle(before) and combat.is_idle(now):
        return Badge(
            phrase("still waiting"),
            phrase("This declaration was carried over, and does nothing."),
            Tone.ALERT,
        )
    lost = tuple(fight.fighters[key].name for key in before.targets if not fight.fighters[key].present)
    if lost and now.targets:
        return Badge(phrase("new target"), phrase("{name} is out of the fight", name=lost), Tone.ALERT)
    return None


def _blows_given(fight: Fight, blows: Sequence[LogEntry]) -> tuple[Label, ...]:
    by_target: dict[str, list[LogEntry]] = {}
    for blow in blows:
        by_target.setdefault(blow.actors[1], []).append(blow)
    named = tuple(_outcome(own, isolated(fight.fighters[key].name))[0] for key, own in by_target.items())
    return phrase("{list}", list=named), _outcome(blows, "")[1]


def _outcome(blows: Sequence[LogEntry], target: str) -> tuple[Label, Label]:
    """What came of these blows, in two wordings: with the target's name, and without."""
    hits = [damage for damage in map(damage_of, blows) if damage is not None]
    if not hits:
        return phrase("missed {target}", target=target), phrase("missed")
    short = phrase("hit for {damage}", damage=sum(hits))
    if any(blow.felled for blow in blows):
        return phrase("felled {target}", target=target), short
    return phrase("hit {target} for {damage}", target=target, damage=sum(hits)), short
