import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea

from desktop_app import translation
from desktop_app.core.base.errors import Refusal
from desktop_app.systems import SYSTEMS, load_game
from desktop_app.ui.library.window import SHEETS_AT_A_TIME, LibraryWindow
from tests.ui.editing import notice, press

Key = Qt.Key


@pytest.fixture
def window(campaign, show):
    window = LibraryWindow(campaign)
    window.show_game("3d10")
    return show(window)


@pytest.fixture
def geof(campaign):
    return campaign.characters.add(load_game("3d10").sheets.model(name="Geof", weapons=["pal"]))


def test_a_homebrew_weapon_is_named_and_given_figures(campaign, window, qtbot):
    window.add.click()
    press(qtbot, "Flail", Key.Key_Tab, Key.Key_Tab, "4", Key.Key_Tab)
    flail = campaign.library.items(window.kind.model)[window.item.id]
    assert (flail.name, flail.init) == ("Flail", 4)
    assert window.table.items[window.table.currentIndex().row()] == flail


def test_an_edit_reaches_sheets_only_when_the_gm_accepts(campaign, window, geof):
    window.search.setText("PAL")
    assert window.item.id == "pal"
    window.form.editor("damage").stepBy(1)
    assert campaign.characters.get(geof).weapons[0].damage == 6
    assert "Geof" in window.holders.names.text()
    window.holders.update_sheets.click()
    assert campaign.characters.get(geof).weapons[0].damage == 7
    assert not window.holders.update_sheets.isVisible()
    window.reset.click()
    assert (window.item.damage, window.holders.update_sheets.isVisible()) == (6, True)


def test_deleting_spares_sheets_and_can_be_taken_back(campaign, window, geof):
    window.search.setText("pal")
    window.delete.click()
    assert "pal" not in campaign.library.items(window.kind.model)
    assert campaign.characters.get(geof).weapons[0].id == "pal"
    window.restore.menu().actions()[0].trigger()
    assert window.item.id == "pal"
    window.undo.trigger()
    assert "pal" not in campaign.library.items(window.kind.model)


def test_a_refused_figure_is_named_and_stays_until_escape(window, qtbot):
    window.kinds.setCurrentIndex(2)
    editor = window.form.editor("protection")
    before = editor.text()
    editor.setFocus()
    press(qtbot, "much", Key.Key_Return)
    assert notice(window).startswith("Protection: ")
    assert editor.text() == "much" + before
    press(qtbot, Qt.Key.Key_Escape)
    assert editor.text() == before


def test_an_item_renamed_out_of_the_search_stays_chosen(window, qtbot):
    window.search.setText("pal")
    window.name.setFocus()
    window.name.selectAll()
    press(qtbot, "Pike", Key.Key_Tab)
    assert (window.item.id, window.item.name) == ("pal", "Pike")


def test_a_column_sorts_by_number(window):
    window.table.horizontalHeader().setSortIndicator(2, Qt.SortOrder.DescendingOrder)
    initiatives = [item.init for item in window.table.items]
    assert initiatives == sorted(initiatives, reverse=True)


def test_typing_goes_to_the_item_that_it_was_for(campaign, window, qtbot):
    first, second = window.table.items[:2]
    window.name.setFocus()
    window.name.selectAll()
    press(qtbot, "Zweihander")
    window.table.selectRow(1)
    items = campaign.library.items(window.kind.model)
    assert (items[first.id].name, items[second.id]) == ("Zweihander", second)
    assert window.item == window.table.items[window.table.currentIndex().row()] == second


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_kind_takes_a_new_item_and_a_copy(campaign, qtbot, qtmodeltester, system):
    window = LibraryWindow(campaign)
    qtbot.addWidget(window)
    window.show_game(system)
    for tab, kind in enumerate(window.game.items[:-1]):  # a new effect has an editor of its own
        window.kinds.setCurrentIndex(tab)
        window.add.click()
        window.duplicate.click()
        assert (window.item.name, len(window.table.items)) == ("New item (2)", len(kind.model.builtins()) + 2)
    qtmodeltester.check(window.table.model())


def test_a_large_roster_is_read_without_holding_up_the_window(campaign, window, geof, qtbot):
    window.search.setText("pal")
    window.table.selectRow([item.id for item in window.table.items].index("pal"))
    campaign.characters.add_all([load_game("3d10").sheets.model(name="Extra")] * 2 * SHEETS_AT_A_TIME)
    assert "Reading" in window.holders.names.text()
    qtbot.waitUntil(lambda: "Geof" in window.holders.names.text())


@pytest.mark.parametrize("system", SYSTEMS)
def test_nothing_scrolls_sideways_in_french(campaign, show, qapp, system):
    translation.set_language("fr")
    window = LibraryWindow(campaign)
    window.show_game(system)
    show(window, 1340, 700)
    for kind in range(window.kinds.count()):
        window.kinds.setCurrentIndex(kind)
        qapp.processEvents()
        for area in (window.table, window.findChild(QScrollArea)):
            assert area.horizontalScrollBar().maximum() == 0


@pytest.mark.parametrize("system", SYSTEMS)
def test_bare_hands_are_offered_no_effect_and_take_none(campaign, window, system):
    window.show_game(system)
    hands = window.kind.model.builtins()[window.kind.bare_hands]
    window.table.chosen.emit(hands.id)
    assert "effects" not in window.form.rows()
    with pytest.raises(Refusal, match="Bare hands bear no effect"):
        campaign.library.edit(type(hands), hands.id, "effects.0", {"name": "Claws"})
