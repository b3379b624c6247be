"""The table's unplanned ideas: picking things up, something else, keeping a fighter, an early end."""

from collections import Counter
from random import Random

import pytest

from desktop_app.campaign.encounters.endings import Ending
from desktop_app.campaign.encounters.record import Carried
from desktop_app.campaign.search import Search
from desktop_app.core.belongings.goods import Goods, pooled
from desktop_app.core.fight import ground, rounds, rulings
from desktop_app.core.fight.common_actions import NEEDS_WORDS
from desktop_app.core.fight.public import public_log
from desktop_app.core.fight.recruits import Recruit
from desktop_app.core.fight.using import carried_by
from desktop_app.core.forms.fields import Choice
from desktop_app.core.play import moves
from desktop_app.core.play.recap import recap
from desktop_app.exchange.script_play import play_script
from desktop_app.exchange.scripts import script_from
from desktop_app.systems import SYSTEMS
from tests.campaign.playing import Seat, sheet

ANN, BOB, CHIEF, THUG = "f1", "f2", "f3", "f4"
POTION = {"name": "Potion", "count": 2, "use": {"heals": 1}}
BLADE = {"name": "Frostbite", "effects": [{"name": "Keen", "adds": {"damage": 1}}]}


def ambush(campaign, system, seed=0):
    """Nobody attacks unless a test says so."""
    ids = campaign.characters.add_all(
        [
            sheet(system, "Ann", weapons=[{"name": "Stick"}]),
            sheet(system, "Bob"),
            sheet(system, "Chief", role="foe", weapons=[BLADE, {"name": "Shiv"}], inventory=[POTION]),
            sheet(system, "Thug", role="foe"),
        ]
    )
    recruits = [Recruit(key, side) for key, side in zip(ids, ("Us", "Us", "Them", "Them"), strict=True)]
    seat = Seat(campaign, campaign.encounters.create("Ambush", system, recruits), Random(seed))
    seat.rule(rulings.Control(fighters=(ANN, BOB, CHIEF, THUG), tactic="", typed=False))
    for key in seat.play.fight.fighters:
        seat.rule(rulings.AddModifier(fighter=key, name="Quick", amount=20, scores=["init"]))
    return seat, ids


def actions(seat, key):
    """The row's list of actions."""
    fight = seat.play.fight
    fields = seat.combat.declaration_form(fight, fight.fighters[key])
    lists = (field for field in fields if isinstance(field, Choice))
    return next(one for one in lists if any(option.id == NEEDS_WORDS for option in one.options))


def choose(seat, key, value):
    fight = seat.play.fight
    field = actions(seat, key).key
    declared = seat.combat.amend(fight, fight.fighters[key], fight.declarations[key], field, value)
    seat.apply(moves.declare(seat.combat, seat.play, key, declared, seat.random))


def offered(seat, key, word):
    return [one.id for one in actions(seat, key).options if word in str(one.label)]


def play_round(seat, **wanted):
    """Each named fighter takes the action with this word in it, and the others look on."""
    for one in seat.play.fight.present():
        word = wanted.get(one.name)
        choose(seat, one.id, offered(seat, one.id, word)[0] if word else f"{NEEDS_WORDS}looks on")
    seat.finish_round()


def weapons(holder):
    return [weapon.name for weapon in holder.weapons]


def names(goods):
    return {entry.name: entry.count for entry in goods.inventory}


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_fallen_foes_blade_is_taken_once_used_and_kept(campaign, system, reopen):
    seat, (ann, bob, chief, _) = ambush(campaign, system)
    play_round(seat)
    assert offered(seat, ANN, "Frostbite") == []
    seat.rule(rulings.SetCondition(fighter=CHIEF, condition="dead"))
    play_round(seat, Ann="Frostbite", Bob="Frostbite")
    fight = seat.play.fight
    taker, late = (ANN, BOB) if "Frostbite" in weapons(fight.fighters[ANN].sheet) else (BOB, ANN)
    assert offered(seat, late, "Frostbite") == []
    assert "Frostbite" in str(recap(seat.combat, seat.play, seat.seen, taker).did[0])
    assert any("finds nothing to pick up" in str(entry.text) for entry in seat.seen)
    assert fight.declarations[taker].targets == (THUG,)
    assert "Keen" in [effect.name for effect in seat.combat.effects.borne(fight, fight.fighters[taker])]
    assert campaign.encounters.stale_sheets(seat.id) == {}
    assert reopen().encounters.get(seat.id).play.fight == fight

    seat.rule(rulings.End())
    assert names(campaign.endings.gear(seat.id)) == {"Shiv": 1}
    for _ in range(2):
        campaign.endings.conclude(seat.id, Ending())
    held = {key: weapons(campaign.characters.get(one)) for key, one in {ANN: ann, BOB: bob}.items()}
    assert (held[taker].count("Frostbite"), held[late].count("Frostbite")) == (1, 0)
    assert campaign.encounters.stale_sheets(seat.id) == {}
    assert weapons(campaign.characters.get(chief)) == ["Frostbite", "Shiv"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_found_potion_can_be_drunk_and_only_the_rest_reaches_the_sheet(campaign, system):
    seat, (ann, *_) = ambush(campaign, system)
    play_round(seat)
    seat.rule(rulings.SetCondition(fighter=CHIEF, condition="surrendered"))
    seat.rule(rulings.SetWounds(fighter=ANN, wounds=1))
    play_round(seat, Ann="Potion")
    play_round(seat, Ann="Use: Potion")
    assert seat.play.fight.fighters[ANN].wounds == 0
    assert campaign.endings.loot(seat.id) == Goods()
    campaign.endings.conclude(seat.id, Ending())
    assert names(campaign.characters.get(ann)) == {"Potion": 1}
    assert [entry.count for entry in carried_by(seat.play.fight.fighters[ANN])] == [1]


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_hero_gathers_what_it_dropped_unless_a_foe_made_off_with_it(campaign, system):
    seat, (ann, *_) = ambush(campaign, system)
    play_round(seat)
    seat.rule(rulings.Drop(fighter=ANN, item="stick"))
    seat.rule(rulings.Drop(fighter=CHIEF, item="Shiv"))
    assert weapons(seat.play.fight.fighters[ANN].sheet) == []
    campaign.endings.conclude(seat.id, Ending())
    assert weapons(campaign.characters.get(ann)) == ["Stick"]
    play_round(seat, Thug="Stick")
    seat.rule(rulings.Withdraw(side="Them"))
    assert names(campaign.endings.gear(seat.id)) == {"Shiv": 1}
    campaign.endings.conclude(seat.id, Ending())
    assert weapons(campaign.characters.get(ann)) == []


def loot_it_all(campaign, seat, **more):
    everything = pooled([campaign.endings.loot(seat.id), campaign.endings.gear(seat.id)])
    stash = campaign.party.stash_id(seat.encounter.system)
    campaign.endings.conclude(seat.id, Ending(loot={stash: everything}, **more))


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("is_ticked", [False, True])
def test_what_was_looted_has_left_the_fight(campaign, system, is_ticked, reopen):
    seat, (_, _, chief, _) = ambush(campaign, system)
    play_round(seat)
    seat.rule(rulings.Drop(fighter=CHIEF, item="Shiv"))
    seat.rule(rulings.SetCondition(fighter=CHIEF, condition="surrendered"))
    loot_it_all(campaign, seat, carried={CHIEF: Carried()} if is_ticked else {})
    assert offered(seat, ANN, "Pick up:") == []
    assert not seat.encounter.has_more_to_confirm
    assert reopen().encounters.get(seat.id).play.fight == seat.play.fight
    campaign.undo(seat.id)
    assert (len(offered(seat, ANN, "Pick up:")), campaign.party.stash(system)) == (3, Goods())
    campaign.redo(seat.id)
    seat.rule(rulings.SetCondition(fighter=CHIEF, condition="surrendered", on=False))
    assert ground.all_of(seat.play.fight.fighters[CHIEF]) == []
    assert campaign.encounters.stale_sheets(seat.id) == {}
    seat.rule(rulings.Withdraw(side="Them", how="surrendered"))
    loot_it_all(campaign, seat)
    assert names(campaign.party.stash(system)) == {"Frostbite": 1, "Shiv": 1, "Potion": 2}
    assert len(campaign.characters.get(chief).weapons) == (0 if is_ticked else 2)


def test_loot_stays_taken_when_its_round_is_resolved_again(campaign):
    seat, _ = ambush(campaign, "3d10")
    play_round(seat)
    seat.rule(rulings.SetCondition(fighter=CHIEF, condition="dead"))
    loot_it_all(campaign, seat)
    (number, key), old = next(one for one in seat.play.answers.items() if one[1].sides)
    seat.apply(moves.correct(seat.combat, seat.play, number, key, 5 if old.value != 5 else 6, seat.random))
    assert (offered(seat, ANN, "Pick up:"), campaign.endings.gear(seat.id)) == ([], Goods())


def test_the_journal_tells_a_fight_then_what_was_picked_up_there(campaign):
    seat, _ = ambush(campaign, "3d10")
    seat.rule(rulings.SetCondition(fighter=CHIEF, condition="surrendered"))
    seat.rule(rulings.Drop(fighter=ANN, item="Stick"))
    play_round(seat, Ann="Frostbite")
    seat.rule(rulings.Withdraw(side="Them"))
    campaign.endings.conclude(seat.id, Ending())
    campaign.encounters.keep(seat.id, CHIEF, "Odo")
    campaign.endings.conclude(seat.id, Ending())
    [evening] = campaign.evenings.listing()
    fight, *rest = (str(one.text) for one in campaign.journal.told(evening.id))
    assert (fight.startswith("Ambush"), rest) == (True, ["Loot for Ann: Frostbite."])


def test_a_row_recalls_what_was_declared_after_the_first_die(campaign):
    seat, _ = ambush(campaign, "3d10")
    seat.rule(rulings.Control(fighters=(ANN, BOB), typed=True))
    seat.step()
    choose(seat, BOB, f"{NEEDS_WORDS}bars the door")
    seat.finish_round()
    assert "bars the door" in str(recap(seat.combat, seat.play, seat.seen, BOB).did[0])


def test_someone_kept_after_the_loot_has_only_what_was_left(campaign):
    seat, (_, _, chief, _) = ambush(campaign, "3d10")
    campaign.party.edit(chief, "armour", {"name": "Apron"}, "Armour")
    campaign.party.edit(chief, "purse", {"silver": 9}, "Coins")
    campaign.preparing.set_reward(seat.id, "purse", {"silver": 60})
    play_round(seat)
    seat.rule(rulings.Withdraw(side="Them", how="surrendered"))
    gear = [one for one in campaign.endings.gear(seat.id).inventory if one.name != "Shiv"]
    lot = Goods.of([*gear, campaign.endings.loot(seat.id).inventory[0].times(1)], {"silver": 64})
    campaign.endings.conclude(seat.id, Ending(loot={campaign.party.stash_id("3d10"): lot}))
    odo = campaign.characters.get(campaign.encounters.keep(seat.id, CHIEF, "Odo"))
    assert (weapons(odo), odo.armour, names(odo), odo.purse) == (["Shiv"], None, {"Potion": 1}, {"silver": 5})
    assert (campaign.endings.loot(seat.id), names(campaign.endings.gear(seat.id))) == (Goods(), {"Shiv": 1})


def test_a_disarmed_chief_whose_blade_is_taken_draws_another(campaign):
    seat, _ = ambush(campaign, "3d10")
    play_round(seat)
    seat.rule(rulings.SetCondition(fighter=CHIEF, condition="disarmed"))
    seat.rule(rulings.AddModifier(fighter=ANN, name="First", amount=50, scores=["init"]))
    play_round(seat, Ann="Frostbite", Chief="own weapon")
    assert weapons(seat.play.fight.fighters[CHIEF].sheet) == ["Shiv"]
    seat.rule(rulings.Control(fighters=(CHIEF,), tactic="aggressive"))
    declared = seat.play.fight.declarations[CHIEF]
    assert (declared.action, declared.weapon) == ("draw", 0)


def test_a_weapon_stays_on_the_ground_when_its_owner_draws_another(campaign):
    seat, _ = ambush(campaign, "3d10")
    seat.rule(rulings.SetCondition(fighter=CHIEF, condition="disarmed"))
    play_round(seat, Chief="Draw: Shiv")
    assert (len(offered(seat, ANN, "Frostbite")), offered(seat, ANN, "Shiv")) == (1, [])
    play_round(seat, Chief="Pick up: Frostbite")
    assert offered(seat, ANN, "Frostbite") == []


@pytest.mark.parametrize("system", SYSTEMS)
def test_nothing_is_copied_or_lost_however_things_change_hands(campaign, system):
    seat, _ = ambush(campaign, system)
    random, combat = Random(system), seat.combat

    def everything():
        found = Counter()
        for one in seat.play.fight.fighters.values():
            for thing in (*(held.thing for held in ground.held_by(one)), *one.dropped):
                found[thing.name] += thing.count
        return found

    at_first = everything()
    for _ in range(30):
        fight = seat.play.fight
        one = random.choice(list(fight.fighters.values()))
        if not one.present or rounds.is_decided(fight):
            seat.rule(rulings.Revive(fighter=one.id))
        elif (roll := random.random()) < 0.1:
            seat.rule(rulings.SetCondition(fighter=one.id, condition="out"))
        elif roll < 0.3 and (held := ground.held_by(one)):
            seat.rule(rulings.Drop(fighter=one.id, item=random.choice(held).thing.name))
        elif roll < 0.6 and (options := offered(seat, one.id, "Pick up:")):
            choose(seat, one.id, random.choice(options))
        else:
            seat.step()
        assert everything() == at_first
        fight = seat.play.fight
        for other in fight.fighters.values():
            assert combat.caption(fight, other)
            assert not other.present or combat.intent(fight, other)


@pytest.mark.parametrize("system", SYSTEMS)
def test_something_else_is_told_to_the_players_once(campaign, system):
    seat, _ = ambush(campaign, system)
    choose(seat, ANN, f"{NEEDS_WORDS}cuts the rope: {{now}}")
    seat.finish_round()
    told = [str(entry.text) for entry in public_log(seat.play.fight, seat.seen)]
    assert told.count("Ann: cuts the rope: {now}") == 1
    assert seat.play.fight.declarations[ANN].text == ""
    assert next(entry for entry in seat.seen if str(entry.text).endswith("{now}")).rank is not None


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_script_drops_picks_up_and_does_something_else(system):
    order = {"priority": ["init", "att", "def"], "dice": [9, 9, 9]} if system == "3d10" else {}
    script = {
        "system": system,
        "combatants": [
            {"side": "A", "character": {"name": "Ann"}},
            {"side": "B", "character": {"name": "Chief", "weapons": [BLADE]}},
        ],
        "rulings": [{"do": "drop", "fighter": "Chief", "item": "Frostbite"}],
        "rounds": [
            {
                "Ann": {"action": "pick_up", "item": "Frostbite", **order},
                "Chief": {"action": "other", "text": "shouts for help", **order},
            }
        ],
    }
    played = play_script(script_from(script), Random(1))
    assert [weapons(one.sheet) for one in played.fight.fighters.values()] == [["Frostbite"], []]
    assert "Chief: shouts for help" in [str(entry.text) for entry in played.log]


def test_a_tactic_that_waits_for_a_foe_drinks_its_potion(campaign):
    seat, _ = ambush(campaign, "3d10")
    for key in (ANN, BOB):
        seat.rule(rulings.SetCondition(fighter=key, condition="hidden"))
    seat.rule(rulings.SetWounds(fighter=CHIEF, wounds=seat.play.fight.fighters[CHIEF].sheet.stats.health - 1))
    seat.rule(rulings.Control(fighters=(CHIEF,), tactic="aggressive"))
    assert seat.play.fight.declarations[CHIEF].item == "Potion"


@pytest.mark.parametrize("system", SYSTEMS)
def test_someone_new_is_kept_as_they_stand_in_one_step(campaign, system):
    seat, (*_, chief, _) = ambush(campaign, system)
    play_round(seat)
    [odo] = campaign.encounters.recruit(seat.id, [Recruit(chief, "Them", name="Odo")])
    seat.rule(rulings.Arrive(fighters=(odo,)))
    seat.rule(rulings.SetWounds(fighter=odo.id, wounds=1))
    seat.rule(rulings.Drop(fighter=odo.id, item="Frostbite"))
    key = campaign.encounters.keep(seat.id, odo.id, "Odo the Bold")
    kept = campaign.characters.get(key)
    assert (kept.name, kept.role, kept.wounds, weapons(kept)) == ("Odo the Bold", "foe", 1, ["Shiv"])
    assert campaign.encounters.stale_sheets(seat.id) == {}
    assert odo.id not in campaign.endings.obstacles(seat.id)
    campaign.undo(seat.id)
    assert key not in [one.id for one in campaign.characters.listing()]
    assert seat.play.fight.fighters[odo.id].character == chief


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_encounter_with_no_foe_and_no_die_ends_and_pays_once(campaign, system):
    ann = campaign.characters.add(sheet(system, "Ann"))
    seat = Seat(campaign, campaign.encounters.create("Parley", system, [Recruit(ann, "Us")]), Random(0))
    campaign.preparing.set_reward(seat.id, "purse", {"silver": 5})
    for _ in range(2):
        seat.rule(rulings.End())
        assert (seat.encounter.is_won, str(rounds.verdict(seat.play.fight))) == (
            True,
            "It ended without a blow.",
        )
        loot = {ann: campaign.endings.loot(seat.id)}
        campaign.endings.conclude(seat.id, Ending(points=2, earners=(ann,), loot=loot))
        seat.rule(rulings.End(over=False))
        assert seat.encounter.state == "prepared"
    after = campaign.characters.get(ann)
    assert (dict(after.purse), [award.points for award in after.awards]) == ({"silver": 5}, [2])


def test_the_journal_has_who_left_and_keeps_notes_and_rewards_for_the_gm(campaign):
    seat, _ = ambush(campaign, "3d10")
    campaign.preparing.set_reward(seat.id, "text", "A forged deed")
    play_round(seat)
    search = Search(campaign)
    for text in ("It rains", "The miller lied"):
        seat.rule(rulings.Note(text=text))
        search.compare()
        search.update()
    [evening] = campaign.evenings.listing()
    assert (search.having("miller", secrets=True), search.having("miller", secrets=False)) == (
        {evening.id},
        set(),
    )
    search.close()
    for key, side in ((ANN, "Them"), (ANN, "Us"), (BOB, "Them")):
        seat.rule(rulings.ChangeSide(fighter=key, side=side))
    for key, how in ((BOB, "out"), (CHIEF, "fled"), (THUG, "surrendered")):
        seat.rule(rulings.SetCondition(fighter=key, condition=how))
    for _ in range(2):
        campaign.endings.conclude(seat.id, Ending())
    secrets = [str(one.text) for one in campaign.journal.told(evening.id) if one.is_secret]
    assert secrets == [
        "Note in Ambush: It rains",
        "Note in Ambush: The miller lied",
        "Reward of Ambush: A forged deed",
    ]
    assert campaign.journal.story(evening.id).plain_text() == (
        "Ambush, 1 pass. Victory for Us. Fallen: Bob. Fled: Chief. Surrendered: Thug. Changed sides: Bob."
    )
