"""Caps, totals, creation and paper."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import render
from desktop_app.core.base.validation import parse
from desktop_app.core.forms.blocks import Grid
from desktop_app.core.shipped.samples import sample_characters
from desktop_app.systems.three_d10 import GAME
from desktop_app.systems.three_d10.house_rules import Rules
from desktop_app.systems.three_d10.names import SKILL_NAMES
from desktop_app.systems.three_d10.sheet import Sheet, cap
from desktop_app.systems.three_d10.specials import SPECIALS
from desktop_app.systems.three_d10.totals import special_totals
from tests.systems.three_d10.arena import fighter

RULES, SHEETS = GAME.rules(), GAME.sheets


def sheet_of(*weapons, **keys):
    return parse(Sheet, fighter("A", *weapons, **keys)["character"])


def geof():
    return sample_characters(GAME)["geof"]


def rows(panels):
    grids = [block for panel in panels for block in panel.blocks if isinstance(block, Grid)]
    return {render(row[0]): [render(cell) for cell in row[1:]] for grid in grids for row in grid.rows}


def test_an_attack_special_is_capped_by_the_best_melee_skill_and_the_others_by_their_own():
    assert sheet_of(whips=8, trip=4).specials.trip == 4
    with pytest.raises(Refusal, match="Rank 4 needs a melee skill at 8"):
        sheet_of(bow=10, trip=4)
    with pytest.raises(Refusal, match="Rank 3 needs Parry at 6"):
        sheet_of(parry=5, riposte=3)


def test_lowering_a_skill_lowers_its_specials_and_says_so():
    lowered, [notice] = SHEETS.edit(sheet_of(riposte=3, feint=3), "skills.parry", 3)
    assert (lowered.specials.riposte, lowered.specials.feint) == (1, 3)
    assert "Riposte to 1" in str(notice)


@given(st.lists(st.tuples(st.sampled_from(list(SKILL_NAMES)), st.integers(0, 10)), max_size=6))
@settings(max_examples=30)
def test_no_edit_of_a_skill_leaves_a_special_over_its_cap(edits):
    sheet = sheet_of(**dict.fromkeys(SPECIALS, 3))
    for skill, level in edits:
        sheet, _ = SHEETS.edit(sheet, f"skills.{skill}", level)
        assert all(rank <= cap(dict(sheet.skills), SPECIALS[key].link) for key, rank in sheet.specials)


def test_a_weapon_too_heavy_is_warned_of():
    assert [str(line) for line in SHEETS.warnings(sheet_of("claymore"), RULES)] == [
        "Claymore needs Strength 7: ATT loses 2."
    ]


@pytest.mark.parametrize(("rules", "left"), [({}, 9), ({"levels_healed": 2}, 0), ({"wound_levels": 10}, 13)])
def test_a_days_rest_heals_a_wound_level(rules, left):
    assert SHEETS.rest(sheet_of(health=21, wounds=19), GAME.rules(**rules), 2).wounds == left


def test_each_cost_is_a_house_figure():
    costs = {"stat": 1, "health": 2, "skill": 3, "special": 5, "other_skill": 7}
    sheet = sheet_of(strength=7, health=21, trip=2, other_skills=[{"name": "Riding", "rank": 1}])
    assert SHEETS.cost(sheet, GAME.rules(costs=costs)).value == 2 + 2 + 3 * 48 + 10 + 7


@pytest.mark.parametrize("seed", range(4))
def test_a_random_character_spends_its_budget_on_what_it_can_use(seed):
    rules = GAME.rules(budget=50)
    sheet = SHEETS.random("Chance", rules, Random(seed))
    assert SHEETS.cost(sheet, rules).value == 50
    assert not list(SHEETS.warnings(sheet, rules))
    assert {special_totals(sheet, rules, key).position for key, rank in sheet.specials if rank} == {0}


def test_the_printed_sheet_leaves_only_a_die_to_add():
    printed = rows(GAME.paper.sheet(geof(), RULES))
    assert printed["Courtaud"][:5] == ["+1", "+9", "+7", "0", "6"]
    assert printed["Riposte 2"][:5] == ["+1", "+11", "+5", "–", "6"]
    assert printed["Violent attack 2"][:5] == ["+1", "+8", "+7", "0", "8"]
    assert printed["Disarm 1"][:2] == ["+8", "5"]
    assert printed["Behead"][:2] == ["+5", "10"]
    assert (len(printed["Taken"]), printed["Taken"][9]) == (30, "6")


def test_a_special_is_printed_with_the_first_weapon_that_allows_it():
    printed = rows(
        GAME.paper.sheet(sheet_of("bow", "pal", "dagger", lightning_attack=2, shield_bash=1), RULES)
    )
    assert printed["Lightning attack 2 (Dagger)"][0] == "+11"
    assert printed["Shield bash 1"][-1] == "not with the gear carried"


def test_what_the_options_turn_off_is_gone_from_forms_paper_and_reference():
    rules = GAME.rules(specials=False, spears=False)
    assert "Special skills" not in [str(section.title) for section in SHEETS.form(geof(), rules).sections]
    assert "Disarm 1" not in rows(GAME.paper.sheet(geof(), rules))
    assert not {"spears", "trip"} & {topic.id for topic in GAME.reference(rules)}


def test_an_edited_cost_is_the_gms():
    sheet = Sheet(name="A", stats={"strength": 6}, skills={"blades": 2})
    terms = GAME.sheets.cost(sheet, Rules(costs={"skill": 3})).terms
    assert [(term.amount, term.origin) for term in terms] == [(2, "house"), (6, "gm")]
