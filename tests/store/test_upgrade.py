"""Campaigns of format 1, with their histories, become campaigns of format 2. Never remake the files.

`own-histories` is from the first release, and `shared-steps` from the second. Each one's JSON file says what
that release read in it.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from desktop_app.campaign import Campaign, Steps, list_backups
from desktop_app.campaign.encounters.endings import Carried, Ending
from desktop_app.core.fight.public import public_fight
from desktop_app.core.fight.rounds import standing_sides
from desktop_app.store.upgrades import format_version
from desktop_app.systems import SYSTEMS
from tests.campaign.playing import tamper
from tests.campaign.test_released import RELEASED

BOTH = pytest.mark.parametrize("name", ["own-histories", "shared-steps"])


def copy(name, folder):
    return Path(shutil.copy(RELEASED / "1" / f"{name}.campaign", folder))


def held(name):
    return json.loads((RELEASED / "1" / f"{name}.json").read_text(encoding="utf-8"))


def ids(campaign):
    return {entry.name: entry.id for kind in campaign.collections.values() for entry in kind.listing()}


def contents(campaign):
    found = {"bin": [entry.name for entry in campaign.bin.listing()]}
    for entry in campaign.characters.listing():
        sheet = campaign.characters.get(entry.id)
        points, things = (
            [one.points for one in sheet.awards],
            [[one.name, one.count] for one in sheet.inventory],
        )
        found[entry.name] = [sheet.notes, sheet.wounds, sheet.dead, points, sheet.purse, things]
    for entry in campaign.encounters.listing():
        fight, log = campaign.encounters.get(entry.id).play.fight, campaign.encounters.log(entry.id)
        wounds = [fighter.wounds for fighter in fight.fighters.values()]
        found[entry.name] = [entry.state, entry.pending, wounds, len(log), str(log[-1].text)]
    for entry in campaign.evenings.listing():
        writing = campaign.evenings.get(entry.id)
        facts = [
            [
                fact.what.kind,
                fact.id in writing.struck,
                [one.name for one in getattr(fact.what, "heroes", ())],
            ]
            for fact in campaign.journal.facts(entry.id)
        ]
        found[f"journal {entry.system}"] = [writing.text, facts]
    return found


@BOTH
def test_it_holds_what_it_held_and_all_can_be_undone_and_redone(name, tmp_path):
    with Campaign.open(copy(name, tmp_path), back_up=False) as old, old.transaction():
        assert contents(old) == held(name)
        shown = [key for title, key in ids(old).items() if title != "Rat"]
        undone = len(list(iter(lambda: old.undo(*shown, roster=True), None)))
        assert old.encounters.get(ids(old)["Ford 3d10"]).state == "prepared"
        assert (old.characters.get(ids(old)["Ann 3d10"]).notes, old.bin.listing()) == ("", [])
        for _ in range(undone):
            old.redo(*shown, roster=True)
        assert contents(old) == held(name)


@BOTH
def test_a_fight_that_was_carried_back_counts_once_and_is_undone_whole(name, tmp_path):
    with Campaign.open(copy(name, tmp_path), back_up=False) as old:
        for system in SYSTEMS:
            if (name, system) == ("shared-steps", "escapades"):
                continue  # A later award was undone on one hero alone, so undo ends there.
            ford, ann, bob = (ids(old)[f"{one} {system}"] for one in ("Ford", "Ann", "Bob"))
            assert old.encounters.entry(ford).ended
            old.endings.conclude(ford, Ending({"f1": Carried()}))
            assert old.characters.get(ann).wounds == 2
            old.undo(ford)
            assert len(old.history.plan([bob], forward=False).along) == 1  # Ann's notes
            old.undo(bob)
            assert (old.characters.get(ann).wounds, old.characters.get(ann).awards) == (0, ())
            old.endings.conclude(ford, Ending({"f1": Carried()}))
            assert old.characters.get(ann).wounds == 2


def test_a_step_that_was_undone_by_halves_is_final_and_a_whole_one_is_not(tmp_path):
    with Campaign.open(copy("shared-steps", tmp_path), back_up=False) as old:
        key = ids(old)
        assert old.steps(key["Dan"], key["Gus"], key["Hal"]) == Steps()
        assert old.redo(key["Fay"])
        assert [old.characters.get(key[name]).purse["silver"] for name in ("Eve", "Fay")] == [4, 14]


def layout(path):
    with closing(sqlite3.connect(path)) as file:
        tables = [name for (name,) in file.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        return file.execute("PRAGMA user_version").fetchone(), {
            table: [
                file.execute(f"PRAGMA table_info({table})").fetchall(),
                {row[2:] for row in file.execute(f"PRAGMA foreign_key_list({table})")},
                {row[1] for row in file.execute(f"PRAGMA index_list({table})") if row[3] == "c"},
            ]
            for table in tables
        }


def test_it_is_backed_up_and_gets_the_tables_of_a_new_campaign(tmp_path):
    Campaign.open(path := copy("own-histories", tmp_path), back_up=False).close()
    Campaign.create(tmp_path / "new.campaign").close()
    assert layout(path) == layout(tmp_path / "new.campaign")
    assert layout(path)[0] == (format_version(),)
    assert [layout(backup.path)[0] for backup in list_backups(path)] == [(1,)]


def test_reading_it_leaves_the_file_as_it_was(tmp_path):
    before = (path := copy("shared-steps", tmp_path)).read_bytes()
    with Campaign.open(path, read_only=True) as old:
        assert contents(old) == held("shared-steps")
    assert (path.read_bytes(), list_backups(path)) == (before, [])


def test_creation_mode_still_hides_its_history_and_damage_hides_nothing_else(tmp_path):
    path = copy("own-histories", tmp_path)
    tamper(path, "INSERT INTO setting VALUES ('preference/creation_mode', 'true')")
    tamper(path, "UPDATE revision SET body = x'00', heading = '?' WHERE number = 2")
    with Campaign.open(path, back_up=False) as old:
        ann = ids(old)["Ann 3d10"]
        assert (old.characters.get(ann).notes, old.steps(ann, roster=True)) == ("after the ford", Steps())


def test_the_journal_no_longer_names_a_side_that_the_players_never_saw(tmp_path):
    """The spies won three fights from hiding, and the beasts had only a wave that never came."""
    with Campaign.open(copy("unseen-sides", tmp_path), back_up=False) as old:
        facts = [fact.what for entry in old.evenings.listing() for fact in old.journal.facts(entry.id)]
        assert {one.encounter.name: one.standing for one in facts if one.kind == "fight"} == {
            "The marsh path": ("Heroes",),
            "Spies": (),
            "Spies replayed": (),
            "Spies binned": (),
        }
        marsh = old.encounters.get(ids(old)["The marsh path"]).play.fight
        assert standing_sides(public_fight(marsh)) == ["Heroes"]


def test_a_plan_joins_the_entry_that_tells_of_just_its_fights(tmp_path):
    with Campaign.open(copy("plans", tmp_path), back_up=False) as old:
        evenings, key = old.evenings, ids(old)
        assert {one.name: (evenings.get(one.id).text, len(one.stops)) for one in evenings.listing()} == {
            "Whole": ("Night 1", 2),
            "Two nights": ("", 2),
            "Evening 2": ("Night 2", 0),
            "Evening 3": ("Night 3", 0),
            "And more": ("", 1),
            "Evening 4": ("Night 4", 0),
            "First half": ("", 1),
            "Second half": ("", 1),
            "Evening 5": ("Night 5", 0),
            "Begun": ("Night 6", 2),
            "Unplayed": ("", 1),
        }
        agenda = evenings.agenda("3d10")
        assert (agenda.tonight.name, [one.name for one in agenda.later]) == ("Begun", ["Unplayed"])
        story = old.journal.story(key["Whole"])
        assert (str(story.title), story.date.day, len(story.facts)) == ("Evening 1", 1, 2)
        assert "Notes of" not in repr(story)
        old.undo(key["Whole"])
        whole = evenings.get(key["Whole"])
        assert (whole.text, whole.name, whole.notes, whole.stops[0].rest) == (
            "",
            "Whole",
            "Notes of Whole",
            2,
        )
