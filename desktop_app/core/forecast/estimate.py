"""What a tally says: chances with their margins of error, and a verdict."""

from bisect import bisect_left
from itertools import accumulate
from math import sqrt
from typing import NamedTuple

from desktop_app.core.fight.combat import AGGRESSIVE, TACTIC_NAMES
from desktop_app.core.fight.conditions import GONE, HIDDEN, REMOVED
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.forecast.simulation import ROUND_CAP, Tally
from desktop_app.core.scores import divide_up
from desktop_app.core.text import Phrase, decimal, percent, phrase, tr

_Z = 1.96  # 95% confidence
_FEWEST_BARS, _MOST_BARS = 8, 20


class Chance(NamedTuple):
    times: int
    fights: int

    @property
    def value(self) -> float:
        return self.times / self.fights

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's interval, which unlike the textbook one is not empty when every fight ends alike."""
        scale = self.fights + _Z**2
        middle = (self.times + _Z**2 / 2) / scale
        reach = _Z * sqrt(self.times * (1 - self.value) + _Z**2 / 4) / scale
        return max(0.0, middle - reach), min(1.0, middle + reach)

    @property
    def margin(self) -> float:
        return max(abs(end - self.value) for end in self.interval)

    def margin_text(self) -> str:
        return tr("± {amount}%", amount=decimal(max(self.margin * 100, 0.1), 1 if self.margin < 0.1 else 0))

    def __str__(self) -> str:
        return percent(self.value)


class Verdict(NamedTuple):
    id: str
    label: Phrase
    meaning: Phrase


EASY = Verdict("easy", phrase("Easy", "verdict"), phrase("The party should win, and stay on its feet."))
FAIR = Verdict("fair", phrase("Fair", "verdict"), phrase("The party should win, but someone may fall."))
HARD = Verdict("hard", phrase("Hard", "verdict"), phrase("Expect heroes to fall. The party could lose."))
DEADLY = Verdict("deadly", phrase("Deadly", "verdict"), phrase("The whole party may well go down."))
STALEMATE = Verdict("stalemate", phrase("Stalemate"), phrase("Most of the time, neither side can end it."))
SCALE = (EASY, FAIR, HARD, DEADLY)

# From the worst down: the chance of defeat, or else the mean share of the party that falls.
_THRESHOLDS = ((DEADLY, 0.35, 0.7), (HARD, 0.1, 0.35), (FAIR, 0.02, 0.1))


class Forecast(NamedTuple):
    fight: Fight  # as it was given
    tally: Tally  # of one fight at least
    wanted: int
    round_name: Phrase  # the game's own: "Pass {number}"

    @property
    def complete(self) -> bool:
        return self.tally.fights >= self.wanted

    @property
    def wins(self) -> dict[str, Chance]:
        fighters = self.fight.fighters.values()
        sides = (fighter.side for fighter in fighters if REMOVED not in fighter.conditions)
        return {side: self._chance(self.tally.wins[side]) for side in sides}

    @property
    def undecided(self) -> Chance:
        return self._chance(self.tally.undecided)

    @property
    def draws(self) -> Chance:
        """The last fighters fell together."""
        return self._chance(self.tally.fights - self.tally.undecided - self.tally.wins.total())

    @property
    def lengths(self) -> dict[int, float]:
        return {length: count / self.tally.fights for length, count in sorted(self.tally.lengths.items())}

    @property
    def mean_rounds(self) -> float:
        played = sum(length * count for length, count in self.tally.lengths.items())
        return (played + self.tally.undecided * ROUND_CAP) / self.tally.fights

    @property
    def heroes(self) -> list[Fighter]:
        """The players' characters who are still in the fight."""
        return [fighter for fighter in self._standing() if fighter.hero]

    @property
    def party(self) -> str | None:
        """The side that the verdict is for: that of the first hero, even a fallen one."""
        return next((fighter.side for fighter in self.fight.fighters.values() if fighter.hero), None)

    def falls(self, fighter: Fighter) -> Chance:
        return self._chance(self.tally.falls[fighter.id])

    def dies(self, fighter: Fighter) -> Chance:
        return self._chance(self.tally.deaths[fighter.id])

    def death_text(self, fighter: Fighter) -> str:
        chance = self.dies(fighter)
        return tr("(killed: {chance})", chance=str(chance)) if chance.times else ""

    def length_text(self) -> str:
        rounds = decimal(self.fight.round - 1 + self.mean_rounds)
        return tr("Rounds in all, on average: {rounds}", rounds=rounds)

    def endings(self) -> list[tuple[str, float]]:
        """The share of fights that end in each round, in even bins. The last takes the longest hundredth."""
        lengths, first = self.lengths, self.fight.round
        if not lengths:
            return []
        sums = list(accumulate(lengths.values()))
        usual = list(lengths)[bisect_left(sums, 0.99 * sums[-1])]
        size = divide_up(usual, _MOST_BARS)
        shares = [0.0] * max(_FEWEST_BARS, divide_up(usual, size))
        for length, share in lengths.items():
            shares[min((length - 1) // size, len(shares) - 1)] += share
        starts = range(first, first + size * len(shares), size)
        labels = [str(start) if size == 1 else f"{start}–{start + size - 1}" for start in starts]
        if max(lengths) > size * len(shares):
            labels[-1] = f"{starts[-1]}+"
        return list(zip(labels, shares, strict=True))

    @property
    def verdict(self) -> Verdict | None:
        if self.undecided.value >= 0.5:
            return STALEMATE
        if self.party is None:
            return None
        fights = self.tally.fights
        defeat = (fights - self.tally.wins[self.party] - self.tally.undecided) / fights
        falls = [self.tally.falls[hero.id] for hero in self.heroes if hero.side == self.party]
        fallen = sum(falls) / (len(falls) * fights) if falls else 0.0
        return next(
            (verdict for verdict, lost, down in _THRESHOLDS if defeat >= lost or fallen >= down), EASY
        )

    def outcomes(self) -> list[tuple[Phrase | str, Chance]]:
        """Each side's wins, then any other way in which fights ended."""
        others = (
            (phrase("Nobody left standing"), self.draws),
            (phrase("Undecided"), self.undecided),
        )
        return [*self.wins.items(), *((label, chance) for label, chance in others if chance.times)]

    def assumptions(self) -> list[Phrase]:
        standing, notes = self._standing(), []
        if any(not fighter.tactic for fighter in standing):
            notes.append(
                phrase("Fighters run by hand play the “{tactic}” tactic.", tactic=TACTIC_NAMES[AGGRESSIVE])
            )
        if any(HIDDEN in fighter.conditions for fighter in standing):
            notes.append(phrase("Hidden fighters come out as soon as they can."))
        if self.tally.undecided:
            notes.append(phrase("A fight that goes on for {cap} more rounds is undecided.", cap=ROUND_CAP))
        return notes

    def _standing(self) -> list[Fighter]:
        return [fighter for fighter in self.fight.fighters.values() if GONE.isdisjoint(fighter.conditions)]

    def _chance(self, count: int) -> Chance:
        return Chance(count, self.tally.fights)
