import sqlite3
from contextlib import closing
from html import unescape

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit

from desktop_app.campaign import Campaign
from desktop_app.core.base.errors import Refusal
from desktop_app.core.play.state import Change
from desktop_app.ui import settings
from desktop_app.ui.widgets.empty import EmptyState
from desktop_app.ui.widgets.notices import shown_toast
from desktop_app.ui.widgets.topics import topic_requests


def shown(window):
    return [row.name for row in window.roster.model.rows]


def chosen(window):
    return [entry.name for entry in window.roster.chosen]


def press(qtbot, key, modifier=Qt.ControlModifier):
    qtbot.keyClick(QApplication.focusWidget(), key, modifier)


def test_it_opens_on_the_party(start, path):
    window = start(path).window
    assert window.bar.title.text() == "The Salt Road"
    assert chosen(window) == ["Overview"]
    assert window.pages.currentWidget() is window.pages.of("stash")


def test_undo_and_redo_name_their_step_and_touch_only_what_is_on_show(window, named, qtbot):
    characters, menus = window.campaign.characters, window.menus
    characters.edit(named("Aélis"), "notes", "Tall", "Notes")
    characters.edit(named("Geof"), "notes", "Short")
    assert (menus.undo.text(), menus.redo.isEnabled()) == ("Undo: Notes", False)
    window.roster.start_search()
    press(qtbot, Qt.Key_Z)
    assert characters.get(named("Aélis")).notes != "Tall"
    assert characters.get(named("Geof")).notes == "Short"
    assert (menus.undo.isEnabled(), menus.redo.text()) == (False, "Redo: Notes")
    press(qtbot, Qt.Key_Y)
    assert characters.get(named("Aélis")).notes == "Tall"


@pytest.mark.parametrize("name", ["Geof", "The ford"])
def test_renaming_in_the_roster(window, named, qtbot, name):
    window.roster.choose([named(name)])
    press(qtbot, Qt.Key_F2, Qt.NoModifier)
    editor = window.roster.view.findChild(QLineEdit)
    qtbot.keyClicks(editor, "A & <b>")
    qtbot.keyClick(editor, Qt.Key_Return)
    qtbot.waitUntil(lambda: chosen(window) == ["A & <b>"])
    assert window.menus.undo.text() == "Undo: Rename"
    assert not window.other_windows.windows
    assert window.roster.view.hasFocus()


def test_an_empty_name_is_refused(window, qtbot):
    window.menus.rename.trigger()
    qtbot.keyClicks(window.roster.view.findChild(QLineEdit), " \r")
    assert chosen(window) == ["Aélis"]
    assert "must not be empty" in shown_toast(window).text


def test_duplicating_characters_and_encounters(window, named):
    window.roster.choose([named("Geof"), named("The ford")])
    window.menus.duplicate.trigger()
    assert chosen(window) == ["Geof (2)", "The ford (2)"]


def test_undo_takes_back_a_deletion_rather_than_the_next_sheet_s_last_change(window, named, qtbot):
    window.campaign.characters.edit(named("Brann"), "notes", "Kept")
    press(qtbot, Qt.Key_Delete, Qt.NoModifier)
    assert ("Aélis" in shown(window), chosen(window)) == (False, ["Brann"])
    assert window.menus.undo.text() == "Undo: Put in the bin: Aélis"
    press(qtbot, Qt.Key_Z)
    assert chosen(window) == ["Aélis"]
    assert window.campaign.characters.get(named("Brann")).notes == "Kept"


def test_an_empty_campaign_says_what_to_do(window):
    window.roster.choose(list(window.roster.model.entries))
    window.menus.delete.trigger()
    assert shown(window) == []
    assert "New hero" in [one.text() for one in window.pages.currentWidget().findChildren(QAbstractButton)]
    assert not window.menus.delete.isEnabled()


def test_an_encounter_has_one_window_which_closes_when_it_is_binned(window, named):
    window.roster.choose([named("The ford")])
    assert window.pages.of("encounter").name.text() == "The ford"
    window.pages.of("encounter").play.click()
    window.menus.open.trigger()
    (fight,) = window.other_windows.windows.values()
    assert fight.isVisible()
    window.menus.delete.trigger()
    assert (fight.isVisible(), window.other_windows.windows) == (False, {})


@pytest.mark.parametrize("kind", ["library", "house_rules", "reference", "tools"])
def test_the_game_s_windows_open_once_and_close_with_the_main_one(window, kind):
    for _ in range(2):
        getattr(window.menus, kind).trigger()
    (other,) = window.other_windows.windows.values()
    assert other.isVisible()
    window.close()
    assert not other.isVisible()


def test_a_topic_opens_the_reference(window):
    topic_requests().asked.emit("3d10", "prone")
    assert window.other_windows.shown() == [("reference", "3d10")]


def test_a_closed_window_no_longer_answers_a_topic(window):
    window.close()
    topic_requests().asked.emit("3d10", "prone")
    assert window.other_windows.shown() == []


def test_the_party_side_by_side(window, named, qtmodeltester):
    window.campaign.characters.edit(named("Geof"), "stats.wisdom", 10)
    window.menus.compare.trigger()
    table = window.pages.currentWidget().table
    assert table.table.headings == ["", "Aélis", "Brann", "Geof", "Isaure"]
    wisdom = next(row for row in table.cells if row[0].text == "Wisdom")
    assert [cell.text for cell in wisdom if cell.role == "strong"] == ["10"]
    qtmodeltester.check(table.table)


def test_points_for_the_whole_party(window, named, answer):
    def fill(dialog):
        dialog.points.setValue(5)
        dialog.reason.setText("The ford")
        dialog.accept()

    window.menus.compare.trigger()
    answer(fill)
    window.menus.award.trigger()
    for name in ("Aélis", "Isaure"):
        assert [(one.points, one.reason) for one in window.campaign.characters.get(named(name)).awards] == [
            (5, "The ford")
        ]


def test_creation_mode_hides_the_gm_s_things_even_after_a_restart(window, named, start, path, answer):
    window.roster.choose([named("Wolf")])
    window.menus.library.trigger()
    window.menus.creation_mode.trigger()
    assert (window.other_windows.windows, chosen(window)) == ({}, [])

    window = start(path).window
    menus = window.menus
    assert shown(window) == ["Party", "Aélis", "Brann", "Geof", "Isaure"]
    secrets = (menus.bin, menus.backups, menus.export, menus.print, menus.new_foe, menus.new_encounter)
    assert not any(action.isEnabled() for action in secrets)
    assert menus.new_character.isEnabled()
    answer("Cancel")
    menus.creation_mode.trigger()
    assert menus.creation_mode.isChecked()
    answer("Leave creation mode")
    menus.creation_mode.trigger()
    assert "Foes" in shown(window)


def test_another_program_s_change_shows(window, named, path):
    with Campaign.open(path) as other:
        other.characters.edit(named("Aélis"), "name", "Alix")
    window.poll()
    assert chosen(window) == ["Alix"]
    assert "Another program" in shown_toast(window).text


def test_a_failed_backup_is_told_once_and_stays_in_sight(window):
    window.campaign.backups.failure = Refusal("The disk is full.")
    window.poll()
    shown_toast(window).dismiss()
    window.poll()
    assert (window.bar.saved.text(), shown_toast(window)) == ("No backup", None)


def test_no_two_actions_share_a_shortcut(window):
    menus = [action.menu() for action in window.menuBar().actions()]
    keys = [keys.toString() for menu in menus for action in menu.actions() for keys in action.shortcuts()]
    assert len(keys) == len(set(keys))


@pytest.mark.parametrize("text_size", [100, 150])
def test_it_fits_a_small_laptop_in_french(start, path, text_size):
    settings.write("text_size", text_size)
    window = start(path, "fr").window
    QApplication.processEvents()
    window.showNormal()
    QApplication.processEvents()
    window.resize(1366, 720)
    QApplication.processEvents()
    assert window.size().toTuple() == (1366, 720)
    buttons = [one for one in window.bar.findChildren(QAbstractButton) if one.isVisible()]
    assert all(one.width() >= one.sizeHint().width() for one in buttons)
    assert len(buttons) == 7 or text_size > 100


def test_an_unreadable_character_blocks_no_other(start, path):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE revision SET body = x'00' WHERE heading LIKE '%Aélis%'")
    window = start(path).window
    assert [card.name.text() for card in window.pages.of("stash").cards.values()] == [
        "Brann",
        "Geof",
        "Isaure",
    ]
    window.roster.view.choose([window.roster.model.group("player")[0].id])
    assert "can't be read" in unescape(window.pages.currentWidget().findChild(EmptyState).text.text())
    window.menus.delete.trigger()
    assert (chosen(window), window.pages.currentWidget()) == (["Brann"], window.pages.of("character"))


def test_a_fight_shows_its_state_and_plays_again(window, named):
    key, encounters = named("The ford"), window.campaign.encounters
    window.roster.choose([key])
    assert not window.menus.play_again.isEnabled()
    play = encounters.get(key).play
    encounters.apply(key, Change(play._replace(start=play.fight), (), "Roll"))
    assert "under way" in window.pages.of("encounter").state.text()
    window.menus.play_again.trigger()
    assert window.roster.chosen[0].state == "prepared"
    assert window.menus.undo.text() == "Undo: Play again from the start"


def test_a_text_field_leaves_the_menus_their_shortcuts(window, qtbot):
    window.roster.start_search()
    press(qtbot, Qt.Key_D)
    assert chosen(window) == ["Aélis (2)"]


def test_typing_replaces_the_name_of_a_new_character(window, answer, qtbot):
    answer(lambda dialog: dialog.accept())
    window.menus.new_foe.trigger()
    qtbot.keyClicks(window.focusWidget(), "Odo\r")
    assert chosen(window) == ["Odo"]
