"""The facts that the app writes in the journal. Each keeps the names of that day, with their ids."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from desktop_app.core.base.validation import Model
from desktop_app.core.fight.conditions import DEAD, FALLEN, FLED, SURRENDERED
from desktop_app.core.fight.log import LogEntry, LogKind
from desktop_app.core.fight.public import public_fight
from desktop_app.core.fight.rounds import standing_sides
from desktop_app.core.fight.state import Fight, Fighter


class Link(Model):
    id: str  # of a character or an encounter; empty if there is none
    name: str

    def __str__(self) -> str:
        return self.name


class BestBlow(Model):
    by: Link
    at: Link
    damage: int
    felled: bool


class Fought(Model):
    kind: Literal["fight"] = "fight"
    encounter: Link
    system: str
    rounds: int
    standing: tuple[str, ...]  # sides
    out: tuple[Link, ...]
    dead: tuple[Link, ...]
    best_blow: BestBlow | None
    fled: tuple[Link, ...] = ()
    surrendered: tuple[Link, ...] = ()
    changed_sides: tuple[Link, ...] = ()


class Looted(Model):
    kind: Literal["loot"] = "loot"
    taker: Link | None  # None for the stash
    goods: tuple[str, ...]


class Earned(Model):
    kind: Literal["points"] = "points"
    heroes: tuple[Link, ...]
    points: int
    reason: str
    fight: str = ""  # the id of the fight's own fact, if the reason is that fight's name


class Rest(Model):
    kind: Literal["rest"] = "rest"
    heroes: tuple[Link, ...]
    days: int


class Shown(Model):
    """What the GM sent to the players' screen."""

    kind: Literal["shown"] = "shown"
    title: str = ""
    text: str = ""  # plain words
    pictures: tuple[str, ...] = ()  # their keys in the campaign


class Pinned(Model):
    kind: Literal["pinned"] = "pinned"
    text: str


class Noted(Model):
    """For the GM alone: a note made in a fight, or the text of its rewards."""

    kind: Literal["note", "reward"] = "note"
    encounter: Link
    text: str


Happening = Annotated[Fought | Looted | Earned | Rest | Shown | Pinned | Noted, Field(discriminator="kind")]


class Fact(Model):
    id: str
    what: Happening


def fought(encounter: Link, system: str, fight: Fight, rounds: int, log: Sequence[LogEntry]) -> Fought:
    """A finished fight. The players may read this, so it tells only of those whom they saw."""
    fight = public_fight(fight)
    seen = fight.fighters
    fallen = sorted((one for one in seen.values() if one.conditions & FALLEN), key=lambda one: not one.hero)
    blows = [
        BestBlow(
            by=_link(seen[entry.actors[0]]),
            at=_link(seen[entry.actors[1]]),
            damage=damage,
            felled=entry.felled,
        )
        for entry in log
        if entry.kind == LogKind.BLOW and len(entry.actors) > 1 and seen.keys() >= set(entry.actors)
        if seen[entry.actors[0]].hero and (damage := int(entry.facts.get("damage") or 0)) > 0
    ]
    turns = [
        entry for entry in log if entry.kind == LogKind.RULING and entry.public and "left" in entry.facts
    ]
    first_sides = {entry.actors[0]: entry.facts["left"] for entry in reversed(turns)}
    standing = [one for one in seen.values() if FALLEN.isdisjoint(one.conditions)]
    return Fought(
        encounter=encounter,
        system=system,
        rounds=rounds,
        standing=tuple(standing_sides(fight)),
        out=tuple(_link(one) for one in fallen if DEAD not in one.conditions),
        dead=tuple(_link(one) for one in fallen if DEAD in one.conditions),
        best_blow=max(blows, key=lambda blow: (blow.damage, blow.felled), default=None),
        fled=tuple(_link(one) for one in standing if FLED in one.conditions),
        surrendered=tuple(_link(one) for one in standing if SURRENDERED in one.conditions),
        changed_sides=tuple(
            _link(one) for one in seen.values() if first_sides.get(one.id, one.side) != one.side
        ),
    )


def _link(fighter: Fighter) -> Link:
    return Link(id=fighter.character, name=fighter.name)
