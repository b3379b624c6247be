"""Each illegal declaration is refused by name, and any declaration can be mended."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from desktop_app.core.base.errors import Refusal
from desktop_app.core.dice.table import SeededTable
from desktop_app.core.fight import rounds
from tests.systems.three_d10.arena import COMBAT, declared, does, fighter, play, spear, weapon
from tests.systems.three_d10.chaos import any_declaration, any_fight

A = fighter("A")
OTHERS = [
    fighter("B"),
    fighter("B2"),
    fighter("Far", conditions=["distant"]),
    fighter("Down", wounds=20),
    fighter("Ghost", conditions=["hidden"]),
]


def tries(special, *weapons, targets=("B",), by=None, **keys):
    return fighter("A", *weapons, **{special: 1, **keys}), does(*targets, special=special, by=by)


@pytest.mark.parametrize(
    ("who", "declaration", "rule"),
    [
        (A, does("B", special="feint"), "needs rank 1"),
        (A, does("B", special="fient"), "did you mean “feint”"),
        (*tries("careful_attack", weapon(family="whips"), whips=1), "needs Whips at 2"),
        (*tries("careful_attack", targets=()), "needs a melee attack"),
        (*tries("trip", "bow"), "needs a melee attack"),
        (*tries("lightning_attack", weapon(reach=3)), "reach 2 or less"),
        (*tries("lightning_attack", spear(reach=2)), "no spear"),
        (*tries("backstab"), "from behind"),
        (*tries("blind_fighting"), "needs darkness"),
        (*tries("multiple_attack"), "two or more targets"),
        (*tries("hold_at_bay"), "needs a spear"),
        (*tries("riposte", by="dodge"), "needs a parry"),
        (*tries("feint", by="parry"), "needs a dodge"),
        (*tries("leap", by="parry"), "needs a dodge"),
        (*tries("shield_bash", by="parry"), "usable shield"),
        (*tries("behind_shield", "claymore", by="parry", shield="targe"), "usable shield"),
        (*tries("blind"), "loose ground"),
        (A, does(action="stand_up"), "who is prone"),
        (A, does(action="pick_up"), "who is disarmed"),
        (A, does(action="break_free"), "who is bound"),
        (A, does(action="draw", weapon=1), "a carried weapon"),
        (A, does(action="draw", weapon=0), "another weapon"),
        (A, does(action="close_in"), "towards"),
        (A, does(resist=True), "no mutilation"),
        (A, does(change_distance=True), "only a leap"),
        (fighter("A", conditions=["surprised"]), does("B"), "surprised"),
        (A, does("B", action="wait"), "only an attack has targets"),
        (A, does(action="attack"), "needs a target"),
        (A, does("B", "B2"), "only a multiple attack"),
        (A, does("Nobody"), "“Nobody” is unknown"),
        (A, does("A"), "can't target itself"),
        (*tries("multiple_attack", targets=("B", "B")), "named twice"),
        (A, does("Down"), "Down is out of the fight"),
        (A, does("Ghost"), "not on the scene"),
        (A, does("Far"), "at a distance"),
        (A, does(priority=["att", "att", "def"]), "priority must be"),
        (A, does(dice=[11, 5, 5]), "from 1 to 10"),
        (A, does(dice=[0, 5, 5]), "from 1 to 10"),
        (A, does(dice=[1, 5, 5]), "a 1 must be rolled again"),
        (A, does(dice=[[4, 4], 5, 5]), "only a 1 or a 10"),
        (A, does(dice=[[10, 10, 4], 5, 5]), "third time"),
        (A, does(dice=[5, 5]), "list of 3 dice"),
    ],
)
def test_an_illegal_declaration_names_the_round_the_fighter_and_the_rule(who, declaration, rule):
    with pytest.raises(Refusal, match=f"round 1: A: .*{rule}"):
        play([who, *OTHERS], {"A": declaration, "B": does(), "B2": does(), "Far": does()})


def test_with_specials_off_not_even_a_move_is_allowed():
    with pytest.raises(Refusal, match="turned off"):
        play([A, OTHERS[0]], {"A": does("B", special="trip"), "B": does()}, rules={"specials": False})


def test_a_mutilation_is_resisted_once():
    trying = {"A": does(resist=True, resist_die=2), "B": does()}
    with pytest.raises(Refusal, match="round 2: A: there is no mutilation left"):
        play([fighter("A", conditions=["mutilated"]), OTHERS[0]], trying, trying)


@given(st.integers())
@settings(max_examples=60)
def test_mended_declarations_are_legal_and_fights_on_them_keep_the_invariants(seed):
    random = Random(seed)
    fight = any_fight(random, ("A", "A2", "B", "B2", "C"))
    for _ in range(4):
        for each in fight.present():
            legal = COMBAT.make_legal(fight, each, any_declaration(random, fight))
            assert not list(COMBAT.faults(fight, each, legal))
            assert COMBAT.make_legal(fight, each, legal) == legal
            assert not list(COMBAT.faults(fight, each, COMBAT.tactics["quick"].declare(fight, each)))
            fight.declarations[each.id] = legal
        before = fight.fork()
        rounds.finish_round(COMBAT, fight, SeededTable(random))
        for each in fight.fighters.values():
            health, has = each.sheet.stats.health, each.conditions
            assert before.fighters[each.id].wounds <= each.wounds <= health
            assert ("out" in has) == (each.wounds == health)
            assert ("closed_in" in has) == bool(each.status.close)
            assert ("stunned" in has) == bool(each.status.stun)
            assert ("mutilated" in has) == bool(each.status.mutilations)
            assert "bound" in has or not each.status.binder


def closings(*distant):
    """What A's row offers for closing in, and why not."""
    fighters = [fighter(name, conditions=["distant"] * (name in distant)) for name in "ABC"]
    fight = declared(fighters, {name: does() for name in "ABC"})
    aim = COMBAT.declaration_form(fight, fight.fighters["A"])[1]
    return {str(option.label): str(option.why_not) for option in aim.options if "close_in" in option.id}


def test_close_in_is_greyed_only_with_a_true_reason():
    assert closings() == {"Close in": "A is already in the melee, and so is every foe"}
    assert closings("A") == {"Close in": ""}
    assert closings("B", "C") == {"Close in on B": "", "Close in on C": ""}


def test_closing_in_names_its_target():
    fight = declared(
        [fighter("A"), fighter("B", conditions=["distant"])],
        {"A": does(action="close_in", towards="B"), "B": does()},
    )
    assert str(COMBAT.intent(fight, fight.fighters["A"])).startswith("Close in on B")
