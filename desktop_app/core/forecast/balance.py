"""The smallest changes to the party's opponents that give a wanted verdict.

Each kind of change is a path of ever larger steps. The paths race on the same dice, the smallest change
first, and a line-up gets more fights only while they could still prove that it has the verdict.
"""

from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from functools import cache, partial
from itertools import takewhile
from math import sqrt
from typing import NamedTuple

from desktop_app.core.base import limits
from desktop_app.core.fight.state import Fight
from desktop_app.core.forecast.estimate import FAIR, SCALE, Forecast, Verdict
from desktop_app.core.forecast.groups import Group, Lineup, distance, paths_from, steps_towards
from desktop_app.core.forecast.workers import Player

OFFERS = 3
_SAMPLES = (8, 24, 60, 120, 200, 320, 500, 800)  # fights in all, each time that a line-up is played on
_FEWEST, _ROUGH, _USUAL, _MOST = 60, 120, 320, 800  # fights behind an offer

# In standard errors:
_SURE = 2.3  # between an offer and the edges of its verdict, so that another seed agrees
_SURER = 2.8  # the same, for a line-up that is taken with no choice given
_BAD_LUCK = 1.0  # that a line-up may have had so far, and still be played on
_WORSE_LUCK = 2.0  # the same, if nothing is found: all play on the same dice, and so share their luck

# Work is counted in fighters' rounds, and not in seconds, so that the same seed gives the same offers.
_WORK = 30_000  # for each offer wanted, and twice that to get near; then a search that has one ends
_MOST_WORK = 1_000_000  # after which one that has none gives up
_MOST_BASES = 10  # line-ups from which further changes are tried


class Offer(NamedTuple):
    lineup: Lineup
    forecast: Forecast


class _Standing(Enum):
    TOO_EASY, TOO_HARD, FITS, OPEN = auto(), auto(), auto(), auto()


class _Path(NamedTuple):
    lineups: list[Lineup]
    way: int  # 1 if they grow harder, −1 if easier


class Search:
    """One search, from a line-up and a function that makes the fight of any other."""

    def __init__(
        self, lineup: Lineup, build: Callable[[Lineup], Fight], player: Player, wanted: Verdict
    ) -> None:
        self._start, self._build, self._player = lineup, build, player
        self._wanted, self._band = wanted, SCALE.index(wanted)
        self._room = limits.FIGHTERS - len(build(lineup).everyone()) + sum(group.amount for group in lineup)
        self._steps = cache(partial(distance, lineup))
        self._tried: dict[Lineup, Forecast] = {}
        self._standings: dict[Lineup, _Standing] = {}
        self._offers: list[Lineup] = []
        self._work, self._limit = 0, _MOST_WORK
        self._places, self._sure, self._sample, self._luck = OFFERS, _SURE, _USUAL, _BAD_LUCK

    def offers(self) -> Iterator[list[Offer]]:
        """The best few offers, smallest change first, each time that they improve.

        If none is sure to give the verdict, then the nearest line-up alone, unless that is no change.
        """
        shown: list[Lineup] = []
        enough = _WORK * (2 + self._places)
        for drastic in (False, True):
            for _ in self._explore(drastic=drastic):
                if self._offers != shown:
                    shown, self._limit = self._offers, min(self._limit, max(enough, self._work * 5 // 4))
                    yield [Offer(lineup, self._tried[lineup]) for lineup in shown]
            if shown:
                return
            self._limit = self._work + _MOST_WORK // 2
        if (nearest := self._nearest(self._promise)) != self._start:
            yield [Offer(nearest, self._tried[nearest])]

    def best(self) -> Offer:
        """One line-up: the first, if it has the verdict; or else the best offer."""
        self._places, self._sure = 1, _SURER
        self._allow(_MOST, _WORSE_LUCK)
        self._finish([_Path([self._start], 1)])
        found = [] if self._standings[self._start] == _Standing.FITS else list(self.offers())
        return found[-1][0] if found else Offer(self._start, self._tried[self._start])

    def fair_count(self, most: int) -> int | None:
        """For a line-up of one of a kind: how many give the verdict, or the most that stay short of it."""
        self._sure = _BAD_LUCK
        self._allow(_ROUGH)
        amounts = range(1, min(most, self._room) + 1)
        self._finish([_Path([(self._start[0]._replace(amount=amount),) for amount in amounts], 1)])
        if not self._tried:
            return None

        def is_too_hard(lineup: Lineup) -> bool:
            return self._tried[lineup].danger() >= self._band + 1

        best = self._nearest(lambda one: (is_too_hard(one), self._gap(one), -one[0].amount), _FEWEST)
        return None if is_too_hard(best) else best[0].amount

    def _explore(self, *, drastic: bool) -> Iterator[None]:
        """Race the changes to the first line-up, then further changes to whatever has come closest."""
        self._allow(_USUAL)
        while self._start not in self._tried or self._needs_a_way():
            self._play([self._start])
        paths: list[_Path] = []
        bases: set[Lineup] = set()
        base: Lineup | None = self._start
        while base and self._work < self._limit and len(bases) < _MOST_BASES:
            bases.add(base)
            way = 1 if self._tried[base].danger() < self._band + 0.5 else -1
            fresh = list(paths_from(base, way, self._room, self._reach(), drastic=drastic))
            paths += (_Path(lineups, way) for lineups in fresh)
            yield from self._race(paths)
            if not self._offers:
                yield from self._look_again(paths)
            if fresh and not self._offers and self._is_short(fresh[-1][-1], way) and self._gap(base) > 0.5:
                break  # Not even every change at once is enough.
            near = (one for one in self._tried if self._steps(one) < self._reach())
            untaken = (one for one in near if one not in bases and self._is_new(one))
            base = min(untaken, key=self._promise, default=None)
        yield from self._look_again(paths)

    def _look_again(self, paths: list[_Path]) -> Iterator[None]:
        """Give more fights to the line-ups that were dropped narrowly."""
        self._allow(_MOST, _BAD_LUCK if self._offers else _WORSE_LUCK)
        yield from self._race(paths)
        self._allow(_USUAL)

    def _needs_a_way(self) -> bool:
        """Whether it is still unclear if the first line-up is too easy or too hard."""
        forecast = self._tried[self._start]
        unclear = forecast.danger(-_BAD_LUCK) < self._band + 0.5 < forecast.danger(_BAD_LUCK)
        return forecast.fights < (_ROUGH if unclear else _SAMPLES[1])

    def _finish(self, paths: list[_Path]) -> None:
        for _ in self._race(paths):
            pass

    def _race(self, paths: list[_Path]) -> Iterator[None]:
        """Play on, always with the smallest changes that are still in doubt."""
        while self._work < self._limit:
            smaller = steps_towards(self._offers[0], self._start) if self._offers else ()
            trimmed = (_Path([one], 1) for one in smaller if one != self._start)
            paths = [path for path in paths if self._next(path)]
            doubts = {one: self._rank(one) for one in map(self._next, (*paths, *trimmed)) if one}
            if not doubts:
                return
            self._play([lineup for lineup, rank in doubts.items() if rank == min(doubts.values())])
            yield

    def _rank(self, lineup: Lineup) -> float:
        """At a second look with nothing to offer yet, the likeliest goes before the smallest."""
        if self._sample == _MOST and not self._offers:
            return self._gap(lineup) if lineup in self._tried else 0
        return self._steps(lineup)

    def _next(self, path: _Path) -> Lineup | None:
        """The line-up to play next, in a bisection for the path's first one that is not short."""
        reach = self._reach()
        lineups = list(takewhile(lambda one: self._steps(one) <= reach, path.lineups))
        low, high, undecided = -1, len(lineups), None
        for place, lineup in enumerate(lineups):
            if self._is_short(lineup, path.way):
                low, undecided = place, None
            elif self._standings.get(lineup) == _Standing.OPEN and self._is_new(lineup):
                undecided = lineup  # The last goes first: if it is short, so are the others.
            elif lineup in self._tried or not self._is_new(lineup):
                high = place
                break
        if undecided:
            return undecided
        if high - low <= 1:
            return None
        return lineups[min(2 * low + 2, high - 1) if high == len(lineups) else (low + high) // 2]

    def _reach(self) -> int:
        """The most steps that a change may have, and still be worth offering."""
        steps = [self._steps(lineup) for lineup in self._offers]
        if len(steps) == self._places:
            return steps[-1] - 1
        return 2 * steps[0] + 3 if steps else 9 * self._room

    def _is_new(self, lineup: Lineup) -> bool:
        """False for an offer, or one that is just an offer taken further."""
        far = self._steps(lineup)
        return all(self._steps(one) + distance(one, lineup) != far for one in self._offers)

    def _is_short(self, lineup: Lineup, way: int) -> bool:
        return self._standings.get(lineup) == (_Standing.TOO_EASY if way > 0 else _Standing.TOO_HARD)

    def _play(self, lineups: Iterable[Lineup]) -> None:
        """Play more fights of each line-up, up to its next sample size."""
        known = {one: self._tried.get(one) or self._player.unplayed(self._build(one)) for one in lineups}
        wanted = [(one, next(total for total in _SAMPLES if total > one.fights)) for one in known.values()]
        for (lineup, before), after in zip(known.items(), self._player.extend(wanted), strict=True):
            self._tried[lineup], self._standings[lineup] = after, self._judge(after)
            rounds = after.mean_rounds + 2  # Setting a fight up and counting it cost about two.
            self._work += round((after.fights - before.fights) * len(after.fight.everyone()) * rounds)
        fitting = (one for one, standing in self._standings.items() if standing == _Standing.FITS)
        self._offers = []
        for lineup in sorted(fitting, key=lambda one: (self._steps(one), self._gap(one))):
            if lineup != self._start and len(self._offers) < self._places and self._is_new(lineup):
                self._offers.append(lineup)

    def _allow(self, sample: int, luck: float = _BAD_LUCK) -> None:
        """Set the most fights that a line-up may get. With more, those near an edge are open again."""
        self._sample, self._luck = sample, luck
        self._standings = {lineup: self._judge(forecast) for lineup, forecast in self._tried.items()}

    def _judge(self, forecast: Forecast) -> _Standing:
        def is_within(errors: float) -> bool:
            is_top = self._wanted == SCALE[-1]
            low, high = forecast.danger(-errors), forecast.danger(errors)
            return low >= self._band and (is_top or high < self._band + 1)

        if forecast.fights >= _FEWEST and forecast.verdict == self._wanted and is_within(self._sure):
            return _Standing.FITS
        # Errors shrink with the root of the fights played: this much margin now would be sure in the end.
        done = forecast.fights / self._sample
        if done < 1 and is_within(self._sure * sqrt(done) - self._luck * sqrt(1 - done)):
            return _Standing.OPEN
        is_easier = self._band > 0 and (self._wanted == SCALE[-1] or forecast.danger() < self._band + 0.5)
        return _Standing.TOO_EASY if is_easier else _Standing.TOO_HARD

    def _nearest(self, key: Callable[[Lineup], tuple[float, ...] | float], fights: int = _ROUGH) -> Lineup:
        """The line-up that stays the best of all that were tried, once it has been played enough."""
        while self._tried[best := min(self._tried, key=key)].fights < fights:
            self._play([best])
        return best

    def _gap(self, lineup: Lineup) -> float:
        return abs(self._tried[lineup].danger() - self._band - 0.5)

    def _promise(self, lineup: Lineup) -> float:
        return self._gap(lineup) + 0.05 * self._steps(lineup)


def fair_count(build: Callable[[Lineup], Fight], player: Player, most: int) -> int | None:
    """How many of a foe make a fair fight, up to `most`. None if even one is too many."""
    return Search((Group("", 1),), build, player, FAIR).fair_count(most)
