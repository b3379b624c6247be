from collections import Counter

import pytest

from desktop_app.core.forecast.estimate import Chance, Forecast
from desktop_app.core.forecast.simulation import Tally
from desktop_app.systems import load_game
from tests.samples import sample_fight

GAME = load_game("3d10")


def forecast(wins=100, losses=0, undecided=0, falls=0, lengths=None, first_round=1):
    fight = sample_fight(GAME)
    fight.round = first_round
    heroes, foes = dict.fromkeys(fighter.side for fighter in fight.fighters.values())
    lengths = Counter(lengths or {3: 100 - undecided})
    tally = Tally(
        100,
        undecided,
        Counter({heroes: wins, foes: losses}),
        lengths,
        Counter(dict.fromkeys(fight.fighters, falls)),
    )
    return Forecast(fight, tally, GAME.combat.rounds)


def test_the_margin_is_wilsons():
    assert Chance(50, 100).interval == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert Chance(0, 100).interval == pytest.approx((0, 0.0370), abs=1e-4)
    assert Chance(1000, 2000).margin_text() == "± 2.2%"


@pytest.mark.parametrize(
    ("counts", "verdict"),
    [
        ({"wins": 99, "losses": 1, "falls": 9}, "easy"),
        ({"wins": 97, "losses": 3}, "fair"),
        ({"falls": 10}, "fair"),
        ({"wins": 89, "losses": 11}, "hard"),
        ({"falls": 35}, "hard"),
        ({"wins": 60, "losses": 20}, "deadly"),
        ({"falls": 70}, "deadly"),
        ({"wins": 60, "undecided": 40}, "easy"),
        ({"wins": 50, "undecided": 50}, "stalemate"),
    ],
)
def test_verdicts(counts, verdict):
    assert forecast(**counts).verdict.id == verdict


def test_with_no_hero_there_is_no_verdict():
    result = forecast()
    for fighter_id in result.fight.fighters:
        result.fight.update(fighter_id, hero=False)
    assert result.verdict is None


def test_draws_and_undecided_fights_are_listed_only_if_there_are_any():
    assert len(forecast(60, 40).outcomes()) == 2
    others = forecast(60, 25, undecided=10).outcomes()[2:]
    assert [(str(label), chance.times) for label, chance in others] == [
        ("Nobody left standing", 5),
        ("Undecided", 10),
    ]


def test_endings_are_numbered_from_the_round_in_play():
    result = forecast(lengths={1: 50, 2: 49, 30: 1}, first_round=4)
    assert result.endings()[:3] == [("4", 0.5), ("5", 0.49), ("6", 0)]
    assert result.endings()[-1] == ("11+", 0.01)
    assert result.length_text() == "Passes in all, on average: 4.8"


def test_long_fights_are_counted_in_wider_bins():
    endings = forecast(lengths={2: 50, 60: 50}).endings()
    assert (endings[0], endings[-1], len(endings)) == (("1–3", 0.5), ("58–60", 0.5), 20)
