from random import Random

import pytest

from desktop_app.campaign.encounters.endings import Carried, Ending
from desktop_app.core.base.errors import Refusal
from desktop_app.core.belongings.goods import Goods
from desktop_app.core.fight import rulings
from desktop_app.core.fight.recruits import Recruit
from desktop_app.systems import SYSTEMS
from tests.campaign.playing import Seat, sheet
from tests.campaign.test_party import STASH, goods, held

GEOF, BRANN, VIPER, THUG = "f1", "f2", "f3", "f4"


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
    assert endings.spoils(seat.id) == {VIPER: goods("Key"), THUG: goods(silver=4), "f5": goods(silver=4)}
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
    campaign.undo(stash)
    assert (campaign.characters.read_all(), campaign.party.stash(system)) == (before, Goods())
    assert (reports[-1].listing, len(endings.pending(system))) == (True, 1)


def test_a_hero_who_undoes_it_alone_leaves_its_loot_in_the_stash(campaign):
    seat, geof, *_ = won_fight(campaign)
    campaign.endings.conclude(seat.id, Ending({GEOF: Carried()}, loot={geof: goods(silver=8)}))
    campaign.undo(geof)
    assert (held(campaign, geof), held(campaign, STASH)) == ({}, {"silver": 8})
    with pytest.raises(Refusal, match="already handed out"):
        campaign.endings.conclude(seat.id, Ending({GEOF: Carried()}, loot={geof: goods(silver=8)}))
    campaign.endings.conclude(seat.id, Ending({GEOF: Carried()}))
    assert (campaign.characters.get(geof).wounds, campaign.characters.get(geof).conditions) == (1, ())


def test_a_fight_goes_back_once_for_each_playing_and_never_to_a_shared_sheet(campaign):
    seat, geof, *_ = won_fight(campaign)
    with pytest.raises(Refusal, match="Thug 1: One of several"):
        campaign.endings.conclude(seat.id, Ending({GEOF: Carried(), THUG: Carried()}))
    campaign.endings.conclude(seat.id, Ending({GEOF: Carried()}))
    campaign.party.rest("3d10", [geof], 30)
    campaign.undo(seat.id)
    with pytest.raises(Refusal, match="Geof: Already carried"):
        campaign.endings.conclude(seat.id, Ending({GEOF: Carried()}))
    campaign.encounters.restart(seat.id)
    assert GEOF not in campaign.endings.obstacles(seat.id)


def test_a_fight_can_be_closed_with_nothing_carried_back(campaign):
    seat, geof, *_ = won_fight(campaign)
    campaign.endings.conclude(seat.id, Ending({GEOF: Carried(wounds=False)}))
    assert (campaign.characters.get(geof).wounds, campaign.encounters.entry(seat.id).pending) == (0, False)
