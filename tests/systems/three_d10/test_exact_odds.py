"""The fast odds against the recorded cases, and against brute force through the real fight."""

import json
from collections import Counter
from itertools import product
from random import Random

import pytest

from desktop_app.cli import main
from desktop_app.core.dice.chances import distribution
from desktop_app.core.dice.table import AnswerTable, SeededTable
from desktop_app.core.fight import rounds
from desktop_app.core.fight.log import LogKind
from desktop_app.systems.three_d10.dice import ROLL, roll, written_dice
from desktop_app.systems.three_d10.fight.odds.duel import duel_between
from desktop_app.systems.three_d10.fight.odds.exchange import exchanges
from desktop_app.systems.three_d10.fight.odds.rolls import shared_out, unrolled
from desktop_app.systems.three_d10.fight.state import Declaration, melee_attackers
from desktop_app.systems.three_d10.gear import Effect
from desktop_app.systems.three_d10.house_rules import Rules
from desktop_app.systems.three_d10.names import SCORES
from desktop_app.systems.three_d10.sheet import Sheet
from desktop_app.systems.three_d10.specials import SPECIALS
from tests.expectations import assert_contains, cases_in
from tests.systems.three_d10.arena import COMBAT, declared, does, fighter, spear, written
from tests.systems.three_d10.chaos import any_declaration, any_fight, with_any_effects


@pytest.mark.parametrize("case", cases_in("3d10-odds"))
def test_a_script_gives_the_recorded_odds(case, tmp_path, capsys):
    script = tmp_path / "script.json"
    script.write_text(json.dumps(case["script"]))
    assert main(["odds", str(script), "--json"]) == 0, capsys.readouterr().err
    assert_contains(json.loads(capsys.readouterr().out), case["expect"])


def thrown(dice, rules):
    answers = written_dice(list(dice), ROLL, len(dice), rules)
    return roll(AnswerTable({("", *key): face for key, face in answers.items()}), "", ROLL, len(dice), rules)


def throws(faces, rules):
    """For a die with only these faces: one way to throw each share of values, and its chance."""
    ways = {}
    for dice in product(faces, repeat=3):
        ways.setdefault(tuple(die.value for die in thrown(dice, rules)), []).append(dice)
    return [(same[0], len(same) / len(faces) ** 3) for same in ways.values()]


def played(start, table):
    """Hits, damage, effect and falls of A's blow at B, then of B's at A."""
    fight = start.fork(logged=True)
    rounds.finish_round(COMBAT, fight, table)
    for pair in (("A", "B"), ("B", "A")):
        blow = next(
            (entry.facts for entry in fight.log if entry.kind == LogKind.BLOW and entry.actors == pair), None
        )
        yield from (blow["hit"], blow["damage"], bool(blow["effect"])) if blow else (0, 0, 0)
        yield "out" in fight.fighters[pair[1]].conditions


def brute_force(fight, faces):
    sums = Counter()
    for (one, chance), (other, other_chance) in product(*(throws(each, fight.rules) for each in faces)):
        replies = {
            (name, *key): reply
            for name, dice in (("A", one), ("B", other))
            for key, reply in written_dice(list(dice), ROLL, 3, fight.rules).items()
        }
        for place, figure in enumerate(played(fight, AnswerTable(replies, SeededTable(Random(0))))):
            sums[place] += chance * other_chance * figure
    return list(sums.values())


def fast(fight, faces):
    rules, (one, other, *_) = fight.rules, fight.fighters.values()
    rolls = [
        shared_out([{thrown([face], rules)[0]: 1 / len(each) for face in each}] * 3, rules) for each in faces
    ]
    orders = [(fight.declarations[name].priority,) for name in "AB"]
    duel = duel_between(fight, one, other, melee_attackers(fight))
    [(dealt, taken)] = exchanges(duel, rolls[0], orders[0], rolls[1], orders[1])
    return [*dealt[:4], *taken[:4]]


def small_dice(random):
    faces = [written(value) for value in (*range(1, 11), 12, 15, 20)] + [[10, 1], [1, 10]]
    return [random.sample(faces, 3) for _ in "AB"]


def duel_with(special, random):
    """A and B, and a third who only waits to be a second target."""
    while True:
        fight = any_fight(random, "ABC")
        wishes = {
            "A": any_declaration(random, fight, targets=("B", "C"), special=special, resist=False),
            "B": any_declaration(random, fight, targets=("A",), resist=False),
            "C": any_declaration(random, fight, action="wait", special=None, resist=False),
        }
        fight.declarations = {
            name: COMBAT.make_legal(fight, fight.fighters[name], wish) for name, wish in wishes.items()
        }
        if fight.declarations["A"].special == special:
            return fight


@pytest.mark.parametrize("special", [None, *SPECIALS])
def test_the_odds_equal_brute_force_on_small_dice(special):
    random = Random(str(special))
    for _ in range(3):
        fight, faces = duel_with(special, random), small_dice(random)
        assert fast(fight, faces) == pytest.approx(brute_force(fight, faces), abs=1e-12)


@pytest.mark.parametrize("special", ["push_back", "disarm", "trip"])
@pytest.mark.parametrize("traits", [["spear"], ["spear", "useless_up_close"]])
def test_the_odds_equal_brute_force_inside_a_spear(special, traits):
    fight = declared(
        [fighter("A", spear(traits=traits, att=3, parry=1, damage=4)), fighter("B", disarm=3)],
        {"A": does("B", special=special, by="parry"), "B": does("A", special="disarm")},
        rules={"closed_in_damage": True},
    )
    fight.give("A", "closed_in")
    fight.update_status("A", close=("B",))
    faces = [[3, 6, [10, 8]], [[1, 5], 4, 9]]
    assert fast(fight, faces) == pytest.approx(brute_force(fight, faces), abs=1e-12)


@pytest.mark.parametrize("seed", range(24))
def test_the_odds_equal_brute_force_with_effects(seed):
    random = Random(seed)
    fight = with_any_effects(random, any_fight(random, "ABC"))
    for name, target in ("AB", "BA"):
        special = random.choice(("Own", "Own", "disarm", "careful_attack", "shield_bash", "mutilate"))
        action = random.choice(("attack",) * 6 + ("flee", "wait"))
        wish = any_declaration(random, fight, action=action, targets=(target,), special=special, resist=False)
        fight.declarations[name] = COMBAT.make_legal(fight, fight.fighters[name], wish)
    # The third can't act, and so only outnumbers B, or gangs up on it.
    fight.declarations["C"] = Declaration(SCORES, targets=("B",))
    fight.update(
        "C", sheet=Sheet(name="C", weapons=[{"name": "Pole", "reach": 9}]), effects=(), conditions=frozenset()
    )
    COMBAT.effects.give(fight, "C", Effect(name="Asleep", no_action=True), None)
    faces = small_dice(random)
    assert fast(fight, faces) == pytest.approx(brute_force(fight, faces), abs=1e-12)


def test_the_odds_count_the_gms_rulings():
    fight = declared([fighter("A"), fighter("B")], {"A": does("B"), "B": does("A")})
    fight.overruled = (("A", "att", "", 12), ("B", "init", "", 5), ("B", "damage", "1", 20))
    faces = [[2, 5, 9]] * 2
    assert fast(fight, faces) == pytest.approx(brute_force(fight, faces), abs=1e-12)


def test_a_wisdom_test_weighs_the_odds_with_and_without_the_mutilation():
    def hits(conditions, **keys):
        fight = declared(
            [fighter("A", conditions=conditions), fighter("B")], {"A": does("B", **keys), "B": does()}
        )
        return COMBAT.duel_odds(fight)["A"]["hits"]

    passes = 0.2 + 0.09 + 0.01  # Wisdom 5 needs 8: an 8 or a 9, a pushed 10, or a 1 then a 10
    assert hits(["mutilated"], resist=True) == pytest.approx(
        passes * hits([]) + (1 - passes) * hits(["mutilated"])
    )


@pytest.mark.parametrize(("sort_first_faces", "push"), [(True, True), (False, False)])
def test_the_table_of_rolls_is_that_of_the_dice(sort_first_faces, push):
    rules = Rules(sort_first_faces=sort_first_faces)
    rolls = unrolled(rules, push)
    expected = distribution(lambda table: tuple(die.value for die in roll(table, "", ROLL, 3, rules, push)))
    found = [rolls.chances[tuple(map(rolls.values.index, values))] for values in expected]
    assert found == pytest.approx(list(expected.values()), abs=1e-15)


def test_exploding_tens_lose_next_to_nothing_and_agree_with_simulation():
    fight = declared(
        [fighter("A", health=9), fighter("B", spear(), health=9)],
        {"A": does("B", att=9, special="trip"), "B": does("A", init=9)},
        rules={"exploding_tens": True},
    )
    assert unrolled(fight.rules, True).chances.sum() == pytest.approx(1, abs=1e-11)
    odds, table, passes = COMBAT.duel_odds(fight), SeededTable(Random(1)), 2000
    means = [
        sum(column) / passes for column in zip(*(played(fight, table) for _ in range(passes)), strict=True)
    ]
    chances = [
        odds["A"]["hits"],
        odds["A"]["effect"],
        odds["B"]["falls"],
        odds["B"]["hits"],
        odds["A"]["falls"],
    ]
    assert chances == pytest.approx([means[place] for place in (0, 2, 3, 4, 7)], abs=0.035)
    assert odds["A"]["mean_damage"] == pytest.approx(means[1], abs=0.4)
