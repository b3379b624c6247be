import time
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from desktop_app.campaign import Campaign
from desktop_app.core.base.errors import Refusal
from desktop_app.core.fight import rulings
from desktop_app.core.fight.recruits import Recruit
from desktop_app.core.play import moves
from desktop_app.systems import SYSTEMS
from tests.campaign.playing import Seat, sheet


def first_fighter(seat):
    return next(iter(seat.play.fight.fighters.values()))


@pytest.mark.parametrize("system", SYSTEMS)
@settings(max_examples=2)
@given(seed=st.integers(0, 10**6))
def test_undo_and_redo_after_a_restart_give_back_every_state_and_log(tmp_path_factory, system, seed):
    path = tmp_path_factory.mktemp("fight") / "a.campaign"
    with Campaign.create(path) as campaign:
        seat = Seat.at_sample(campaign, system, Random(seed))
        states = [(seat.encounter, [])]
        while seat.encounter.state != "finished" and seat.play.fight.round < 3:
            seat.apply(seat.next_change()._replace(merge=""))
            states.append((seat.encounter, seat.seen))
    with Campaign.open(path) as campaign, campaign.transaction():
        for move, expected in ((campaign.undo, states[::-1]), (campaign.redo, states[:8])):
            for encounter, log in expected:
                assert campaign.encounters.get(seat.id) == encounter
                assert campaign.encounters.log(seat.id, -5) == log[-5:]
                move(seat.id)


@pytest.mark.parametrize("system", SYSTEMS)
def test_rulings_that_hold_a_game_s_values_are_saved(campaign, reopen, system):
    seat = Seat.at_sample(campaign, system, Random(2))
    seat.step()
    fighter = first_fighter(seat)
    seat.rule(
        rulings.Arrive(fighters=campaign.encounters.recruit(seat.id, [Recruit(fighter.character, "Late")]))
    )
    seat.rule(rulings.Refresh(sheets={fighter.id: fighter.sheet}))
    seat.rule(rulings.Redeclare(fighter=fighter.id, declaration=seat.play.fight.declarations[fighter.id]))
    seat.rule(rulings.AddModifier(fighter=fighter.id, name="@", amount=-2, scores=["init"], rounds=2))
    seat.rule(rulings.Note(text='"blob:00000000000000000000000000000000"'))
    seat.finish_round()
    later = reopen().encounters
    assert (later.get(seat.id), later.log(seat.id)) == (seat.encounter, seat.seen)


def test_a_row_s_dice_are_one_step_and_redo_brings_them_back(campaign, seat):
    for question in seat.questions[:2]:
        seat.apply(moves.answer(seat.combat, seat.play, question, 5, seat.random))
    half_typed = seat.play
    assert str(campaign.undo(seat.id)) == "Geof's dice"
    assert (seat.encounter.state, campaign.encounters.log(seat.id)) == ("prepared", [])
    campaign.redo(seat.id)
    assert seat.play == half_typed


def test_a_corrected_die_rewrites_the_log_and_undo_puts_it_back(campaign, seat):
    seat.finish_round()
    before = seat.seen
    (number, key), answer = next(item for item in seat.play.answers.items() if item[1].value in (3, 4, 5, 6))
    seat.apply(moves.correct(seat.combat, seat.play, number, key, answer.value + 3, seat.random))
    assert campaign.encounters.log(seat.id) == seat.seen != before
    assert campaign.encounters.log(seat.id, 2, 6) == seat.seen[2:6]
    campaign.undo(seat.id)
    assert campaign.encounters.log(seat.id) == before
    seat.rule(rulings.Note(text="Another way"))
    assert campaign.encounters.log(seat.id)[:-1] == before


def test_a_prepared_fight_follows_sheets_and_rules_until_its_first_die(campaign, seat):
    fighter = first_fighter(seat)
    campaign.characters.edit(fighter.character, "stats.health", 40)
    campaign.rules.edit("3d10", "budget", 7)
    assert (first_fighter(seat).sheet.stats.health, seat.play.fight.rules.budget) == (40, 7)
    assert seat.encounter is seat.encounter
    assert campaign.steps(seat.id).undo is None
    seat.step()
    campaign.rules.edit("3d10", "budget", 8)
    campaign.characters.edit(fighter.character, "notes", "Nothing that a fight needs")
    assert campaign.encounters.stale_sheets(seat.id) == {}
    campaign.characters.edit(fighter.character, "stats.health", 50)
    assert (first_fighter(seat).sheet.stats.health, seat.play.fight.rules.budget) == (40, 7)
    seat.rule(rulings.Refresh(sheets=campaign.encounters.stale_sheets(seat.id)))
    assert (first_fighter(seat).sheet.stats.health, campaign.encounters.stale_sheets(seat.id)) == (50, {})


def test_a_fight_outlives_its_characters(campaign, seat, reopen):
    fighter = first_fighter(seat)
    campaign.bin.put(fighter.character)
    campaign.bin.erase(fighter.character)
    campaign.prune()
    assert reopen().encounters.get(seat.id).play.fight.fighters[fighter.id] == fighter
    assert str(campaign.endings.obstacles(seat.id)[fighter.id]) == "Has no sheet in the campaign."


def test_a_copy_and_a_restart_begin_at_the_first_die(campaign, seat):
    prepared = seat.play
    seat.finish_round()
    copy = campaign.encounters.get(campaign.encounters.duplicate(seat.id))
    assert (copy.name, copy.play) == (f"{seat.encounter.name} (2)", prepared)
    campaign.encounters.restart(seat.id)
    assert (seat.play, campaign.encounters.log(seat.id)) == (prepared, [])
    campaign.undo(seat.id)
    campaign.encounters.rename(seat.id, "Brawl")
    entry = campaign.encounters.entry(seat.id)
    assert (entry.name, entry.state, entry.round) == ("Brawl", "running", 2)
    assert campaign.encounters.log(seat.id) == seat.seen


def test_typed_or_rolled_is_remembered_for_new_encounters(campaign, seat, reopen):
    fighter = first_fighter(seat)
    seat.rule(rulings.Control(fighters=[fighter.id], typed=False))
    later = reopen().encounters
    (again,) = later.get(
        later.create("Next", "3d10", [Recruit(fighter.character, "Us")])
    ).play.fight.fighters.values()
    assert (fighter.typed, again.typed) == (True, False)


def test_a_character_of_another_game_is_refused(campaign):
    stranger = campaign.characters.add(sheet(SYSTEMS[2]))
    with pytest.raises(Refusal, match="another game"):
        campaign.encounters.create("Mixed", "3d10", [Recruit(stranger, "Us")])


def test_a_fight_long_finished_keeps_its_start_its_end_and_its_log(campaign, seat, monkeypatch, reopen):
    seat.finish()
    campaign.prune()
    assert str(campaign.steps(seat.id).undo) != "Earlier changes"
    size, next_month = campaign.path.stat().st_size, time.time() + 31 * 86_400
    monkeypatch.setattr(time, "time", lambda: next_month)
    campaign.prune()
    assert campaign.path.stat().st_size < size
    later = reopen()
    assert (later.encounters.get(seat.id), later.encounters.log(seat.id)) == (seat.encounter, seat.seen)
    assert str(later.undo(seat.id)) == "Earlier changes"
    assert later.encounters.get(seat.id).state == "prepared"


def names(seat):
    return [fighter.name for fighter in seat.play.fight.fighters.values()]


def refresh(seat):
    seat.rule(rulings.Refresh(sheets=seat.campaign.encounters.stale_sheets(seat.id)))


def test_a_fighter_removed_before_the_first_die_leaves_the_log(campaign, seat):
    seat.rule(rulings.SetWounds(fighter="f1", wounds=3))
    seat.rule(rulings.Note(text="Rain"))
    seat.rule(rulings.Remove(fighter="f1"))
    assert [entry.text for entry in campaign.encounters.log(seat.id)] == ["Rain"]
    campaign.undo(seat.id)
    assert len(campaign.encounters.log(seat.id)) == 2


def test_a_fighter_who_is_out_gets_up_when_healed_after_its_health_was_raised(campaign, seat):
    seat.step()
    seat.rule(rulings.SetWounds(fighter="f1", wounds=99))
    campaign.characters.edit(first_fighter(seat).character, "stats.health", 60)
    refresh(seat)
    assert not first_fighter(seat).present
    seat.rule(rulings.SetWounds(fighter="f1", wounds=0))
    assert first_fighter(seat).present


@pytest.mark.parametrize("started", [False, True])
def test_a_renamed_sheet_reaches_its_fighters_and_no_two_share_a_name(campaign, seat, started):
    seat.rule(rulings.Rename(fighter="f7", name="Squint"))
    if started:
        seat.step()
    for fighter_id, name in (("f5", "Thug"), ("f1", "Brann"), ("f2", "Thug 1")):
        campaign.characters.edit(seat.play.fight.fighters[fighter_id].character, "name", name)
        if started:
            refresh(seat)
    assert names(seat)[0] == "Brann 2"
    assert (names(seat)[6], len(set(names(seat)))) == ("Squint", 7)
    assert all(name.startswith("Thug ") for name in names(seat)[4:6])
    with pytest.raises(Refusal, match="already called Brann"):
        seat.rule(rulings.Rename(fighter="f1", name="Brann"))


def test_notes_from_before_the_first_die_outlive_a_copy_and_a_restart(campaign, seat):
    encounters = campaign.encounters
    seat.rule(rulings.Note(text="They wait in the reeds"))
    early = encounters.duplicate(seat.id)
    seat.finish_round()
    seat.rule(rulings.Note(text="Too late"))
    late = encounters.duplicate(seat.id)
    encounters.restart(seat.id)
    for encounter_id in (early, late, seat.id):
        assert [entry.text for entry in encounters.log(encounter_id)] == ["They wait in the reeds"]
