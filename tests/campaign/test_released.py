"""Files of each released format version, which every later version must open. Never remake them.

`released/<version>/` holds the files, and `released/<version>.json` what its campaign had in it.
"""

import json
import shutil
from pathlib import Path
from random import Random

import pytest

from desktop_app.campaign import Campaign
from desktop_app.campaign.encounters.endings import Ending
from desktop_app.campaign.evenings.table_tests import TESTS
from desktop_app.core.fight.rulings import End
from desktop_app.core.notebook.page import digest
from desktop_app.exchange.character_files import read_character
from desktop_app.systems import load_game
from tests.campaign.playing import Seat

RELEASED = Path(__file__).parent / "released"
VERSIONS = [1]
GAMES = ("3d10", "bloodlust", "escapades", "ethorydwen", "indecises")  # those that the stored files hold


def contents(campaign):
    found = {"characters": [entry.name for entry in campaign.characters.listing()]}
    found["bin"] = [entry.name for entry in campaign.bin.listing()]
    for entry in campaign.encounters.listing():
        play, log = campaign.encounters.get(entry.id).play, campaign.encounters.log(entry.id)
        found[entry.name] = {
            "round": play.fight.round,
            "wounds": {fighter.name: fighter.wounds for fighter in play.fight.fighters.values()},
            "dice": [answer.value for answer in play.answers.values()],
            "log": [len(log), *(str(line.text) for line in log[-4:])],
        }
    return found


@pytest.fixture(params=VERSIONS)
def version(request):
    return request.param


@pytest.fixture
def old(version, tmp_path):
    copy = shutil.copy(RELEASED / str(version) / "five-games.campaign", tmp_path)
    with Campaign.open(Path(copy)) as campaign:
        yield campaign


def test_a_campaign_holds_what_it_held(old, version):
    assert contents(old) == json.loads((RELEASED / f"{version}.json").read_text(encoding="utf-8"))
    assert old.characters.read_all()[1] == []
    assert (old.games, old.evenings.listing()) == (GAMES, [])
    for game in map(load_game, GAMES):
        assert old.rules.get(game.id).budget == 500
        assert "Héritage" in [item.name for item in old.library.items(game.items[0].model).values()]


def test_its_fights_can_be_played_on_and_undone_to_their_start(old):
    play_on_and_undo(old)


def play_on_and_undo(old):
    running = [entry for entry in old.encounters.listing() if entry.state == "running"]
    assert tuple(entry.system for entry in running) == GAMES
    with old.transaction():
        for entry in running:
            seat = Seat(old, entry.id, Random(0))
            seat.finish_round()
            assert seat.play.fight.round == entry.round + 1
            while old.undo(entry.id):
                assert seat.play.fight.fighters
            assert seat.encounter.state == "prepared"


@pytest.mark.parametrize("system", GAMES)
def test_a_character_file_gives_the_sheet_that_it_was_written_from(old, version, system):
    sheet = read_character(RELEASED / str(version) / f"{system}.json")
    assert sheet == old.characters.get(old.characters.listing(system)[0].id)
    assert (sheet.awards[0].reason, sheet.portrait[:4]) == ("Le gué", "iVBO")


@pytest.mark.parametrize("system", GAMES)
def test_its_party_starts_with_nothing_and_its_fights_can_be_concluded(old, system):
    hero = old.characters.get(old.party.heroes(system)[0].id)
    assert (hero.inventory, hero.purse, hero.conditions, old.party.stash(system).is_empty) == (
        (),
        {},
        (),
        True,
    )
    (running,) = (entry for entry in old.encounters.listing(system) if entry.state == "running")
    Seat(old, running.id, Random(0)).rule(End())
    assert [entry.id for entry in old.endings.pending(system)] == [running.id]
    old.endings.conclude(running.id, Ending())
    assert old.endings.pending(system) == []


def test_a_campaign_with_effects_waves_evenings_and_a_journal_opens_whole(tmp_path):
    with Campaign.open(Path(shutil.copy(RELEASED / "1" / "evenings.campaign", tmp_path))) as old:
        amounts = {kind: len(collection.listing()) for kind, collection in old.collections.items()}
        assert amounts == {"character": 49, "encounter": 11, "page": 0, "evening": 7}
        assert (old.characters.read_all()[1], old.party.stash("3d10").purse) == ([], {"silver": 85})
        assert sum(bool(old.journal.story(entry.id).text) for entry in old.evenings.listing()) == 2
        assert sum(len(old.evenings.stops(entry.id)) for entry in old.evenings.listing()) == 11
        running = (entry for entry in old.encounters.listing() if entry.state == "running")
        fights = [old.encounters.get(entry.id).play.fight for entry in running]
    assert [bool(fight.waves) for fight in fights] == [True] * len(GAMES)
    for fight in fights:
        assert ("Poisoned", 4) in [(held.effect.name, held.rounds) for held in fight.everyone()[0].effects]


def everything(campaign):
    """`contents`, and what the other kinds of document hold."""
    evenings, pictures = campaign.evenings.listing(), campaign.pictures.keys()
    sheets, unreadable = campaign.characters.read_all()
    assert not unreadable
    found = contents(campaign) | {
        "pages": {one.name: digest(campaign.pages.get(one.id).text) for one in campaign.pages.listing()},
        "pictures": {name: len(campaign.pictures.read(key)) for name, key in pictures.items()},
        "evenings": [[stop.name for stop, _ in campaign.evenings.stops(one.id)] for one in evenings],
        "facts": [fact.what.kind for one in evenings for fact in campaign.journal.facts(one.id)],
        "to review": [sheet.name for sheet in sheets.values() if sheet.review],
    }
    for game in map(load_game, GAMES):
        tests = campaign.documents.read(TESTS, TESTS.id_for(game.id))
        heroes = [sheets[one.id] for one in campaign.party.heroes(game.id)]
        found[game.id] = {
            "budget": campaign.rules.get(game.id).budget,
            "own item": [item.name for item in campaign.library.items(game.items[0].model).values()].count(
                "Héritage"
            ),
            "stash": campaign.party.stash(game.id).purse,
            "heroes": [[one.emblem, one.plan and one.plan.model_dump(mode="json")] for one in heroes],
            "carried gear": [entry.name for one in heroes for entry in one.inventory if entry.gear],
            "tests": [str(one.text) for one in tests.earlier],
        }
    return found


def test_a_campaign_of_format_2_with_every_kind_of_document_opens_whole_and_plays_on(tmp_path):
    shutil.copytree(RELEASED / "2", tmp_path / "2")
    with Campaign.open(tmp_path / "2" / "everything.campaign") as old:
        assert everything(old) == json.loads((RELEASED / "2.json").read_text(encoding="utf-8"))
        play_on_and_undo(old)
