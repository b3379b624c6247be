"""What the games with one target a blow share: distance, fallen targets, tactics and the GM's say."""

from random import Random

import pytest

from desktop_app.core.base.errors import Refusal
from desktop_app.core.dice.table import SeededTable
from desktop_app.core.fight import rounds
from desktop_app.systems import load_game
from tests.systems.skirmish import WAITS, Stage, foe, hero

MISSILES = {"escapades": "bow", "ethorydwen": "bow", "indecises": "bourpif"}
AT_BOB = {"Ann": {"targets": ["Bob"]}}


@pytest.fixture(params=MISSILES)
def stage(request):
    return Stage(load_game(request.param))


def test_no_melee_blow_reaches_someone_at_a_distance(stage):
    with pytest.raises(Refusal, match="Bob is at a distance"):
        stage.play([hero(), foe(conditions=["distant"])], AT_BOB)


def test_a_missile_does(stage):
    assert stage.blows([hero(weapons=[MISSILES[stage.game.id]]), foe(conditions=["distant"])], AT_BOB)


def test_drawing_off_and_closing_in_each_take_a_turn(stage):
    played = stage.play([hero(), foe()], {"Bob": {"action": "draw_off"}}, {"Ann": {"action": "close_in"}})
    assert [turn["after"]["Bob"]["conditions"] for turn in played.rounds] == [["distant"], []]


def test_closing_in_shows_its_target_and_catches_the_one_chosen(stage):
    cast = [hero(), foe(conditions=["distant"]), foe("Cid", conditions=["distant"]), foe("Dan")]
    fight = stage.declared(cast, {"Ann": {"action": "close_in"}})
    target = stage.game.combat.declaration_form(fight, fight.fighters["Ann"])[0]
    assert (target.value, target.why_not) == ("Bob", "")
    assert [str(option.why_not) for option in target.options] == ["", "", "Dan is already within reach"]
    [turn] = stage.play(cast, {"Ann": {"action": "close_in", "targets": ["Cid"]}}).rounds
    assert [turn["after"][name]["conditions"] for name in ("Bob", "Cid")] == [["distant"], []]


def test_close_in_is_greyed_for_a_true_reason_when_only_an_ally_is_at_a_distance(stage):
    fight = stage.declared([hero(), hero("Eve", conditions=["distant"]), foe()], AT_BOB)
    action = stage.game.combat.declaration_form(fight, fight.fighters["Ann"])[1]
    [reason] = (str(option.why_not) for option in action.options if option.id == "close_in")
    assert reason == "Ann is already in the melee, and so is every foe"


def test_a_tactic_closes_in_when_it_can_reach_nobody(stage):
    played = stage.play([hero(), foe(tactic="aggressive", conditions=["distant"])], {}, {})
    assert [bool(turn["blows"]) for turn in played.rounds] == [False, True]


def test_a_tactic_shoots_when_it_can_reach_nobody_otherwise(stage):
    archer = foe(tactic="aggressive", conditions=["distant"], weapons=[MISSILES[stage.game.id]])
    assert stage.blows([hero(), archer], {})


def test_aggressive_foes_spread_and_quick_ones_finish_off_the_wounded(stage):
    def targets(tactic):
        foes = [foe(name, tactic=tactic) for name in ("Bob", "Cid")]
        fight = stage.declared([hero(), hero("Eve", wounds=1), *foes], {})
        return [fight.declarations[name].targets for name in ("Bob", "Cid")]

    assert targets("aggressive") == [("Ann",), ("Eve",)]
    assert targets("quick") == [("Eve",), ("Eve",)]


def test_a_careful_foe_answers_whoever_attacked_it(stage):
    cast = [hero(), hero("Eve"), foe(tactic="careful")]
    harmless = [{"do": "overrule", "fighter": name, "score": "damage", "value": 0} for name in ("Eve", "Bob")]
    blows = stage.blows(cast, {"Eve": {"targets": ["Bob"]}}, {}, rulings=harmless)
    assert blows[0]["at"] == "Eve"


@pytest.mark.parametrize(("retarget", "struck"), [(True, {"Cid"}), (False, set())])
def test_a_target_who_is_gone_is_replaced(stage, retarget, struck):
    first = [{"do": "overrule", "fighter": "Bob", "score": "init", "value": 500}]
    declared = AT_BOB | {"Bob": {"action": "draw_off"}}
    blows = stage.blows([hero(), foe(), foe("Cid")], declared, rulings=first, rules={"retarget": retarget})
    assert {blow["at"] for blow in blows} == struck


def test_the_gm_redirects_a_blow(stage):
    rulings = [{"do": "redirect", "fighter": "Ann", "target": "Eve"}]
    assert stage.blows([hero(), hero("Eve"), foe()], AT_BOB, rulings=rulings)[0]["at"] == "Eve"


@pytest.mark.parametrize(
    ("declaration", "fault"),
    [
        ({}, "needs a target"),
        ({"targets": ["Ann"]}, "can't target itself"),
        ({"targets": ["Bob"], "weapon": 1}, "no such weapon"),
        ({"targets": ["Bob"], "weapon": -1}, "no such weapon"),
        ({"targets": ["Bob", "Bob", "Bob"]}, "at most"),
        (WAITS | {"targets": ["Bob"]}, "takes no target"),
        ({"action": "close_in"}, "Ann is already in the melee, and so is every foe"),
    ],
)
def test_an_illegal_declaration_names_its_rule(stage, declaration, fault):
    with pytest.raises(Refusal, match=fault):
        stage.play([hero(), foe()], {"Ann": declaration})


@pytest.mark.parametrize("system", ["escapades", "ethorydwen", "indecises"])
def test_the_row_and_the_odds_name_the_foe_that_a_blow_will_turn_on(system):
    stage = Stage(load_game(system))
    combat, fight = (
        stage.game.combat,
        stage.declared([hero(), foe(), foe("Cid")], {"Ann": {"targets": ["Bob"]}}),
    )
    rounds.begin(combat, fight)
    rounds.enter(combat, fight, SeededTable(Random(0)))
    fight.give("Bob", "out")
    ann = fight.fighters["Ann"]
    assert combat.declaration_form(fight, ann)[0].value == "Cid"
    assert "Cid" in str(combat.intent(fight, ann))
    assert str(combat.odds(fight, ann).title) == "Ann against Cid"
    assert fight.declarations["Ann"].targets == ("Bob",)
