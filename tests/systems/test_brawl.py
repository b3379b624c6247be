from random import Random

import pytest

from desktop_app.core.base.text import render
from desktop_app.core.base.validation import parse
from desktop_app.core.fight.log import LogKind
from desktop_app.core.fight.rulings import Control, SetScene, SetStatus
from desktop_app.exchange.script_play import play_script
from desktop_app.exchange.scripts import script_from
from desktop_app.systems import SYSTEMS, load_game
from tests.playing import Evening, is_over


def weapons(evening, fighter):
    """The GM's choices: its weapons, and last its bare hands."""
    fields = evening.combat.status_form(evening.fight, fighter)
    return [one for field in fields if field.key == "weapon" for one in field.options if one.id is not None]


def caption(evening, fighter):
    return render(evening.combat.caption(evening.fight, evening.fight.fighters[fighter.id]))


def bare_handed(evening, fighter):
    shield = getattr(fighter.sheet, "shield", None)
    held = caption(evening, fighter)
    return str(weapons(evening, fighter)[-1].label) in held and not (shield and str(shield.label) in held)


def armed(evening):
    return [one for one in evening.fight.present() if one.sheet.weapons]


@pytest.fixture(params=SYSTEMS)
def evening(request):
    return Evening(load_game(request.param))


def test_a_brawl_is_fought_bare_handed_and_maims_nobody(evening):
    usual = dict(evening.fight.declarations)
    evening.rule(SetScene(key="brawl", value=True))
    evening.rule(SetScene(key="brawl", value=False))
    assert evening.fight.declarations == usual
    evening.rule(SetScene(key="brawl", value=True))
    while not is_over(evening.play, 4):
        assert all(bare_handed(evening, one) for one in armed(evening))
        evening.resolve()
    blows = [entry for entry in evening.log if entry.kind == LogKind.BLOW]
    assert blows
    assert not any(blow.facts.get("effect") in ("mutilate", "behead") for blow in blows)


def test_tactics_take_up_weapons_once_a_foe_holds_one(evening):
    evening.rule(SetScene(key="brawl", value=True))
    hero = next(one for one in armed(evening) if one.hero)
    evening.rule(SetStatus(fighter=hero.id, key="weapon", value=0))
    assert not bare_handed(evening, hero)
    evening.resolve()
    foes = [one for one in armed(evening) if not one.hero]
    assert any(not bare_handed(evening, one) for one in foes)


@pytest.mark.parametrize("tactic", ["", "aggressive"])
def test_the_gm_chooses_anyones_starting_weapon(evening, tactic):
    for fighter in armed(evening):
        evening.rule(Control(fighters=(fighter.id,), tactic=tactic))
        for option in weapons(evening, fighter):
            evening.rule(SetStatus(fighter=fighter.id, key="weapon", value=option.id))
            assert str(option.label) in caption(evening, fighter)
    evening.resolve()
    assert all(str(weapons(evening, one)[-1].label) in caption(evening, one) for one in armed(evening))


@pytest.mark.parametrize("tactic", ["aggressive", "best_reply"])
def test_a_headsman_holds_back_until_steel_is_drawn(tactic):
    game = load_game("3d10")
    data = {"name": "Axe", "skills": {"blunt": 8, "blades": 8}, "specials": {"behead": 4, "mutilate": 4}}
    evening = Evening(game)
    foe = next(one for one in evening.fight.present() if not one.hero)
    evening.fight.update(foe.id, sheet=parse(game.sheets.model, data), tactic=tactic)
    evening.rule(SetScene(key="brawl", value=True))
    fight = evening.fight
    assert game.combat.tactics[tactic].declare(fight, fight.fighters[foe.id]).special not in (
        "behead",
        "mutilate",
    )
    hero = next(one for one in fight.present() if one.hero)
    evening.rule(SetStatus(fighter=hero.id, key="weapon", value=0))
    fight = evening.fight
    assert game.combat.tactics["aggressive"].declare(fight, fight.fighters[foe.id]).special == "behead"


def test_a_scripts_brawl_is_as_if_nobody_had_a_weapon_or_a_shield(evening):
    def play(scene, gear):
        fighters = [next(one for one in armed(evening) if one.hero == hero) for hero in (True, False)]
        sheets = [one.sheet.model_dump(mode="json") for one in fighters]
        combatants = [
            {
                "side": str(place),
                "tactic": "aggressive",
                "character": {**sheet, **{key: value for key, value in gear.items() if key in sheet}},
            }
            for place, sheet in enumerate(sheets)
        ]
        script = {
            "system": fighters[0].sheet.system,
            "scene": scene,
            "combatants": combatants,
            "rounds": [{}],
        }
        return play_script(script_from(script), Random(1))

    brawl, stripped = play({"brawl": True}, {}), play({"brawl": True}, {"weapons": [], "shield": None})
    assert brawl.rounds[0]["blows"] == stripped.rounds[0]["blows"] != []
