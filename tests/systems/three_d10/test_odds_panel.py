"""What the odds panel shows, what it must not know, and its advice."""

import subprocess
import sys
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from desktop_app.core.dice.chances import distribution
from desktop_app.core.dice.table import AnswerTable, SeededTable
from desktop_app.core.fight import rounds
from desktop_app.core.tools import ToolContext
from desktop_app.systems.three_d10 import GAME
from desktop_app.systems.three_d10.fight.odds.exchange import exchanges
from desktop_app.systems.three_d10.names import ORDERS
from desktop_app.systems.three_d10.rules import SkillTest
from tests.systems.testing import Trying
from tests.systems.three_d10.arena import ATT_FIRST, COMBAT, DEF_FIRST, declared, does, fighter, spear, weapon
from tests.systems.three_d10.chaos import any_declaration, any_fight


def odds_of(fight, name="A"):
    return COMBAT.odds(fight, fight.fighters[name])


def figures(fight, name="A"):
    odds = odds_of(fight, name)
    [line] = [line for line in odds.lines if line.current]
    return {str(column.label): figure for column, figure in zip(odds.columns, line.figures, strict=True)}


def notes(fight):
    return [str(note) for note in odds_of(fight).notes]


def duel(*declaration, **keys):
    return declared(
        [fighter("A", health=8), fighter("B", health=8, tactic="aggressive")],
        {"A": does("B", *declaration, **keys)},
    )


def rolled(fight, **faces):
    fight = fight.fork()
    rounds.begin(COMBAT, fight)
    replies = {(name, "roll", die): face for name, three in faces.items() for die, face in enumerate(three)}
    rounds.enter(COMBAT, fight, AnswerTable(replies))
    return fight


def test_each_line_is_the_duel_with_that_order():
    fight = duel(special="trip")
    odds = odds_of(fight)
    assert [str(column.label) for column in odds.columns] == ["Hits", "Move", "Dmg", "Is hit", "Falls"]
    assert [line.declaration.priority for line in odds.lines] == list(ORDERS)
    for line in odds.lines:
        fight.declarations["A"] = line.declaration
        exact = COMBAT.duel_odds(fight)
        own = exact["A"]
        expected = (own["hits"], own["effect"], own["mean_damage"], exact["B"]["hits"], own["falls"])
        assert line.figures == pytest.approx(expected)


def test_a_drag_works_nothing_out_again():
    fight = duel()
    odds_of(fight)
    misses = exchanges.cache_info().misses
    for order in ORDERS:
        fight.declarations["A"] = fight.declarations["A"]._replace(priority=order)
        assert odds_of(fight).lines[ORDERS.index(order)].current
    assert exchanges.cache_info().misses == misses


def test_an_automatic_foe_is_taken_to_play_its_tactic_whatever_it_has_declared():
    fight = duel()
    before = odds_of(fight)
    fight.declarations["B"] = fight.declarations["B"]._replace(priority=DEF_FIRST, action="wait", targets=())
    assert odds_of(fight) == before
    assert "B plays its tactic (Aggressive)" in notes(fight)


def test_a_foe_played_by_hand_is_taken_as_declared():
    def hits(**dice):
        return figures(declared([fighter("A"), fighter("B")], {"A": does("B"), "B": does("A", **dice)}))[
            "Hits"
        ]

    assert hits(defence=9) < hits(defence=2)


def test_after_the_roll_the_fighters_own_dice_count_and_never_the_foes():
    fight = declared([fighter("A", spear()), fighter("B", tactic="quick")], {"A": does("B")})
    lucky, unlucky = (rolled(fight, A=(6, 5, 4), B=faces) for faces in ((9, 9, 9), (2, 2, 2)))
    assert "closed_in" in lucky.fighters["A"].conditions
    assert odds_of(lucky) == odds_of(unlucky)
    assert figures(rolled(fight, A=(9, 9, 9), B=(2, 2, 2)))["Hits"] > figures(unlucky)["Hits"]
    assert "With the dice rolled" in notes(lucky)
    assert not odds_of(lucky).advice


def test_in_mid_pass_a_foe_who_has_struck_strikes_no_more_and_then_comes_the_next_pass():
    fight = rolled(duel(), A=(3, 3, 3), B=(5, 5, 5))
    rounds.act(COMBAT, fight, AnswerTable({}))
    assert list(figures(fight)) == ["Hits", "Dmg", "Fells"]
    assert notes(fight.fork())[0] == "With the dice rolled"
    ahead = odds_of(fight, "B")
    assert str(ahead.notes[0]) == "Next pass, as things stand"
    assert all(line.declaration is None for line in ahead.lines)


def test_a_foe_tripped_in_this_pass_is_still_expected_to_strike():
    fight = rolled(duel(), A=(3, 3, 3), B=(2, 2, 2))
    upright = figures(fight)["Is hit"]
    fight.give("B", "prone")
    assert 0 < figures(fight)["Is hit"] < upright


def crowd(**declarations):
    fighters = [fighter("A"), fighter("B"), fighter("B2"), fighter("B3", weapon(damage=9))]
    return declared(fighters, {name: declarations.get(name, does()) for name in ("A", "B", "B2", "B3")})


def test_in_a_crowd_the_others_lower_def_and_the_notes_say_so():
    alone, pressed = crowd(A=does("B"), B=does("A")), crowd(A=does("B"), B=does("A"), B2=does("A"))
    assert figures(pressed)["Is hit"] > figures(alone)["Is hit"]
    assert "Other attackers only lower DEF" in notes(pressed)
    assert notes(alone) == ["Tens pushed"]


def test_if_the_target_strikes_elsewhere_the_worst_attacker_is_counted():
    assert "Struck by B3, each blow counted apart" in notes(crowd(A=does("B"), B2=does("A"), B3=does("A")))


def test_a_fighter_with_no_target_is_shown_what_it_risks():
    assert list(figures(crowd(B2=does("A")))) == ["Is hit", "Dmg taken", "Falls"]
    assert not odds_of(crowd()).lines
    assert notes(crowd()) == ["Strikes no blow, and none is expected."]


def test_advice_names_order_defence_and_special_with_a_reason():
    fight = declared(
        [fighter("A", dodge=0, riposte=3, health=99), fighter("B", health=99)],
        {"A": does("B", init=9, by="dodge"), "B": does("A")},
    )
    odds = odds_of(fight)
    assert odds.advised.defence == "parry"
    assert [line.declaration.priority for line in odds.lines if line.advised] == [odds.advised.priority]
    assert "instead of" in str(odds.advice)
    fight.declarations["A"] = odds.advised
    assert odds_of(fight).advised is None
    assert str(odds_of(fight).advice).startswith("Best as declared: ")


def test_advice_is_to_dodge_what_cannot_be_parried_and_to_strike_an_idle_foe_hard():
    rhino = fighter("B", weapon(traits=["unparryable"]))
    assert (
        odds_of(declared([fighter("A", parry=10), rhino], {"A": does("B"), "B": does("A")})).advised.defence
        == "dodge"
    )
    assert odds_of(crowd(A=does("B", defence=9))).advised.priority[0] == "att"


@given(st.integers())
@settings(max_examples=15)
def test_there_are_odds_at_every_moment_and_what_they_offer_is_legal(seed):
    random = Random(seed)
    fight = any_fight(random, ("A", "B", "B2"))
    for each in fight.present():
        fight.declarations[each.id] = COMBAT.make_legal(fight, each, any_declaration(random, fight))
    fight.update("B2", tactic="careful")
    odds = odds_of(fight)
    for offered in (odds.advised, *(line.declaration for line in odds.lines)):
        assert offered is None or not list(COMBAT.faults(fight, fight.fighters["A"], offered))
    table = SeededTable(random)
    rounds.begin(COMBAT, fight)
    rounds.enter(COMBAT, fight, table)
    while rounds.act(COMBAT, fight, table):
        for each in fight.present():
            odds = odds_of(fight, each.id)
            for line in odds.lines:
                chances = [
                    figure
                    for column, figure in zip(odds.columns, line.figures, strict=True)
                    if column.is_chance
                ]
                assert all(0 <= chance < 1 + 1e-9 for chance in chances)


def pushing(fight, purpose, *faces):
    table = AnswerTable({("A", purpose, die): face for die, face in enumerate(faces)})
    return str(COMBAT.choice_odds(fight, table, ("A", f"push:{purpose}:1", 0)))


def test_pushing_a_10_is_weighed_against_keeping_it():
    fight = declared(
        [fighter("A"), fighter("B", health=99)], {"A": does("B", priority=ATT_FIRST), "B": does()}
    )
    fight.overruled = (("B", "def", "", 16),)
    # Kept, ATT is 16 and misses. Pushed, it hits by the second face, unless that is a 1.
    assert pushing(fight, "roll", 10, 4, 3) == "Push: hits 0% → 90%, damage 0.0 → 5.4"


def test_pushing_a_test_of_strength():
    fight = declared(
        [fighter("A", strength=3, conditions=["bound"]), fighter("B")],
        {"A": does(action="break_free"), "B": does()},
    )
    assert pushing(fight, "strength", 10) == "Push: success 100% → 90%"


def test_the_odds_of_a_test_outside_combat_are_those_of_the_tool():
    [tool] = [tool for tool in GAME.tools if tool.id == "test"]
    test, context = SkillTest(priority=("feat", "secure"), skill=4, difficulty=9), ToolContext(GAME.rules())

    def result(table):
        data = tool.run(test, context, table).data
        return data["success"], data["grades"]["feat"] == "remarkable"

    chances = distribution(result)
    sheet = GAME.sheets.model(name="Ann", stats={"wisdom": 4})
    trying = Trying(GAME, sheet, "Wisdom", 9, order=test.priority, variant=True)
    assert (trying.chance, trying.grades["Great feat"]) == pytest.approx(
        (chances[True, True] + chances[True, False], chances[True, True])
    )


def test_loading_the_game_does_not_load_numpy():
    code = "import sys, desktop_app.systems.three_d10; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
