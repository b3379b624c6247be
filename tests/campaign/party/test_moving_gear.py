"""Gear between hands, packs, the stash, fights and the bin."""

import pytest

from desktop_app.campaign.encounters.endings import Ending
from desktop_app.campaign.encounters.record import Carried
from desktop_app.core.base.errors import Refusal
from desktop_app.core.belongings.goods import Goods
from desktop_app.core.fight import ground, rulings
from desktop_app.core.play.state import Change
from desktop_app.core.sheets.inventory import packed
from desktop_app.systems import SYSTEMS, load_game
from desktop_app.systems.three_d10.fight.state import UNARMED
from tests.campaign.encounters.test_improvising import ANN, CHIEF, POTION, ambush, play_round, weapons
from tests.campaign.playing import sheet

STASH = "stash/3d10"


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_looted_blade_keeps_its_effects_and_is_lent_in_one_step(campaign, system):
    seat, (ann, bob, chief, _) = ambush(campaign, system)
    get, party, blade = campaign.characters.get, campaign.party, campaign.characters.get(chief).weapons[0]
    play_round(seat)
    seat.rule(rulings.SetCondition(fighter=CHIEF, condition="dead"))
    loot, stash = Goods.of(campaign.endings.gear(seat.id).inventory[:1]), party.stash_id(system)
    campaign.endings.conclude(seat.id, Ending({CHIEF: Carried()}, loot={stash: loot}))
    assert weapons(get(chief)) == [one.name for one in campaign.endings.gear(seat.id).inventory] == ["Shiv"]
    party.move(stash, ann, loot, equip=True)
    party.hand_over(ann, "weapons.0", bob, equip=True)
    assert (weapons(get(ann)), get(ann).inventory, get(bob).weapons) == (["Stick"], (), (blade,))
    assert [weapons(one.sheet) for one in seat.play.fight.fighters.values() if one.hero] == [
        ["Stick"],
        ["Frostbite"],
    ]
    campaign.undo(bob)
    assert (get(ann).weapons[0], get(bob).weapons, get(bob).inventory) == (blade, (), ())


def test_what_changed_hands_in_a_fight_is_not_given_a_second_time(campaign):
    seat, (ann, *_) = ambush(campaign, "3d10")
    play_round(seat)
    seat.rule(rulings.Drop(fighter=ANN, item="Stick"))
    play_round(seat, Bob="Stick")
    with pytest.raises(Refusal, match="used or lost there"):
        campaign.party.hand_over(ann, "weapons.0", STASH)
    campaign.characters.edit(ann, "weapons.0.damage", 9)
    with pytest.raises(Refusal, match=r"Ann no longer has .* Stick"):
        campaign.endings.conclude(seat.id, Ending())


def test_a_weapon_that_was_knocked_away_stays_on_the_ground_when_another_is_equipped(campaign):
    seat, (ann, *_) = ambush(campaign, "3d10")
    campaign.characters.edit(ann, "inventory", [{"gear": "sword"}])
    play_round(seat)
    fight = seat.play.fight.fork()
    fight.update_status(ANN, dropped=(0,), weapon=UNARMED)
    seat.apply(Change(seat.play._replace(fight=fight), (), "Disarm"))
    campaign.party.equip(ann, campaign.characters.get(ann).inventory[0])
    assert [one.thing.name for one in ground.left_by(seat.play.fight.fighters[ANN])] == ["Stick"]


def test_a_fight_leaves_the_bin_only_with_the_potion_that_was_drunk_there(campaign):
    seat, (ann, *_) = ambush(campaign, "3d10")
    campaign.characters.edit(ann, "inventory", [POTION | {"count": 1}])
    potion = Goods.of(campaign.characters.get(ann).inventory)
    play_round(seat, Ann="Potion")
    campaign.bin.put(seat.id)
    campaign.party.move(ann, STASH, potion)
    with pytest.raises(Refusal, match=r"Ann no longer has .* Potion"):
        campaign.bin.restore(seat.id)
    campaign.history.carry_out(campaign.history.plan([seat.id], forward=False))
    assert campaign.encounters.entry(seat.id) and campaign.party.stash("3d10").is_empty
    campaign.bin.put(seat.id)
    campaign.bin.restore(seat.id)
    with pytest.raises(Refusal, match="used or lost there"):
        campaign.party.move(ann, STASH, potion)


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_librarys_things_are_typed_by_name(campaign, system):
    reader = campaign.party.reader(system)
    assert len(load_game(system).thing.builtins()) >= 12
    assert reader.completions("2 heal")[:2] == ["2 Healing draught", "2 Great healing draught"]
    assert not reader.completions("fangs")
    (line,) = reader.read("3 antidotes")
    (entry,) = line.goods().inventory
    assert (entry.name, entry.count, entry.use.lifts) == ("Antidote", 3, ("Poisoned",))


def test_the_library_updates_carried_gear_and_things(campaign):
    game, library = load_game("3d10"), campaign.library
    weapon, rope = game.items[0].model, packed(game.thing.builtins()["rope"]).times(2)
    geof = campaign.characters.add(sheet(inventory=[{"gear": "sword"}, rope]))
    for model, key in ((weapon, "sword"), (game.thing, "rope")):
        assert library.holders(model, key, outdated=True) == []
        library.edit(model, key, "price", 7)
        library.update_sheets(model, key, library.holders(model, key, outdated=True))
    assert [(one.count, one.price) for one in campaign.characters.get(geof).inventory] == [(1, 7), (2, 7)]


@pytest.mark.parametrize(("role", "has_fangs"), [("player", False), ("foe", True)])
def test_fangs_are_offered_to_foes_alone(campaign, role, has_fangs):
    ids = [one.id for one in campaign.library.offered(load_game("3d10").items[0].model, sheet(role=role))]
    assert ("fangs" in ids, "unarmed" in ids) == (has_fangs, True)
