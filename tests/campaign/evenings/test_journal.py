import datetime
from random import Random
from unittest.mock import Mock

import pytest

from desktop_app.campaign import Campaign, list_backups
from desktop_app.campaign.encounters.endings import Ending
from desktop_app.campaign.printed import changed_since_printed, digests, note_printed
from desktop_app.core.base import dates, limits
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import changed
from desktop_app.core.belongings.goods import Goods
from desktop_app.core.fight.recruits import Recruit
from desktop_app.core.fight.rounds import standing_sides
from desktop_app.core.fight.rulings import Arrive
from desktop_app.core.forms.fields import Number, Rank, scalar_fields
from desktop_app.core.journal.facts import Shown
from desktop_app.core.party.purchases import purchase_lines
from desktop_app.systems import SYSTEMS, load_game
from tests.campaign.playing import Seat, sheet


def told(campaign, system="3d10"):
    journal = campaign.journal
    return [str(one.text) for entry in campaign.evenings.listing(system) for one in journal.told(entry.id)]


@pytest.fixture
def heroes(campaign):
    return campaign.characters.add_all([sheet(name="Geof"), sheet(name="Brann")])


@pytest.fixture
def clock(monkeypatch):
    fake = Mock()
    monkeypatch.setattr(dates, "datetime", fake)
    return lambda *moment: fake.datetime.now.configure_mock(return_value=datetime.datetime(*moment))


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_fight_is_written_as_it_ends_and_follows_undo(campaign, reopen, system):
    seat = Seat.at_sample(campaign, system, Random(1))
    seat.finish()
    [entry] = campaign.evenings.listing()
    [fact] = reopen().journal.facts(entry.id)
    fight, listed = seat.play.fight, campaign.encounters.entry(seat.id)
    assert fact.what.standing == (listed.winner,) == tuple(standing_sides(fight))
    assert listed.ended == entry.date == dates.tonight()
    fallen = {one.name for one in fight.fighters.values() if one.conditions & {"out", "dead"}}
    assert {one.name for one in (*fact.what.out, *fact.what.dead)} == fallen
    blows = [one for one in seat.seen if one.kind == "blow" and fight.fighters[one.actors[0]].hero]
    assert fact.what.best_blow.damage == max(one.facts.get("damage") or 0 for one in blows)
    public = campaign.journal.story(entry.id).facts[0].details[-1]
    assert "damage" not in dict(public.values)

    campaign.undo(seat.id)
    assert campaign.journal.facts(entry.id) == []
    campaign.redo(seat.id)
    assert campaign.journal.facts(entry.id) == [fact]


def test_a_fight_ended_again_is_told_once_and_outlives_its_encounter(campaign, seat):
    seat.finish()
    campaign.undo(seat.id)
    seat.finish()
    assert len(before := told(campaign)) == 1
    campaign.bin.put(seat.id)
    campaign.bin.erase(seat.id)
    assert told(campaign) == before


def test_a_fight_that_a_ruling_sets_going_again_leaves_the_journal(campaign, seat):
    seat.finish()
    foe = next(one for one in seat.play.fight.fighters.values() if not one.hero)
    seat.rule(Arrive(fighters=campaign.encounters.recruit(seat.id, [Recruit(foe.character, foe.side)])))
    assert (seat.encounter.state, told(campaign)) == ("running", [])
    campaign.undo(seat.id)
    assert len(told(campaign)) == 1


def test_loot_and_points_go_with_the_end_of_the_fight(campaign, seat):
    seat.finish()
    hero, stash = campaign.encounters.entry(seat.id).heroes[0], campaign.party.stash_id("3d10")
    name = campaign.characters.get(hero).name
    loot = {hero: Goods.of(purse={"silver": 5}), stash: Goods.of(purse={"gold": 1})}
    campaign.endings.conclude(seat.id, Ending(points=3, earners=(hero,), loot=loot))
    assert told(campaign)[1:] == [
        f"Loot for {name}: 5 silver.",
        "Loot for the stash: 1 gold.",
        f"3 points for {name}: {seat.encounter.name}.",
    ]
    campaign.undo(stash)
    assert len(told(campaign)) == 1


def test_points_go_with_their_step_and_outlive_a_hero(campaign, heroes):
    campaign.party.award("3d10", heroes, 2)
    campaign.undo(heroes[0])
    assert told(campaign) == []
    campaign.redo(heroes[1])
    campaign.bin.put(heroes[0])
    campaign.bin.erase(heroes[0])
    assert told(campaign) == ["2 points for Geof, Brann."]


def test_undoing_the_writing_loses_no_fact(campaign, heroes):
    entry = campaign.journal.tonight("3d10")
    campaign.evenings.write(entry, "text", "At the ford")
    campaign.party.rest("3d10", heroes, 2)
    campaign.undo(entry)
    assert campaign.evenings.get(entry).text == ""
    campaign.evenings.write(entry, "text", "At the inn")
    assert told(campaign) == ["2 days of rest for Geof, Brann."]


def test_an_evening_runs_past_midnight(campaign, heroes, clock):
    for moment in ((2026, 12, 11, 21), (2026, 12, 12, 2), (2026, 12, 12, 20)):
        clock(*moment)
        campaign.party.award("3d10", heroes, 1)
    journal = campaign.journal
    entries = [(one.name, one.date.day, len(journal.facts(one.id))) for one in campaign.evenings.listing()]
    assert entries == [("Evening 1", 11, 2), ("Evening 2", 12, 1)]
    assert journal.last_time("3d10").name == "Evening 1"


def test_the_players_get_no_secret_and_nothing_struck_out(campaign, heroes):
    campaign.party.award("3d10", heroes, 1, "Bribed")
    journal = campaign.journal
    entry = journal.tonight("3d10")
    campaign.evenings.write(entry, "secret", "The abbot lies")
    journal.strike(entry, journal.facts(entry)[0].id)
    campaign.evenings.write(entry, "text", "We met the abbot.")
    assert journal.story(entry).plain_text() == "We met the abbot."


def test_an_entry_comes_back_whole_from_the_bin_and_from_a_backup(campaign, heroes):
    campaign.party.award("3d10", heroes, 1)
    entry = campaign.journal.tonight("3d10")
    campaign.evenings.write(entry, "text", "At the ford")
    campaign.backups.make("closing")
    story, backup = campaign.journal.story(entry), list_backups(campaign.path)[0]
    campaign.bin.put(entry)
    assert [(one.kind, one.name) for one in campaign.bin.listing()] == [("evening", "Evening 1")]
    campaign.bin.restore(entry)
    assert campaign.journal.story(entry) == story
    campaign.bin.put(entry)
    campaign.bin.erase(entry)
    campaign.restore(backup)
    assert campaign.journal.story(entry) == story


def test_text_past_the_limit_is_refused(campaign):
    entry = campaign.journal.tonight("3d10")
    with pytest.raises(Refusal, match=r"What happened.*at most 100000"):
        campaign.evenings.write(entry, "text", "x" * (limits.TEXT_LENGTH + 1))


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_sheet_lists_what_its_points_bought(campaign, system):
    game, rules = load_game(system), campaign.rules.get(system)
    blank = game.sheets.blank("Geof", rules)
    if system == "escapades":  # where the first points of a capacity are free
        blank = changed(blank, "stats.strength", 12)
    form, cost = game.sheets.form(blank, rules), lambda one: game.sheets.cost(one, rules).value
    field = next(
        one
        for one in scalar_fields((*form.sections, *form.header))
        if isinstance(one, Number | Rank) and one.value is not None
        if cost(game.sheets.edit(blank, one.key, one.value + 1)[0]) > cost(blank)
    )
    hero = campaign.characters.add(blank)

    def set_to(value):
        campaign.characters.edit(hero, field.key, value)
        return [
            (date, str(what), price)
            for date, what, price in purchase_lines(campaign.characters.get(hero), form)
        ]

    assert set_to(field.value + 1) == set_to(field.value) == []  # still being created
    campaign.party.award(system, [hero], 5)
    set_to(field.value + 1)
    [line] = set_to(field.value + 2)
    price = cost(campaign.characters.get(hero)) - cost(blank)
    assert line == (dates.tonight(), f"{field.label} {field.value} → {field.value + 2}", price)
    assert set_to(field.value) == []


def test_a_skill_in_a_table_is_bought_under_its_own_name(campaign):
    hero = campaign.characters.add(sheet("escapades", skills=[{"name": "Climbing", "percent": 30}]))
    campaign.party.award("escapades", [hero], 5)
    campaign.characters.edit(hero, "skills.0.percent", 50)
    [line] = campaign.characters.get(hero).purchases
    assert (line.what, line.start, line.end) == ("Climbing", 30, 50)


def test_only_what_shows_on_paper_makes_a_sheet_worth_printing_again(campaign, heroes):
    assert changed_since_printed(campaign, "3d10") == heroes
    note_printed(campaign, digests(campaign, heroes))
    campaign.characters.edit(heroes[0], "gm_notes", "A spy")
    campaign.characters.edit(heroes[1], "purse", {"silver": 3})
    assert changed_since_printed(campaign, "3d10") == heroes[1:]
    campaign.undo(heroes[1])
    assert changed_since_printed(campaign, "3d10") == []


def test_a_campaign_offers_the_games_that_were_chosen_or_brought_in(campaign, tmp_path):
    assert campaign.games == SYSTEMS
    with Campaign.create(tmp_path / "new.campaign", fill=lambda new: new.add_game("escapades", 40)) as new:
        assert (new.games, new.rules.get("escapades").budget) == (("escapades",), 40)
        new.add_game("bloodlust")
        new.characters.add(sheet("3d10"))
        assert new.games == ("3d10", "bloodlust", "escapades")


def test_a_struck_fight_stays_struck_when_it_ends_again_on_another_day(campaign, seat, clock):
    journal = campaign.journal
    clock(2026, 3, 1, 21)
    seat.finish()
    journal.strike(journal.tonight("3d10"), seat.encounter.run)
    campaign.undo(seat.id)
    clock(2026, 3, 8, 21)
    seat.finish()
    entry = journal.tonight("3d10")
    assert (len(journal.told(entry)), journal.story(entry).facts) == (1, ())
    journal.strike(entry, seat.encounter.run, out=False)
    assert len(journal.story(entry).facts) == 1


def test_a_refused_text_is_named_by_its_label_alone(campaign):
    with pytest.raises(Refusal, match=r"^What happened: must have at most"):
        campaign.evenings.write(campaign.journal.tonight("3d10"), "text", "a" * (limits.TEXT_LENGTH + 1))


def test_a_plan_runs_over_two_nights_and_then_gives_way_to_the_next(campaign, seat, heroes, clock):
    evenings, journal, scene = campaign.evenings, campaign.journal, campaign.pages.create("The inn")
    first, second = evenings.create("The bell", "3d10"), evenings.create("The tower", "3d10")
    for key in (scene, seat.id):
        evenings.add(first, key)
    clock(2026, 12, 4, 21)
    evenings.set_done(first, scene, dates.tonight())
    journal.pin("3d10", "Isaure sees the lie.")
    assert evenings.after(evenings.entry(first), scene).id == seat.id

    clock(2026, 12, 11, 21)
    assert journal.tonight("3d10") == journal.last_time("3d10").id == first
    seat.finish()
    assert sorted(night.day for night in evenings.entry(first).nights) == [4, 11]
    assert journal.tonight("3d10") == evenings.after(evenings.entry(first), seat.id).id == first

    clock(2026, 12, 12, 10)
    campaign.endings.conclude(seat.id, Ending(points=1, earners=campaign.encounters.entry(seat.id).heroes))
    assert [fact.what.kind for fact in journal.facts(first)] == ["pinned", "fight", "points"]
    assert (journal.tonight("3d10"), journal.story(first).date.day) == (second, 11)
    assert "The bell" not in repr(journal.story(first))


def test_a_plan_for_a_later_date_gets_nothing_before_it(campaign, heroes):
    later = campaign.evenings.create("Friday", "3d10")
    campaign.evenings.write(later, "date", dates.tonight() + datetime.timedelta(3))
    campaign.party.award("3d10", heroes, 1)
    assert (campaign.journal.facts(later), len(told(campaign))) == ([], 1)


@pytest.mark.parametrize(
    "use",
    [
        lambda campaign, page, _heroes: campaign.journal.note_shown("3d10", Shown(text="A note"), page),
        lambda campaign, page, _heroes: campaign.journal.pin("3d10", "Geof falls.", page),
        lambda campaign, page, heroes: campaign.party.award("3d10", heroes, 1, scene=page),
    ],
    ids=["handout", "pin", "points"],
)
def test_the_first_scene_of_the_night_says_which_plan_is_played(campaign, heroes, use):
    plans = {campaign.evenings.create(name, "3d10"): campaign.pages.create(name) for name in ("Salt", "Bell")}
    for evening, page in plans.items():
        campaign.evenings.add(evening, page)
    first, second = plans
    assert campaign.journal.tonight("3d10") == first
    use(campaign, plans[second], heroes)
    use(campaign, plans[first], heroes)  # A page borrowed from another plan does not change evenings.
    assert (campaign.journal.tonight("3d10"), campaign.journal.facts(first)) == (second, [])


def test_a_plan_that_is_played_comes_before_one_that_only_got_points(campaign, heroes):
    first, second = (campaign.evenings.create(name, "3d10") for name in ("Salt", "Bell"))
    for evening in (first, second):
        campaign.evenings.add(evening, page := campaign.pages.create("A scene"))
    campaign.party.award("3d10", heroes, 1)
    campaign.evenings.set_done(second, page, dates.tonight())
    assert (len(campaign.journal.facts(first)), campaign.journal.tonight("3d10")) == (1, second)


def test_points_given_after_midnight_bear_the_date_of_their_evening(campaign, heroes, clock):
    clock(2026, 3, 7, 0, 30)
    campaign.party.award("3d10", heroes, 2)
    [evening], [award] = campaign.evenings.listing(), campaign.characters.get(heroes[0]).awards
    assert award.date == evening.date == datetime.date(2026, 3, 6)
