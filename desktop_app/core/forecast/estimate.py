"""What a tally says: chances with their margins of error, and a verdict."""

from bisect import bisect_left
from itertools import accumulate, pairwise
from math import sqrt
from typing import NamedTuple

from desktop_app.core.base.round_names import RoundNames
from desktop_app.core.base.scores import divide_up
from desktop_app.core.base.text import Phrase, decimal, percent, phrase, tr
from desktop_app.core.fight.combat import AGGRESSIVE, TACTIC_NAMES
from desktop_app.core.fight.conditions import GONE, HIDDEN, REMOVED
from desktop_app.core.fight.sides import party_side
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.forecast.simulation import ROUND_CAP, Tally

_Z = 1.96  # 95% confidence
_FEWEST_BARS, _MOST_BARS = 8, 20


class Chance(NamedTuple):
    times: float
    fights: int

    @property
    def value(self) -> float:
        return self.times / self.fights if self.fights else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's interval, which unlike the textbook one is not empty when every fight ends alike."""
        return self.bound(-_Z), self.bound(_Z)

    def bound(self, errors: float) -> float:
        """The end of Wilson's interval that is so many standard errors above the value, or below."""
        reach = errors * sqrt(self.times * (1 - self.value) + errors**2 / 4)
        return min(1.0, max(0.0, (self.times + errors**2 / 2 + reach) / (self.fights + errors**2)))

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

# Where each verdict of the scale begins, and where the last one ends.
_DEFEAT_EDGES = (0.0, 0.02, 0.1, 0.35, 1.0)  # the chance that the party does not win
_FALLEN_EDGES = (0.0, 0.1, 0.35, 0.7, 1.0)  # the mean share of the party that falls


def _on_the_scale(value: float, edges: tuple[float, ...]) -> float:
    bands = enumerate(pairwise(edges))
    return next(
        (band + (value - low) / (high - low) for band, (low, high) in bands if value < high), len(SCALE)
    )


class Forecast(NamedTuple):
    fight: Fight  # as it was given
    tally: Tally  # empty for an encounter that no evening reached
    rounds: RoundNames

    @property
    def fights(self) -> int:
        return self.tally.fights

    @property
    def wins(self) -> dict[str, Chance]:
        sides = (fighter.side for fighter in self.fight.everyone() if REMOVED not in fighter.conditions)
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
        return (played + self.tally.undecided * ROUND_CAP) / max(1, self.tally.fights)

    @property
    def heroes(self) -> list[Fighter]:
        """The players' characters who are still in the fight."""
        return [fighter for fighter in self._standing() if fighter.hero]

    @property
    def party(self) -> str | None:
        """The side that the verdict is for: that of the first hero, even a fallen one."""
        return party_side(self.fight)

    def falls(self, fighter: Fighter) -> Chance:
        return self._chance(self.tally.falls[fighter.id])

    def dies(self, fighter: Fighter) -> Chance:
        return self._chance(self.tally.deaths[fighter.id])

    def death_text(self, fighter: Fighter) -> str:
        chance = self.dies(fighter)
        return tr("(killed: {chance})", chance=str(chance)) if chance.times else ""

    def length_text(self) -> str:
        rounds = decimal(self.fight.round - 1 + self.mean_rounds)
        return tr("{rounds} in all, on average: {amount}", rounds=self.rounds.plural, amount=rounds)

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
        if self.party is None or not self.tally.fights:
            return None
        return SCALE[min(int(self.danger()), len(SCALE) - 1)]

    def danger(self, errors: float = 0) -> float:
        """From 0 to 4, with the verdict's place in the scale as its whole part.

        With `errors`, what it would be if the truth lay so many standard errors above the estimate.
        """
        fights, party = self.tally.fights, self.party or ""
        defeat = Chance(fights - self.tally.wins[party] - self.tally.undecided, fights)
        falls = [self.tally.falls[hero.id] for hero in self.heroes if hero.side == party]
        fallen = Chance(sum(falls) / max(1, len(falls)), fights)
        return max(
            _on_the_scale(defeat.bound(errors), _DEFEAT_EDGES),
            _on_the_scale(fallen.bound(errors), _FALLEN_EDGES),
        )

    @property
    def verdict_is_clear(self) -> bool:
        """More fights would hardly change it."""
        low, high = (min(int(self.danger(errors)), len(SCALE) - 1) for errors in (-_Z, _Z))
        return low == high or self.verdict == STALEMATE

    @property
    def party_wins(self) -> Chance:
        return self._chance(self.tally.wins[self.party or ""])

    def outcomes(self) -> list[tuple[Phrase | str, Chance]]:
        """Each side's wins, then any other way in which fights ended."""
        others = (
            (phrase("Nobody left standing"), self.draws),
            (phrase("Undecided"), self.undecided),
        )
        return [*self.wins.items(), *((label, chance) for label, chance in others if chance.times)]

    def conduct(self) -> list[Phrase]:
        """How those who are run by hand were played."""
        by_hand = [fighter for fighter in self._standing() if not fighter.tactic]
        unplanned = tuple(fighter.named for fighter in by_hand if not fighter.sheet.plan)
        if not unplanned:
            return [phrase("Heroes play their plans.")] if by_hand else []
        if len(unplanned) == len(by_hand):
            return [
                phrase(
                    "With no plan on their sheets, heroes play the “{tactic}” tactic.",
                    tactic=TACTIC_NAMES[AGGRESSIVE],
                )
            ]
        return [phrase("Heroes play their plans. With none, and so aggressive: {names}.", names=unplanned)]

    def assumptions(self) -> list[Phrase]:
        standing, notes = self._standing(), self.conduct()
        if any(HIDDEN in fighter.conditions for fighter in standing):
            notes.append(phrase("Hidden fighters come out as soon as they can."))
        if self.fight.waves:
            notes.append(phrase("A wave comes in its round, or at once if its side has nobody left."))
        if self.tally.undecided:
            notes.append(
                phrase(
                    "A fight that goes on for another {rounds} is undecided.",
                    rounds=self.rounds.counted(ROUND_CAP),
                )
            )
        return notes

    def _standing(self) -> list[Fighter]:
        return [fighter for fighter in self.fight.everyone() if GONE.isdisjoint(fighter.conditions)]

    def _chance(self, count: int) -> Chance:
        return Chance(count, self.tally.fights)
