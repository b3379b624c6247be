from random import Random

import pytest

from desktop_app.campaign import Campaign
from desktop_app.campaign.evenings.ahead import fights_ahead
from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal
from desktop_app.core.fight.recruits import Recruit
from desktop_app.core.forecast.evening import after_fight, simulate_evening, with_one_party
from desktop_app.systems import SYSTEMS, load_game
from tests.campaign.playing import Seat, sheet


def planned(campaign, system="3d10"):
    """An evening of a sample fight and its copy."""
    seat = Seat.at_sample(campaign, system, Random(1))
    evening, fights = campaign.evenings.create("Friday", system), [seat.id]
    fights.append(campaign.encounters.duplicate(seat.id))
    for key in fights:
        campaign.evenings.add(evening, key)
    return evening, fights, seat


def order(campaign, evening):
    return [(entry.id, rest) for entry, rest in campaign.evenings.stops(evening)]


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_evening_is_stored_and_forecast_in_every_game(path, system):
    with Campaign.create(path) as campaign:
        evening, fights, _ = planned(campaign, system)
        campaign.evenings.set_rest(evening, fights[0], 2)
    with Campaign.open(path) as campaign:
        ahead = fights_ahead(campaign, evening)
    assert (ahead.encounters, ahead.evening.rests) == (tuple(fights), (2,))
    tally = simulate_evening(load_game(system), with_one_party(ahead.evening), 0, range(2))
    assert tally.encounters[0].fights == 2


def test_rests_stay_in_place_and_a_binned_encounter_comes_back_to_its_own(campaign):
    evening, (first, second), _ = planned(campaign)
    campaign.evenings.set_rest(evening, first, 3)
    campaign.evenings.swap(evening, first, second)
    campaign.bin.put(first)
    assert order(campaign, evening) == [(second, 0)]
    campaign.bin.restore(first)
    assert order(campaign, evening) == [(second, 3), (first, 0)]
    copies = order(campaign, campaign.evenings.duplicate(evening))
    assert [rest for _, rest in copies] == [3, 0]
    assert {first, second}.isdisjoint(key for key, _ in copies)


def test_what_an_evening_cannot_hold_is_refused(campaign, monkeypatch):
    evening, (first, _), _ = planned(campaign)
    monkeypatch.setattr(limits, "EVENING_STOPS", 2)
    for key, cause in (
        (first, "already part of Friday"),
        (campaign.encounters.create("Other", "escapades"), "another game"),
        (campaign.encounters.create("Third", "3d10"), "at most 2"),
    ):
        with pytest.raises(Refusal, match=cause):
            campaign.evenings.add(evening, key)
    with pytest.raises(Refusal, match="from 0 to"):
        campaign.evenings.set_rest(evening, first, -1)


def test_a_fight_that_is_played_is_behind_the_party_with_its_wounds(campaign):
    evening, (_, second), seat = planned(campaign)
    seat.finish()
    ahead = fights_ahead(campaign, evening)
    ended, then = (
        {one.name: one.wounds for one in fight.everyone() if one.hero}
        for fight in (seat.play.fight, ahead.evening.fights[0])
    )
    assert ahead.encounters == (second,)
    assert then == ended
    assert any(then.values())


def test_an_ally_does_not_stand_in_for_a_foe_of_the_same_sheet(campaign):
    hero, guard = campaign.characters.add_all([sheet(), sheet(name="Guard", role="foe")])
    first, second = (
        campaign.encounters.get(
            campaign.encounters.create("Gate", "3d10", [Recruit(hero, "Heroes"), Recruit(guard, side)])
        ).play.fight.fork()
        for side in ("Heroes", "Foes")
    )
    first.change_everyone(lambda one: one._replace(wounds=1))
    assert [one.wounds for one in after_fight(load_game("3d10"), first, 0, second).everyone()] == [1, 0]
