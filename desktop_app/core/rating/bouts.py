"""Sheets against sparring foes, all on the same dice, so that a small gap between two of them shows."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from itertools import starmap
from math import hypot, sqrt
from operator import add
from statistics import fmean
from typing import NamedTuple

from desktop_app.core.base import limits
from desktop_app.core.base.paths import replaced
from desktop_app.core.fight.conditions import DEAD, DISTANT
from desktop_app.core.fight.rounds import is_decided, new_fight
from desktop_app.core.fight.sides import FOES, HEROES
from desktop_app.core.fight.state import BY_HAND, Fight, Fighter
from desktop_app.core.forecast.estimate import Chance
from desktop_app.core.forecast.simulation import ends_of, unattended, winner
from desktop_app.core.forecast.stopping import STAGES
from desktop_app.core.forecast.workers import Player, Series
from desktop_app.core.game import Game
from desktop_app.core.sheets.character import Character, HouseRules

MARGIN = 0.02  # of a rating or a gain that is known, at 95% confidence
_ERRORS = 2  # standard errors in a margin
_NOT_IN_A_FIGHT = {"budget", "limits"}  # of the house rules
_RATED = "rated"
_APART = 10**9  # between the dice of one foe and the next, so that their luck is not shared


class Entrant(NamedTuple):
    """A sheet as it stands, with its plan, under some house rules."""

    sheet: Character
    rules: HouseRules


class Gain(NamedTuple):
    """The gap between two ratings."""

    value: float
    margin: float

    @property
    def is_clear(self) -> bool:
        """Whether luck alone would seldom part the two so far."""
        return abs(self.value) > self.margin


class _Record(NamedTuple):
    """The bouts against one foe."""

    won: int = 0  # a bit for each, the first lowest
    rounds: int = 0
    deaths: int = 0
    endless: int = 0
    squares: int = 0  # the sum of each one's rounds squared


@dataclass(frozen=True, slots=True)
class Standing:
    """How an entrant has fared, after so many fights against each foe."""

    fights: int
    records: tuple[_Record, ...]

    def __add__(self, later: Standing) -> Standing:
        def joined(first: _Record, second: _Record) -> _Record:
            return _Record(*map(add, first, second._replace(won=second.won << self.fights)))

        return Standing(self.fights + later.fights, tuple(map(joined, self.records, later.records)))

    @property
    def wins(self) -> list[Chance]:
        """Against each foe. A draw or a fight with no end is not a win."""
        return [Chance(record.won.bit_count(), self.fights) for record in self.records]

    @property
    def endless(self) -> list[Chance]:
        return [Chance(record.endless, self.fights) for record in self.records]

    @property
    def rating(self) -> float:
        """The mean chance to win, from 0 to 1."""
        return fmean(chance.value for chance in self.wins)

    @property
    def margin(self) -> float:
        return hypot(*(chance.margin for chance in self.wins)) / len(self.records)

    @property
    def mean_rounds(self) -> float:
        return fmean(record.rounds for record in self.records) / self.fights

    @property
    def rounds_margin(self) -> float:
        spreads = (record.squares - record.rounds**2 / self.fights for record in self.records)
        return _ERRORS * sqrt(max(0.0, sum(spreads))) / (self.fights * len(self.records))

    @property
    def deaths(self) -> Chance:
        """The entrant's own."""
        return Chance(sum(record.deaths for record in self.records), self.fights * len(self.records))

    def gain_over(self, other: Standing) -> Gain:
        """From the fights that both have played. Only those that ended differently carry any luck."""
        fights = min(self.fights, other.fights)
        shared, bouts = (1 << fights) - 1, fights * len(self.records)
        pairs = [(mine.won, its.won) for mine, its in zip(self.records, other.records, strict=True)]
        gained = sum((mine & ~its & shared).bit_count() for mine, its in pairs)
        lost = sum((its & ~mine & shared).bit_count() for mine, its in pairs)
        # One more, so that a few fights that all ended alike prove nothing.
        spread = gained + lost + 1 - (gained - lost) ** 2 / bouts
        return Gain((gained - lost) / bouts, _ERRORS * sqrt(spread) / bouts)


class Ring:
    """Plays entrants against the same foes, and remembers their fights."""

    def __init__(self, player: Player, foes: Sequence[Character], first: int = 0) -> None:
        """Fights are numbered from `first`, so another ring can have other dice."""
        self._player, self._first, rules = player, first, player.game.rules()
        self._foes = tuple(unhurt(player.game, foe, rules) for foe in foes)
        self._foes_key = _digest(*(foe.model_dump_json() for foe in self._foes))
        self._standings: dict[bytes, Standing] = {}
        self.rounds = 0  # played in all: a measure of work that is the same on any machine

    def play(self, entrants: Sequence[Entrant], fights: int) -> list[Standing]:
        """Each one's standing, once it has met each foe at least so many times."""
        keys = [
            _digest(sheet.model_dump_json(), rules.model_dump_json(exclude=_NOT_IN_A_FIGHT))
            for sheet, rules in entrants
        ]
        unplayed = Standing(0, (_Record(),) * len(self._foes))
        series = {
            key: Series(
                _play,
                _Bouts(entrant, self._foes),
                range(self._first + done, self._first + fights),
                key + self._foes_key,
            )
            for key, entrant in zip(keys, entrants, strict=True)
            if (done := self._standings.get(key, unplayed).fights) < fights
        }
        for key, more in zip(series, self._player.play(list(series.values())), strict=True):
            self._standings[key] = self._standings.get(key, unplayed) + more
            self.rounds += sum(record.rounds for record in more.records)
        return [self._standings[key] for key in keys]


def _digest(*texts: str) -> bytes:
    return blake2b("\n".join(texts).encode(), digest_size=16).digest()


def compare(
    player: Player, entrants: Sequence[Entrant], foes: Sequence[Character]
) -> Iterator[list[Standing]]:
    """Each entrant's standing after each stage, until every rating is known."""
    ring = Ring(player, foes)
    for fights in STAGES:
        yield (standings := ring.play(entrants, fights))
        if all(standing.margin <= MARGIN for standing in standings):
            return


def unhurt(game: Game, sheet: Character, rules: HouseRules) -> Character:
    """The sheet after a long rest, with no wound or condition."""
    alive = replaced(sheet, wounds=0, dead=False, conditions=())
    rested: Character = game.sheets.rest(alive, rules, limits.FIGURE)
    return rested


def bout(game: Game, entrant: Entrant, foe: Character) -> Fight:
    """A duel. One who shoots stays at a distance, beside a copy of the foe, against two more."""
    combat, (sheet, rules) = game.combat, entrant

    def copy_of_foe(key: str, side: str) -> Fighter:
        fighter = combat.enlist(key, foe.name, side, foe, rules)
        return fighter if foe.plan else fighter._replace(tactic=foe.tactic)

    rated = combat.enlist(_RATED, sheet.name, HEROES, sheet, rules)._replace(tactic=BY_HAND, flees_below=0)
    others = [("foe", FOES)]
    if game.advice.shoots(sheet):
        rated = rated._replace(conditions=frozenset({DISTANT}))
        others += [("second foe", FOES), ("ally", HEROES)]
    return new_fight(combat, rules, combat.scene(), [rated, *starmap(copy_of_foe, others)])


@dataclass
class _Bouts:
    """One entrant's. They are set up by whichever process plays them, once for all its batches."""

    entrant: Entrant
    foes: Sequence[Character]
    starts: Sequence[Fight] = ()


def _play(game: Game, bouts: _Bouts, seed: int, numbers: Iterable[int]) -> Standing:
    if not bouts.starts:
        entrant = bouts.entrant._replace(sheet=unhurt(game, *bouts.entrant))
        bouts.starts = [unattended(game.combat, bout(game, entrant, foe)) for foe in bouts.foes]
    starts = bouts.starts
    records, fights = [[0, 0, 0, 0, 0] for _ in starts], 0
    for number in numbers:
        for place, (start, record) in enumerate(zip(starts, records, strict=True)):
            (end,) = ends_of(game.combat, start, seed, (number + place * _APART,))
            record[0] |= (winner(end) == HEROES) << fights
            record[1] += end.round - start.round
            record[2] += DEAD in end.fighters[_RATED].conditions
            record[3] += not is_decided(end)
            record[4] += (end.round - start.round) ** 2
        fights += 1
    return Standing(fights, tuple(starmap(_Record, records)))
