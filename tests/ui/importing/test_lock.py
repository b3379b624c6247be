"""Whatever is done with the open campaign's own file, SQLite's lock on it holds."""

import subprocess
import sys
from contextlib import suppress

import pytest
from PySide6.QtWidgets import QFileSystemModel

from desktop_app.campaign import Campaign
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.files import write_file
from desktop_app.exchange.importing import read_files
from desktop_app.exchange.scripts import read_script
from desktop_app.store.database import is_database
from desktop_app.ui.importing.dialog import ImportDialog
from desktop_app.ui.jobs import wait_for_jobs
from desktop_app.ui.sheet.portrait import read_portrait
from desktop_app.ui.widgets.files import FileDialog

WRITE = "import sqlite3, sys; sqlite3.connect(sys.argv[1], timeout=0).execute('BEGIN IMMEDIATE')"


def is_locked(path):
    return b"locked" in subprocess.run([sys.executable, "-S", "-c", WRITE, path], capture_output=True).stderr


@pytest.fixture
def held(tmp_path):
    """A campaign in the middle of a write, and another name for its file."""
    with Campaign.create(tmp_path / "held.campaign") as campaign, campaign.transaction():
        (link := tmp_path / "foes.csv").hardlink_to(campaign.path)
        yield campaign, link


def test_no_reader_or_writer_drops_the_lock(held):
    campaign, link = held
    for use in (
        lambda path: read_files([path]),
        lambda path: Campaign.open(path, read_only=True).close(),
        is_database,
        read_script,
        read_portrait,
    ):
        with suppress(Refusal):
            use(link)
        assert is_locked(campaign.path), use
    with pytest.raises(Refusal, match="is the open campaign"):
        write_file(campaign.path, b"name")
    assert is_locked(campaign.path)


def test_the_preview_keeps_the_lock(qtbot, held):
    campaign, link = held
    qtbot.addWidget(dialog := ImportDialog(None, campaign, "3d10", [link]))
    wait_for_jobs()
    assert "looks like a campaign" in str(dialog.preview.faults[0])
    assert is_locked(campaign.path)


def test_a_file_chooser_that_lists_the_campaign_keeps_the_lock(qtbot, held):
    campaign, _ = held
    qtbot.addWidget(dialog := FileDialog(None, "Import", campaign.path.parent))
    dialog.show()
    files = dialog.findChild(QFileSystemModel)
    qtbot.waitUntil(lambda: files.rowCount(files.index(str(campaign.path.parent))) >= 2)
    assert files.type(files.index(str(campaign.path))) == "CAMPAIGN"
    assert is_locked(campaign.path)
