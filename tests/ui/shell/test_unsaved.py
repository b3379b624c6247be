"""Text that could not be saved is never left without a question, nor called saved."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from desktop_app.campaign import Campaign
from desktop_app.core.base import limits
from desktop_app.core.base.text import language
from tests.ui.editing import press
from tests.ui.shell.test_nothing_typed_is_lost import fight_notes, pause, prose, sheet

pytestmark = pytest.mark.no_sheet

LONG = "word\n" * (limits.TEXT_LENGTH // 5) + "the end"


def word(window):
    QApplication.processEvents()
    return window.bar.saved.text()


def stays(window):
    window.close()
    return window.isVisible()


def paste_too_much(place):
    notes = prose(place, "notes")
    notes.selectAll()
    notes.insertPlainText(LONG)
    notes.commit()


def test_no_way_out_loses_refused_text(workspace, window, path, answer, tmp_path):
    place = sheet(window)
    name, before = window.roster.chosen[0].name, place.read(window.campaign).notes
    paste_too_much(place)
    place.turn_away()
    assert word(window) == "Text not saved"
    for leave in (
        window.close,
        lambda: workspace.open(path),
        workspace.open_sample,
        workspace.ask_new,
        lambda: workspace.set_language("fr"),
        window.commands.creation.toggle,
    ):
        answer("Go back")
        leave()
        assert (workspace.window, window.isVisible(), window.creation_mode) == (window, True, False)
    assert language() == "en"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("desktop_app.ui.forms.saving.choose_target", lambda *_: None)
        answer("Keep it in a file…")
        assert stays(window)
    answer("Keep it in a file…", tmp_path / "kept.txt")
    assert not stays(window)
    assert (tmp_path / "kept.txt").read_text(encoding="utf-8") == f"{name} · Notes\n\n{LONG}\n"
    with Campaign.open(path) as file:
        assert place.read(file).notes == before


def test_restoring_a_backup_asks_first(window, answer):
    def choose_backup(dialog):
        dialog.table.selectRow(0)
        dialog.accept()

    place = sheet(window)
    window.campaign.rename("Since the backup")
    paste_too_much(place)
    answer(choose_backup, "Restore", "Go back")
    window.commands.show_backups()
    assert (window.campaign.name, prose(place, "notes").typed_text()) == ("Since the backup", LONG)


def test_a_fight_window_asks_too(window, answer):
    place = fight_notes(window)
    paste_too_much(place)
    assert word(window) == "Text not saved"
    answer("Go back")
    assert stays(place.widget.window())
    answer("Go back")
    assert stays(window)
    answer("Discard it")
    assert not stays(place.widget.window())
    assert word(window) == "Saved"


def test_text_typed_while_the_file_is_lost_is_saved_with_it(window, path, qtbot):
    places = sheet(window), fight_notes(window)
    path.rename(path.with_stem("moved"))
    for place in places:
        prose(place, "notes").selectAll()
        prose(place, "notes").insertPlainText("Typed in the dark")
        pause(qtbot, place.widget)
    assert word(window) != "Saved"
    window.poll()
    window.file_watch.dialog.accept()
    assert word(window) == "Saved"
    with Campaign.open(path) as file:
        assert places[0].read(file).notes == places[1].read(file)["notes"] == "Typed in the dark"


def test_notes_stay_in_sight_as_they_are_typed_and_are_saved_only_once_they_are(window, qtbot):
    window.resize(1366, 600)
    place = sheet(window)
    notes = prose(place, "notes")
    notes.setFocus()
    for _ in range(12):
        press(qtbot, "a", Qt.Key.Key_Return)
    assert word(window) == "Typing…"
    qtbot.waitUntil(lambda: notes.viewport().visibleRegion().contains(notes.cursorRect().center()))
    pause(qtbot, place.widget)
    assert word(window) == "Saved"


def test_a_file_dropped_on_a_text_box_is_imported(window, qtbot, tmp_path, monkeypatch):
    imported, name = [], sheet(window).widget.header.name
    monkeypatch.setattr(window.commands, "import_files", imported.extend)
    QApplication.processEvents()
    before, spot, data = name.text(), name.mapTo(window, QPointF(8, 8)), QMimeData()
    data.setUrls([QUrl.fromLocalFile(tmp_path / "wolf.json")])
    how = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    for event in (QDragEnterEvent(spot, *how), QDropEvent(spot, *how)):
        QApplication.sendEvent(window.windowHandle(), event)
    qtbot.waitUntil(lambda: imported == [tmp_path / "wolf.json"])
    assert name.text() == before
