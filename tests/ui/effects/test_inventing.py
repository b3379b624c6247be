"""Inventing effects on a sheet and in the library, as a GM would."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from desktop_app import translation
from desktop_app.core.base.paths import changed
from desktop_app.core.base.validation import parse
from desktop_app.core.effects.sentences import describe
from desktop_app.core.forms.fields import scalar_fields
from desktop_app.core.sheets.effect_form import edited, effect_sections
from desktop_app.systems import SYSTEMS, load_game
from desktop_app.ui.effects.effect_dialog import EffectDialog, new_effect
from desktop_app.ui.effects.try_it import TryIt
from desktop_app.ui.forms.field_row import FieldRow
from desktop_app.ui.library.window import LibraryWindow
from desktop_app.ui.sheet.view import SheetView
from tests.ui.editing import add_samples, choose_in_menu, notice, press
from tests.ui.fitting import misfits

ENTER = Qt.Key.Key_Return


@pytest.fixture(autouse=True)
def few_duels(monkeypatch):
    monkeypatch.setattr("desktop_app.core.forecast.stopping.STAGES", (60,))


@pytest.fixture
def open_sheet(campaign, show):
    def opened(system="3d10", **figures):
        key = campaign.characters.add(parse(load_game(system).sheets.model, {"name": "Ann", **figures}))
        view = SheetView(campaign)
        view.show_character(key)
        return show(view, 1120, 640), lambda: campaign.characters.get(key)

    return opened


def editor(widget, key):
    rows = (row for row in widget.findChildren(FieldRow) if row.window() is widget.window())
    return next(row.editor for row in rows if row.editor.field.key == key and row.isVisible())


def dialog_on_top(qtbot):
    dialog = QApplication.activeModalWidget()
    dialog.activateWindow()
    qtbot.waitUntil(dialog.isActiveWindow)
    return dialog


def edit_first(qtbot, view, key):
    editor(view, key).table.opened.emit(0)
    choose_in_menu("Edit")
    return dialog_on_top(qtbot)


def test_a_dagger_is_poisoned_where_it_is_and_kept_in_the_library(open_sheet, campaign, qtbot):
    view, sheet = open_sheet(weapons=["dagger"])
    dialog = edit_first(qtbot, view, "weapons")
    press(qtbot, "Viper <b>")
    editor(dialog, "effects").adder.click()
    press(qtbot, "ven", ENTER)
    dialog.edit("about", "It weeps green.")
    dialog.keep.click()
    dialog.accept()
    (dagger,) = sheet().weapons
    assert (dagger.name, dagger.about, dagger.effects[0].name) == ("Viper <b>", "It weeps green.", "Venom")
    stock = campaign.library.items(type(dagger))
    assert (stock[dagger.id], stock["dagger"].effects) == (dagger, ())


def test_a_poisoned_dagger_that_keeps_its_name_outlasts_an_update_from_the_library(
    open_sheet, campaign, qtbot
):
    view, sheet = open_sheet(weapons=["dagger", "dagger"])
    dialog = edit_first(qtbot, view, "weapons")
    editor(dialog, "effects").adder.click()
    press(qtbot, "ven", ENTER)
    dialog.accept()
    plain, library = sheet().weapons[1], campaign.library
    library.save(changed(plain, "damage", 3))
    library.update_sheets(type(plain), "dagger", library.holders(type(plain), "dagger", outdated=True))
    assert [(one.name, one.damage, len(one.effects)) for one in sheet().weapons] == [
        ("Dagger", 0, 1),
        ("Dagger", 3, 0),
    ]


def test_cancelling_changes_nothing(open_sheet, qtbot):
    view, sheet = open_sheet(weapons=["dagger"])
    before, dialog = sheet(), edit_first(qtbot, view, "weapons")
    dialog.edit("damage", 9)
    dialog.reject()
    assert sheet() == before


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_ability_reads_back_as_it_is_built_and_is_tried(open_sheet, qtbot, system, monkeypatch):
    monkeypatch.setattr("desktop_app.core.rating.tuning.STAGES", (2,))
    view, sheet = open_sheet(system)
    editor(view, "abilities").inventor.click()
    dialog = dialog_on_top(qtbot)
    press(qtbot, "Troll blood")
    editor(dialog, "recurs").report("heals")
    editor(dialog, "amount").report("1d6+1")
    assert dialog.sentence.text().startswith("Heals 1d6+1 wounds a ")
    editor(dialog, "on_hit.gives").report("own")
    assert misfits(dialog, 1080, 660) == []
    qtbot.waitUntil(lambda: "%" in dialog.try_it.tiles[0].figures.text(), timeout=30_000)
    dialog.accept()
    assert [(one.name, one.each_round) for one in sheet().abilities] == [("Troll blood", "-1d6-1")]
    editor(view, "abilities").lines[0].remove.click()
    assert sheet().abilities == ()


def test_trying_a_special_skill_says_what_it_waits_for(campaign, show, qtbot):
    hero = load_game("3d10").sheets.model(name="Ann", skills={"blades": 5}, weapons=["sword"])
    gifted = changed(hero, "own_specials", [{"name": "Doom", "rank": 1, "adds": {"att": 2}}])
    pane = show(TryIt(campaign, "3d10", lambda effect: gifted if effect else hero), 300, 500)
    pane.show_effect(gifted.own_specials[0])
    qtbot.waitUntil(lambda: "Finding the best plan" in pane.note.text())
    pane.stop()
    assert "Finding" not in pane.note.text()


def test_bad_dice_are_refused_and_stay_to_be_mended(open_sheet, qtbot):
    view, sheet = open_sheet()
    editor(view, "abilities").inventor.click()
    dialog = dialog_on_top(qtbot)
    editor(dialog, "recurs").report("wounds")
    editor(dialog, "amount").setFocus()
    press(qtbot, "1d6x")
    dialog.accept()
    assert "neither a whole number nor dice" in dialog.fault.text()
    assert dialog.isVisible() and sheet().abilities == ()


def test_a_special_skill_is_invented_within_its_cap(open_sheet, qtbot):
    view, sheet = open_sheet(skills={"blades": 4})
    editor(view, "own_specials").inventor.click()
    dialog = dialog_on_top(qtbot)
    for key, value in {"name": "Low cut", "rank": 2, "per_rank.att": 2, "adds.att": -3}.items():
        dialog.edit(key, value)
    assert dialog.sentence.text() == "At rank 2: +1 ATT."
    dialog.edit("rank", 5)
    dialog.accept()
    assert [(one.name, one.rank) for one in sheet().own_specials] == [("Low cut", 2)]
    assert "Lowered" in notice(view)


def test_a_spell_takes_an_effect(open_sheet, qtbot):
    spell = {"name": "Slumber"}
    view, sheet = open_sheet("escapades", spells=[spell])
    dialog = edit_first(qtbot, view, "spells")
    editor(dialog, "effects").inventor.click()
    inner = dialog_on_top(qtbot)
    editor(inner, "on_hit.gives").report("asleep")
    inner.accept()
    dialog.accept()
    assert sheet().spells[0].effects[0].on_hit.gives.name == "Asleep"


def test_the_library_invents_and_edits_effects(campaign, show, qtbot):
    add_samples(campaign, "3d10")
    window = show(LibraryWindow(campaign))
    window.show_game("3d10")
    window.kinds.setCurrentIndex([kind.key for kind in window.game.items].index("abilities"))
    window.add.click()
    dialog_on_top(qtbot).accept()
    added = window.item.id
    window.edit_effect.click()
    dialog = dialog_on_top(qtbot)
    dialog.edit("name", "Stone skin")
    dialog.edit("adds.taken", -2)
    assert editor(dialog, "adds.taken").field.note.source == "better"
    dialog.accept()
    assert (window.item.id, window.item.name, describe(window.item)) == (
        added,
        "Stone skin",
        "−2 damage taken.",
    )


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_ready_effect_can_be_built_from_the_forms_choices(system):
    model = load_game(system).combat.effects.model
    library = model.builtins()
    for ready in library.values():
        built = new_effect(model)
        for field in scalar_fields(effect_sections(ready, library)):
            built = edited(built, field.key, field.value, library)
        assert describe(built) == describe(ready)


def test_a_god_weapon_keeps_its_god_under_a_new_name(open_sheet, qtbot):
    view, sheet = open_sheet("bloodlust", weapons=[{"name": "Axe"}], god_weapon={"weapon": "Axe"})
    dialog = edit_first(qtbot, view, "weapons")
    dialog.edit("name", "Widow")
    dialog.accept()
    assert sheet().god_place == 0


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_editor_fits_a_laptop_in_french(campaign, show, system):
    translation.set_language("fr")
    ready = load_game(system).combat.effects.model.builtins().values()
    effect = next(one for one in ready if one.on_hit)
    dialog = show(EffectDialog(None, campaign, effect, lambda _effect: None))
    assert misfits(dialog, 1080, 660) == []
