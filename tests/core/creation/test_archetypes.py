import json
from pathlib import Path
from random import Random
from statistics import fmean

import pytest

from desktop_app.core.base.paths import changed
from desktop_app.core.base.validation import parse
from desktop_app.core.creation.archetypes import archetypes, sparring_foes
from desktop_app.core.creation.builds import dials, fitted, random_hero
from desktop_app.core.creation.limits import is_legal, past_limits
from desktop_app.core.sheets.model_fields import held_at
from desktop_app.look.icons import icon_svg
from desktop_app.systems import SYSTEMS
from tests.benchmarks.even_table import Table

# What the benchmark's search found.
STRONGEST = json.loads(Path(__file__).with_name("strongest.json").read_text(encoding="utf-8"))
FIGHTS = 100  # for each figure that is checked
LUCK = 0.08  # what so few may be off by. The benchmark holds the aim itself.


@pytest.fixture(scope="module", params=SYSTEMS)
def table(request):
    return Table(request.param)


def test_archetypes_spend_their_whole_budget_within_the_limits(table):
    game, rules = table.game, table.rules
    assert len(table.heroes) >= (8 if game.id == "3d10" else 5)
    for one in table.heroes.values():
        sheet = one.sheet
        assert list(past_limits(game, sheet, rules)) == list(game.sheets.warnings(sheet, rules)) == []
        assert game.sheets.cost(sheet, rules).value == rules.budget
        assert sheet.plan in game.combat.plans(sheet, rules)
        assert any(dial.talent and held_at(sheet, dial.path) > dial.low for dial in dials(game, sheet, rules))
        assert icon_svg(one.emblem, "black")
        assert fitted(game, sheet, rules) == fitted(game, sheet, game.rules()) == sheet


def test_each_melee_archetype_wins_25_to_70_duels_in_100(table):
    for key in table.melee:
        rating = table.against_the_others(key, FIGHTS // (len(table.melee) - 1)).rating
        assert 0.25 - LUCK <= rating <= 0.70 + LUCK, key


def test_the_strongest_build_found_wins_85_at_most(table):
    sheet = parse(table.game.sheets.model, {"name": "Strongest", **STRONGEST[table.game.id]})
    assert is_legal(table.game, sheet, table.rules)
    rating = table.standing(sheet, list(table.melee.values()), FIGHTS // len(table.melee)).rating
    assert 0.6 <= rating <= 0.85 + LUCK


def test_the_sparring_foes_are_beaten_about_half_of_the_time(table):
    assert len(sparring_foes(table.game)) == 3
    assert 0.38 <= fmean(table.against_sparring_foes(one, 12).rating for one in table.melee.values()) <= 0.62


def test_a_random_hero_is_legal_and_about_as_good_as_an_archetype(table):
    game, rules = table.game, table.rules
    heroes = [random_hero(game, "Anyone", rules, Random(seed)) for seed in range(8)]
    assert len(set(heroes)) == len(heroes)
    for hero in heroes:
        assert is_legal(game, hero, rules)
        assert game.sheets.cost(hero, rules).value >= 0.9 * rules.budget
    models = [next(one.sheet for one in table.heroes.values() if _alike(one.sheet, hero)) for hero in heroes]
    drawn, made = (
        fmean(table.against_sparring_foes(one, 4).rating for one in some) for some in (heroes, models)
    )
    assert abs(drawn - made) <= 0.2


def _alike(archetype, hero):
    return (archetype.weapons, archetype.plan) == (hero.weapons, hero.plan)


def test_an_archetype_is_fitted_to_the_tables_own_limits(table):
    game, sheet = table.game, next(iter(table.melee.values()))
    poor = changed(changed(table.rules, "budget", table.rules.budget * 2 // 3), "limits.purse", 20)
    smaller = fitted(game, sheet, poor)
    assert is_legal(game, smaller, poor)
    assert game.sheets.cost(smaller, poor).value >= 0.9 * poor.budget
    rich = changed(table.rules, "budget", table.rules.budget + 2)
    assert game.sheets.cost(fitted(game, sheet, rich), rich).value > table.rules.budget


def test_escapades_archetypes_share_out_the_campaigns_pool():
    table = Table("escapades")
    hero = fitted(table.game, archetypes(table.game)["warrior"].sheet, changed(table.rules, "pool", "source"))
    assert hero.pool == hero.stats.points == 21
