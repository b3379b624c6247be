import shutil
import threading
from datetime import timedelta

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPlainTextEdit

from desktop_app.campaign import Campaign, list_backups
from desktop_app.store import backups
from desktop_app.ui.jobs import wait_for_jobs
from desktop_app.ui.widgets.notices import shown_toast
from tests.platforms import moves_an_open_file


def name_in(path):
    with Campaign.open(path, read_only=True) as campaign:
        return campaign.name


@moves_an_open_file
def test_a_deleted_file_is_noticed_unasked_and_saved_again(window, path, qtbot):
    window.campaign.rename("Evening")
    path.unlink()
    qtbot.waitUntil(lambda: bool(window.file_watch.dialog))
    assert window.bar.saved.text() == "Not being saved"
    for key in (Qt.Key_Space, Qt.Key_Return):  # meant for the window behind
        qtbot.keyClick(window.file_watch.dialog.focusWidget(), key)
    window.file_watch.dialog.reject()
    window.poll()
    assert window.file_watch.dialog is None
    window.bar.save_again.click()
    window.file_watch.dialog.here.click()
    assert (window.bar.saved.text(), window.bar.save_again.isVisible()) == ("Saved", False)
    assert name_in(path) == "Evening"


@moves_an_open_file
def test_saved_elsewhere_it_is_what_the_next_run_opens(window, path, start, monkeypatch):
    elsewhere = path.with_stem("elsewhere")
    monkeypatch.setattr("desktop_app.ui.shell.file_watch.choose_target", lambda *_: elsewhere)
    path.unlink()
    window.poll()
    window.file_watch.dialog.elsewhere.click()
    assert start().window.campaign.path == elsewhere


@moves_an_open_file
def test_the_other_version_can_be_opened_and_ours_stays_in_the_backups(workspace, path):
    older, window = shutil.copy(path, path.with_stem("older")), workspace.window
    window.campaign.rename("Evening")
    older.replace(path)
    window.poll()
    window.file_watch.dialog.other.click()
    assert workspace.window.campaign.name == "The Salt Road"
    assert name_in(list_backups(path)[0].path) == "Evening"


def test_play_is_backed_up_off_the_window_s_thread(window, path, monkeypatch):
    threads, back_up = [], backups.back_up
    monkeypatch.setattr("desktop_app.campaign.backups.RECENT_INTERVAL", timedelta(0))
    monkeypatch.setattr(
        backups, "back_up", lambda *a: threads.append(threading.current_thread()) or back_up(*a)
    )
    window.campaign.rename("Evening")
    window.poll()
    wait_for_jobs()
    assert name_in(list_backups(path)[0].path) == "Evening"
    assert threading.main_thread() not in threads


@moves_an_open_file
def test_notes_typed_while_the_file_was_gone_are_saved_with_it(window, path, qtbot):
    notes = window.pages.of("character").findChildren(QPlainTextEdit)[0]
    notes.setFocus()
    path.unlink()
    qtbot.keyClicks(notes, "owes a favour")
    window.commit()
    window.poll()
    dialog = window.file_watch.dialog
    for key in (Qt.Key_Tab, Qt.Key_Space):
        qtbot.keyClick(dialog.focusWidget(), key)
    with Campaign.open(path, read_only=True) as saved:
        assert "owes a favour" in repr(saved.characters.get(window.roster.chosen[0].id))


def test_an_older_copy_put_back_while_the_app_was_closed_is_pointed_out(start, path):
    older = path.read_bytes()
    with Campaign.open(path) as campaign:
        campaign.rename("Evening")
    path.write_bytes(older)
    assert "lacks changes" in shown_toast(start(path).window).text
