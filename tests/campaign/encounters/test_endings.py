import shutil
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from desktop_app.campaign import Campaign
from desktop_app.campaign.encounters.endings import Ending
from desktop_app.campaign.encounters.record import Carried
from desktop_app.core.base.errors import Refusal
from desktop_app.core.belongings.goods import Goods
from desktop_app.core.fight import rulings, using
from desktop_app.core.fight.recruits import Recruit
from desktop_app.systems import SYSTEMS
from tests.campaign.party.test_heroes import goods, held
from tests.campaign.playing import Seat, sheet

GEOF, BRANN, VIPER, THUG = "f1", "f2", "f3", "f4"
ANN, BOB = "f1", "f2"
POTION = {"name": "Potion", "use": {"heals": 2}}


def won_fight(campaign, system="3d10", scene=None):
    """Geof is wounded and cursed, Brann and three foes are dead."""
    geof, brann, viper, thug = campaign.characters.add_all(
        [
            sheet(system),
            sheet(system, "Brann"),
            sheet(system, "Viper", role="foe", inventory=[{"name": "Key"}]),
            sheet(system, "Thug", role="foe", purse={"silver": 4}),
        ]
    )
    recruits = [Recruit(geof, "Us"), Recruit(brann, "Us"), Recruit(viper, "Them"), Recruit(thug, "Them", 2)]
    seat = Seat(campaign, campaign.encounters.create("Ambush", system, recruits, scene), Random(0))
    seat.step()
    seat.rule(rulings.SetWounds(fighter=GEOF, wounds=1))
    seat.rule(rulings.GiveEffect(fighter=GEOF, effect={"name": "Cursed", "adds": {"init": -1}}))
    for key in (BRANN, VIPER, THUG, "f5"):
        seat.rule(rulings.SetCondition(fighter=key, condition="dead"))
    if seat.encounter.state != "finished":
        seat.rule(rulings.End())
    return seat, geof, brann, viper, thug


@pytest.mark.parametrize("system", SYSTEMS)
def test_one_step_writes_wounds_deaths_points_and_loot_and_one_undo_takes_it_back(campaign, system, reports):
    seat, geof, brann, viper, thug = won_fight(campaign, system)
    endings, get, stash = campaign.endings, campaign.characters.get, campaign.party.stash_id(system)
    before = campaign.characters.read_all()
    assert endings.loot(seat.id) == goods("Key", silver=8)
    assert [entry.id for entry in endings.pending(system, frozenset([geof]))] == [seat.id]
    assert endings.pending(system, frozenset([viper])) == []
    reports.clear()
    carried = {GEOF: Carried(conditions=frozenset(["Cursed"])), BRANN: Carried(), VIPER: Carried()}
    endings.conclude(
        seat.id, Ending(carried, 3, (geof,), {geof: goods("Key", silver=7), stash: goods(silver=1)})
    )
    assert (len(reports), endings.pending(system)) == (1, [])
    assert (get(geof).wounds, get(geof).conditions[0].effect.name, get(brann).dead) == (1, "Cursed", True)
    assert [(award.points, award.reason) for award in get(geof).awards] == [(3, "Ambush")]
    holdings = [held(campaign, key) for key in (geof, stash, viper, thug)]
    assert holdings == [{"Key": 1, "silver": 7}, {"silver": 1}, {}, {"silver": 4}]
    campaign.undo(seat.id)
    assert (campaign.characters.read_all(), campaign.party.stash(system)) == (before, Goods())
    assert (reports[-1].listing, len(endings.pending(system))) == (True, 1)


def test_a_fight_never_goes_back_to_a_shared_sheet(campaign):
    seat, *_ = won_fight(campaign)
    with pytest.raises(Refusal, match="Thug 1: One of several"):
        campaign.endings.conclude(seat.id, Ending({GEOF: Carried(), THUG: Carried()}))


def test_points_and_loot_are_given_once_and_a_confirmation_in_mid_fight_loses_none(campaign):
    seat, geof, brann, *_ = won_fight(campaign)
    endings, get = campaign.endings, campaign.characters.get
    seat.rule(rulings.Revive(fighter=VIPER))
    seat.rule(rulings.End(over=False))
    endings.conclude(seat.id, Ending({}, 1, (geof,), {geof: goods(silver=3)}))
    assert (seat.encounter.state, endings.loot(seat.id)) == ("running", goods(silver=5))
    seat.rule(rulings.SetCondition(fighter=VIPER, condition="dead"))
    seat.rule(rulings.End())
    assert endings.loot(seat.id) == goods("Key", silver=5)
    for loot in ({geof: goods(silver=5)}, {}):
        endings.conclude(seat.id, Ending({}, 3, (geof, brann), loot))
        assert endings.loot(seat.id).is_empty
    assert [[award.points for award in get(key).awards] for key in (geof, brann)] == [[1, 2], [3]]
    assert held(campaign, geof) == {"silver": 8}


def pair(campaign, system, **figures):
    ann = campaign.characters.add(sheet(system, "Ann", inventory=[POTION], **figures))
    return ann, campaign.characters.add(sheet(system, "Bob"))


def begun(campaign, system, *heroes):
    """A fight in its second round, in which nobody is hurt: its only foe has yet to show itself."""
    foe = campaign.characters.add(sheet(system, "Lurker", role="foe"))
    recruits = [*(Recruit(key, "Us") for key in heroes), Recruit(foe, "Them")]
    seat = Seat(campaign, campaign.encounters.create("Fight", system, recruits), Random(0))
    seat.rule(rulings.SetCondition(fighter=f"f{len(recruits)}", condition="hidden"))
    seat.finish_round()
    return seat


def drink(seat, fighter, item="Potion"):
    """Round after round, since poor dice can lose an action."""
    used = seat.play.fight.fighters[fighter].used
    while seat.play.fight.fighters[fighter].used == used:
        assert seat.play.fight.round < 20
        seat.declare_use(fighter, item)
        seat.finish_round()


def confirm(seat, **how):
    heroes = (key for key, one in seat.play.fight.fighters.items() if one.hero)
    seat.campaign.endings.conclude(seat.id, Ending(dict.fromkeys(heroes, Carried(**how))))


@pytest.mark.parametrize("system", SYSTEMS)
def test_two_fights_that_overlap_add_up(campaign, system):
    ann, bob = pair(campaign, system)
    first = begun(campaign, system, ann, bob)
    first.rule(rulings.SetCondition(fighter=ANN, condition="dead"))
    first.rule(rulings.SetWounds(fighter=BOB, wounds=3))
    second = begun(campaign, system, ann, bob)
    assert [entry.id for entry in campaign.endings.earlier(second.id)] == [first.id]
    second.rule(rulings.SetWounds(fighter=BOB, wounds=2))
    for seat in (first, second, first):
        confirm(seat)
    assert (campaign.characters.get(ann).dead, campaign.characters.get(bob).wounds) == (True, 5)


def test_wounds_that_add_up_stop_at_the_bound_and_never_kill(campaign):
    ann, _ = pair(campaign, "3d10")
    seats = [begun(campaign, "3d10", ann) for _ in range(2)]
    full = seats[0].combat.vitality(campaign.characters.get(ann), seats[0].play.fight.rules).full
    for seat in seats:
        seat.rule(rulings.SetWounds(fighter=ANN, wounds=full - 1))
        confirm(seat)
    assert (campaign.characters.get(ann).wounds, campaign.characters.get(ann).dead) == (full, False)


@pytest.mark.parametrize("refreshed", [False, True])
def test_a_rest_taken_during_a_pause_holds(campaign, refreshed):
    ann, _ = pair(campaign, "escapades", wounds=3, mana_spent=4, figures={"mana": 9, "magic": 10})
    seat = begun(campaign, "escapades", ann)
    seat.rule(rulings.SetWounds(fighter=ANN, wounds=5))
    seat.rule(rulings.SetStatus(fighter=ANN, key="mana_spent", value=5))
    campaign.party.rest("escapades", [ann], 30)
    if refreshed:
        campaign.characters.rename(ann, "Anne")
        seat.rule(rulings.Refresh(sheets=campaign.encounters.stale_sheets(seat.id)))
    confirm(seat)
    assert (campaign.characters.get(ann).wounds, campaign.characters.get(ann).mana_spent) == (2, 1)


def test_a_coma_and_its_scar_are_given_once_and_taken_back_by_a_correction(campaign):
    ann, bob = pair(campaign, "bloodlust")
    seat, get = begun(campaign, "bloodlust", ann, bob), campaign.characters.get
    seat.rule(rulings.SetWounds(fighter=ANN, wounds=999))
    campaign.characters.edit(ann, "recovery.days", 5)
    for _ in range(2):
        confirm(seat, values={"days": 30, "after_effect": "Limp"})
        assert (get(ann).recovery.days, len(get(ann).scars)) == (30, 1)
    seat.rule(rulings.SetWounds(fighter=ANN, wounds=2))
    confirm(seat)
    assert (get(ann).wounds, get(ann).recovery.days, get(ann).scars) == (2, 0, ())


def test_conditions_lifted_on_the_sheet_meanwhile_stay_lifted(campaign):
    ann, _ = pair(campaign, "3d10", conditions=[{"effect": {"name": "Cursed", "adds": {"init": -1}}}])
    seat = begun(campaign, "3d10", ann)
    campaign.characters.edit(ann, "conditions", [{"effect": {"name": "Blessed", "adds": {"init": 1}}}])
    confirm(seat, conditions=frozenset(["Cursed"]))
    assert [one.effect.name for one in campaign.characters.get(ann).conditions] == ["Blessed"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_potion_is_in_one_place_whatever_fights_are_open(campaign, system):
    ann, bob = pair(campaign, system)
    seat, other = (begun(campaign, system, ann, bob) for _ in range(2))

    def left(seat):
        return [Counter(using.counts(seat.play.fight.fighters[key]))["Potion"] for key in (ANN, BOB)]

    potion = Goods.of(campaign.characters.get(ann).inventory)
    campaign.party.move(ann, bob, potion)
    assert left(seat) == [0, 1]
    drink(seat, BOB)
    assert left(other) == [0, 0]
    campaign.encounters.restart(other.id)
    assert left(seat) == left(other) == [0, 0]
    with pytest.raises(Refusal, match="Carry back “Fight” first"):
        campaign.party.move(bob, ann, potion)
    confirm(seat)
    assert (held(campaign, ann, bob), left(seat), left(other)) == ({}, [0, 0], [0, 0])


@pytest.mark.parametrize("use", [POTION["use"], {"heals": 9}])
def test_a_used_thing_that_is_renamed_still_comes_off(campaign, use):
    ann, _ = pair(campaign, "3d10")
    seat = begun(campaign, "3d10", ann)
    drink(seat, ANN)
    campaign.party.edit(ann, "inventory.0", {"name": "Elixir", "use": use}, "Rename")
    assert sum(using.counts(seat.play.fight.fighters[ANN]).values()) == 0
    confirm(seat)
    assert [(one.name, one.count) for one in campaign.characters.get(ann).inventory] == [("Elixir", 0)]


def test_undoing_the_gift_of_a_potion_takes_its_drinking_along(campaign):
    ann, bob = pair(campaign, "3d10")
    seat = begun(campaign, "3d10", ann, bob)
    campaign.party.move(ann, bob, Goods.of(campaign.characters.get(ann).inventory))
    drink(seat, BOB)
    campaign.undo(ann)
    assert (held(campaign, ann), seat.play.fight.fighters[BOB].used) == ({"Potion": 1}, ())


def test_a_renamed_thing_comes_off_and_not_a_newcomer_that_took_its_name(campaign):
    ann, _ = pair(campaign, "3d10")
    seat = begun(campaign, "3d10", ann)
    drink(seat, ANN)
    campaign.party.edit(ann, "inventory", [POTION | {"name": "Elixir"}, POTION], "Rename")
    confirm(seat)
    assert held(campaign, ann) == {"Potion": 1}


def test_loot_named_like_a_used_up_entry_refills_it(campaign):
    ann, _ = pair(campaign, "3d10")
    seat = begun(campaign, "3d10", ann)
    drink(seat, ANN)
    campaign.endings.conclude(seat.id, Ending(loot={ann: goods("potion")}))
    assert campaign.characters.get(ann).inventory == sheet(inventory=[POTION]).inventory


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_death_after_confirming_is_more_to_confirm(campaign, system, reopen):
    (ann, _) = pair(campaign, system)
    seat = begun(campaign, system, ann)
    seat.rule(rulings.SetWounds(fighter=ANN, wounds=1))
    confirm(seat)
    assert not seat.encounter.has_more_to_confirm
    seat.rule(rulings.SetCondition(fighter=ANN, condition="dead"))
    seat.campaign = later = reopen()
    assert seat.encounter.has_more_to_confirm and later.encounters.entry(seat.id).pending
    confirm(seat)
    assert (later.characters.get(ann).dead, later.endings.pending(system)) == (True, [])


def test_a_fight_can_be_closed_with_nothing_carried_back(campaign):
    seat, geof, *_ = won_fight(campaign)
    campaign.endings.conclude(seat.id, Ending({GEOF: Carried(wounds=False)}))
    assert (campaign.characters.get(geof).wounds, campaign.encounters.entry(seat.id).pending) == (0, False)


def test_gear_that_was_looted_in_format_1_is_not_offered_again(tmp_path):
    file = shutil.copy(Path(__file__).parents[1] / "released" / "1" / "looted-gear.campaign", tmp_path)
    with Campaign.open(Path(file)) as old:
        [ford] = old.encounters.listing()
        assert (old.party.stash("3d10").parts(), old.endings.gear(ford.id)) == (("Sword", "Targe"), Goods())


def test_fights_of_format_1_know_what_they_had_given_back(tmp_path):
    """In each, a hero with 1 wound drank one of 2 potions, and ended with 3 wounds; or with 5 when paused."""
    file = shutil.copy(Path(__file__).parents[1] / "released" / "1" / "carried-back.campaign", tmp_path)
    with Campaign.open(Path(file)) as old:
        fights = {entry.name: entry for entry in old.encounters.listing()}
        assert [name for name, entry in fights.items() if entry.pending] == ["Waiting"]
        assert [old.encounters.get(one.id).has_more_to_confirm for one in fights.values()] == [
            False,
            True,
            False,
        ]
        assert [old.endings.loot(fights[name].id) for name in ("Won", "Waiting")] == [
            Goods(),
            goods("Key", silver=4),
        ]
        for name, entry in fights.items():
            old.endings.conclude(entry.id, Ending({"f1": Carried()}, 3, entry.heroes))
            hero = old.characters.get(entry.heroes[0])
            assert (hero.wounds, hero.inventory[0].count, len(hero.awards)) == (
                5 if name == "Paused" else 3,
                1,
                1,
            )
