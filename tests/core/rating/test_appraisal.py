"""The figures are held to long forecasts that share no dice with them."""

from math import sqrt

import pytest

from desktop_app.core.base.paths import changed, replaced
from desktop_app.core.creation.limits import is_legal, purse_left, with_usual_limits
from desktop_app.core.fight.rounds import new_fight
from desktop_app.core.forecast.simulation import count_outcomes
from desktop_app.core.forecast.workers import Forecaster, Player
from desktop_app.core.rating import plans
from desktop_app.core.rating.appraisal import Appraisal, _race_choices, _trials, appraise
from desktop_app.core.rating.bouts import Entrant, Ring
from desktop_app.core.rating.choices import Shop, idle_points, stock_of
from desktop_app.core.sheets.inventory import packed
from desktop_app.core.shipped.samples import sample_characters
from desktop_app.systems import SYSTEMS, load_game

GAME = load_game("3d10")
RULES = with_usual_limits(GAME, GAME.rules())
PLAN = {"priority": ["att", "def", "init"], "defence": "dodge", "special": None}


def sheet(**figures):
    return GAME.sheets.model(**{"name": "Aubin", "weapons": ["dagger"], **figures})


FOE = sheet(name="Thug", role="foe", skills={"blades": 5, "dodge": 3}, stats={"health": 10})


def player(system="3d10"):
    return Player(Forecaster(load_game, 1), system, 1)


def forecast(hero, fights):
    fighters = [GAME.combat.enlist(one.name, one.name, one.role, one, RULES) for one in (hero, FOE)]
    fight = new_fight(GAME.combat, RULES, GAME.combat.scene(), fighters)
    return count_outcomes(GAME, fight, f"{hero.skills} {hero.armour}", range(fights)).wins["player"] / fights


def test_gains_agree_with_independent_forecasts_and_an_idle_rank_shows_none():
    hero = sheet(skills={"blades": 4, "dodge": 3, "whips": 2}, stats={"health": 10}, plan=PLAN)
    best = Entrant(hero, replaced(RULES, specials=False))
    stock = [item for item in stock_of(GAME) if item.id == "brigandine"]
    *_, (base, worths) = _race_choices(Ring(player(), [FOE]), best, _trials(GAME, best, stock))
    by_path = {next(iter(one.change.edits)): one for one in worths}
    assert not by_path.keys() & {"skills.whips", "skills.bow", "stats.wisdom", "stats.strength"}
    fights = 2500
    before, error = forecast(hero, fights), 3 * sqrt(2 * 0.25 / fights)
    assert base.rating == pytest.approx(before, abs=error + base.margin)
    for path in ("skills.blades", "armour"):
        after = forecast(by_path[path].change.made(GAME, hero), fights)
        assert by_path[path].gain == pytest.approx(after - before, abs=error)
        assert after > before


@pytest.mark.parametrize(
    ("system", "path"),
    [("3d10", "skills.whips"), ("bloodlust", "skills.shot"), ("ethorydwen", "skills.shooting")],
)
def test_taking_back_idle_points_changes_no_fight(system, path):
    game = load_game(system)
    rules, foe = game.rules(), next(iter(sample_characters(game).values()))
    hero = changed(replaced(foe, weapons=["dagger"]), path, 4 if system == "3d10" else 40)
    (idle,) = (one for one in idle_points(game, hero, rules) if path in one.edits)
    assert idle.points > 0
    assert path not in {figure.path for figure in game.advice.buyable(hero, rules)}
    entrants = [Entrant(one, rules) for one in (hero, idle.made(game, hero))]
    with_it, without = Ring(player(system), [foe]).play(entrants, 20)
    assert with_it == without


def test_what_duels_do_not_test_is_never_idle():
    specials = {"backstab": 1, "multiple_attack": 1, "careful_attack": 1, "trip": 1, "shield_bash": 1}
    hero = sheet(skills={"blades": 4, "parry": 2}, specials=specials, stats={"wisdom": 7})
    assert [str(one.label) for one in idle_points(GAME, hero, RULES)] == ["Shield bash 1"]
    untested = {str(one.label) for one in GAME.advice.untested(hero, RULES, {"special": "trip"})}
    assert untested == {"Backstab", "Multiple attack", "Careful attack", "Wisdom"}


def test_slips_are_found_with_no_dice():
    hero = sheet(weapons=["claymore"], shield="targe", skills={"blunt": 4}, stats={"strength": 8})
    assert [str(one) for one in GAME.warnings(hero, RULES)] == [
        "Claymore is in hand, with no points in Blades.",
        "Claymore takes both hands, so Targe does nothing.",
    ]


def test_the_race_finds_a_plan_that_stands_out():
    hero = sheet(skills={"blades": 10}, specials={"careful_attack": 5}, stats={"health": 6})
    entrant, ring = Entrant(hero, RULES), Ring(player(), [FOE])
    found = plans.best_plan(player(), entrant, [FOE], 128)
    worst = plans.with_plan(
        entrant, replaced(found.sheet.plan, priority=("def", "init", "att"), special="behead")
    )
    best, plain, poor = ring.play([found, entrant, worst], 200)
    assert best.rating >= plain.rating - 0.03
    assert best.gain_over(poor).value > 0.1


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_offer_is_legal_and_costs_what_it_says(system):
    game = load_game(system)
    rules = with_usual_limits(game, game.rules())
    hero = game.sheets.blank("New", rules)
    shop = Shop(game, hero, rules)
    raises = [one for figure in game.advice.buyable(hero, rules) for one in shop.raises(figure)]
    gear = list(shop.gear(stock_of(game)))
    assert raises and gear
    for change, after in raises + gear:
        assert change.made(game, hero) == after
        assert is_legal(game, after, rules) or not change.is_affordable or not is_legal(game, hero, rules)
        assert game.sheets.cost(after, rules).value - game.sheets.cost(hero, rules).value == change.points
        coins = [purse_left(game, one, rules).score.value for one in (hero, after)]
        assert coins[0] - coins[1] == change.coins


def test_a_veteran_pays_from_its_own_purse_and_keeps_its_old_armour():
    hero = sheet(skills={"blades": 4}, armour="padded", approved=True, purse={"silver": 70})
    offers = {str(change.label): after for change, after in Shop(GAME, hero, RULES).gear(stock_of(GAME))}
    bought = offers["Brigandine"]
    assert bought.purse == {"silver": 70 - bought.armour.price}
    assert [entry.name for entry in bought.inventory] == [hero.armour.name]
    assert max(after.armour.price for after in offers.values()) <= 70


def test_a_bout_with_no_end_gets_a_sentence():
    walled = sheet(armour={"name": "Wall", "protection": "1/1"}, plan=PLAN)
    (standing,) = Ring(player(), [walled]).play([Entrant(walled, RULES)], 2)
    assert [str(one) for one in Appraisal(standing, walled.plan).troubles([walled])] == [
        "This character can’t win a single bout as it stands, whatever its plan.",
        "Against Aubin, 100% of the bouts never end, and those are not wins.",
    ]


def test_a_hero_for_whom_one_rank_shows_nothing_is_offered_several():
    hero, foe = sheet(plan=PLAN), sheet(role="foe", skills={"blades": 10, "dodge": 10})
    *_, found = appraise(player(), Entrant(hero, replaced(RULES, specials=False)), [foe], ())
    assert found.is_outmatched and found.is_settled
    assert found.best_next[0].change.edits["skills.blades"] > 1


def test_bouts_are_played_once_whatever_the_budget(monkeypatch):
    same = player()
    first = Ring(same, [FOE]).play([Entrant(sheet(), RULES)], 20)
    monkeypatch.setattr(same, "totals", lambda _series: pytest.fail("played again"))
    assert Ring(same, [FOE]).play([Entrant(sheet(), replaced(RULES, budget=9))], 20) == first
    for other in (Entrant(sheet(), replaced(RULES, specials=False)), Entrant(FOE, RULES)):
        with pytest.raises(pytest.fail.Exception):
            Ring(same, [FOE]).play([other], 20)


def test_plans_are_alike_only_if_they_play_the_same_bouts():
    hero = sheet(skills={"blades": 4, "dodge": 3}, plan=PLAN)
    assert plans.plans_like(player(), Entrant(hero, replaced(RULES, specials=False)), [FOE]) == (hero.plan,)
    game = load_game("escapades")
    warrior = changed(sample_characters(game)["warrior"], "plan.tactic", "quick")
    assert len(plans.plans_like(player(game.id), Entrant(warrior, game.rules()), [warrior])) == 3


def test_a_weapon_that_is_carried_twice_is_offered_once():
    hero = sheet(weapons=["courtaud", "dagger", "courtaud", "dagger"], skills={"blades": 5})
    hero = replaced(hero, inventory=(packed(hero.weapons[1]),))
    assert [str(change.label) for change, _ in Shop(GAME, hero, RULES).gear(())] == ["Dagger in hand"]
