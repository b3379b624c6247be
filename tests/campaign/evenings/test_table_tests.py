import datetime
from random import Random
from unittest.mock import Mock

import pytest

from desktop_app.campaign.encounters.endings import Carried, Ending
from desktop_app.core.base import dates
from desktop_app.core.base.validation import parse
from desktop_app.core.dice.table import AnswerTable
from desktop_app.core.fight.rulings import End
from desktop_app.core.party.table_test import OPPONENT, Roller, count
from desktop_app.core.tools import ToolContext
from desktop_app.systems import SYSTEMS, load_game
from tests.campaign.playing import Seat, sheet
from tests.ui.editing import add_samples


@pytest.fixture
def heroes(campaign):
    climber = sheet(name="Ann", other_skills=[{"name": "Climbing", "rank": 3}])
    return campaign.characters.add_all([climber, sheet(name="Bob")])


def call(campaign, words, number=None, system="3d10", scene=None):
    campaign.tests.begin(system, campaign.tests.tonight(system).referee.read(words, number), scene)


def throw(campaign, who, *faces, system="3d10", purpose="roll"):
    for die, face in enumerate(faces):
        campaign.tests.answer(system, (who, purpose, die), face)


def listed(campaign, system="3d10"):
    now = campaign.tests.tonight(system)
    return [*now.earlier, *([now.referee.listed(now.test)] if now.test.has_results else [])]


def test_a_chase_is_counted_against_an_opponent_and_outlives_a_restart(campaign, heroes, reopen):
    ann, bob = heroes
    call(campaign, "climbing", 10, scene="roofs")
    campaign.tests.set_opponent("3d10", Roller(OPPONENT, "Corbin", figure=2))
    campaign.tests.set_order("3d10", ann, ("speed", "secure", "feat"))
    for who, faces in ((ann, (9, 8, 2)), (bob, (7, 4, 2)), (OPPONENT, (9, 8, 8))):
        throw(campaign, who, *faces)
    call(campaign, "Strength", 12, scene="roofs")
    for who, faces in ((ann, (9, 7, 2)), (OPPONENT, (9, 2, 2))):
        throw(campaign, who, *faces)
    again = reopen()
    assert [str(one.text) for one in listed(again)] == [
        "Climbing (10): Ann succeeds (beats Corbin), Bob fails (loses to Corbin), Corbin succeeds.",
        "Strength (12): Ann succeeds (beats Corbin), Corbin fails.",
    ]
    assert count(listed(again)) == {"Ann": (2, 2), "Bob": (0, 1), "Corbin": (0, 2)}
    call(again, "Wisdom", scene="inn")
    assert (count(listed(again)), again.tests.tonight("3d10").test.roller(OPPONENT)) == ({}, None)


def test_results_are_listed_for_the_evening_alone(campaign, heroes, monkeypatch):
    throw(campaign, heroes[0], 9, 8, 2)
    campaign.tests.begin("3d10")
    throw(campaign, heroes[0], 9, 8, 2)
    assert len(listed(campaign)) == 2
    monkeypatch.setattr(dates, "datetime", clock := Mock())
    clock.datetime.now.return_value = datetime.datetime.now() + datetime.timedelta(days=7)
    assert listed(campaign) == []


def test_a_pinned_test_follows_a_corrected_die_and_undo(campaign, heroes):
    def facts():
        return [str(one.text) for one in campaign.journal.story(campaign.journal.tonight("3d10")).facts]

    throw(campaign, heroes[0], 4, 3, 2)
    campaign.tests.toggle_pin("3d10", 0)
    throw(campaign, heroes[0], 5)
    assert facts() == ["Strength (10): Ann succeeds."]
    campaign.undo("tests/3d10")
    assert facts() == ["Strength (10): Ann fails."]
    campaign.tests.begin("3d10")
    campaign.tests.toggle_pin("3d10", 0)
    assert facts() == []


def test_a_success_is_tallied_once_and_a_correction_takes_it_back(campaign):
    add_samples(campaign, "escapades")
    hero = campaign.party.heroes("escapades")[0].id
    before = campaign.characters.get(hero).tallies.dexterity
    seen = []
    for faces in ((1, 1, 1, 1), (2,), (6, 6, 6, 6)):
        throw(campaign, hero, *faces, system="escapades")
        seen.append(campaign.characters.get(hero).tallies.dexterity - before)
    assert seen == [1, 1, 0]


def test_a_wound_does_not_change_the_roll_that_caused_it(campaign):
    add_samples(campaign, "indecises")
    hero = campaign.party.heroes("indecises")[0].id
    throw(campaign, hero, 50, system="indecises")
    before = campaign.tests.tonight("indecises").test.roller(hero)
    campaign.tests.wound("indecises", hero, 5)
    assert campaign.tests.tonight("indecises").test.roller(hero).result == before.result
    campaign.tests.begin("indecises")
    assert campaign.tests.tonight("indecises").test.roller(hero).level != before.level


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_wound_is_one_step_and_stops_at_the_last_point(campaign, system, reopen):
    add_samples(campaign, system)
    hero = campaign.party.heroes(system)[0].id
    campaign.tests.roll(system, Random(1))
    before = campaign.characters.get(hero)
    campaign.tests.wound(system, hero, 2)
    assert campaign.characters.get(hero).wounds == before.wounds + 2
    campaign.undo(f"tests/{system}")
    assert campaign.characters.get(hero) == before
    campaign.tests.wound(system, hero, 999)
    full = load_game(system).combat.vitality(before, campaign.rules.get(system)).full
    assert campaign.characters.get(hero).wounds == full
    test = campaign.tests.tonight(system).test
    assert reopen().tests.tonight(system).test == test


@pytest.mark.parametrize("system", SYSTEMS)
def test_in_a_paused_fight_a_wound_and_a_condition_count_once(campaign, system):
    seat = Seat.at_sample(campaign, system, Random(1))
    while campaign.encounters.entry(seat.id).state != "running":
        seat.step()
    fighter = next(one for one in seat.play.fight.fighters.values() if one.hero)
    hero, effect = fighter.character, next(iter(campaign.library.items(seat.combat.effects.model).values()))
    campaign.tests.wound(system, hero, 2)
    campaign.tests.give(system, hero, effect)
    after = seat.play.fight.fighters[fighter.id]
    assert (after.wounds, after.effects[-1].effect.key) == (fighter.wounds + 2, effect.key)
    campaign.undo(f"tests/{system}")
    assert seat.play.fight.fighters[fighter.id].effects == fighter.effects
    campaign.redo(f"tests/{system}")
    seat.rule(End())
    campaign.endings.conclude(seat.id, Ending(carried={fighter.id: Carried()}))
    assert campaign.characters.get(hero).wounds == seat.play.fight.fighters[fighter.id].wounds >= 2
    assert [one.effect.key for one in campaign.characters.get(hero).conditions].count(effect.key) == 1


@pytest.mark.parametrize(
    ("system", "words", "number", "tool", "given", "figure"),
    [
        ("bloodlust", "Spotting hard", 5, "test", {"difficulty": "hard", "modifier": 5}, "skill"),
        ("ethorydwen", "Strength", -10, "test", {"difficulty": "hard"}, "values"),
        ("indecises", "Mind", -10, "test", {"difficulty": "hard"}, "level"),
        ("escapades", "Will", 10, "skill", {"modifier": 10, "d100": True}, "percent"),
    ],
)
def test_every_face_gives_what_the_tool_gives(campaign, system, words, number, tool, given, figure):
    game, referee = load_game(system), campaign.tests.tonight(system).referee
    asked = referee.read(words, number)._replace(variant=system == "escapades")
    roller, value = (
        Roller("", level=game.testing.typed_level(game.testing.stranger.value)),
        game.testing.stranger.value,
    )
    [tool] = [one for one in game.tools if one.id == tool]
    test, won = parse(tool.input, {**given, figure: [value] if figure == "values" else value}), 0
    for face in range(1, 101):
        replies = {("", "roll", 0): face, ("", "d100", 0): face}
        data = tool.run(test, ToolContext(referee.rules), AnswerTable(replies)).data
        expected = data.get("success", data.get("result") in ("critical", "intermediate", "success"))
        assert referee.ask(asked, roller._replace(replies=tuple(replies.items())))[1].success == expected
        won += expected
    assert referee.success_chance(asked, roller) == pytest.approx(won / 100)
