"""The search, on made-up fights whose true danger is known, beside a search of every line-up."""

from collections import Counter
from functools import cache
from itertools import product
from math import exp
from random import Random

import pytest

from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.forecast.balance import Search, fair_count
from desktop_app.core.forecast.estimate import DEADLY, EASY, FAIR, HARD, Forecast
from desktop_app.core.forecast.groups import Group, distance
from desktop_app.core.forecast.simulation import Tally

HERO = Fighter("hero", "Ann", "Heroes", None, None, hero=True)
RATS_AND_OGRE = (Group("Rat", 3), Group("Ogre", 1))


@cache
def luck(number):
    return Random(number).random()


class MadeUpPlayer:
    """A rat weighs 1 and an ogre 3, half as much again when strong. A weight of `even` wins half the time."""

    def __init__(self, even):
        self.even, self.played = even, 0

    def build(self, lineup):
        weight = sum(one.amount * each * 1.5**one.strength for one, each in zip(lineup, (1, 3), strict=False))
        foes = {str(n): HERO._replace(id=str(n), side="Foes", hero=False) for n in range(lineup[0].amount)}
        return Fight(None, 1 / (1 + exp(6 * (1 - weight / self.even))), {"hero": HERO, **foes})

    def unplayed(self, fight):
        return Forecast(fight, Tally(), None)

    def extend(self, wanted):
        self.played += sum(total - forecast.fights for forecast, total in wanted)
        return [
            self.forecast(one.fight, sum(luck(n) < one.fight.scene for n in range(total)), total)
            for one, total in wanted
        ]

    def forecast(self, fight, lost, fights):
        wins = Counter(Heroes=fights - lost, Foes=lost)
        return Forecast(fight, Tally(fights, 0, wins, Counter({3: fights}), Counter(hero=lost)), None)

    def truth(self, lineup):
        fight = self.build(lineup)
        return self.forecast(fight, round(10**6 * fight.scene), 10**6)


@pytest.mark.parametrize(("even", "wanted"), [(30, HARD), (30, DEADLY), (20, FAIR), (5, FAIR), (12, HARD)])
def test_offers_have_their_verdict_and_the_first_is_about_the_smallest(even, wanted):
    player = MadeUpPlayer(even)
    *_, offers = Search(RATS_AND_OGRE, player.build, player, wanted).offers()
    assert {player.truth(offer.lineup).verdict for offer in offers} == {wanted}
    groups = ([Group(name, n, s) for n in range(1, 12) for s in (-1, 0, 1)] for name in ("Rat", "Ogre"))
    fitting = [lineup for lineup in product(*groups) if player.truth(lineup).verdict == wanted]
    smallest = min(distance(RATS_AND_OGRE, lineup) for lineup in fitting)
    assert distance(RATS_AND_OGRE, offers[0].lineup) <= smallest + 1


def test_losers_are_dropped_after_a_few_fights():
    player = MadeUpPlayer(60)
    next(Search(RATS_AND_OGRE, player.build, player, HARD).offers())
    assert player.played < 1000


def test_out_of_reach_the_nearest_is_offered_on_enough_fights():
    player = MadeUpPlayer(0.8)
    *_, (offer,) = Search(RATS_AND_OGRE, player.build, player, EASY).offers()
    assert offer.lineup == (Group("Rat", 1, -1), Group("Ogre", 0, offer.lineup[1].strength))
    assert (offer.forecast.verdict, offer.forecast.fights >= 120) == (HARD, True)


@pytest.mark.parametrize(("even", "counts"), [(1, {None}), (10, {4, 5, 6}), (500, {20})])
def test_a_fair_count(even, counts):
    player = MadeUpPlayer(even)
    assert fair_count(player.build, player, 20) in counts
