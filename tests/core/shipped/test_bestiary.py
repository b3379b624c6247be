"""Every foe that ships is legal, can win and can lose, and keeps its habits wherever it goes."""

import json

import pytest

from desktop_app.core.base.paths import changed
from desktop_app.core.base.scores import Origin
from desktop_app.core.effects.model import Equipment
from desktop_app.core.effects.vocabulary import has_tag
from desktop_app.core.fight.morale import wants_to_flee
from desktop_app.core.fight.recruits import with_sheet
from desktop_app.core.fight.sides import FOES, HEROES
from desktop_app.core.fight.state import Fight
from desktop_app.core.forecast.simulation import simulate, unattended
from desktop_app.core.sheets.model_fields import held_at
from desktop_app.core.shipped.samples import bestiary, sample_characters
from desktop_app.exchange.character_files import character_bytes, character_from
from desktop_app.systems import SYSTEMS, load_game


@pytest.fixture(params=SYSTEMS)
def game(request):
    return load_game(request.param)


def party_of(game):
    return [sheet for sheet in sample_characters(game).values() if sheet.role == "player"]


def fight_of(game, heroes, foes):
    rules = game.rules()
    sides = [(HEROES, sheet) for sheet in heroes] + [(FOES, sheet) for sheet in foes]
    fighters = [game.combat.enlist(f"f{n}", f"f{n}", *pair, rules) for n, pair in enumerate(sides)]
    return Fight(rules, game.combat.scene(), {one.id: one for one in fighters})


def wins(game, heroes, foes, numbers):
    start = unattended(game.combat, fight_of(game, heroes, foes))
    return simulate(game.combat, start, 1, numbers).wins


def test_each_foe_is_legal_and_described(game):
    foes = bestiary(game).values()
    assert len({foe.name for foe in foes}) == len(foes) >= (30 if game.id == "3d10" else 15)
    for foe in foes:
        assert foe.tags
        assert foe.gm_notes
        assert not list(game.sheets.warnings(foe, game.rules())), foe.name
        assert character_from(json.loads(character_bytes(foe))) == foe


def test_each_foe_can_win_and_can_lose(game):
    party = party_of(game)
    for key, foe in bestiary(game).items():
        assert any(wins(game, party[-1:], [foe] * 10, [number])[FOES] for number in range(40)), key
        assert any(wins(game, party, [foe], [number])[HEROES] for number in range(40)), key


def test_they_run_from_vermin_to_a_match_for_the_whole_party(game):
    party = party_of(game)
    vermin, *_, monster = bestiary(game).values()
    assert wins(game, party, [vermin] * 4, range(5))[HEROES] == 5
    assert 3 <= wins(game, party, [monster], range(20))[FOES] <= 18


def test_a_foe_joins_with_its_habits_and_never_flees_unhurt(game):
    for foe in bestiary(game).values():
        fight = fight_of(game, [], [foe, game.sheets.scaled(foe, -1)])
        usual, weak = fight.fighters.values()
        assert (usual.tactic, usual.flees_below) == (foe.tactic, foe.flees_below)
        assert not wants_to_flee(game.combat, fight, weak)


def test_a_prepared_fighter_follows_its_sheet_unless_the_gm_chose():
    game = load_game("3d10")
    rat = bestiary(game)["rat"]
    (fighter,) = fight_of(game, [], [rat]).fighters.values()
    wary = changed(changed(rat, "tactic", "careful"), "flees_below", 5)
    followed = with_sheet(game.combat, fighter, wary, game.rules())
    kept = with_sheet(game.combat, fighter._replace(tactic="aggressive", flees_below=1), wary, game.rules())
    assert (followed.tactic, followed.flees_below) == ("careful", 5)
    assert (kept.tactic, kept.flees_below) == ("aggressive", 1)


def test_the_tags_of_ready_effects_match_in_either_language():
    assert has_tag(["Mort-vivant"], "undead")
    assert has_tag(["beast"], "bête")
    assert not has_tag(["bête"], "undead")


def test_a_foes_own_gear_is_house_material_until_it_is_edited(game):
    held = (held_at(sheet, kind.key) for sheet in bestiary(game).values() for kind in game.items)
    items = [item for some in held for item in (some if isinstance(some, tuple) else [some]) if item]
    gear = [item for item in items if isinstance(item, Equipment)]
    assert [item.name for item in gear if Origin.GM in item.origins.values()] == []
    own = next(item for item in gear if item.id not in item.builtins())
    assert own.origins["name"] == Origin.HOUSE
    assert changed(own, "about", "Filed down").origins["about"] == Origin.GM
