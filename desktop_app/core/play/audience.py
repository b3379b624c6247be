"""All that the players may know of a fight. The players' screen draws this, and nothing else."""

from collections.abc import Iterable
from typing import NamedTuple

from desktop_app.core.fight import rounds
from desktop_app.core.fight.combat import Combat, Vitality
from desktop_app.core.fight.conditions import ARRIVING, DEAD, GONE, HIDDEN, OUT, REMOVED
from desktop_app.core.fight.log import Kind, LogEntry
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.text import Label, phrase

_UNSEEN = frozenset({HIDDEN, ARRIVING, REMOVED})
_TOLD = (Kind.BLOW, Kind.EVENT, Kind.ALERT, Kind.RULING, Kind.END)
_STATES = (
    (0.0, phrase("unhurt")),
    (0.25, phrase("grazed")),
    (0.5, phrase("wounded")),
    (0.75, phrase("badly wounded")),
    (1.0, phrase("barely standing")),
)


class Seen(NamedTuple):
    name: str
    words: tuple[Label, ...]  # its state and conditions
    standing: bool
    health: tuple[int, Vitality] | None = None  # a hero's wounds
    intent: Label = ""  # a hero's declaration


class Audience(NamedTuple):
    heading: Label
    heroes: tuple[Seen, ...]
    others: tuple[Seen, ...]
    order: tuple[tuple[str, bool], ...]  # each name, and whether it has acted
    story: tuple[Label, ...]  # of the latest round that has one


def audience(combat: Combat, fight: Fight, log: Iterable[LogEntry], *, started: bool) -> Audience:
    seen = {key: one for key, one in fight.fighters.items() if _UNSEEN.isdisjoint(one.conditions)}
    order: list[tuple[str, bool]] = []
    if fight.begun and (fight.played or not fight.entering):
        order += [(seen[slot.fighter].name, True) for slot in fight.played if slot.fighter in seen]
        coming = (fight.fighters[slot.fighter] for slot in fight.agenda)
        order += [(fighter.name, False) for fighter in coming if fighter.present]
    told = [
        entry
        for entry in log
        if entry.public
        and entry.kind in _TOLD
        and not any(
            actor not in fight.fighters or HIDDEN in fight.fighters[actor].conditions
            for actor in entry.actors
        )
    ]
    over = started and rounds.is_decided(fight)
    return Audience(
        rounds.verdict(fight) if over else combat.round_name.fill(number=fight.round),
        tuple(_hero(combat, fight, one, seen, over) for one in seen.values() if one.hero),
        tuple(_other(combat, fight, one) for one in seen.values() if not one.hero),
        tuple(order),
        tuple(
            entry.public
            for entry in told
            if entry.round >= min(told[-1].round, fight.round - (not fight.begun))
        ),
    )


def held_conditions(combat: Combat, fighter: Fighter) -> list[str]:
    """Those worth naming, in the game's order: for someone who has left the fight, only how."""
    held = fighter.conditions & GONE or fighter.conditions
    return [key for key in combat.all_conditions() if key in held and not (key == OUT and DEAD in held)]


def _condition_words(combat: Combat, fighter: Fighter) -> tuple[Label, ...]:
    return tuple(combat.all_conditions()[key].label for key in held_conditions(combat, fighter))


def _hero(combat: Combat, fight: Fight, fighter: Fighter, seen: dict[str, Fighter], over: bool) -> Seen:
    declaration = fight.declarations.get(fighter.id)
    declares = (
        fighter.present and not over and declaration and all(key in seen for key in declaration.targets)
    )
    health = fighter.wounds, combat.vitality(fighter.sheet, fight.rules)
    intent = combat.intent(fight, fighter) if declares else ""
    return Seen(fighter.name, _condition_words(combat, fighter), fighter.present, health, intent)


def _other(combat: Combat, fight: Fight, fighter: Fighter) -> Seen:
    lost = fighter.wounds / combat.vitality(fighter.sheet, fight.rules).full
    state = [word for most, word in _STATES if lost <= most][:1] if fighter.present else []
    return Seen(fighter.name, (*state, *_condition_words(combat, fighter)), fighter.present)
