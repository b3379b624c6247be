"""Holding at bay and closing in."""

import pytest

from tests.systems.three_d10.arena import does, fighter, play, spear, weapon

HOLDER, B = fighter("A", spear(init=2, att=4, parry=1, damage=6)), fighter("B")


def clash(init, holder=HOLDER, attacker=B, *earlier, **keys):
    """The holder's INIT is 7 while it keeps its distance, and 3 once closed in."""
    return play([holder, attacker], *earlier, {"A": does("B", by="parry"), "B": does("A", init=init)}, **keys)


@pytest.mark.parametrize(("reach", "att"), [(2, 6), (3, 11)])
def test_a_weapon_2_shorter_is_held_at_bay(reach, att):
    assert clash(5, attacker=fighter("B", weapon(reach=reach))).blow("B")["att"] == att


def test_a_higher_init_closes_in_and_cramps_att_and_parry_at_once():
    report = clash(8)
    assert (report.conditions("A"), report.scores("A"), report.blow("B")["att"]) == (
        ["closed_in"],
        (7, 9, 9),
        11,
    )


def test_init_is_cramped_from_the_next_pass():
    assert clash(8, HOLDER, B, {"A": does(), "B": does("A", init=8)}).scores("A")[0] == 3


def test_figures_already_worse_than_minus_2_stay():
    assert clash(8, fighter("A", spear(parry=-4))).scores("A")[2] == 7


def test_only_a_shorter_weapon_closes_in():
    assert clash(9, attacker=fighter("B", weapon(reach=4))).conditions("A") == []


def test_the_same_init_changes_nothing():
    inside = {"A": does(), "B": does("A", init=8)}
    assert clash(7).conditions("A") == []
    assert clash(3, HOLDER, B, inside).conditions("A") == ["closed_in"]
    assert clash(2, HOLDER, B, inside).conditions("A") == []


def test_whoever_has_left_the_fight_is_no_longer_close():
    report = play([HOLDER, fighter("B", health=1)], {"A": does("B", att=9), "B": does("A", init=8)})
    assert (report.conditions("B"), report.conditions("A")) == (["out"], [])


def test_one_attacker_inside_does_not_let_the_others_in():
    report = play([HOLDER, B, fighter("B2")], {"A": does(), "B": does("A", init=9), "B2": does("A")})
    assert [blow["att"] for blow in report.blows] == [11, 6]


@pytest.mark.parametrize(("option", "damage"), [(False, 10), (True, 2)])
def test_damage_drops_only_by_option(option, damage):
    report = play(
        [HOLDER, B],
        {"A": does("B", att=9, defence=9), "B": does("A", init=8, defence=3)},
        rules={"closed_in_damage": option},
    )
    assert report.blow("A")["damage"] == damage


def test_a_spear_that_is_useless_up_close_only_parries():
    report = clash(8, fighter("A", spear(traits=["spear", "useless_up_close"])))
    assert (report.blow("A"), report.blow("B")["def"]) == (None, 9)


def test_a_shot_is_never_at_bay_and_never_closes_in():
    report = clash(9, attacker=fighter("B", weapon(family="bow")), rules={"pressed_shooter_penalty": 0})
    assert (report.blow("B")["att"], report.conditions("A")) == (11, [])


def test_without_the_spear_rule_a_spear_is_an_ordinary_weapon():
    assert clash(5, rules={"spears": False}).blow("B")["att"] == 11
    assert clash(9, rules={"spears": False}).conditions("A") == []


def test_pushing_back_frees_the_spear():
    report = play([HOLDER, B], {"A": does("B", att=20, special="push_back"), "B": does("A", init=8)})
    assert (report.blow("A")["effect"], report.conditions("A")) == ("push_back", [])


def test_losing_the_spear_ends_closed_in():
    report = play([HOLDER, B], {"A": does(), "B": does("A", init=8, att=15, special="disarm")})
    assert report.conditions("A") == ["disarmed"]
