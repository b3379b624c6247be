"""Playing a fight to its end, again and again, with nobody at the table."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random

from desktop_app.core.fight import rounds
from desktop_app.core.fight.combat import AGGRESSIVE, Combat
from desktop_app.core.fight.conditions import ARRIVING, DEAD, FALLEN, HIDDEN
from desktop_app.core.fight.state import Fight
from desktop_app.core.table import SeededTable, Table

ROUND_CAP = 100


@dataclass(frozen=True, slots=True)
class Tally:
    """Whole counts only, so that the order in which tallies are added can't change their sum."""

    fights: int = 0
    undecided: int = 0
    wins: Counter[str] = field(default_factory=Counter)  # by side
    lengths: Counter[int] = field(default_factory=Counter)  # of decided fights, in rounds from the start
    falls: Counter[str] = field(default_factory=Counter)  # by fighter id
    deaths: Counter[str] = field(default_factory=Counter)

    def __add__(self, other: Tally) -> Tally:
        return Tally(
            self.fights + other.fights,
            self.undecided + other.undecided,
            self.wins + other.wins,
            self.lengths + other.lengths,
            self.falls + other.falls,
            self.deaths + other.deaths,
        )


def situation(fight: Fight) -> Fight:
    """All that a forecast depends on. Declarations count only once they are locked."""
    known = fight.fork()
    if not known.begun:
        known.declarations = {}
    return known


def unattended(combat: Combat, fight: Fight) -> Fight:
    """The fight as it stands, ready to go on with no GM: all have a tactic, and nobody stays hidden."""
    start = situation(fight)
    for fighter in fight.fighters.values():
        start.update(fighter.id, tactic=fighter.tactic or AGGRESSIVE)
        if HIDDEN in fighter.conditions:
            start.lift(fighter.id, HIDDEN)
            if start.begun:
                start.give(fighter.id, ARRIVING)
    combat.settle(start)
    if not start.begun:
        rounds.declare_all(combat, start)
    return start


def play_out(combat: Combat, start: Fight, table: Table) -> Fight:
    """One possible end of an unattended fight, or where it stands at the cap."""
    fight, cap = start.fork(), start.round + ROUND_CAP
    while fight.round < cap and not rounds.is_decided(fight):
        if fight.round > start.round:
            rounds.declare_all(combat, fight)
        rounds.finish_round(combat, fight, table)
    return fight


def simulate(combat: Combat, start: Fight, seed: int, numbers: Iterable[int]) -> Tally:
    """Play the fights with these numbers. Each has dice of its own, so it is the same whoever plays it."""
    tally, fights, undecided = Tally(), 0, 0
    for number in numbers:
        end = play_out(combat, start, SeededTable(Random(f"{seed}/{number}")))
        fights += 1
        if rounds.is_decided(end):
            tally.lengths[end.round - start.round] += 1
            if len(sides := rounds.standing_sides(end)) == 1:
                tally.wins[sides[0]] += 1
        else:
            undecided += 1
        for fighter in end.fighters.values():
            if not FALLEN.isdisjoint(fighter.conditions):
                tally.falls[fighter.id] += 1
                if DEAD in fighter.conditions:
                    tally.deaths[fighter.id] += 1
    return tally + Tally(fights, undecided)
