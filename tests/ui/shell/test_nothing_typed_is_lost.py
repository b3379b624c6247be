"""After a change, and whatever the GM does next, another connection reads what the screen shows."""

from functools import partial
from typing import NamedTuple

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from desktop_app.campaign import Campaign
from desktop_app.core.base import limits
from desktop_app.core.base.paths import value_at
from desktop_app.core.fight.recruits import Recruit
from desktop_app.core.forecast.squads import Entrance
from desktop_app.core.forms.fields import Rank, Text
from desktop_app.systems import load_game
from desktop_app.ui.effects.effect_dialog import EffectDialog
from desktop_app.ui.forms.base import FieldEditor
from desktop_app.ui.forms.cell_table import CellTable
from desktop_app.ui.forms.cells import is_editable
from desktop_app.ui.forms.choices import ChoiceEditor, ToggleEditor
from desktop_app.ui.forms.typed import NumberEditor, ProseEditor, TextEditor
from desktop_app.ui.party.ending import EndingDialog
from desktop_app.ui.party.entry_dialogs import BelongingDialog, CoinsDialog
from tests.campaign.encounters.test_endings import won_fight
from tests.ui.editing import add_samples, go_to, notice, press

pytestmark = pytest.mark.no_sheet

Key = Qt.Key
SELECT_ALL = (Key.Key_A, Qt.KeyboardModifier.ControlModifier)


class Place(NamedTuple):
    """A document on screen."""

    widget: QWidget
    read: object  # from a campaign
    turn_away: object


def sheet(window):
    first, second = (entry.id for entry in window.campaign.characters.listing()[:2])
    if not window.campaign.characters.get(first).awards:
        window.campaign.party.award("3d10", [first], 2, "A dragon")
    window.roster.view.choose([first])
    return Place(
        window.pages.of("character"),
        lambda file: file.characters.get(first),
        lambda: window.roster.view.choose([second]),
    )


def journal(window):
    key = window.campaign.journal.tonight("3d10")
    window.roster.view.choose([key])
    hero = window.campaign.characters.listing()[0].id
    return Place(
        window.pages.of("evening").journal,
        lambda file: file.evenings.get(key),
        lambda: window.roster.view.choose([hero]),
    )


def opened(window, kind):
    window.other_windows.show(kind, "3d10")
    return window.other_windows.windows[kind, ""]


def library(window):
    library = opened(window, "library")
    library.table.selectRow(0)
    item = library.item
    return Place(
        library, lambda file: file.library.items(type(item))[item.id], lambda: library.table.selectRow(5)
    )


def house_rules(window):
    rules = opened(window, "house_rules")
    return Place(rules, lambda file: file.rules.get("3d10"), lambda: rules.show_game("ethorydwen"))


def encounter_page(window):
    first, second = (entry.id for entry in window.campaign.encounters.listing("3d10")[:2])
    window.roster.view.choose([first])
    return Place(
        window.pages.of("encounter"), partial(_texts, first), lambda: window.roster.view.choose([second])
    )


def _texts(key, file):
    encounter = file.encounters.get(key)
    texts = {name: getattr(encounter, name) for name in ("name", "notes", "read_aloud")}
    return texts | encounter.rewards.model_dump(mode="json")


def evening_page(window):
    evenings = window.campaign.evenings
    key = next((entry.id for entry in evenings.listing("3d10")), None) or evenings.create("Tonight", "3d10")
    window.roster.view.choose([key])
    return Place(window.pages.of("evening"), lambda file: file.evenings.get(key), lambda: sheet(window))


def fight_window(window, page):
    key = window.campaign.encounters.listing("3d10")[0].id
    window.other_windows.show_encounter(key)
    fight = window.other_windows.windows["encounter", key]
    QApplication.processEvents()
    fight.board.focus_row(next(iter(fight.board.rows)))
    fight.split.show_page(page)
    fight.panel.refresh()
    return fight


def fighter_notes(window):
    fight = fight_window(window, 0)
    character = fight.panel.sheet.character

    def turn_away():
        fight.board.focus_row([*fight.board.rows][-1])
        fight.panel.refresh()

    return Place(fight.panel, lambda file: file.characters.get(character), turn_away)


def fight_notes(window):
    fight = fight_window(window, 3)
    return Place(fight.panel, partial(_texts, fight.session.id), lambda: fight.panel.show_page(1))


EDITORS = {
    sheet: (
        ProseEditor,
        TextEditor,
        NumberEditor,
        ChoiceEditor,
        ToggleEditor,
        Rank,
        "awards.0.reason",
        "awards.0.points",
    ),
    journal: (ProseEditor, TextEditor),
    encounter_page: (TextEditor, "read_aloud", "notes", "text", NumberEditor),
    evening_page: (TextEditor, ProseEditor),
    fighter_notes: (ProseEditor,),
    fight_notes: (ProseEditor,),
    library: (TextEditor, NumberEditor, ChoiceEditor),
    house_rules: (NumberEditor, ToggleEditor),
}


def change(qtbot, root, kind):
    """Use the first editor, or cell, of this kind or key. Returns its key and the value that it shows."""
    named = [each for each in root.findChildren(ProseEditor) if each.field.key == kind]
    kind = ProseEditor if named else kind
    if isinstance(kind, type) and issubclass(kind, FieldEditor):
        editor = next(each for each in named or root.findChildren(kind) if is_usable(each))
        editor.setFocus()
        field = editor.field
    else:
        field = next(each for each in cells(root) if kind in (each.key, type(each)))
        go_to(root, field.key)
    if kind is ToggleEditor:
        press(qtbot, Key.Key_Space)
        return field.key, not field.value
    if kind is ChoiceEditor:
        press(qtbot, Key.Key_Up if editor.currentIndex() else Key.Key_Down)
        assert editor.field.value != field.value
        return field.key, field.options[editor.currentIndex()].id
    if isinstance(field, Text):
        value = field.value[:12] + ("y" if field.value.endswith("x") else "x")
    elif isinstance(field, Rank):
        value = int(field.value != 1)  # a 1 waits for a second digit
    else:
        value = field.value + (1 if field.value < field.high else -1)
    press(qtbot, *[SELECT_ALL] * (kind in (ProseEditor, TextEditor, NumberEditor)), str(value))
    return field.key, value


def is_usable(editor):
    is_in_a_cell = isinstance(editor.parent().parent(), CellTable)
    return editor.isVisible() and editor.isEnabled() and editor.field.key != "game" and not is_in_a_cell


def cells(root):
    tables = (table for table in root.findChildren(CellTable) if table.isVisible())
    return (each for table in tables for line in table.cells.lines for each in line if is_editable(each))


def pause(qtbot, root):
    """The timers really fire, but without the wait."""
    for timer in root.findChildren(QTimer):
        if isValid(timer) and timer.isSingleShot() and timer.isActive() and (usual := timer.interval()):
            with qtbot.waitSignal(timer.timeout):
                timer.start(0)
            timer.setInterval(usual)


def focus(qtbot, place):
    place.widget.activateWindow()
    qtbot.waitUntil(place.widget.isActiveWindow)


def stored(path, place, key):
    with Campaign.open(path) as file:
        read = place.read(file)
        return value_at(read if isinstance(read, dict) else read.model_dump(mode="json"), key)


@pytest.mark.parametrize("show_place", EDITORS)
def test_a_change_is_saved_while_the_window_stays(window, path, qtbot, show_place):
    for kind in EDITORS[show_place]:
        is_at_once = kind in (ChoiceEditor, ToggleEditor)
        for then in ("turn away",) if is_at_once else ("pause", "click elsewhere", "turn away"):
            place = show_place(window)
            focus(qtbot, place)
            key, value = change(qtbot, place.widget, kind)
            if then == "pause":
                pause(qtbot, place.widget)
            elif then == "click elsewhere":
                place.widget.setFocus(Qt.FocusReason.MouseFocusReason)
            else:
                place.turn_away()
            saved = stored(path, place, key)  # A tick may stand for a whole record.
            assert (bool(saved) if kind is ToggleEditor else saved) == value, (kind, then)


@pytest.mark.parametrize(
    ("show_place", "kind"),
    [
        (sheet, TextEditor),
        (sheet, Rank),
        (sheet, "awards.0.points"),
        (encounter_page, NumberEditor),
        (journal, ProseEditor),
        (evening_page, ProseEditor),
    ],
)
def test_a_change_is_saved_on_quitting(window, path, qtbot, show_place, kind):
    place = show_place(window)
    focus(qtbot, place)
    key, value = change(qtbot, place.widget, kind)
    window.close()
    assert stored(path, place, key) == value


@pytest.mark.parametrize("show_place", [library, house_rules, fighter_notes, fight_notes])
def test_a_change_is_saved_when_its_window_closes_or_the_main_one(window, path, qtbot, show_place):
    for quits in (False, True):
        place = show_place(window)
        focus(qtbot, place)
        key, value = change(qtbot, place.widget, EDITORS[show_place][0])
        (window if quits else place.widget.window()).close()
        assert stored(path, place, key) == value


def item_dialog(window):
    hero = window.campaign.party.heroes("3d10")[0].id
    window.campaign.party.edit(hero, "inventory", [{"name": "Rope"}], "")
    entry = window.campaign.characters.get(hero).inventory[0]

    def save(edited):
        window.campaign.party.edit(hero, "inventory.0", edited, "")

    dialog = BelongingDialog(window, window.campaign, "3d10", entry, save)
    return Place(dialog, lambda file: file.characters.get(hero).inventory[0], None)


def coins_dialog(window):
    saved = []

    def read(_file):
        ((name, amount),) = saved[0].purse.items()
        return {"purse": name, "amount": amount}

    return Place(CoinsDialog(window, "silver", 3, saved.append), read, None)


def effect_dialog(window):
    campaign, hero = window.campaign, window.campaign.party.heroes("3d10")[0].id
    effect = load_game("3d10").combat.effects.model(name="Keen", adds={"att": 1})
    dialog = EffectDialog(
        window, campaign, effect, lambda done: campaign.characters.edit(hero, "abilities", [done])
    )
    return Place(dialog, lambda file: file.characters.get(hero).abilities[0], None)


def end_page(window):
    seat, geof, *_ = won_fight(window.campaign)
    dialog = EndingDialog(window, window.campaign, seat.id)
    return Place(dialog, lambda file: file.characters.get(geof).awards[0], None)


DIALOGS = {
    item_dialog: (TextEditor, NumberEditor, ProseEditor),
    coins_dialog: (TextEditor, NumberEditor),
    effect_dialog: (TextEditor, NumberEditor, ProseEditor),
    end_page: (NumberEditor,),
}


@pytest.mark.parametrize("make_place", DIALOGS)
def test_a_dialog_saves_what_is_still_being_typed(window, path, qtbot, make_place):
    for kind, pauses in zip(DIALOGS[make_place], (False, True, False), strict=False):
        place = make_place(window)
        place.widget.open()
        focus(qtbot, place)
        key, value = change(qtbot, place.widget, kind)
        if pauses:
            pause(qtbot, place.widget)
        place.widget.accept()
        assert stored(path, place, key) == value, kind


@pytest.mark.parametrize("then", ["pause", "turn away"])
def test_the_note_of_a_wave_is_saved(window, path, qtbot, then):
    place, campaign = encounter_page(window), window.campaign
    key, foe = window.roster.chosen[0].id, campaign.characters.listing("3d10")[-1].id
    campaign.preparing.add(key, foe, Entrance("Latecomers", 9))
    QApplication.processEvents()
    place.widget.cast.list.findChildren(TextEditor)[-1].setFocus()
    press(qtbot, "From the reeds")
    {"pause": lambda: pause(qtbot, place.widget), "turn away": place.turn_away, "quit": window.close}[then]()
    with Campaign.open(path) as file:
        assert file.encounters.get(key).play.fight.waves[-1].note == "From the reeds"


def prose(place, key):
    return next(each for each in place.widget.findChildren(ProseEditor) if each.field.key == key)


@pytest.mark.parametrize(
    ("key", "typed", "value", "then"),
    [("secret", "A spy", "A spy", "pause"), ("date", "1/2/26", "2026-02-01", "quit")],
)
def test_the_rest_of_a_journal_entry_is_saved(window, path, qtbot, key, typed, value, then):
    place = journal(window)
    getattr(place.widget, key).setFocus()
    press(qtbot, SELECT_ALL, typed)
    {"pause": lambda: pause(qtbot, place.widget), "turn away": place.turn_away, "quit": window.close}[then]()
    assert stored(path, place, key) == value


def test_notes_are_saved_at_a_real_pause(window, path, qtbot):
    place = sheet(window)
    notes = prose(place, "notes")
    notes.setFocus()
    with qtbot.waitSignal(notes.edited):
        press(qtbot, SELECT_ALL, "Owes ten crowns")
    assert stored(path, place, "notes") == "Owes ten crowns"


def test_a_pause_does_not_tidy_the_text_under_the_fingers(window, path, qtbot):
    place = sheet(window)
    QApplication.processEvents()  # The sheet folds its columns before anyone can type.
    tags = next(each for each in place.widget.findChildren(TextEditor) if each.field.key == "tags")
    tags.setFocus()
    press(qtbot, SELECT_ALL, "guard, ")
    pause(qtbot, place.widget)
    press(qtbot, "north,", Key.Key_Return)
    assert (tags.text(), stored(path, place, "tags")) == ("guard, north", ["guard", "north"])


def test_a_paste_past_the_limit_stays_with_its_character_to_be_shortened(window, path, qtbot):
    place, long = sheet(window), "word\n" * (limits.TEXT_LENGTH // 5) + "!"
    notes = prose(place, "notes")
    notes.setFocus()
    notes.selectAll()
    notes.insertPlainText(long)
    pause(qtbot, place.widget)
    assert "Notes" in notice(window)
    place.turn_away()
    assert len(notes.toPlainText()) < 1000
    sheet(window)
    assert notes.toPlainText() == long
    notes.setFocus()
    press(qtbot, Key.Key_Delete)
    pause(qtbot, place.widget)
    assert stored(path, place, "notes") == long[1:]


def test_a_refused_cell_stays_open_and_escape_gives_it_up(window, path, qtbot):
    place = sheet(window)
    before = stored(path, place, "awards.0.date")
    go_to(place.widget, "awards.0.date")
    press(qtbot, "1/2", Key.Key_Tab)
    assert QApplication.focusWidget().text() == "1/2"
    press(qtbot, "/2020", Key.Key_Escape)
    assert stored(path, place, "awards.0.date") == before


def test_typing_that_never_pauses_is_saved_too(window, path, qtbot, monkeypatch):
    place = sheet(window)
    notes = prose(place, "notes")
    notes.setFocus()
    notes.findChild(QTimer).setInterval(200)
    monkeypatch.setattr("desktop_app.ui.forms.saving._LONGEST_UNSAVED", 0.05)

    def type_on():
        press(qtbot, "z")
        return "z" in place.read(window.campaign).notes

    qtbot.waitUntil(type_on)


@pytest.mark.parametrize("then", ["pause", "click elsewhere", "quit"])
def test_a_figure_typed_in_a_fight_is_saved(window, path, qtbot, then):
    first, second, *_ = add_samples(window.campaign, "indecises")
    key = window.campaign.encounters.create("Duel", "indecises", [Recruit(first, "A"), Recruit(second, "B")])
    window.other_windows.show_encounter(key)
    fight = window.other_windows.windows["encounter", key]
    place = Place(fight, lambda file: file.encounters.get(key), None)
    focus(qtbot, place)
    fighter = next(iter(fight.session.fight.fighters))
    fight.dialogs.status(fighter, fight.board.rows[fighter])
    popup = QApplication.activePopupWidget()
    field, value = change(qtbot, popup, NumberEditor)
    if then == "pause":
        pause(qtbot, popup)
    else:
        {"click elsewhere": popup, "quit": window}[then].close()
    with Campaign.open(path) as file:
        assert getattr(place.read(file).play.fight.fighters[fighter].status, field) == value


@pytest.mark.parametrize("then", ["pause", "quit"])
def test_a_name_typed_in_the_roster_is_saved(window, path, qtbot, then):
    place = sheet(window)
    window.menus.rename.trigger()
    press(qtbot, SELECT_ALL, "Renamed")
    if then == "quit":
        window.close()
    else:
        pause(qtbot, window.roster)
    QApplication.processEvents()
    assert stored(path, place, "name") == "Renamed"


def test_a_rename_goes_on_after_a_pause_and_escape_takes_it_back(window, path, qtbot):
    place = sheet(window)
    before = stored(path, place, "name")
    window.menus.rename.trigger()
    press(qtbot, "Zed ")
    pause(qtbot, window.roster)
    press(qtbot, "Two")
    box, view = QApplication.focusWidget(), window.roster.view
    assert (box.text(), box.y()) == ("Zed Two", view.visualRect(view.currentIndex()).y())
    press(qtbot, Key.Key_Escape)
    assert (stored(path, place, "name"), view.hasFocus()) == (before, True)
