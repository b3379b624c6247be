"""Bad files, bad disks and other processes: each gets a clear message, and nothing is lost."""

import os
import sqlite3
from contextlib import closing
from random import Random

import pytest

from desktop_app.campaign import Campaign, Conflict, Damaged, Unreadable, list_backups
from desktop_app.core.base.errors import Refusal
from desktop_app.store import database, upgrades
from tests.campaign.playing import sheet, tamper
from tests.platforms import moves_an_open_file


def refusal_on_opening(path):
    before = path.read_bytes()
    with pytest.raises(Refusal) as caught:
        Campaign.open(path)
    assert path.read_bytes() == before
    assert str(path) in str(caught.value)
    return caught.value


@pytest.mark.parametrize("content", [b"", b"name,strength\n", bytes(5000)])
def test_a_file_that_is_no_campaign(path, content):
    path.write_bytes(content)
    assert "not a Passe d'armes campaign" in str(refusal_on_opening(path))
    with pytest.raises(Refusal, match="already there"):
        Campaign.create(path)


def test_another_program_s_database(path):
    tamper(path, "CREATE TABLE other (id)")
    assert "not a Passe d'armes campaign" in str(refusal_on_opening(path))


def test_a_missing_file_and_a_folder(path):
    with pytest.raises(Refusal, match="no such file"):
        Campaign.open(path)
    assert not path.exists()
    with pytest.raises(Refusal, match="is a folder"):
        Campaign.open(path.parent)


def test_a_newer_version(campaign):
    tamper(campaign.path, "PRAGMA user_version = 99")
    assert "newer version" in str(refusal_on_opening(campaign.path))


def test_a_missing_table_is_damage(campaign):
    tamper(campaign.path, "DROP TABLE fact")
    assert isinstance(refusal_on_opening(campaign.path), Damaged)


def test_a_read_only_folder_can_be_read_but_not_played(campaign, monkeypatch):
    monkeypatch.setattr(
        os, "access", lambda place, _: place != campaign.path.parent
    )  # Root may write anywhere.
    assert "read-only" in str(refusal_on_opening(campaign.path))
    with Campaign.open(campaign.path, read_only=True) as reader:
        assert reader.name == "Thursday"
        with pytest.raises(Refusal, match="read-only"):
            reader.rename("Friday")


def test_an_upgrade_follows_a_backup_and_is_all_or_nothing(campaign, monkeypatch):
    steps = upgrades.STEPS

    def add_table(connection):
        connection.exec_driver_sql("CREATE TABLE later (id)")

    monkeypatch.setattr(upgrades, "STEPS", [*steps, add_table, add_table])
    refusal_on_opening(campaign.path)
    monkeypatch.setattr(upgrades, "STEPS", [*steps, add_table])
    for _ in range(2):
        Campaign.open(campaign.path).close()
    assert [backup.reason for backup in list_backups(campaign.path)][:2] == ["opening", "upgrade"]


def test_a_full_disk_says_so_and_keeps_what_was_saved(campaign, reports, reopen):
    geof = campaign.characters.add(sheet(notes="saved"))
    long_notes = Random(0).randbytes(40_000).hex()
    campaign._database.pragma("max_page_count = 1")
    with pytest.raises(Refusal, match="disk is full"):
        campaign.characters.edit(geof, "notes", long_notes)
    assert campaign.characters.get(geof).notes == reopen().characters.get(geof).notes == "saved"
    assert len(reports) == 1
    campaign._database.pragma("max_page_count = 100000")
    campaign.characters.edit(geof, "notes", long_notes)
    assert reopen().characters.get(geof).notes == long_notes


@moves_an_open_file
def test_a_file_deleted_while_open_takes_no_more_changes(campaign):
    campaign.path.unlink()
    with pytest.raises(Refusal, match="moved, deleted"):
        campaign.characters.add(sheet())


def test_a_failed_creation_leaves_no_file(path):
    with pytest.raises(Refusal):
        Campaign.create(path, fill=lambda campaign: campaign.characters.get("nobody"))
    assert list(path.parent.iterdir()) == []


def test_a_second_writer_never_overwrites_in_silence(campaign, reports, reopen):
    geof = campaign.characters.add(sheet())
    reopen().characters.edit(geof, "notes", "theirs")
    with pytest.raises(Conflict):
        campaign.characters.edit(geof, "name", "Ours")
    assert reports[-1].everything
    campaign.characters.edit(geof, "name", "Ours")
    assert reopen().characters.get(geof) == sheet(name="Ours", notes="theirs")


def test_house_rules_never_saved_before_are_guarded_too(campaign, reopen):
    campaign.rules.get("3d10")
    reopen().rules.edit("3d10", "budget", 5)
    with pytest.raises(Conflict):
        campaign.rules.edit("3d10", "budget", 6)
    assert campaign.rules.get("3d10").budget == 5


def test_polling_notices_only_outside_changes(campaign, reports, reopen):
    geof = campaign.characters.add(sheet())
    campaign.poll()
    reopen().characters.edit(geof, "notes", "theirs")
    campaign.poll()
    campaign.poll()
    assert [report.everything for report in reports] == [False, True]
    assert campaign.characters.get(geof).notes == "theirs"


@pytest.mark.parametrize("lock", ["BEGIN IMMEDIATE", "BEGIN"])
def test_a_campaign_held_by_another_program_refuses_then_recovers(campaign, reopen, monkeypatch, lock):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0)
    ours = reopen()
    with closing(sqlite3.connect(campaign.path, isolation_level=None)) as other:
        other.execute(lock).execute("SELECT * FROM setting").fetchall()
        with pytest.raises(Refusal, match="Another program"):
            ours.characters.add(sheet(name="Refused"))
    ours.characters.add(sheet())
    assert [entry.name for entry in ours.characters.listing()] == ["Geof"]


def test_one_unreadable_character_blocks_no_other_and_can_be_undone(campaign, reopen):
    geof, other = campaign.characters.add_all([sheet(), sheet(name="Aélis")])
    campaign.characters.edit(geof, "notes", "lost")
    tamper(campaign.path, "UPDATE revision SET body = x'00' WHERE number = 2")
    later = reopen()
    sheets, (refusal,) = later.characters.read_all()
    assert (list(sheets), type(refusal)) == ([other], Unreadable)
    assert str(refusal).startswith("Geof: ")
    assert [entry.unreadable for entry in later.characters.listing()] == [True, False]
    later.undo(geof)
    assert (later.characters.get(geof), later.characters.entry(geof).unreadable) == (sheet(), False)


def test_an_unreadable_part_of_the_log_spares_the_rest(campaign, seat):
    seat.finish_round()
    tamper(campaign.path, "UPDATE logrun SET body = x'00' WHERE start = 0")
    first, *rest = campaign.encounters.log(seat.id)
    assert ("can't be read" in str(first.text), rest) == (True, seat.seen[1:])


def test_random_damage_gives_refusals_and_no_traceback(campaign, seat, tmp_path):
    seat.finish_round()
    sound, random, refused = campaign.path.read_bytes(), Random(5), 0
    for attempt in range(int(os.environ.get("PASSE_DARMES_DAMAGES", 12))):
        content, path = bytearray(sound), tmp_path / f"{attempt}.campaign"
        for _ in range(random.choice((1, 10, 100))):
            content[random.randrange(len(content))] = random.randrange(256)
        path.write_bytes(content)
        try:
            with Campaign.open(path, read_only=True) as damaged:
                damaged.characters.read_all()
                damaged.bin.listing()
                for entry in damaged.encounters.listing():
                    damaged.steps(entry.id)
                    damaged.encounters.log(entry.id)
        except Refusal:
            refused += 1
    assert refused


def test_a_campaign_made_meanwhile_by_another_program_is_not_replaced(tmp_path):
    path = tmp_path / "race.campaign"
    with pytest.raises(Refusal, match="already there"):
        Campaign.create(path, "Slow", lambda _: Campaign.create(path, "Quick").close())
    with Campaign.open(path) as campaign:
        assert campaign.name == "Quick"
