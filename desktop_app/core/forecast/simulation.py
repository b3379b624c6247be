"""Playing a fight to its end, again and again, with nobody at the table."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from random import Random

from desktop_app.core.dice.table import SeededTable, Table
from desktop_app.core.fight import rounds
from desktop_app.core.fight.combat import Combat, planned_tactic
from desktop_app.core.fight.conditions import ARRIVING, DEAD, FALLEN, HIDDEN
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.fight.waves import bring_in, due_waves
from desktop_app.core.game import Game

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
    start.change_everyone(_automatic)
    if start.begun:
        for fighter in fight.fighters.values():
            if HIDDEN in fighter.conditions:
                start.give(fighter.id, ARRIVING)
    combat.settle(start)
    if not start.begun:
        _open_round(combat, start)
    return start


def _automatic(fighter: Fighter) -> Fighter:
    if fighter.tactic and HIDDEN not in fighter.conditions:
        return fighter
    tactic = fighter.tactic or planned_tactic(fighter.sheet)
    return fighter._replace(tactic=tactic, conditions=fighter.conditions - {HIDDEN})


def _open_round(combat: Combat, fight: Fight) -> None:
    while fight.waves and (due := due_waves(fight)):
        for wave in due:
            bring_in(fight, wave)
    rounds.declare_all(combat, fight)


def play_out(combat: Combat, start: Fight, table: Table) -> Fight:
    """One possible end of an unattended fight, or where it stands at the cap."""
    fight, cap = start.fork(), start.round + ROUND_CAP
    heeded, last, declared = combat.heeded, None, {}
    while fight.round < cap and not rounds.is_decided(fight):
        if fight.round > start.round:
            seen = (fight.previous, *map(heeded, fight.fighters.values())) if heeded else None
            if seen and seen == last and not fight.waves:
                fight.declarations = declared.copy()
            else:
                _open_round(combat, fight)
                last, declared = seen, fight.declarations.copy()
        rounds.finish_round(combat, fight, table)
    return fight


def winner(end: Fight) -> str | None:
    sides = rounds.standing_sides(end)
    return sides[0] if len(sides) == 1 else None


def dice_for(seed: int, number: int) -> Table:
    """Each fight has dice of its own, so it is the same whichever process plays it."""
    return SeededTable(Random(f"{seed}/{number}"))


def ends_of(combat: Combat, start: Fight, seed: int, numbers: Iterable[int]) -> Iterator[Fight]:
    """Play an unattended fight once for each number."""
    return (play_out(combat, start, dice_for(seed, number)) for number in numbers)


def simulate(combat: Combat, start: Fight, seed: int, numbers: Iterable[int]) -> Tally:
    return tally_of(start.round, ends_of(combat, start, seed, numbers))


def count_outcomes(game: Game, fight: Fight, seed: int, numbers: Iterable[int]) -> Tally:
    """Simulate any fight, even one that the GM runs by hand."""
    return simulate(game.combat, unattended(game.combat, fight), seed, numbers)


def tally_of(first_round: int, ends: Iterable[Fight]) -> Tally:
    tally, fights, undecided = Tally(), 0, 0
    for end in ends:
        fights += 1
        if rounds.is_decided(end):
            tally.lengths[end.round - first_round] += 1
            if (side := winner(end)) is not None:
                tally.wins[side] += 1
        else:
            undecided += 1
        for fighter in end.fighters.values():
            if not FALLEN.isdisjoint(fighter.conditions):
                tally.falls[fighter.id] += 1
                if DEAD in fighter.conditions:
                    tally.deaths[fighter.id] += 1
    return tally + Tally(fights, undecided)
