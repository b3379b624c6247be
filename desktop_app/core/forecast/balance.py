"""The smallest changes to the party's opponents that give a wanted verdict."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import NamedTuple, TypeAlias

from desktop_app.core.base import limits
from desktop_app.core.fight.state import Fight
from desktop_app.core.forecast.estimate import FAIR, SCALE, Forecast, Verdict
from desktop_app.core.forecast.groups import Group, Lineup, distance, stepped, steps_towards

# Plays so many fights of a fight, always from the same seed. It may raise to stop the search.
Player: TypeAlias = Callable[[Fight, range], Forecast]

_SAMPLES = (16, 48, 128, 320, 800)  # fights in all, for as long as a line-up may have the verdict
_ROUGH_SAMPLES = (16, 48, 160)  # for a fair count, of which a bestiary needs dozens
_SURE = 2.3  # standard errors between an offer and the edge of its band, so that another seed agrees
_PLAUSIBLE = 1.3
_LIKELY = 0.8  # any nearer to the edge, and the largest sample would seldom make it sure
_WORK = 250_000  # fighters in all the fights played: a search that finds nothing ends here
_MORE_WORK = 40_000  # for better offers, once there is one
OFFERS = 3


class Offer(NamedTuple):
    lineup: Lineup
    forecast: Forecast


class Search:
    """One search, from a line-up and a function that makes the fight of any other."""

    def __init__(
        self,
        lineup: Lineup,
        build: Callable[[Lineup], Fight],
        play: Player,
        wanted: Verdict,
        samples: Sequence[int] = _SAMPLES,
    ) -> None:
        self._start, self._build, self._play = lineup, build, play
        self._samples = samples
        self._wanted, self._band = wanted, SCALE.index(wanted)
        self._tried: dict[Lineup, Forecast] = {}
        self._work, self._limit, self._most = 0, _WORK, OFFERS
        self._room = limits.FIGHTERS - len(build(lineup).everyone()) + sum(group.amount for group in lineup)

    def offers(self, most: int = OFFERS) -> Iterator[list[Offer]]:
        """The best few offers, smallest change first, each time that they improve. None if out of reach."""
        self._most, self._limit = most, self._work + _WORK
        shown: list[Offer] = []
        for drastic in (False, True):
            for _ in self._explore(drastic=drastic):
                if (best := self._best(_SURE)) != shown:
                    self._limit = min(self._limit, self._work + _MORE_WORK)
                    yield (shown := best)
            if shown:
                return
            self._limit = self._work + _WORK // 2
        if best := self._best(0):
            yield best

    def candidates(self) -> Iterator[Lineup]:
        """Line-ups for a caller that wants one, and checks each on more fights. It searches only as asked."""
        start = self._play(self._build(self._start), range(self._samples[-3]))
        if start.danger(_SURE + 1) >= self._band and start.danger(-_SURE - 1) < self._band + 1:
            yield self._start
        for most in (1, OFFERS):
            *_, offers = [], *self.offers(most)
            yield from (offer.lineup for offer in offers or [self.nearest()])
            if not offers:
                return

    def nearest(self) -> Offer:
        """Of all that was tried, what came closest to the verdict."""
        lineup = min(self._tried, key=self._promise)
        return Offer(lineup, self._tried[lineup])

    def fair_count(self, most: int) -> int | None:
        """For a line-up of one of a kind: how many give the verdict, or the most that stay short of it."""
        more = [(self._start[0]._replace(amount=amount),) for amount in range(1, min(most, self._room) + 1)]
        for _ in self._bisect(more, 1):
            pass
        within = [lineup for lineup, forecast in self._tried.items() if forecast.danger() < self._band + 1]
        return min(within, key=lambda one: (self._gap(one), -one[0].amount))[0].amount if within else None

    def _explore(self, *, drastic: bool) -> Iterator[None]:
        """Try one kind of change at a time from the start, then from whatever has come closest."""
        done: set[Lineup] = set()
        self._forecast(self._start, stages=2)  # It is no offer, and only tells which way to go.
        yield  # An earlier call may have left offers.
        lineup = self._start
        while True:
            done.add(lineup)
            way = 1 if self._forecast(lineup).danger() < self._band + 0.5 else -1
            paths = list(stepped(lineup, way, self._room, drastic=drastic))
            for path in paths:
                yield from self._bisect(self._promising(path), way)
                yield from self._trim()
                if self._work > self._limit:
                    return
            if paths and self._short(paths[-1][-1], way) and not self._best(0):
                return  # Not even every change at once is enough.
            found = [distance(self._start, offer.lineup) for offer in self._best(_SURE)]
            left = [
                other
                for other in self._tried
                if other not in done and distance(self._start, other) < min(found, default=self._room * 9) + 1
            ]
            if not left or len(found) == self._most:
                return
            lineup = min(left, key=self._promise)

    def _promising(self, path: list[Lineup]) -> list[Lineup]:
        """Once there are offers enough, only a smaller change than the last of them is worth trying."""
        offers = self._best(_SURE)
        if len(offers) < self._most:
            return path
        limit = distance(self._start, offers[-1].lineup)
        return [lineup for lineup in path if distance(self._start, lineup) < limit]

    def _bisect(self, path: Sequence[Lineup], way: int) -> Iterator[None]:
        """Try line-ups along a path of ever larger changes, to find the first that is enough."""
        low, high = -1, len(path)
        for reach in count():
            if high - low <= 1:
                return
            place = min(2**reach - 1, high - 1) if high == len(path) else (low + high) // 2
            self._forecast(path[place])
            low, high = (place, high) if self._short(path[place], way) else (low, place)
            yield

    def _trim(self) -> Iterator[None]:
        """Take back any step of the best offer that it can do without."""
        best = None
        while (offers := self._best(_SURE)) and offers[0].lineup != best and self._work <= self._limit:
            best = offers[0].lineup
            for smaller in steps_towards(best, self._start):
                self._forecast(smaller)
                yield

    def _short(self, lineup: Lineup, way: int) -> bool:
        forecast = self._tried.get(lineup)
        if forecast is None or self._fits(forecast, _SURE):
            return False
        return (forecast.danger() - self._band - 0.5) * way < 0

    def _forecast(self, lineup: Lineup, stages: int | None = None) -> Forecast:
        if lineup not in self._tried:
            fight = self._build(lineup)
            forecast = self._play(fight, range(self._samples[0]))
            for total in self._samples[1:stages]:
                if not self._is_worth(forecast, total):
                    break
                more = self._play(fight, range(forecast.tally.fights, total))
                forecast = forecast._replace(tally=forecast.tally + more.tally)
            self._tried[lineup] = forecast._replace(wanted=forecast.tally.fights)
            self._work += forecast.tally.fights * len(fight.everyone())
        return self._tried[lineup]

    def _is_worth(self, forecast: Forecast, total: int) -> bool:
        """Whether playing up to so many fights could change what the search makes of a line-up."""
        if total == _SAMPLES[-1]:  # It costs more than all the others together.
            return self._fits(forecast, _LIKELY) and not self._fits(forecast, _SURE)
        return self._may_fit(forecast) and not self._fits(forecast, _SURE + 1)

    def _may_fit(self, forecast: Forecast) -> bool:
        return forecast.danger(_PLAUSIBLE) >= self._band and forecast.danger(-_PLAUSIBLE) < self._band + 1

    def _fits(self, forecast: Forecast, errors: float) -> bool:
        low, high = forecast.danger(-errors), forecast.danger(errors)
        return forecast.verdict == self._wanted and low >= self._band and (high < self._band + 1 or self._top)

    @property
    def _top(self) -> bool:
        return self._wanted == SCALE[-1]

    def _gap(self, lineup: Lineup) -> float:
        return abs(self._tried[lineup].danger() - self._band - 0.5)

    def _promise(self, lineup: Lineup) -> float:
        return self._gap(lineup) + 0.05 * distance(self._start, lineup)

    def _best(self, errors: float) -> list[Offer]:
        """Those that fit, leaving out any that is just a better one taken further."""
        fitting = [
            lineup
            for lineup, forecast in self._tried.items()
            if lineup != self._start and self._fits(forecast, errors)
        ]
        best: list[Lineup] = []
        start = self._start
        for lineup in sorted(
            fitting, key=lambda one: (distance(start, one) if errors else 0, self._gap(one))
        ):
            far = distance(start, lineup)
            if not any(distance(start, kept) + distance(kept, lineup) == far for kept in best):
                best.append(lineup)
        return [Offer(lineup, self._tried[lineup]) for lineup in best[: self._most]]


def fair_count(build: Callable[[Lineup], Fight], play: Player, most: int) -> int | None:
    """How many of a foe make a fair fight, up to `most`. None if even one is too many."""
    return Search((Group("", 1),), build, play, FAIR, _ROUGH_SAMPLES).fair_count(most)
