"""The file changes under an open campaign, or only seems to be at fault."""

import errno
import shutil
import sqlite3
from contextlib import closing

import pytest

from desktop_app.campaign import Campaign, Damaged, FileLost, list_backups
from desktop_app.core.base.errors import Refusal
from desktop_app.store.errors import refusing
from tests.campaign.playing import sheet
from tests.platforms import moves_an_open_file


def names(path):
    with Campaign.open(path, read_only=True) as campaign:
        return [entry.name for entry in campaign.characters.listing()]


@pytest.fixture
def older(campaign, tmp_path):
    campaign.characters.add(sheet(name="Before"))
    return shutil.copy(campaign.path, tmp_path / "older.campaign")


MOVES = {
    "deleted": lambda path, _: path.unlink(),
    "renamed": lambda path, _: path.rename(path.with_stem("renamed")),
    "replaced": lambda path, older: older.replace(path),
}


@pytest.mark.parametrize("elsewhere", [False, True])
@pytest.mark.parametrize("move", MOVES)
@moves_an_open_file
def test_a_file_that_goes_is_backed_up_at_once_and_can_be_saved_again(campaign, older, move, elsewhere):
    campaign.characters.add(sheet(name="Evening"))
    MOVES[move](campaign.path, older)
    with pytest.raises(FileLost):
        campaign.poll()
    campaign.backups.make("manual")
    assert [names(backup.path) for backup in list_backups(campaign.path)[:2]] == [["Before", "Evening"]] * 2
    target = campaign.path.with_stem("elsewhere") if elsewhere else campaign.path
    campaign.save_again(target)
    campaign.characters.add(sheet(name="After"))
    campaign.poll()
    assert (campaign.path, names(target)) == (target, ["Before", "Evening", "After"])


@moves_an_open_file
def test_closing_before_the_loss_is_noticed_still_rescues(campaign):
    campaign.characters.add(sheet())
    campaign.path.unlink()
    campaign.close()
    assert names(list_backups(campaign.path)[0].path) == ["Geof"]


@moves_an_open_file
def test_a_file_that_goes_is_saved_again_even_where_no_backup_can_be_made(path, home):
    home.write_text("a file, where a folder should be")
    with Campaign.create(path) as campaign:
        campaign.characters.add(sheet())
        path.unlink()
        campaign.save_again(path)
    assert names(path) == ["Geof"]


@moves_an_open_file
def test_a_file_that_comes_back_goes_on(campaign):
    away = campaign.path.rename(campaign.path.with_stem("away"))
    with pytest.raises(FileLost):
        campaign.poll()
    away.rename(campaign.path)
    campaign.poll()
    campaign.characters.add(sheet())
    assert names(campaign.path) == ["Geof"]


@pytest.mark.parametrize("their_changes", [0, 1, 3])  # fewer than ours, as many, and more
def test_a_copy_written_over_the_file_is_noticed_and_both_versions_are_kept(campaign, older, their_changes):
    with Campaign.open(older) as theirs:
        for _ in range(their_changes):
            theirs.characters.add(sheet(name="Theirs"))
    campaign.characters.add(sheet(name="Evening"))
    campaign.backups.make("recent")
    too_late = campaign.backups.prepare("recent")
    shutil.copyfile(older, campaign.path)
    too_late()
    for attempt in (lambda: campaign.characters.add(sheet()), campaign.poll):
        with pytest.raises(FileLost, match="written over"):
            attempt()
    campaign.save_again(campaign.path)
    assert [one.name for one in campaign.characters.read_all()[0].values()] == ["Before", "Evening"]
    assert names(list_backups(campaign.path)[0].path) == ["Before", *["Theirs"] * their_changes]


@pytest.mark.parametrize("content", [b"", b"half a download" * 1000])
def test_rubbish_written_over_the_file_is_noticed(campaign, content):
    campaign.characters.add(sheet())
    campaign.backups.make("recent")
    campaign.path.write_bytes(content)
    with pytest.raises(FileLost):
        campaign.poll()
    campaign.save_again(campaign.path)
    assert names(campaign.path) == ["Geof"]


@pytest.mark.parametrize("put", [shutil.copyfile, pytest.param(shutil.move, marks=moves_an_open_file)])
def test_a_later_copy_of_our_own_file_is_simply_read(campaign, older, reports, put):
    with Campaign.open(older) as theirs:
        theirs.characters.add(sheet(name="Theirs"))
    put(older, campaign.path)
    campaign.poll()
    assert reports[-1].everything
    campaign.characters.add(sheet())
    assert names(campaign.path) == ["Before", "Theirs", "Geof"]


def test_an_index_that_hides_characters_is_damage(campaign):
    campaign.characters.add(sheet())
    campaign.close()
    with closing(sqlite3.connect(campaign.path)) as raw:
        (page,) = raw.execute("SELECT rootpage FROM sqlite_master WHERE name = 'ix_document_kind'").fetchone()
    content = campaign.path.read_bytes()
    at = content.index(b"character", (page - 1) * 4096)
    campaign.path.write_bytes(content[:at] + b"x" + content[at + 1 :])
    with pytest.raises(Damaged):
        Campaign.open(campaign.path)


def coded(code, text):
    error = sqlite3.OperationalError(text)
    error.sqlite_errorcode = code
    return error


@pytest.mark.parametrize(
    ("error", "words"),
    [
        (coded(sqlite3.SQLITE_ERROR, "invalid uri authority: server"), "can't be read or written"),
        (sqlite3.ProgrammingError("Cannot operate on a closed database."), "can't be read or written"),
        (coded(sqlite3.SQLITE_READONLY, "attempt to write a readonly database"), "Another program"),
        (PermissionError(errno.EACCES, "used by another process"), "Another program"),
    ],
)
def test_a_healthy_writable_file_is_called_neither_damaged_nor_read_only(campaign, error, words):
    with pytest.raises(Refusal, match=words), refusing(campaign.path):
        raise error


@pytest.mark.durable
def test_a_change_is_flushed_far_enough_to_outlast_a_power_cut(campaign):
    assert [campaign._database.pragma(name) for name in ("synchronous", "fullfsync")] == [3, 1]
