from math import ceil

import pytest

from tests.systems.bloodlust.arena import (
    MISS,
    RULES,
    attack,
    duel,
    first_blow,
)

LOCATED = {"located_armour": True}


def test_the_damage_table_follows_the_formula():
    assert RULES.damage["A"] == (1, 1, 1, 1, 1, 1, 1, 1, 2, 2)
    assert RULES.damage["B"] == (1, 1, 1, 1, 1, 2, 2, 2, 2, 2)
    assert RULES.damage["C"] == (1, 1, 1, 2, 2, 2, 3, 3, 3, 3)
    for place, letter in enumerate("DEFGHIJKLMNOPQ", 4):
        assert RULES.damage[letter] == tuple(ceil(units * (place - 3) / 2) for units in range(1, 11))


@pytest.mark.parametrize(
    ("option", "roll", "strength", "letter", "damage"),
    [
        ("normal", 7, 10, "F", 11),
        ("brutal", 7, 10, "G", 14),
        ("quick", 7, 10, "E", 7),
        ("normal", 10, 10, "G", 20),
        ("normal", 7, 7, "E", 7),
        ("normal", 7, 8, "F", 11),
        ("normal", 7, 14, "F", 11),
        ("normal", 7, 15, "G", 14),
        ("normal", 7, 20, "G", 14),
        ("normal", 7, 21, "H", 18),
    ],
)
def test_the_letter_moves_with_option_critical_and_strength(option, roll, strength, letter, damage):
    blow = first_blow(attack(option, roll), a={"stats": {"strength": strength}})
    assert (blow["letter"], blow["damage"]) == (letter, damage)


@pytest.mark.parametrize(
    ("letter", "option", "strength", "kept"),
    [("A", "quick", 5, "A"), ("Q", "brutal", 21, "Q"), ("A", "quick", 15, "A")],
)
def test_the_letter_is_kept_within_a_to_q_after_the_sum(letter, option, strength, kept):
    wielder = {"weapons": [{"name": "Odd", "damage": letter}], "stats": {"strength": strength}}
    assert first_blow(attack(option, 7), a=wielder)["letter"] == kept


def test_a_charge_with_a_lance_adds_a_letter():
    assert first_blow(attack("normal", 7, move="charge"), a={"weapons": ["lance"]})["letter"] == "G"


@pytest.mark.parametrize(("counts", "letter"), [(True, "G"), (False, "F")])
def test_strength_in_shots_is_an_option(counts, letter):
    archer = {"weapons": ["bow"], "stats": {"strength": 15}}
    assert first_blow(attack("shot", 7), a=archer, rules={"strength_in_shots": counts})["letter"] == letter


@pytest.mark.parametrize(("roll", "health"), [(7, 21), (2, 24)])
def test_armour_is_subtracted_down_to_0(roll, health):
    assert duel(attack("normal", roll), b={"armour": "mail"})["after"]["B"]["health"] == health


def test_a_fighter_at_0_health_is_out():
    after = duel(attack("normal", 7), b={"wounds": 13})["after"]["B"]
    assert (after["health"], after["conditions"]) == (0, ["out"])


@pytest.mark.parametrize(
    ("roll", "place"),
    [
        (1, "head"),
        (11, "torso"),
        (53, "torso"),
        (63, "right_arm"),
        (5, "right_arm"),
        (15, "left_arm"),
        (56, "left_arm"),
        (66, "abdomen"),
        (8, "abdomen"),
        (18, "right_leg"),
        (9, "right_leg"),
        (19, "left_leg"),
    ],
)
def test_by_default_the_place_is_the_roll_with_its_digits_swapped(roll, place):
    assert first_blow(attack("normal", roll))["location"] == place


@pytest.mark.parametrize(("face", "place"), [(100, "head"), (10, "head"), (11, "torso"), (99, "left_leg")])
def test_a_second_d100_can_give_the_place(face, place):
    assert (
        first_blow(attack("normal", 5, dice={"location:1": face}), rules={"location": "d100"})["location"]
        == place
    )


@pytest.mark.parametrize(
    ("faces", "place"),
    [
        ([1], "head"),
        ([2, 5], "right_arm"),
        ([4, 6], "left_arm"),
        ([5, 6], "torso"),
        ([8, 7], "abdomen"),
        ([9, 5], "right_leg"),
        ([10, 6], "left_leg"),
    ],
)
def test_two_d10_can_give_the_place(faces, place):
    assert (
        first_blow(attack("normal", 5, dice={"location:1": faces}), rules={"location": "d10"})["location"]
        == place
    )


@pytest.mark.parametrize("method", ["swapped", "d100"])
def test_a_quick_attacker_chooses_the_place(method):
    assert (
        first_blow(attack("quick", 5, aim="left_leg"), rules={"location": method})["location"] == "left_leg"
    )


@pytest.mark.parametrize(("faces", "place"), [([3, 1], "head"), ([4, 1], "torso"), ([10, 9], "abdomen")])
def test_with_the_d10_a_quick_attacker_moves_each_by_up_to_2(faces, place):
    mine = attack("quick", 5, aim="head", dice={"location:1": faces})
    assert first_blow(mine, rules={"location": "d10"})["location"] == place


def test_located_armour_has_a_value_for_each_zone():
    armour = {"name": "Patchwork", "protection": 1, "head": 2, "arms": 3, "legs": 4, "abdomen": 5}
    found = [
        first_blow(attack("quick", 9, aim=place), b={"armour": armour}, rules=LOCATED)["damage"]
        for place in ("torso", "head", "left_arm", "right_leg", "abdomen")
    ]
    assert found == [8, 7, 6, 5, 4]


@pytest.mark.parametrize(
    ("helmet", "rules", "damage"), [(None, LOCATED, 9), ("helmet", LOCATED, 4), ("helmet", {}, 1)]
)
def test_a_quick_attacker_goes_for_the_least_armour(helmet, rules, damage):
    assert (
        first_blow(attack("quick", 9), b={"armour": "mail", "helmet": helmet}, rules=rules)["damage"]
        == damage
    )


def test_the_gm_can_correct_one_cell_of_a_table():
    rules = {"options": {"normal": {"dodge": 7}}, "damage": {"F": [9] * 10}}
    blow = first_blow(attack("normal", 5), {"option": "dodge", "dice": {"dodge": MISS}}, rules=rules)
    assert (blow["chance"], blow["damage"]) == (57, 9)
    assert first_blow(attack("brutal"), {"option": "dodge"}, rules=rules)["chance"] == 40
