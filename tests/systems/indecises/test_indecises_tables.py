import pytest

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import changed
from desktop_app.core.base.scores import Term, total
from desktop_app.systems.indecises import GAME
from desktop_app.systems.indecises.rules import Test as GradedTest
from desktop_app.systems.indecises.rules import matrix_grid
from tests.systems.skirmish import Stage
from tests.systems.testing import Trying

stage = Stage(GAME)
LEVELS = {
    1: (32, 68, 92, 99),
    2: (22, 54, 84, 98),
    3: (14, 40, 74, 96),
    4: (8, 28, 63, 93),
    5: (4, 18, 51, 90),
    6: (3, 12, 31, 80),
}
MATRIX = """
—       | D      | D+5    | D+10   | D+20   | D+40   | D+50
W1 L+2  | D      | D†     | D+5    | D+10   | D+30   | D+40
W2 L+4  | W1     | D      | D†     | D+5    | D+20   | D+30
W3 L*   | W2 L+4 | W1     | D      | D†     | D+10   | D+20
W4 L*   | W3 L*  | W2 L+2 | W1     | D      | D+5    | D+10
W5 L*   | W4 L*  | W3 L*  | W2 L*  | W1 L+4 | D      | D+5
Coma    | W5 L*  | W4 L*† | W3 L*† | W2 L*† | W1 L*† | D†
"""


def grade(level, roll, rules=None, **more):
    return stage.run("test", rules, level=level, roll=roll, **more)["grade"]


@pytest.mark.parametrize("level", LEVELS)
def test_a_cell_is_the_lowest_total_that_reaches_its_grade(level):
    assert [grade(level, total) for total in LEVELS[level]] == [2, 3, 4, 5]
    assert [grade(level, total - 1) for total in LEVELS[level]] == [1, 2, 3, 4]


def test_natural_rolls_take_no_modifier_and_others_stay_within_2_to_99():
    assert [
        grade(3, 1, bonus=90),
        grade(3, "00", bonus=-90),
        grade(3, 2, bonus=-90),
        grade(3, 99, bonus=90),
    ] == [0, 6, 1, 5]


@pytest.mark.parametrize(("difficulty", "lowest"), [("easy", 12), ("normal", 68)])
def test_the_easier_difficulties(difficulty, lowest):
    results = [
        stage.run("test", level=1, difficulty=difficulty, roll=roll)["success"]
        for roll in (lowest - 1, lowest)
    ]
    assert results == [False, True]


@pytest.mark.parametrize(("difficulty", "lowest"), [("hard", 41), ("pray", 100)])
def test_the_harder_difficulties(difficulty, lowest):
    results = [
        stage.run("test", level=6, difficulty=difficulty, roll=roll)["success"]
        for roll in (lowest - 1, lowest)
    ]
    assert results == [False, True]


def test_the_gm_edits_the_house_levels_but_grades_must_rise():
    assert grade(1, 40, changed(stage.rules(), "levels.0.grade_3", 40)) == 3
    with pytest.raises(Refusal, match="can't need less"):
        changed(stage.rules(), "levels.0.grade_3", 20)


def test_the_matrix():
    expected = [[cell.strip() for cell in line.split("|")] for line in MATRIX.strip().splitlines()]
    assert [[str(cell) for cell in row[1:]] for row in matrix_grid().rows] == expected


@pytest.mark.parametrize(("attack", "defence", "wounds"), [(3, 2, 2), (3, 3, 0), (5, 0, 6), (6, 0, 6)])
def test_a_heavy_weapon_adds_a_step_to_a_wound(attack, defence, wounds):
    clash = stage.run("clash", attack=attack, defence=defence, heavy=True)
    assert (clash["wounds"], clash["coma"]) == (wounds, wounds == 6)


def test_how_far_off_a_blow_lands():
    places = [stage.run("location", roll=roll, bonus=1)["place"] for roll in (2, 3, 5, 6, 8, 9)]
    assert places == ["elsewhere", "neighbouring", "neighbouring", "same_part", "same_part", "exact"]


def test_reactions():
    found = [stage.run("reaction", roll=roll) for roll in (1, 2, 25, 26, 73, 74, 100)]
    assert [one["bonus"] for one in found] == [0, 0, 0, 0, 0, 10, 20]
    assert [one["reaction"] for one in found[:5]] == ["hostile", "wary", "wary", "indifferent", "indifferent"]


def test_the_gm_edits_the_meetings_in_any_order_and_the_last_takes_the_rest():
    rules = stage.rules(meetings=[{"up_to": 60, "name": "Bees"}, {"up_to": 30, "name": "Ants"}])
    assert [stage.run("meeting", rules, roll=roll)["meeting"] for roll in (30, 31, 100)] == [
        "Ants",
        "Bees",
        "Bees",
    ]


def test_a_test_from_a_sheet_counts_its_skill_its_weapon_and_its_wounds():
    sheet = stage.sheet(stats={"deftness": 6}, skills={"duellist": 10}, weapons=["bourpif"], wounds=4)
    grades = Trying(GAME, sheet, "Duellist", 1).grades
    assert list(grades.values()) == pytest.approx([0.01, 0.26, 0.49, 0.19, 0.04, 0.01])


def test_a_day_of_rest_heals_a_step_and_brings_the_powers_back():
    sheet = stage.sheet(wounds=3, weapons=["tabasse"], powers=[{"weapon": "Tabasse", "used": 3}])
    rested = GAME.sheets.rest(sheet, stage.rules(), 1)
    assert (rested.wounds, rested.powers[0].used) == (2, 0)


def test_uses_stay_with_their_weapon_when_the_list_changes():
    sheet = stage.sheet(weapons=["tabasse"], powers=[{"weapon": "Tabasse", "used": 2}])
    sheet, _ = GAME.sheets.edit(sheet, "weapons", ["fenlabiz", "dagger", "tabasse"])
    assert [sheet.uses_left(weapon) for weapon in sheet.weapons] == [3, 0, 1]


def test_a_weapon_that_names_an_unknown_skill_is_pointed_out():
    sheet = stage.sheet(weapons=[{"name": "Lute", "skill": "Music"}])
    assert list(map(str, GAME.sheets.warnings(sheet, stage.rules()))) == [
        "Lute uses “Music”, which is not on the sheet."
    ]


@pytest.mark.parametrize("bonus", [-200, -30, 0, 7, 60, 200])
def test_the_chance_of_each_grade_is_that_of_its_faces(bonus):
    rules = changed(stage.rules(), "levels.0.grade_2", 2)
    for level in range(1, 7):
        test = GradedTest(level, total(Term("Bonus", bonus)))
        found = [test.grade(rules, face) for face in range(1, 101)]
        assert test.chances(rules) == [found.count(grade) / 100 for grade in range(7)]
