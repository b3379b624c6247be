"""Dice, scores, the order of action and damage."""

from random import Random

import pytest

from desktop_app.core.dice.table import AnswerTable, SeededTable
from desktop_app.core.effects.model import Effect
from desktop_app.core.fight import rounds
from desktop_app.core.fight.state import Held
from desktop_app.systems.three_d10.gear import absorbed
from tests.systems.three_d10.arena import COMBAT, INIT_FIRST, declared, does, fighter, play, weapon
from tests.systems.three_d10.chaos import any_declaration, any_fight

A, B = fighter("A"), fighter("B")


def alone(who=A, declaration=None, **keys):
    return play([who, B], {"A": declaration or does(), "B": does()}, **keys)


def with_dice(dice, **rules):
    return alone(fighter("A", blades=0, parry=0, dodge=0), does(priority=INIT_FIRST, dice=dice), rules=rules)


@pytest.mark.parametrize(
    ("die", "value"),
    [(7, 7), (10, 10), ([10, 4], 14), ([10, 10], 20), ([10, 1], 1), ([1, 10], 10), ([1, 9], 1)],
)
def test_the_value_of_a_die(die, value):
    assert with_dice([die] * 3).scores("A") == (value,) * 3


def test_only_a_1_on_a_1_is_a_critical_failure_and_it_changes_nothing():
    failure = with_dice([[1, 1], 5, 4])
    assert failure.scores("A") == (5, 4, 1)
    assert any("Critical failure" in line for line in failure.log)
    assert not any("Critical failure" in line for line in with_dice([[10, 1], [1, 2], 4]).log)


def test_a_critical_failure_shows_in_the_row():
    fight = declared([A, B], {"A": does(), "B": does()})
    faces = {("A", "roll", 0): 1, ("A", "again:roll:1", 0): 1, ("A", "roll", 1): 5, ("A", "roll", 2): 5}
    COMBAT.enter(fight, AnswerTable(faces), ["A"])
    assert [str(badge.label) for badge in COMBAT.badges(fight, fight.fighters["A"])] == ["critical failure"]


def test_values_are_sorted_after_the_rerolls_or_by_option_before():
    dice = [6, [10, 1], [1, 10]]
    assert with_dice(dice).scores("A") == (10, 6, 1)
    assert with_dice(dice, sort_first_faces=True).scores("A") == (1, 6, 10)


def test_by_option_tens_keep_exploding():
    assert with_dice([[10, 10, 3], [10, 10, 1], 2], exploding_tens=True).scores("A") == (23, 2, 1)


def test_the_weapon_adds_to_each_score():
    armed = fighter("A", weapon(init=2, att=3, parry=-1))
    assert alone(armed, does(by="parry")).scores("A") == (7, 14, 10)


@pytest.mark.parametrize(("parry", "dodge", "score"), [(5, 4, 5 + 5 + 3), (4, 4, 5 + 4), (3, 4, 5 + 4)])
def test_with_no_defence_given_the_higher_skill_is_used_and_a_tie_dodges(parry, dodge, score):
    assert alone(fighter("A", parry=parry, dodge=dodge, shield="targe")).scores("A")[2] == score


@pytest.mark.parametrize(
    ("held", "score"), [(weapon(parry=1), 14), (weapon(parry=4), 15), (weapon(traits=["two_handed"]), 11)]
)
def test_a_parry_takes_the_better_of_weapon_and_usable_shield(held, score):
    assert alone(fighter("A", held, shield="targe"), does(by="parry")).scores("A")[2] == score


def test_a_shield_is_usable_as_soon_as_a_two_handed_weapon_is_lost():
    losing = fighter("A", "claymore", shield="targe", conditions=["disarmed"])
    assert alone(losing, does(by="parry")).scores("A")[2] == 14


def test_armour_hinders_a_dodge_only():
    assert [alone(fighter("A", armour="mail"), does(by=by)).scores("A")[2] for by in ("dodge", "parry")] == [
        9,
        11,
    ]


@pytest.mark.parametrize(
    ("scene", "by", "scores"),
    [
        ({"darkness": 3}, "dodge", (2, 8, 8)),
        ({"narrow": True}, "dodge", (3, 9, 9)),
        ({"obstacles": 4}, "dodge", (5, 9, 7)),
        ({"obstacles": 4}, "parry", (5, 9, 11)),
    ],
)
def test_the_scene(scene, by, scores):
    assert alone(fighter("A", weapon(reach=2)), does(by=by), scene=scene).scores("A") == scores


@pytest.mark.parametrize(
    ("conditions", "rules", "penalty"),
    [
        (["prone"], {}, 3),
        (["blinded"], {}, 2),
        (["blinded"], {"blinded_penalty": 3}, 3),
        (["mutilated"], {}, 1),
        (["stunned", "prone"], {}, 4),
    ],
)
def test_the_common_penalty(conditions, rules, penalty):
    scores = alone(fighter("A", conditions=conditions), rules=rules).scores("A")
    assert scores == (5 - penalty, 11 - penalty, 11 - penalty)


@pytest.mark.parametrize(
    ("rules", "init"),
    [
        ({}, 5),
        ({"levels_per_penalty": 1}, 3),
        ({"levels_per_penalty": 2}, 4),
        ({"levels_per_penalty": 1, "wound_levels": 2}, 4),
    ],
)
def test_wounds_give_a_penalty_only_by_option(rules, init):
    assert alone(fighter("A", health=21, wounds=14), rules=rules).scores("A")[0] == init


@pytest.mark.parametrize(("rules", "att"), [({}, 9), ({"weakness_penalty": 3}, 5)])
def test_each_missing_point_of_strength_costs_att(rules, att):
    assert alone(fighter("A", weapon(min_strength=7)), rules=rules).scores("A")[1] == att


def test_bare_hands_are_a_house_figure():
    bare = fighter("A", conditions=["disarmed"])
    assert alone(bare, does(by="parry")).scores("A") == (11, 11, 8)
    assert alone(bare, does(by="parry"), rules={"unarmed": {"att": 2}}).scores("A") == (11, 13, 8)


def test_at_init_0_a_fighter_attacks_but_loses_its_special():
    slow = alone(fighter("A", weapon(init=-5), feint=3), does("B", att=9, special="feint"))
    assert slow.scores("A") == (0, 15, 11)
    assert slow.blow("A")["hit"]


def test_at_init_0_any_other_action_fails():
    assert alone(fighter("A", conditions=["prone"]), does(init=3, action="stand_up")).conditions("A") == [
        "prone"
    ]
    assert alone(fighter("A", conditions=["prone"]), does(init=4, action="stand_up")).conditions("A") == []


def test_each_attacker_beyond_the_first_costs_1_def_even_if_it_falls_first():
    report = play(
        [fighter("A", weapon(damage=30)), B, fighter("B2"), fighter("B3")],
        {"A": does("B", init=9, att=9), "B": does("A"), "B2": does("A"), "B3": does("A")},
    )
    assert report.blow("B") is None
    assert report.blow("B2")["def"] == 9


def test_def_is_never_below_0():
    assert alone(fighter("A", dodge=0, parry=0), does(defence=2), scene={"darkness": 5}).scores("A")[2] == 0


@pytest.mark.parametrize(("by", "score"), [("parry", 0), ("dodge", 11)])
def test_an_unparryable_weapon(by, score):
    report = play([fighter("A", weapon(traits=["unparryable"])), B], {"A": does("B"), "B": does(by=by)})
    assert report.blow("A")["def"] == score


def test_a_parry_against_an_unparryable_weapon_is_warned_of():
    fight = declared([fighter("A", "horn"), B], {"A": does("B"), "B": does(by="parry")})
    assert [str(badge.label) for badge in COMBAT.badges(fight, fight.fighters["B"])] == ["can't parry"]


@pytest.mark.parametrize(("shield", "score"), [("targe", 14), ("buckler", 11), (None, 7)])
def test_only_a_shield_parries_a_shot(shield, score):
    target = fighter("B", weapon(parry=5), shield=shield, dodge=2)
    assert (
        play([fighter("A", "bow"), target], {"A": does("B"), "B": does(by="parry")}).blow("A")["def"] == score
    )


@pytest.mark.parametrize(("rules", "att"), [({}, 11), ({"pressed_shooter_penalty": 5}, 8)])
def test_a_shooter_in_melee_loses_att_and_outnumbers_nobody(rules, att):
    report = play(
        [fighter("A", "bow"), fighter("A2"), B],
        {"A": does("B"), "A2": does("B"), "B": does("A")},
        rules=rules,
    )
    assert (report.blow("A")["att"], report.blow("A")["def"]) == (att, 11)


@pytest.mark.parametrize(
    ("att", "bonus", "hit", "damage"), [(5, 4, False, 0), (6, 4, True, 5), (6, -3, True, 0)]
)
def test_a_blow_hits_above_def_and_deals_margin_and_weapon(att, bonus, hit, damage):
    blow = alone(fighter("A", weapon(damage=bonus)), does("B", att=att)).blow("A")
    assert (blow["hit"], blow["damage"]) == (hit, damage)


def test_no_blow_is_struck_at_att_0():
    assert alone(fighter("A", weapon(att=-11)), does("B")).blows == []


@pytest.mark.parametrize(
    ("damage", "protection", "taken"), [(10, "1/5+1", 2), (0, "1/5+1", 0), (1, "1/2+2", 1), (9, "1/3", 3)]
)
def test_armour_absorbs_its_flat_part_then_its_share(damage, protection, taken):
    assert absorbed(damage, protection) == taken


@pytest.mark.parametrize(("traits", "damage"), [([], 8), (["ignores_armour"], 10)])
def test_a_blunt_weapon_ignores_armour(traits, damage):
    fighters = [fighter("A", weapon(damage=6, traits=traits)), fighter("B", armour="studded_leather")]
    assert play(fighters, {"A": does("B", att=9), "B": does()}).blow("A")["damage"] == damage


@pytest.mark.parametrize(("init", "healths"), [(6, (20, 0)), (5, (0, 0)), (4, (0, 20))])
def test_the_higher_init_strikes_first_and_equals_at_the_same_instant(init, healths):
    killers = [fighter(name, weapon(damage=30)) for name in "AB"]
    report = play(killers, {"A": does("B", init=init, att=9), "B": does("A", att=9)})
    assert (report.health("A"), report.health("B")) == healths


def test_an_ally_can_be_struck():
    assert play([A, fighter("A2")], {"A": does("A2", att=9), "A2": does()}).health("A2") == 16


@pytest.mark.parametrize(("init", "health"), [(9, 20), (5, 16)])
def test_fleeing_escapes_only_later_blows(init, health):
    report = play([A, B], {"A": does(action="flee", init=init), "B": does("A", att=9)})
    assert (report.health("A"), report.conditions("A")) == (health, ["fled"])


def test_standing_up_counts_at_once_for_later_blows():
    report = play(
        [fighter("A", conditions=["prone"]), B], {"A": does(action="stand_up", init=9), "B": does("A")}
    )
    assert (report.scores("A")[2], report.blow("B")["def"]) == (8, 11)


def test_a_weapon_picked_up_is_in_hand_from_the_next_pass():
    fighters = [fighter("A", weapon(parry=2), conditions=["disarmed"]), B]
    picking = {"A": does(action="pick_up", by="parry"), "B": does("A")}
    assert play(fighters, picking).blow("B")["def"] == 8
    assert play(fighters, picking, {"A": does(by="parry"), "B": does("A")}).blow("B")["def"] == 13


def test_drawing_ends_disarmed_whatever_lands_meanwhile():
    fighters = [fighter("A", weapon(), "dagger"), B]
    drawing = {"A": does(action="draw", weapon=1, init=9), "B": does("A", att=15, special="disarm")}
    assert play(fighters, drawing).blow("B")["effect"] == "disarm"
    assert play(fighters, drawing).conditions("A") == []
    assert play(fighters, drawing, {"A": does(), "B": does()}).scores("A")[0] == 14


@pytest.mark.parametrize(
    ("conditions", "die", "free"),
    [([], 8, True), ([], 7, False), (["stunned"], 8, False), (["prone"], 8, True)],
)
def test_breaking_free_is_a_strength_test_against_13(conditions, die, free):
    report = alone(fighter("A", conditions=["bound", *conditions]), does(action="break_free", test_die=die))
    assert ("bound" not in report.conditions("A")) == free


@pytest.mark.parametrize(
    ("die", "rules", "init"), [(8, {}, 5), (7, {}, 4), (7, {"resist_difficulty": 12}, 5)]
)
def test_a_wisdom_test_ignores_a_mutilation_for_good(die, rules, init):
    passes = [{"A": does(resist=True, resist_die=die), "B": does()}, {"A": does(), "B": does()}]
    for played in (passes[:1], passes):
        assert play([fighter("A", conditions=["mutilated"]), B], *played, rules=rules).scores("A")[0] == init


def test_a_hidden_fighter_takes_no_part():
    report = play(
        [A, B, fighter("C", conditions=["hidden"], tactic="aggressive")], {"A": does(), "B": does()}
    )
    assert report.blows == []


def test_a_surprised_fighter_has_its_lowest_die_in_def_for_one_pass():
    fighters, waiting = (
        [fighter("A", conditions=["surprised"]), B],
        {"A": does(init=2, defence=9), "B": does()},
    )
    assert play(fighters, waiting).scores("A") == (5, 15, 8)
    assert play(fighters, waiting, waiting).scores("A") == (2, 11, 15)


def test_drawing_off_escapes_melee_but_not_shots():
    report = play(
        [A, B, fighter("B2", "bow")], {"A": does(action="draw_off", init=9), "B": does("A"), "B2": does("A")}
    )
    assert [blow["by"] for blow in report.blows] == ["B2"]
    assert report.conditions("A") == ["distant"]


def test_either_side_can_close_the_distance():
    fighters = [fighter("A", conditions=["distant"]), B]
    assert play(fighters, {"A": does(action="close_in"), "B": does()}).conditions("A") == []
    assert play(fighters, {"A": does(), "B": does(action="close_in", towards="A")}).conditions("A") == []


@pytest.mark.parametrize("seed", range(40))
def test_the_quick_ways_through_a_pass_agree_with_the_explained_one(seed):
    """A log asks for every term of a blow, and a modifier of 0 for every term of INIT."""
    random = Random(seed)
    quick = any_fight(random, "ABCD")
    explained = quick.fork(logged=True)
    for one in quick.fighters.values():
        explained.update(one.id, effects=(*one.effects, Held(Effect(name="Nothing"))))
    for number in range(4):
        wishes = {
            one.id: COMBAT.make_legal(quick, one, any_declaration(random, quick)) for one in quick.present()
        }
        for fight in (quick, explained):
            fight.declarations, table = dict(wishes), SeededTable(Random(100 * seed + number))
            rounds.begin(COMBAT, fight)
            rounds.enter(COMBAT, fight, table)
        assert quick.turns == explained.turns
        for fight in (quick, explained):
            rounds.finish_round(COMBAT, fight, SeededTable(Random(number)))
        for key, one in quick.fighters.items():
            assert one == explained.fighters[key]._replace(effects=one.effects)
