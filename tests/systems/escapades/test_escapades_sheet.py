from random import Random

import pytest

from desktop_app.core.base.errors import Refusal
from desktop_app.systems.escapades import GAME
from desktop_app.systems.escapades.creation import POOLS_NOTE, chance_against_equal
from desktop_app.systems.escapades.sheet import capacities
from tests.systems.skirmish import Stage
from tests.systems.testing import Trying

stage = Stage(GAME)
SAWYER = [{"name": "Handiwork", "percent": 60}, {"name": "Sawing", "general": "handiwork"}]


def warnings(**data):
    return [str(warning) for warning in GAME.sheets.warnings(stage.sheet(**data), stage.rules())]


@pytest.mark.parametrize("value", [0, 25])
def test_capacities_range_from_1_to_24(value):
    with pytest.raises(Refusal, match=r"stats\.will"):
        stage.sheet(stats={"will": value})


def test_creation_keeps_to_the_pool_and_to_2_to_15():
    assert warnings(pool=36) == []
    assert warnings(pool=40, stats={"will": 16}) == [
        "The capacities take 3 points more than the pool.",
        "At creation, Will must be from 2 to 15.",
    ]
    bounds = [GAME.sheets.form(stage.sheet(pool=pool), stage.rules()).header[0] for pool in (36, None)]
    assert [(field.low, field.high) for field in bounds] == [(2, 15), (1, 24)]


def test_the_three_pools_chances_to_hit_an_equal():
    rules = stage.rules()
    assert chance_against_equal(rules, "source", fighter=False) < 0.01
    assert chance_against_equal(rules, "secondary", fighter=True) == pytest.approx(0.55, abs=0.01)
    assert chance_against_equal(rules, "fixed", fighter=False) == pytest.approx(206 / 1296)


@pytest.mark.parametrize(
    ("pool", "points"), [("source", range(11, 32)), ("secondary", range(32, 43)), ("fixed", [44])]
)
def test_a_random_character_shares_out_the_house_pool(pool, points):
    stats = GAME.sheets.random("Ann", stage.rules(pool=pool), Random(3)).stats
    assert stats.points in points
    assert all(2 <= value <= 15 for _, value in stats)


@pytest.mark.parametrize(("extras", "value"), [("off", None), ("derived", 9), ("rolled", 4), ("mixed", 7)])
def test_endurance_is_derived_rolled_or_both(extras, value):
    score = capacities(stage.sheet(rolls={"endurance": 4}), stage.rules(extras=extras)).get("endurance")
    assert (score and score.value) == value


def test_a_skill_falls_back_on_its_general_class():
    sheet = stage.sheet(skills=SAWYER)
    assert sheet.percent_of(sheet.skills[1]) == 60


def test_skills_that_fall_back_on_each_other_are_worth_nothing():
    sheet = stage.sheet(skills=[{"name": "A", "general": "B"}, {"name": "B", "general": "A"}])
    assert sheet.percent_of(sheet.skills[0]) == 0


def test_naming_a_general_class_for_a_new_skill_uses_it():
    sheet = stage.sheet(skills=[SAWYER[0], {"name": "Sawing", "percent": 0}])
    sheet, _ = GAME.sheets.edit(sheet, "skills.1.general", "Handiwork")
    assert sheet.percent_of(sheet.skills[1]) == 60


@pytest.mark.parametrize(
    ("dice", "success"),
    [([4, 4, 4, 3], False), ([4, 4, 4, 2], True), ([60], False), ([59], True), (["00"], False)],
)
def test_a_test_is_strictly_under_the_percentage(dice, success):
    assert stage.run("skill", percent=60, dice=dice)["success"] is success


@pytest.mark.parametrize("dice", [[], [1, 2], [7, 1, 1, 1]])
def test_a_test_takes_four_d6_or_one_d100(dice):
    with pytest.raises(Refusal, match="four d6, or one d100"):
        stage.run("skill", percent=60, dice=dice)


def test_a_skill_falls_back_on_its_class_and_keeps_its_own_tally():
    sheet = stage.sheet(skills=SAWYER)
    name = sheet.skills[1].name
    assert [skill.tally for skill in GAME.testing.tallied(sheet, name, 1).skills] == [0, 1]
    chances = [Trying(GAME, sheet, name, variant=d100).chance for d100 in (False, True)]
    assert chances == pytest.approx([721 / 1296, 0.59])


def test_a_capacity_is_tested_at_four_times_its_value():
    assert Trying(GAME, stage.sheet(), "will", variant=True).chance == pytest.approx(0.35)


def test_a_rolled_pool_is_offered_to_the_sheet():
    assert stage.fill("pool", {"pool": "source", "dice": [1, 2, 3, 4]}, stage.sheet())[0].sheet.pool == 17


def test_rest_gives_back_health_and_mana():
    sheet = GAME.sheets.rest(stage.sheet(wounds=10, mana_spent=15), stage.rules(), 2)
    assert (sheet.wounds, sheet.mana_spent) == (2, 0)


@pytest.mark.parametrize(
    ("data", "shown"),
    [({}, True), ({"pool": 40, "stats": {"will": 5}}, True), ({"stats": {"will": 5}}, False)],
)
def test_the_pools_are_compared_only_while_a_character_is_being_made(data, shown):
    entries = GAME.sheets.form(stage.sheet(**data), stage.rules()).sections[0].entries
    assert any(entry is POOLS_NOTE for entry in entries) == shown
