"""Slow work on the campaign's file, while the window goes on painting."""

import threading

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from desktop_app.campaign import Campaign, list_backups
from desktop_app.store.database import Database
from desktop_app.ui.shell.file_watch import is_waiting


@pytest.fixture
def slow_copies(window, monkeypatch):
    """Each copy ends only once the window has shown its progress and polled. Gives the words shown."""
    shown, seen = [], threading.Event()

    def copy_to(database, target, usual=Database.copy_to, **how):
        usual(database, target, **how)
        seen.clear()
        assert seen.wait(10)

    def look():
        if is_waiting():
            shown.append(QApplication.activeModalWidget().labelText())
            window.poll()
            seen.set()

    window.campaign.backups.make("manual")
    timer = QTimer(interval=10, timeout=look)
    timer.start()
    with monkeypatch.context() as patch:
        patch.setattr(Database, "copy_to", copy_to)
        yield shown
    timer.stop()


def test_closing_waits_for_its_backup(window, slow_copies, path):
    window.campaign.rename("Last words")
    window.close()
    assert set(slow_copies) == {"Backing up the campaign…"}
    backup = list_backups(path)[0]
    with Campaign.open(backup.path, read_only=True) as copy:
        assert (backup.reason, copy.name) == ("closing", "Last words")


def test_a_slow_restore_is_not_taken_for_a_lost_file(window, slow_copies, path):
    window.campaign.rename("A mistake")
    window.campaign.restore(list_backups(path)[0])
    assert set(slow_copies) == {"Restoring the backup…"}
    assert (window.campaign.name, window.file_watch.dialog) == ("The Salt Road", None)
    assert "rescue" not in [backup.reason for backup in list_backups(path)]
