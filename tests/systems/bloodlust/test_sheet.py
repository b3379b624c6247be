import pytest

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import in_language
from desktop_app.core.base.validation import parse
from desktop_app.core.forms.fields import scalar_fields
from desktop_app.core.sheets.character import HouseRules
from desktop_app.systems.bloodlust.rules import skills
from desktop_app.translation import french
from tests.systems.bloodlust.arena import (
    GAME,
    RULES,
    attack,
    duel,
    god,
    sheet,
)

SHEETS = GAME.sheets


def chance(skill, **data):
    return skills.skill_chance(parse(SHEETS.model, {"name": "A", **data}), skill, RULES).value


def test_characteristics_left_out_are_the_peoples():
    stats = parse(SHEETS.model, {"name": "A", "people": "piorad", "stats": {"will": 3}}).stats
    assert (stats.strength, stats.speed, stats.will) == (14, 8, 3)


def test_health_is_twice_endurance():
    assert skills.health(sheet(stats={"endurance": 13}), RULES).value == 26


@pytest.mark.parametrize(
    ("value", "modifier"),
    [(1, -20), (6, -10), (7, -5), (8, -5), (9, 0), (12, 0), (13, 5), (14, 5), (15, 10), (20, 20)],
)
def test_a_skill_is_base_points_and_modifier(value, modifier):
    assert chance("brutal", people="piorad", stats={"strength": value}, skills={"brutal": 7}) == 27 + modifier


def test_weapon_lore_is_higher_for_a_bearer():
    assert (chance("weapon_lore"), chance("weapon_lore", weapons=["mace"], god_weapon=god("mace"))) == (5, 10)


@pytest.mark.parametrize(
    ("skill", "worn", "penalty"),
    [
        ("stealth", {"armour": "mail"}, -10),
        ("swimming", {"armour": "mail"}, -10),
        ("running", {"armour": "mail"}, 0),
        ("spotting", {"helmet": "helmet"}, -10),
        ("spotting", {"helmet": "great_helm"}, -25),
        ("dodge", {"armour": {"name": "Plate", "dodge": -15}}, -15),
        ("riding", {"mount": {"animal": "mule", "familiar": False}}, -10),
        ("riding", {"mount": {"animal": "mule"}}, 0),
    ],
)
def test_armour_and_an_unfamiliar_mount_hamper_skills(skill, worn, penalty):
    assert chance(skill, skills={skill: 40}, **worn) == 50 + penalty


@pytest.mark.parametrize(
    ("comfort", "penalty", "health"), [("none", -25, 1), ("eased", -10, 5), ("painless", 0, 10)]
)
def test_a_convalescent_fights_weakened(comfort, penalty, health):
    turn = duel(attack(), a={"recovery": {"days": 3, "comfort": comfort}})
    assert (turn["blows"][0]["chance"], turn["after"]["A"]["health"]) == (70 + penalty, health)


def test_scars_add_to_prestige():
    scarred = sheet(people="vorozion", prestige=10, scars=[{"location": "torso"}, {"location": "head"}])
    assert skills.prestige(scarred).value == 10 + 1 + 2


def test_points_are_spent_on_characteristics_skills_and_powers():
    data = {"stats": {"speed": 12}, "skills": {"quick": 30}, "other_skills": [{"name": "Dice", "points": 5}]}
    data |= {"weapons": ["dagger"], "god_weapon": god("dagger", "multiple_quick_attack", shot="E")}
    assert SHEETS.cost(parse(SHEETS.model, {"name": "A", **data}), RULES).value == 20 + 35 + 50


def test_the_gods_new_weapon_is_named_in_the_users_language():
    axe = sheet(weapons=["battle_axe"]).weapons[0].model_dump()
    swapped, [notice] = SHEETS.edit(sheet(weapons=["mace"], god_weapon=god("mace")), "weapons.0", axe)
    assert swapped.god_place == 0
    with in_language("fr", french()):
        assert "Hache de combat" in str(notice)


def test_changing_people_changes_only_untouched_characteristics():
    untouched, notices = SHEETS.edit(sheet(), "people", "piorad")
    assert untouched.stats.strength == 14
    assert notices
    assert SHEETS.edit(sheet(stats={"will": 17}), "people", "piorad")[0].stats.strength == 10


@pytest.mark.parametrize("data", [{"people": "elf"}, {"people": []}, {"stats": 3}, {"stats": {"speed": 0}}])
def test_a_faulty_sheet_is_refused(data):
    with pytest.raises(Refusal, match=next(iter(data))):
        parse(SHEETS.model, {"name": "A", **data})


@pytest.mark.parametrize(
    ("more", "warning"),
    [({"god_weapon": god("lance")}, "god-weapon"), ({"mount": {"animal": "chagar"}}, "Chagar")],
)
def test_what_cannot_work_is_pointed_out(more, warning):
    [found] = SHEETS.warnings(sheet(**more), RULES)
    assert warning in str(found)


def test_every_house_rule_is_on_the_page():
    shown = {field.key.partition(".")[0] for field in scalar_fields(GAME.rules_form(RULES))}
    assert shown == set(GAME.rules.model_fields) - {*HouseRules.model_fields, "library_hands"}


def test_a_printed_sheet_has_every_chance_and_letter_of_a_weapon():
    panels = GAME.paper.sheet(sheet(weapons=["long_sword"], stats={"strength": 15}), RULES)
    row = panels[1].blocks[0].rows[0]
    assert [*map(str, row)] == ["Long sword", "10", "60% I", "50% H", "60% G", "50% H", "—", "50%"]
    [damage] = [panel.blocks[0] for panel in panels if str(panel.title) == "Damage"]
    assert [row[0] for row in damage.rows] == list("BCDEFGHIJ")  # from the fist's lightest blow


@pytest.mark.parametrize(
    ("wounds", "comfort", "health"), [(5, "none", 1), (24, "none", 1), (24, "eased", 5), (3, "eased", 2)]
)
def test_a_convalescent_with_old_wounds_can_fight(wounds, comfort, health):
    turn = duel(attack(), a={"wounds": wounds, "recovery": {"days": 3, "comfort": comfort}})
    assert turn["after"]["A"]["health"] == health


def test_the_editor_says_when_a_convalescence_clears_the_wounds():
    edited, [notice] = GAME.sheets.edit(sheet(wounds=5), "recovery.days", 3)
    assert edited.wounds == 0
    assert "wounds are cleared" in str(notice)


def test_a_creature_has_the_figures_that_it_is_given_and_no_limit():
    bear = {"people": "creature", "stats": {"strength": 30, "endurance": 40}, "weapons": ["claws"]}
    turn = duel(attack("brutal"), attack("brutal"), a=bear | {"skills": {"brutal": 65}})
    assert turn["blows"][0]["chance"] == 65
    assert turn["after"]["A"]["health"] == 80
    assert not list(GAME.sheets.warnings(sheet(**bear), GAME.rules()))
    assert GAME.paper.card(sheet(**bear, scars=[{}], mount={"animal": "horse"}), GAME.rules())
