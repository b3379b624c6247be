"""What happens between the last blow of a round and the next round."""

from copy import copy

import pytest

from desktop_app.core.fight import rounds
from desktop_app.core.fight.log import LogKind
from desktop_app.core.fight.rulings import AddModifier, Control, SetCondition
from desktop_app.core.play import flow, moves

BLEEDING = ("Ann", "strength", 0)


@pytest.fixture
def bleeding(evening):
    """Ann and Cur each lose a d6 as a pass closes, and every blow is held."""

    def close(fight, table):
        for key, face in zip(
            ("Ann", "Cur"),
            table.each(("Ann", "Cur"), lambda key: table.face(key, "strength", 6)),
            strict=True,
        ):
            fight.update(key, wounds=fight.fighters[key].wounds + face)

    evening.combat = copy(evening.combat)
    vars(evening.combat).update(close=close, act=lambda *_: None)
    evening.type_dice("Ann", 8, 5, 4)
    evening.type_dice("Bob", 7, 7, 7)
    flow.go_on(evening)
    return evening


def play_the_blows(evening):
    evening.type_dice("Ann", 9, 9, 9)
    evening.type_dice("Bob", 7, 7, 7)
    while flow.controls(evening).can_next_blow:
        flow.next_blow(evening)


def test_a_round_waits_for_a_die_as_it_closes_and_logs_it(bleeding):
    assert (bleeding.fight.round, [question.key for question in bleeding.waiting()]) == (1, [BLEEDING])
    rolled = bleeding.play.answers[1, ("Cur", "strength", 0)].value
    bleeding.type_dice("Ann", 4)
    assert (bleeding.fight.round, bleeding.named("Ann").wounds, bleeding.named("Cur").wounds) == (
        2,
        4,
        rolled,
    )
    assert bleeding.texts(LogKind.DICE)[-2] == "Ann rolls (typed): Strength test [4]."
    assert {entry.round for entry in bleeding.log} == {1}


def test_a_closing_die_is_rolled_with_the_rest_and_can_be_corrected(bleeding):
    flow.roll_rest(bleeding)
    others = bleeding.named("Cur").wounds
    for face in (1, 6):
        bleeding.do(moves.correct, 1, BLEEDING, face)
        assert (bleeding.fight.round, bleeding.named("Ann").wounds) == (2, face)
    assert bleeding.named("Cur").wounds == others


def test_a_modifier_given_after_the_blows_counts_for_the_next_round(evening):
    play_the_blows(evening)
    evening.rule(AddModifier(fighter="Ann", name="Mud", amount=-2, scores=("att", "def"), rounds=1))
    evening.resolve()
    assert [given.rounds for given in evening.named("Ann").effects] == [1]
    evening.resolve()
    assert evening.named("Ann").effects == ()


def test_between_two_blows_a_modifier_waits_only_if_it_cannot_count(evening):
    evening.type_dice("Ann", 10, 10, 10, "push", 9, "push", 9, "push", 9)
    evening.type_dice("Bob", 7, 7, 7)
    flow.next_blow(evening)
    assert [slot.fighter for slot in evening.fight.played] == ["Ann"]
    for score in ("att", "def"):
        evening.rule(AddModifier(fighter="Ann", name=score, amount=1, scores=(score,), rounds=1))
    evening.resolve()
    assert [given.effect.name for given in evening.named("Ann").effects] == ["att"]


def test_a_surprise_given_after_the_blows_holds_for_the_next_round(evening):
    play_the_blows(evening)
    evening.rule(SetCondition(fighter="Cur", condition="surprised"))
    evening.resolve()
    assert "surprised" in evening.named("Cur").conditions
    evening.resolve()
    assert "surprised" not in evening.named("Cur").conditions


def test_a_slow_tactic_declares_later_or_else_at_the_first_die(evening):
    evening.rule(Control(fighters=("Cur", "Dog"), tactic="best_reply"))
    expected = evening.fight.fork()
    rounds.declare_all(evening.combat, expected)
    assert evening.fight.declarations != expected.declarations
    assert moves.finish_declaring(evening.combat, evening.play).fight == expected
    evening.type_dice("Ann", 5)
    assert (evening.fight.declarations, evening.play.provisional) == (expected.declarations, False)
