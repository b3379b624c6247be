from random import Random

import pytest
from PySide6.QtCore import Qt

from desktop_app.systems import SYSTEMS
from desktop_app.ui.tools.window import ToolsWindow
from tests.ui.editing import add_samples, press


@pytest.fixture
def window(campaign, show):
    window = ToolsWindow(campaign)
    window.random = Random(1)
    window.show_game("3d10")
    return show(window)


def open_tool(window, name):
    window.tools.setCurrentRow([tool.id for tool in window.game.tools if tool.form].index(name))


def test_typed_dice_give_the_result_at_once(campaign, window, qtbot):
    window.show_character(add_samples(campaign, "escapades")[0])
    open_tool(window, "attack")
    window.form.editor("dice").boxes[0].setFocus()
    press(qtbot, "653")
    assert (window.outcome, window.roll.isEnabled()) == (None, False)
    press(qtbot, "4")
    assert window.outcome.data["dice"] == [6, 5, 3, 4]
    window.clear.click()
    assert (window.outcome, window.roll.isEnabled()) == (None, True)


def test_a_calculator_needs_no_roll_and_names_what_is_wrong(window, qtbot):
    open_tool(window, "armour")
    assert (window.outcome.data["damage"], window.roll.isVisible()) == (8, False)
    window.form.editor("protection").setFocus()
    press(qtbot, "much", Qt.Key.Key_Tab)
    assert window.outcome is None
    assert window.status.text().startswith("Protection: ")


def test_plain_dice_add_up(window, qtbot):
    window.tools.setCurrentRow(window.tools.count() - 1)
    window.form.editor("count").stepBy(2)
    window.form.editor("modifier").stepBy(-1)
    press(qtbot, Qt.Key.Key_Return)
    faces = window.outcome.data["faces"]
    assert (len(faces), window.outcome.data["total"]) == (3, sum(faces) - 1)


def test_a_sheet_change_is_offered_once_and_keeps_later_edits(campaign, window, qtbot):
    character = add_samples(campaign, "escapades")[0]
    window.show_character(character)
    open_tool(window, "pool")
    window.roll.click()
    campaign.characters.edit(character, "notes", "Written meanwhile")
    before = campaign.characters.get(character)
    assert window.accept.isVisible()
    window.accept.click()
    after = campaign.characters.get(character)
    assert after != before
    assert (after.notes, window.accept.isVisible()) == ("Written meanwhile", False)


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_tool_gives_a_result_with_or_without_a_character(campaign, qtbot, system):
    window = ToolsWindow(campaign)
    qtbot.addWidget(window)
    window.show_game(system)
    for character in (None, add_samples(campaign, system)[0]):
        window.show_character(character)
        for row in range(window.tools.count()):
            window.tools.setCurrentRow(row)
            window.roll.click()
            assert window.outcome is not None, (window.use.tool.id, window.status.text())


def test_only_the_chosen_sheet_is_read(campaign, window, monkeypatch):
    chosen, *_ = add_samples(campaign, "3d10")
    read, get = set(), campaign.characters.get
    monkeypatch.setattr(campaign.characters, "get", lambda key: read.add(key) or get(key))
    window.show_character(chosen)
    assert read == {chosen}


def test_another_hero_keeps_the_modifier_but_not_the_dice(campaign, window, qtbot):
    first, second, *_ = add_samples(campaign, "escapades")
    window.show_character(first)
    window.form.editor("modifier").stepBy(5)
    window.form.editor("dice").boxes[0].setFocus()
    press(qtbot, "1234")
    window.show_character(second)
    assert (window.form.editor("modifier").field.value, window.outcome) == (5, None)


def test_what_a_sheet_fills_in_follows_the_new_hero(campaign, window):
    first, second, *_ = add_samples(campaign, "3d10")
    open_tool(window, "armour")
    window.show_character(second)
    worn = window.form.editor("protection").field.value
    window.show_character(first)
    window.use.set("protection", "1/2+9")
    window.show_character(second)
    assert window.form.editor("protection").field.value == worn
