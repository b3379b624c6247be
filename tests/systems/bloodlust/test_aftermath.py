from random import Random

import pytest

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.validation import parse
from desktop_app.core.dice.table import SeededTable
from desktop_app.core.forms.fields import values_of
from desktop_app.core.tools import ToolContext
from desktop_app.systems.bloodlust.rules import skills
from tests.systems.bloodlust.arena import (
    GAME,
    IDLE,
    RULES,
    attack,
    person,
    play,
    sheet,
)
from tests.systems.testing import Trying

COMBAT = GAME.combat
TOOLS = {tool.id: tool for tool in GAME.tools}
PATIENT = sheet(wounds=24, recovery={"days": 30, "coma_hours": 72}, scars=[{"location": "head"}])


def carried_back(fight, name, **values):
    fighter = fight.fighters[name]
    wounded = parse(GAME.sheets.model, {**fighter.sheet.model_dump(), "wounds": fighter.wounds})
    return COMBAT.aftermath(fight, fighter, wounded, values)


def felled(**more):
    return play([person("A"), person("B", **more)], {"A": attack("normal", 19), "B": IDLE}).fight


def test_the_fallen_get_a_coma_a_convalescence_and_a_scar_where_they_were_hit():
    after = carried_back(felled(wounds=20), "B", days=30, after_effect="A limp")
    assert (after.recovery.days, after.recovery.coma_hours) == (30, 72)
    assert [(scar.location, scar.effect) for scar in after.scars] == [("left_leg", "A limp")]


def test_there_is_no_scar_without_an_after_effect():
    assert carried_back(felled(wounds=20), "B").scars == ()


def test_a_convalescent_who_falls_is_in_a_coma_again():
    after = carried_back(felled(recovery={"days": 2}), "B")
    assert "out" in COMBAT.enlist("B", "B", "them", after, RULES).conditions


def test_single_combat_gives_the_whole_prestige():
    assert carried_back(felled(wounds=20, prestige=70), "A").prestige == 7


def test_prestige_is_shared_by_the_number_who_wounded_then_halved():
    people = [person("A"), person("A2"), person("A3"), person("A4"), person("B")]
    turn = {"A": attack("normal", 9), "A2": attack("normal", 9), "A3": attack(), "A4": IDLE, "B": IDLE}
    fight = play(people, turn).fight
    assert [carried_back(fight, name, prestige_4=37).prestige for name in ("A", "A3", "A4")] == [9, 9, 0]


@pytest.mark.parametrize(("days", "health"), [(2, 0), (3, 1), (29, 1), (30, 24)])
def test_rest_ends_the_coma_and_then_the_convalescence(days, health):
    rested = GAME.sheets.rest(PATIENT, RULES, days)
    assert skills.health(rested, RULES).value - rested.wounds == health


def test_ending_a_coma_by_hand_leaves_a_convalescent_on_its_feet():
    assert GAME.sheets.edit(PATIENT, "recovery.coma_hours", 0)[0].wounds == 0
    assert GAME.sheets.edit(sheet(wounds=5), "recovery.coma_hours", 0)[0].wounds == 5


def test_lesser_wounds_heal_day_by_day():
    assert GAME.sheets.rest(sheet(wounds=9), RULES, 3).wounds == 3


def care(patient=None, **given):
    tool = TOOLS["care"]
    return tool.run(parse(tool.input, given), ToolContext(RULES, patient), SeededTable(Random(0)))


@pytest.mark.parametrize(("roll", "days"), [(10, 3), (11, 15), (92, 30), (91, 45)])
def test_care_shortens_or_lengthens_one_period_only(roll, days):
    hastened = care(PATIENT, care="hasten", medicine=60, roll=roll, days=30)
    assert hastened.data["days"] == days
    recovery = (hastened.sheet or PATIENT).recovery
    assert (recovery.days, recovery.coma_hours) == (days, 72)


def test_a_coma_is_not_rounded_by_the_tool_but_is_on_the_sheet():
    revived = care(PATIENT, care="revive", medicine=60, roll=10, days=3)
    assert (revived.data["days"], revived.sheet.recovery.coma_hours, revived.sheet.recovery.days) == (
        0.3,
        8,
        30,
    )


@pytest.mark.parametrize(
    ("which", "by_medicine", "by_craft"),
    [("revive", 60, 85), ("avoid_after_effect", 10, 35), ("hasten", 35, 35), ("ease", 60, 60)],
)
def test_each_care_has_its_difficulty(which, by_medicine, by_craft):
    assert care(care=which, medicine=60).data["chance"] == by_medicine
    assert care(care=which, medicine=60, craft=60).data["chance"] == by_craft


def test_care_needs_a_skill_that_can_serve():
    with pytest.raises(Refusal, match="medicine"):
        care(care="hasten", craft=60)


@pytest.mark.parametrize(("roll", "effect", "scars"), [(3, "none", 0), (92, "kept", 1), (91, "new", 2)])
def test_care_can_prevent_an_after_effect(roll, effect, scars):
    outcome = care(PATIENT, care="avoid_after_effect", medicine=60, roll=roll)
    assert (outcome.data["after_effect"], len((outcome.sheet or PATIENT).scars)) == (effect, scars)


@pytest.mark.parametrize(("roll", "penalty", "health"), [(10, 0, 10), (11, -10, 5), (91, -25, 1)])
def test_care_can_ease_a_convalescence(roll, penalty, health):
    outcome = care(PATIENT, care="ease", medicine=60, roll=roll)
    assert (outcome.data["penalty"], outcome.data["health"]) == (penalty, health)
    assert skills.health(GAME.sheets.rest(outcome.sheet or PATIENT, RULES, 3), RULES).value == health


@pytest.mark.parametrize(("people", "craft"), [("batranoban", 50), ("alweg", None)])
def test_the_form_takes_the_healers_skills_and_the_patients_coma(people, craft):
    healer = sheet(name="H", people=people, skills={"medicine": 20, "craft": 40})
    tool, context = TOOLS["care"], ToolContext(RULES, PATIENT, {"patient": PATIENT, "healer": healer})
    given = parse(tool.input, tool.to_input(values_of(tool.form({}, context)), context))
    assert (given.medicine, given.craft, given.days) == (30, craft, 3)


def test_a_characteristic_is_tested_at_5_times_its_value_with_exact_odds():
    grades = Trying(GAME, sheet(stats={"will": 14}), "will hard").grades
    assert list(grades.values()) == pytest.approx([0.04, 0.41, 0.5, 0.05])
