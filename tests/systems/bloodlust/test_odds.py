from itertools import product
from random import Random
from statistics import fmean, pstdev

import pytest

from desktop_app.core.dice.chances import distribution
from desktop_app.core.dice.table import SeededTable
from desktop_app.core.fight import rounds
from tests.systems.bloodlust.arena import (
    GAME,
    IDLE,
    attack,
    declared,
    god,
    person,
)

COMBAT = GAME.combat
TURNS = 1000
BEARER = {"weapons": ["poniard", "dagger"], "stats": {"speed": 18}, "wounds": 16}
BEARER["god_weapon"] = god("poniard", "multiple_quick_attack", "offensive_combination")
CLAD = {"armour": "studded_leather", "shield": "targe", "wounds": 15}


def duel_of(mine, theirs, a, b, rules=None):
    return declared([person("A", **a), person("B", **b)], {"A": mine, "B": theirs}, rules=rules)


def one_turn(start, table):
    """For A and then B: whether it hit, the damage that it did, and whether it fell."""
    fight = start.fork(logged=True)
    rounds.finish_round(COMBAT, fight, table)
    figures = []
    for name in "AB":
        blows = [entry.facts for entry in fight.log if entry.kind == "blow" and entry.actors[0] == name]
        hit, damage = any(blow["hit"] for blow in blows), sum(blow["damage"] for blow in blows)
        figures += [hit, damage, "out" in fight.fighters[name].conditions]
    return tuple(figures)


def exact(fight):
    odds = COMBAT.duel_odds(fight)
    return [odds[name][key] for name, key in product("AB", ("hits", "mean_damage", "falls"))]


@pytest.mark.parametrize(
    "fight",
    [
        duel_of(attack("quick"), attack("brutal"), {"wounds": 15, "skills": {"quick": 70}}, {"wounds": 22}),
        duel_of(
            attack("shot", range="long"),
            IDLE,
            {"weapons": ["bow"]},
            {"armour": "mail"},
            {"located_armour": True},
        ),
    ],
    ids=["the first blow can prevent the second", "located armour"],
)
def test_odds_equal_every_fall_of_the_dice_through_the_fight(fight):
    outcomes = distribution(lambda table: one_turn(fight, table))
    means = [sum(figures[place] * chance for figures, chance in outcomes.items()) for place in range(6)]
    assert exact(fight) == pytest.approx(means, abs=1e-9)


@pytest.mark.parametrize(
    "fight",
    [
        duel_of(attack("quick", second_option="quick", combination="dodge"), attack(), BEARER, CLAD),
        duel_of(attack(), attack(), CLAD, CLAD, {"located_armour": True, "location": "d100"}),
        duel_of(
            attack("quick"), {"option": "parry"}, BEARER, CLAD, {"located_armour": True, "location": "d10"}
        ),
        duel_of(
            attack("brutal"), attack("shot"), {"stats": {"speed": 1}, "wounds": 16}, {"weapons": ["bow"]}
        ),
    ],
    ids=["a flurry", "the same instant", "shared defences", "too slow"],
)
def test_odds_agree_with_simulation(fight):
    table = SeededTable(Random(1))
    samples = zip(*(one_turn(fight, table) for _ in range(TURNS)), strict=True)
    for figure, sample in zip(exact(fight), samples, strict=True):
        assert figure == pytest.approx(fmean(sample), abs=4 * pstdev(sample) / TURNS**0.5 + 1e-9)


def test_each_option_has_a_line_that_can_be_adopted():
    fight = duel_of(attack(), attack("brutal"), {}, {})
    odds = COMBAT.odds(fight, fight.fighters["A"])
    assert [line.declaration.option for line in odds.lines] == [
        "brutal",
        "normal",
        "quick",
        "feint",
        "parry",
        "dodge",
    ]
    assert [line.figures[0] for line in odds.lines] == pytest.approx([0.5, 0.6, 0.6, 0.7, 0, 0])
    assert [line.declaration.option for line in odds.lines if line.current] == ["normal"]
    assert str(odds.notes[0]) == "Normal attack: critical 6%, success 54%, failure 36%, fumble 4%."


@pytest.mark.parametrize(
    ("mine", "theirs", "advised"), [({}, {"wounds": 23}, "quick"), ({"wounds": 23}, {}, "dodge")]
)
def test_the_advice_is_to_finish_the_weak_first_and_to_defend_when_weak(mine, theirs, advised):
    fight = duel_of(attack(), attack(), mine, theirs)
    assert COMBAT.odds(fight, fight.fighters["A"]).advised.option == advised
