import json

import pytest

from desktop_app.core.base.errors import Refusal
from desktop_app.core.belongings.goods import Rewards
from desktop_app.core.fight.brawl import weapon_choice
from desktop_app.core.fight.rulings import Refresh, Withdraw
from desktop_app.core.fight.waves import due_waves
from desktop_app.core.forecast.prepared import PreparedLineup
from desktop_app.core.forecast.simulation import situation
from desktop_app.core.forecast.squads import Entrance
from desktop_app.core.play import moves
from desktop_app.exchange.encounter_files import Prepared as Export
from desktop_app.exchange.encounter_files import script_bytes
from desktop_app.exchange.scripts import script_from
from desktop_app.systems import SYSTEMS
from tests.campaign.preparing import START, THIRD, Prepared


@pytest.fixture
def ambush(campaign):
    return Prepared(campaign)


def test_foes_are_numbered_in_the_order_in_which_they_come(ambush, campaign):
    ambush.add(THIRD)
    assert ambush.names() == [(3, ["Wolf"])]
    ambush.add(START, START, THIRD)
    assert ambush.names() == [(1, ["Wolf 1", "Wolf 2"]), (3, ["Wolf 3", "Wolf 4"])]
    assert len({one.id for one in ambush.fight.everyone()}) == campaign.encounters.entry(ambush.id).fighters
    with ambush.editing() as editor:
        editor.resize(ambush.foes[0], 0)
        editor.resize(ambush.foes[1], 1)
    assert ambush.names() == [(3, ["Wolf"])]
    campaign.undo(ambush.id)
    assert len(ambush.foes) == 2


@pytest.mark.parametrize("system", SYSTEMS)
def test_all_of_it_survives_a_restart_a_copy_and_playing_again(campaign, reopen, system):
    ambush = Prepared(campaign, system)
    ambush.add(START, THIRD)
    leader, wave = ambush.foes
    with ambush.editing() as editor:
        editor.set_strength(wave, -1)
        editor.update(wave, tactic="quick", flees_below=2, flees_after=leader.first.id)
        editor.set_note(wave.entrance, "From the reeds")
    campaign.preparing.set_read_aloud(ambush.id, "The water is loud.")
    campaign.preparing.set_reward(ambush.id, "purse", {"silver": 34})
    campaign.preparing.set_reward(ambush.id, "items", [{"name": "Antidote", "count": 2}])
    before = campaign.encounters.get(ambush.id)
    assert list(map(str, before.rewards.parts())) == ["34 silver", "Antidote × 2"]
    assert reopen().encounters.get(ambush.id) == before
    ambush.rule(moves.roll_rest)
    with pytest.raises(Refusal, match="has begun"):
        ambush.add(START)
    copy = campaign.encounters.duplicate(ambush.id)
    campaign.encounters.restart(ambush.id)
    for again in map(campaign.encounters.get, (copy, ambush.id)):
        assert again.play.fight.waves == before.play.fight.waves
        assert (again.read_aloud, again.rewards) == (before.read_aloud, before.rewards)


@pytest.mark.parametrize("brawl", [False, True])
@pytest.mark.parametrize("system", SYSTEMS)
def test_a_group_keeps_its_weapon_through_edits_scripts_and_its_arrival(campaign, system, brawl):
    ambush = Prepared(campaign, system)
    game, combat = ambush.game, ambush.game.combat
    campaign.preparing.set_scene(ambush.id, "brawl", brawl)
    ambush.add(START, THIRD)
    choice = weapon_choice(combat, ambush.fight, ambush.foes[0].first)
    weapon = next(one.id for one in reversed(choice.options) if one.id != choice.value)
    with ambush.editing() as editor:
        for squad in ambush.foes:
            editor.set_weapon(squad, weapon)
            editor.set_strength(squad, 1)
    campaign.characters.rename(ambush.foe, "Hound")
    ambush.add(START, THIRD)
    data = json.loads(script_bytes(Export("Ambush", game, ambush.fight, "", "", Rewards())))
    read = script_from(data)
    for fight in (ambush.fight, read.with_waves(), read.opening(everyone=True)):
        foes = [one for one in fight.everyone() if not one.hero]
        assert [one.status.weapon for one in foes] == [weapon] * 4
        declared = fight.declarations[foes[0].id]
        assert getattr(declared, "weapon", None) in (weapon, None)
    data["combatants"][-1]["weapon"] = 9
    with pytest.raises(Refusal, match="weapon"):
        script_from(data)


def test_a_weak_wave_follows_its_sheet_and_stays_weak(ambush, campaign):
    ambush.add(START, THIRD)
    with ambush.editing() as editor:
        editor.set_strength(ambush.foes[1], -1)
    campaign.characters.edit(ambush.foe, "stats.health", 40)
    assert ambush.foes[1].first.sheet == ambush.game.sheets.scaled(campaign.characters.get(ambush.foe), -1)
    ambush.rule(moves.roll_rest)
    assert not campaign.encounters.stale_sheets(ambush.id)
    campaign.characters.rename(ambush.foe, "Dog")
    ambush.rule(moves.rule, Refresh(sheets=campaign.encounters.stale_sheets(ambush.id)))
    assert ambush.names() == [(1, ["Dog 1"]), (3, ["Dog 2"])]
    assert not campaign.encounters.stale_sheets(ambush.id)


def test_a_wave_counts_towards_the_limit_and_leaves_no_follower_behind(ambush):
    ambush.add(START, THIRD)
    with pytest.raises(Refusal, match="at most 200"), ambush.editing() as editor:
        editor.resize(ambush.foes[1], 199)
    with ambush.editing() as editor:
        editor.update(ambush.foes[1], flees_after=ambush.foes[0].first.id)
        editor.resize(ambush.foes[0], 0)
        editor.set_round(ambush.foes[1].entrance, 1)
    assert not ambush.fight.waves
    assert not ambush.foes[0].first.flees_after
    assert ambush.foes[0].first.id in ambush.fight.declarations


def test_a_third_side_keeps_to_its_round_while_the_others_fight_on(ambush):
    ambush.add(START, Entrance("Watch", 4))
    assert due_waves(ambush.fight) == []
    ambush.rule(moves.rule, Withdraw(side="Foes"))
    assert [wave.side for wave in due_waves(ambush.fight)] == ["Watch"]


def test_an_offer_is_stored_as_it_was_tried(ambush, campaign):
    ambush.add(START, START, THIRD)
    with ambush.editing() as editor:
        editor.set_note(ambush.foes[1].entrance, "From the reeds")
    foes = PreparedLineup(ambush.game, ambush.fight, campaign.encounters.sheets(ambush.fight))
    first, later = foes.lineup
    assert (first.name, later.name) == ("Wolf (from the start)", "Wolf (pass 3)")
    offer = first._replace(amount=1, strength=1), later._replace(amount=3, round=5)
    with ambush.editing() as editor:
        foes.apply(editor, offer)
    assert situation(ambush.fight) == situation(foes.build(offer))
    assert ambush.names() == [(1, ["Wolf 1"]), (5, ["Wolf 2", "Wolf 3", "Wolf 4"])]
    assert ambush.fight.waves[0].note == "From the reeds"
