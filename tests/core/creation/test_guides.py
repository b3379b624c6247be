import pytest

from desktop_app.core.base.paths import changed
from desktop_app.core.base.text import in_language
from desktop_app.core.creation.archetypes import archetype_of, archetypes
from desktop_app.core.creation.builds import after_a_roll, dials, fitted
from desktop_app.core.creation.finishing import finished
from desktop_app.core.creation.gear import Stall, gear_fields
from desktop_app.core.creation.limits import is_legal, purse_left, with_usual_limits
from desktop_app.core.creation.shelves import Figures
from desktop_app.core.creation.talents import chance_words, named_paths, needs, ordinary_chance, talents_of
from desktop_app.core.sheets.model_fields import held_at
from desktop_app.systems import SHORT_TITLES, load_game
from desktop_app.translation import french

in_each_game = pytest.mark.parametrize("system", SHORT_TITLES)


def table(system):
    game = load_game(system)
    return game, with_usual_limits(game, game.rules())


def hero(system, key):
    game, rules = table(system)
    return game, fitted(game, archetypes(game)[key].sheet, rules), rules


def made(game, sheet, edits):
    for path, value in edits.items():
        sheet = game.sheets.edit(sheet, path, value)[0]
    return sheet


@in_each_game
def test_every_figure_that_points_buy_is_in_a_step_with_words(system):
    game, rules = table(system)
    for sheet in (game.sheets.blank("Ada", rules), *(one.sheet for one in archetypes(game).values())):
        figures = Figures(game, sheet, rules)
        offers = [one for shelf in game.guide.fighting(sheet, rules) for one in figures.offers(shelf.lines)]
        talents = {*game.guide.outside, *named_paths(game, sheet)}
        assert {one.field.key for one in offers} | talents == figures.dials.keys()
        assert all(one.words for one in offers)


def test_what_suits_a_knife_comes_first_with_its_price_and_limit():
    game, sheet, rules = hero("3d10", "knife")
    figures = Figures(game, sheet, rules)
    shelves = game.guide.fighting(sheet, rules)
    offers = {one.field.key: one for shelf in shelves for one in figures.offers(shelf.lines)}
    assert str(offers["skills.blades"].words) == "+1 to hit a rank, with: Dagger."
    assert offers["skills.whips"].fold and offers["specials.shield_bash"].fold
    assert not offers["specials.lightning_attack"].fold
    assert (offers["skills.parry"].field.top, str(offers["skills.parry"].price)) == (7, "2 points")


@in_each_game
def test_each_talent_has_its_own_chance(system):
    game, rules = table(system)
    sheet = next(iter(archetypes(game).values())).sheet
    figures = Figures(game, sheet, rules)
    for path in (*game.guide.outside, *named_paths(game, sheet)):
        dial, name = figures.dials[path], figures.fields[path].label
        low, high = (ordinary_chance(game, changed(sheet, path, end), rules, name) for end in dial[1:3])
        assert 0 <= low < high <= 1, path


def test_chances_are_told_in_tenths_and_never_as_certain():
    assert str(chance_words(0.68)) == "Succeeds 7 times in 10 at an ordinary task."
    assert "Almost always" in str(chance_words(0.96)) and "Almost never" in str(chance_words(0.04))


@in_each_game
def test_a_suggestion_covers_its_need_for_the_whole_party(system):
    game, rules = table(system)
    sheet = game.sheets.blank("Ada", rules)
    for need in needs(Figures(game, sheet, rules), []):
        taken = need.suggestions[0]
        after = made(game, sheet, {taken.path: taken.value})
        assert taken.points == game.sheets.cost(after, rules).value - game.sheets.cost(sheet, rules).value > 0
        *open_needs, covered = needs(Figures(game, sheet, rules), [after])
        assert (covered.label, covered.others) == (need.label, ("Ada",))
        assert not any(one.others for one in open_needs)


def test_gear_shows_this_heros_totals_and_what_it_cannot_pay_for():
    game, sheet, rules = hero("3d10", "knife")
    stall, fields = Stall(game, sheet, rules), gear_fields(game, sheet, rules)
    wares = {
        ware.item.id: ware
        for field in fields.values()
        for ware in stall.wares(field, field.model.builtins().values())
    }
    after = made(game, sheet, wares["sword"].instead.edits)
    assert stall.totals("weapons", wares["sword"]) == gear_fields(game, after, rules)["weapons"].totals[0]
    assert purse_left(game, after, rules).score.value == purse_left(game, sheet, rules).score.value - 35
    assert str(wares["mace"].slips[0]) == "It takes points in Blunt."
    assert not wares["plate"].is_within_reach and "hands" not in wares


def test_an_approved_hero_pays_from_its_own_purse():
    game, rules = table("3d10")
    sheet = game.sheets.model(name="Ada", approved=True, purse={"silver": 10})
    field = gear_fields(game, sheet, rules)["weapons"]
    wares = {
        one.item.id: one for one in Stall(game, sheet, rules).wares(field, field.model.builtins().values())
    }
    assert made(game, sheet, wares["dagger"].as_well.edits).purse == {"silver": 5}
    assert not wares["sword"].is_within_reach


@in_each_game
def test_a_hero_made_from_nothing_is_finished_armed_and_with_talents(system):
    game, rules = table(system)
    sheet = finished(game, game.sheets.blank("Ada", rules), rules)
    assert game.sheets.cost(sheet, rules).value == rules.budget and is_legal(game, sheet, rules)
    assert sheet.weapons and talents_of(game, sheet, rules) and not game.warnings(sheet, rules)


def test_finishing_follows_the_weapon_and_takes_nothing_back():
    game, rules = table("3d10")
    sheet = game.sheets.model(
        name="Ada",
        skills={"whips": 2},
        weapons=["mace", {"name": "My own"}],
        other_skills=[{"name": "Juggling"}],
    )
    done = finished(game, sheet, rules)
    assert done.skills.blunt >= 5 and done.skills.whips == 2 and done.weapons == sheet.weapons
    assert [one.name for one in done.other_skills if one.rank] == ["Juggling"]
    assert all(held_at(done, one.path) >= held_at(sheet, one.path) for one in dials(game, sheet, rules))


@in_each_game
def test_any_weapon_alone_is_finished_within_the_limits(system):
    game, rules = table(system)
    blank = game.sheets.blank("Ada", rules)
    field = gear_fields(game, blank, rules)["weapons"]
    for ware in Stall(game, blank, rules).wares(field, field.model.builtins().values()):
        if ware.is_within_reach:
            done = finished(game, ware.after, rules)
            assert is_legal(game, done, rules) and not list(game.advice.slips(done, rules)), ware.item.id


def test_a_mace_alone_makes_a_shield_bearer():
    game, rules = table("3d10")
    done = finished(game, game.sheets.model(name="Ada", weapons=["mace"]), rules)
    assert done.shield and done.armour and done.skills.parry > done.skills.dodge


def test_a_poor_roll_lowers_the_capacities_and_leaves_the_skills():
    game, sheet, rules = hero("escapades", "warrior")
    [roll] = game.guide.rolls(sheet, rules)
    assert not roll.faces
    rolled = after_a_roll(game, sheet, rules, roll.edits([1] * roll.amount))
    assert rolled.stats.points == rolled.pool < sheet.pool and rolled.skills == sheet.skills
    assert rolled.stats.strength == sheet.stats.strength
    assert next(iter(game.guide.rolls(rolled, rules))).faces == (1,) * roll.amount
    assert not next(iter(game.guide.rolls(changed(rolled, "pool", rolled.pool + 1), rules))).faces


def test_a_hero_made_in_french_keeps_its_archetype_and_its_talents_in_english():
    with in_language("fr", french()):
        game, sheet, rules = hero("3d10", "healer")
    assert archetype_of(game, changed(sheet, "plan", None)) == archetypes(game)["healer"]
    assert needs(Figures(game, sheet, rules), [])[0].is_own


def test_a_reworded_concept_keeps_the_advice_while_gear_and_plan_are_the_archetypes():
    game, sheet, _ = hero("3d10", "squire")
    sheet = changed(sheet, "concept", "Runaway page")
    assert archetype_of(game, sheet) == archetypes(game)["squire"]
    assert archetype_of(game, changed(sheet, "weapons", ["whip"])) is None


def test_points_taken_from_an_archetype_go_back_where_they_were():
    game, sheet, rules = hero("3d10", "squire")
    assert finished(game, game.sheets.edit(sheet, "skills.blades", 3)[0], rules) == sheet


@pytest.mark.parametrize(("rank", "needed"), [(0, "by 5, at −2 ATT;"), (1, "by 5;"), (3, "by 3;")])
def test_a_move_says_the_margin_that_it_needs_at_its_rank(rank, needed):
    game, sheet, rules = hero("3d10", "knife")
    fields = Figures(game, changed(sheet, "specials.mutilate", rank), rules).fields
    assert needed in str(fields["specials.mutilate"].hint)
