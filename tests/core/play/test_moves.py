import pytest

from desktop_app.core.base.errors import Refusal
from desktop_app.core.fight.combat import CAREFUL
from desktop_app.core.fight.log import LogKind
from desktop_app.core.fight.rulings import AddModifier, Control, Note, Overrule, Redirect, SetCondition
from desktop_app.core.play import moves


def faces(evening, name, number=1):
    return [answer.value for key, answer in evening.play.answers_in(number).items() if key[0] == name]


def blow_by(evening, name):
    return next(entry for entry in evening.log if entry.kind == LogKind.BLOW and entry.actors[0] == name)


def test_foes_commit_first_and_roll_only_once_a_die_has_locked_the_declarations(evening):
    committed = dict(evening.fight.declarations)
    evening.do(
        moves.declare, "Ann", committed["Ann"]._replace(targets=("Dog",), priority=("def", "att", "init"))
    )
    assert {key: evening.fight.declarations[key] for key in ("Cur", "Dog")} == {
        key: committed[key] for key in ("Cur", "Dog")
    }
    assert not evening.play.answers
    evening.type_dice("Bob", 5)
    assert evening.fight.begun
    assert len(faces(evening, "Cur")) >= 3
    assert faces(evening, "Ann") == []


def test_a_change_of_mind_is_logged_and_keeps_every_die(evening):
    evening.type_dice("Ann", 8, 5, 4)
    dice = dict(evening.play.answers)
    evening.do(
        moves.declare, "Ann", evening.fight.declarations["Ann"]._replace(priority=("def", "init", "att"))
    )
    assert evening.play.answers == dice
    assert "change of mind" in evening.texts(LogKind.RULING)[0]
    evening.resolve()
    assert blow_by(evening, "Ann").facts["att"] == 4 + 6 + 3


def test_a_ten_asks_in_its_own_row_while_others_go_on(evening):
    evening.type_dice("Ann", 10, 6, 3)
    evening.type_dice("Bob", 1, 4, 4)
    assert [(question.key[0], bool(question.options)) for question in evening.open] == [
        ("Ann", True),
        ("Bob", False),
    ]
    evening.type_dice("Bob", 10)
    evening.type_dice("Ann", "push", 7)
    evening.resolve()
    assert blow_by(evening, "Ann").facts["att"] == 17 + 9
    assert blow_by(evening, "Bob").facts["att"] == 10 + 9


def test_roll_the_rest_keeps_what_was_typed_and_the_log_tells_them_apart(evening):
    evening.type_dice("Ann", 8, 5, 4)
    evening.type_dice("Bob", 7)
    evening.resolve()
    assert faces(evening, "Bob")[0] == 7
    lines = evening.texts(LogKind.DICE)
    assert lines[0] == "Ann rolls (typed): 3d10 [8, 5, 4]."
    assert lines[1].startswith("Bob rolls (partly typed): 3d10 [7, ")
    assert lines[2].startswith("Cur rolls (by the app)")


def test_a_corrected_die_resolves_the_pass_again_with_all_else_kept(evening):
    evening.type_dice("Ann", 8, 5, 4)
    evening.rule(AddModifier(fighter="Ann", name="Blessed", amount=2, scores=("att",), rounds=1))
    evening.resolve()
    evening.rule(Note(text="A lamp falls"))
    others = {name: faces(evening, name) for name in ("Bob", "Cur", "Dog")}
    wounds = evening.fight.fighters["Cur"].wounds
    evening.do(moves.correct, 1, ("Ann", "roll", 0), 9)
    assert {name: faces(evening, name) for name in others} == others
    assert blow_by(evening, "Ann").facts["att"] == 9 + 9 + 2
    assert evening.fight.fighters["Cur"].wounds == wounds + 1
    assert evening.fight.round == 2
    assert evening.texts(LogKind.NOTE) == ["A lamp falls"]
    assert evening.texts(LogKind.ROUND) == ["Pass 1"]
    assert "corrected from 8 to 9" in evening.texts()[-1]


def test_a_die_corrected_to_a_ten_asks_and_then_finishes_the_pass(evening):
    evening.type_dice("Ann", 8, 5, 4)
    evening.resolve()
    evening.do(moves.correct, 1, ("Ann", "roll", 0), 10)
    assert evening.fight.round == 1
    evening.type_dice("Ann", "keep")
    assert evening.fight.round == 2
    assert blow_by(evening, "Ann").facts["att"] == 19


def test_correcting_the_last_pass_keeps_the_dice_already_typed_for_this_one(evening):
    evening.type_dice("Ann", 8, 5, 4)
    evening.resolve()
    evening.type_dice("Bob", 6, 6)
    foes = faces(evening, "Cur", 2)
    evening.do(moves.correct, 1, ("Ann", "roll", 0), 2)
    assert (evening.fight.round, faces(evening, "Bob", 2), faces(evening, "Cur", 2)) == (2, [6, 6], foes)


def test_an_impossible_face_or_an_old_round_is_refused(evening):
    with pytest.raises(Refusal, match="11"):
        evening.type_dice("Ann", 11)
    for _ in range(3):
        evening.resolve()
    with pytest.raises(Refusal, match="too far back"):
        evening.do(moves.correct, 1, ("Ann", "roll", 0), 5)


def test_a_blow_that_has_fallen_can_be_overruled_or_redirected(evening):
    evening.type_dice("Ann", 9, 9, 9)
    evening.resolve()
    blow = blow_by(evening, "Ann")
    evening.do(moves.revise, 1, Overrule(fighter="Ann", score="damage", value=50, blow=blow.blow))
    evening.do(moves.revise, 1, Redirect(fighter="Ann", target="Bob", blow=blow.blow))
    assert blow_by(evening, "Ann").actors == ("Ann", "Bob")
    assert evening.fight.fighters["Bob"].wounds >= 50


def test_declarations_carry_over_and_a_fallen_target_is_replaced(evening):
    chosen = evening.fight.declarations["Ann"]._replace(targets=("Dog",), priority=("def", "att", "init"))
    evening.do(moves.declare, "Ann", chosen)
    evening.resolve()
    assert evening.fight.declarations["Ann"] == chosen
    evening.rule(SetCondition(fighter="Dog", condition="out"))
    assert evening.fight.declarations["Ann"] == chosen._replace(targets=("Cur",))


def test_the_gm_overrules_a_tactic_for_one_pass(evening):
    evening.do(moves.declare, "Cur", evening.fight.declarations["Cur"]._replace(action="wait"))
    evening.rule(Control(fighters=("Dog",), tactic=CAREFUL))
    assert evening.fight.declarations["Cur"].action == "wait"
    assert evening.fight.declarations["Dog"].priority[0] == "def"
    evening.resolve()
    assert evening.fight.declarations["Cur"].action == "attack"


def test_a_critical_failure_is_announced_and_changes_nothing(evening):
    evening.type_dice("Ann", 1, 5, 5, 1)
    evening.resolve()
    assert "Critical failure for Ann! The GM decides what it does." in evening.texts(LogKind.ALERT)
    assert not evening.fight.fighters["Ann"].conditions
