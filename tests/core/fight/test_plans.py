import pytest

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import REMOVE, changed
from desktop_app.core.base.validation import parse
from desktop_app.core.creation.archetypes import archetypes
from desktop_app.core.fight import rounds
from desktop_app.core.fight.combat import PLANNED
from desktop_app.core.forecast.simulation import count_outcomes, unattended
from desktop_app.core.shipped.samples import sample_characters
from desktop_app.exchange.tables.columns import Layout, no_homebrew
from desktop_app.systems import load_game

OTHERS = ("bloodlust", "escapades", "ethorydwen", "indecises")
GAME = load_game("3d10")
WHOLE = {"priority": ["def", "att", "init"], "defence": "parry", "special": "careful_attack"}


def knight(plan=None, **more):
    figures = {"skills": {"blades": 6, "dodge": 6}, "specials": {"careful_attack": 2, "violent_attack": 3}}
    return parse(GAME.sheets.model, {"name": "Knight", "weapons": ["sword"], "plan": plan, **figures, **more})


def duel(game, hero, **changes):
    rules, foe = game.rules(), changed(changed(hero, "plan", None), "role", "foe")
    fighters = [game.combat.enlist(key, key, key, sheet, rules) for key, sheet in (("a", hero), ("b", foe))]
    return rounds.new_fight(
        game.combat, rules, game.combat.scene(), [fighters[0]._replace(**changes), fighters[1]]
    )


def declared(fight):
    one = fight.declarations["a"]
    return " ".join(one.priority), one.defence, one.special


@pytest.mark.parametrize(
    ("plan", "first", "forecast"),
    [
        (None, ("att init def", "dodge", None), ("att init def", "dodge", "violent_attack")),
        (WHOLE, ("def att init", "parry", "careful_attack"), ("def att init", "parry", "careful_attack")),
        ({"defence": "parry"}, ("att init def", "parry", None), ("att init def", "parry", "violent_attack")),
        ({"special": None}, ("att init def", "dodge", None), ("att init def", "dodge", None)),
        ({"special": "trip"}, ("att init def", "dodge", "trip"), ("att init def", "dodge", "trip")),
        ({"special": "hold_at_bay"}, ("att init def", "dodge", None), ("att init def", "dodge", None)),
    ],
)
def test_a_plan_is_the_first_declaration_and_is_kept_in_a_forecast(plan, first, forecast):
    sheet = knight(plan)
    fight = duel(GAME, sheet)
    assert sheet.model_dump(mode="json")["plan"] == plan
    assert (declared(fight), declared(unattended(GAME.combat, fight))) == (first, forecast)


def test_a_fighter_stands_up_in_its_plans_order_and_a_tactic_comes_before_a_plan():
    prone = unattended(GAME.combat, duel(GAME, knight(WHOLE), conditions=frozenset({"prone"})))
    assert (prone.declarations["a"].action, *declared(prone)) == ("stand_up", "def att init", "parry", None)
    assert declared(unattended(GAME.combat, duel(GAME, knight(WHOLE), tactic="quick")))[0] == "init att def"
    assert GAME.combat.enlist("", "", "", knight(WHOLE, role="foe"), GAME.rules()).tactic == PLANNED


def test_a_special_of_its_own_is_kept_to_once_it_is_legal_and_forgotten_with_it():
    sheet = knight({"special": "Fury"}, own_specials=[{"name": "Fury", "rank": 2, "needs": ["wounded"]}])
    assert [declared(duel(GAME, sheet, wounds=wounds))[2] for wounds in (0, 15)] == [None, "Fury"]
    assert GAME.sheets.edit(sheet, "own_specials.0", REMOVE)[0].plan.special is None


def test_each_listed_plan_is_declared_as_it_stands():
    plans = GAME.combat.plans(knight(), GAME.rules())
    assert len(plans) == 6 * 2 * (1 + 2 + 7)  # no special, its two skills, and the moves that anyone may try
    for plan in plans:
        assert GAME.combat.plan_behind(knight(), duel(GAME, knight(plan)).declarations["a"]) == plan


@pytest.mark.parametrize("plan", [{"priority": ["att"]}, {"special": "fient"}, {"tactic": "quick"}])
def test_a_bad_plan_is_refused(plan):
    with pytest.raises(Refusal, match="plan"):
        knight(plan)


@pytest.mark.parametrize("system", OTHERS)
def test_in_the_other_games_a_plan_is_a_tactic(system):
    game = load_game(system)
    blank = game.sheets.blank("A", game.rules())
    plans = game.combat.plans(blank, game.rules())
    assert [plan.tactic for plan in plans] == ["aggressive", "careful", "quick"]
    planned, told = duel(game, changed(blank, "plan", plans[1])), duel(game, blank, tactic="careful")
    assert unattended(game.combat, planned).fighters["a"].tactic == "careful"
    assert count_outcomes(game, planned, 1, range(3)) == count_outcomes(game, told, 1, range(3))


def test_a_spreadsheet_has_a_plan_in_words():
    cell = Layout(GAME, None, no_homebrew).column_for("Plan").cell
    assert cell.read("Parade; DEF > ATT > INIT; Careful attack") == WHOLE
    assert cell.write(WHOLE) == "def att init, parry, careful_attack"
    for plan in ({"special": None}, {"special": "Fury"}):
        assert cell.read(cell.write(plan)) == plan
    with pytest.raises(Refusal, match="dodge"):
        cell.read("parry, dodge")


@pytest.mark.parametrize(
    ("path", "value"), [("own_specials.0.name", "Rage"), ("own_specials.0", {"name": "Rage"})]
)
def test_the_plan_follows_a_special_of_its_own_that_is_renamed(path, value):
    sheet = knight({"special": "Fury"}, own_specials=[{"name": "Fury", "rank": 2}, {"name": "Calm"}])
    renamed, notices = GAME.sheets.edit(sheet, path, value)
    assert (renamed.plan.special, notices) == ("Rage", ())
    assert GAME.sheets.edit(sheet, "own_specials.0", REMOVE)[0].plan.special is None
    assert GAME.sheets.edit(sheet, "own_specials.1.name", "Rage")[0].plan.special == "Fury"


def test_in_bloodlust_a_hero_opens_as_its_plan_does_in_a_forecast():
    game = load_game("bloodlust")
    heroes = {key: one.sheet for key, one in archetypes(game).items()}
    assert duel(game, heroes["piorad"]).declarations["a"].option == "brutal"
    for hero in heroes.values():
        for plan in game.combat.plans(hero, game.rules()):
            first = duel(game, changed(hero, "plan", plan)).declarations["a"]
            played = duel(game, hero, tactic=plan.tactic).declarations["a"]
            assert first == played._replace(guard="ask")


def test_in_bloodlust_nobody_picks_an_option_for_a_hero_with_no_plan():
    game = load_game("bloodlust")
    for hero in (one for one in sample_characters(game).values() if one.role == "player"):
        first = duel(game, hero).declarations["a"]
        assert first.option in ("normal", "shot")
        assert (first.second_option, first.move) == (None, "stay")
