from collections import Counter

import pytest

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import REMOVE, changed
from desktop_app.systems.ethorydwen import GAME
from desktop_app.systems.ethorydwen import rules as dice
from tests.systems.skirmish import Stage
from tests.systems.testing import Trying

stage = Stage(GAME)
RUNNER = stage.sheet(
    stats={"strength": 60, "constitution": 31},
    skills={"athletics": 71},
    other_skills=[{"name": "Tracking", "value": 50}],
    groups=[{"name": "Hunt", "members": ["athletics", "Tracking"]}],
)


def result(roll, difficulty="normal", rules=None):
    return stage.run("test", rules, values=[65], difficulty=difficulty, roll=roll)["result"]


def winner(first, second, rules=None):
    sides = {
        side: {"values": [value], "roll": roll}
        for side, (value, roll) in (("first", first), ("second", second))
    }
    return stage.run("opposed", rules, **sides)["winner"]


def test_the_ranks_change_every_20():
    ranks = [stage.run("rank", value=value)["rank"] for value in (0, 1, 20, 21, 40, 60, 61, 80, 100)]
    assert ranks == [
        "none",
        "novice",
        "novice",
        "initiate",
        "initiate",
        "master",
        "expert",
        "expert",
        "legend",
    ]


def test_the_seven_difficulties_are_not_kept_within_0_to_100():
    names = ("very_easy", "easy", "normal", "hard", "very_hard", "near_impossible", "impossible")
    assert [stage.run("test", values=[65], difficulty=name)["target"] for name in names] == [
        85,
        75,
        65,
        55,
        35,
        -5,
        0,
    ]
    assert stage.run("test", values=[95], difficulty="very_easy")["target"] == 115


def test_the_five_results():
    results = [result(roll) for roll in (1, 7, 8, 65, 66, "00")]
    assert results == ["critical", "intermediate", "success", "success", "failure", "fumble"]


def test_strictly_under_is_an_option_for_the_tenth_too():
    strict = stage.rules(strictly_under=True)
    assert [result(roll, rules=strict) for roll in (6, 7, 64, 65)] == [
        "intermediate",
        "success",
        "success",
        "failure",
    ]


def test_only_a_critical_does_the_impossible():
    assert [result(roll, "impossible") for roll in (1, 2)] == ["critical", "failure"]


def test_the_tenth_is_of_the_mean_and_must_also_be_under_the_target():
    assert [result(8, "very_easy"), result(7, "very_hard"), result(2, "near_impossible")] == [
        "success",
        "intermediate",
        "failure",
    ]


def test_a_sprint_and_a_long_chase_round_their_mean_down():
    sprint, chase = "Strength + Athletics", "Strength + Constitution + Athletics"
    assert [Trying(GAME, RUNNER, words).level for words in (sprint, chase)] == [65, 54]


def test_each_result_shows_its_chance():
    assert Trying(GAME, RUNNER, "Strength + Athletics").grades == pytest.approx(
        {"Critical": 0.01, "Intermediate": 0.06, "Success": 0.58, "Failure": 0.34, "Fumble": 0.01}
    )


def test_a_group_saved_by_one_hero_serves_for_all():
    trying = Trying(GAME, RUNNER, RUNNER.groups[0].name)
    assert trying.level == RUNNER.mean_of(RUNNER.groups[0].members).value
    assert trying.referee.level(stage.sheet(), trying.call)[0].score.value == (20 + 0) // 2


def test_groups_follow_a_skill_that_is_renamed_or_removed():
    renamed, notices = GAME.sheets.edit(RUNNER, "other_skills.0.name", "Stalking")
    assert (renamed.groups[0].members, notices) == (("athletics", "Stalking"), ())
    removed, [notice] = GAME.sheets.edit(RUNNER, "other_skills.0", REMOVE)
    assert (removed.groups[0].members, str(notice)) == (("athletics",), "The group “Hunt” loses Tracking.")


def test_a_group_holds_only_what_is_on_the_sheet():
    with pytest.raises(Refusal, match="did you mean “athletics”"):
        stage.sheet(groups=[{"name": "Run", "members": ["atletics"]}])


def test_the_better_result_wins_whatever_the_margin():
    assert winner((20, 2), (90, 10)) == "first"


def test_successes_of_a_kind_go_to_the_greater_margin():
    assert [winner((50, 30), (70, roll)) for roll in (49, 50, 51)] == ["second", "tie", "first"]


def test_two_rolls_that_fail_tie():
    assert winner((50, 51), (50, 100)) == "tie"


def test_the_gm_edits_the_opposed_table():
    assert winner((50, 51), (50, 100), changed(stage.rules(), "opposed.3.4", "first")) == "first"


@pytest.mark.parametrize(
    "second", [dice.Test(30, 3), dice.Test(65, 7, strictly_under=True), dice.Test(0, 5, possible=False)]
)
def test_opposed_chances_equal_brute_force(second):
    first, table = dice.Test(65, 7), changed(stage.rules(), "opposed.3.3", "margin").opposed
    pairs = ((mine, second.rolled(theirs)) for mine in dice.FACES for theirs in dice.FACES)
    counts = Counter((dice.winner(table, first.rolled(mine), theirs), mine) for mine, theirs in pairs)
    assert dice.opposed_chances(table, first, second) == {
        key: count / 10_000 for key, count in counts.items()
    }


def test_the_chance_to_beat_an_opponent_is_that_of_an_opposed_roll():
    ann, bob = (Trying(GAME, sheet, "Strength + Athletics") for sheet in (RUNNER, stage.sheet()))
    chances = dice.opposed_chances(stage.rules().opposed, dice.Test(65, 7), dice.Test(30, 3))
    wins = sum(chance for (winner, _), chance in chances.items() if winner == "first")
    assert ann.referee.win_chance(ann.call, ann.roller, bob.roller) == pytest.approx(wins)


@pytest.mark.parametrize(
    ("rules", "figures"), [({}, (40, 20)), ({"starting_stat": 30, "starting_skill": 5}, (30, 5))]
)
def test_a_new_character_has_the_starting_figures(rules, figures):
    sheet = GAME.sheets.blank("Ann", stage.rules(**rules))
    assert (sheet.stats.mind, sheet.skills.dodge) == figures
