import pytest
from PySide6.QtCore import Qt

from desktop_app.systems import SYSTEMS
from desktop_app.ui.table_test import panel as module
from desktop_app.ui.table_test.opponent import ask_opponent
from tests.campaign.playing import sheet
from tests.ui.editing import add_samples, press


@pytest.fixture
def open_panel(campaign, show):
    def opened(system):
        panel = module.TestPanel(campaign)
        panel.show_game(system)
        show(panel, 360, 700).start_typing()
        return panel

    return opened


def results(panel):
    return [
        one.result and tuple(map(str, (one.result.verdict, *one.result.details)))
        for one in panel.now.test.rollers
    ]


def test_dice_and_aims_are_keyed_as_in_a_fight(campaign, open_panel, qtbot):
    campaign.characters.add_all([sheet(name="Ann"), sheet(name="Bob")])
    panel = open_panel("3d10")
    panel.ask("Sagesse", 12, "")
    press(qtbot, "f", "720p6", "432")
    assert results(panel) == [
        ("Success (12)", "brilliantly (21)", "slowly (7)"),
        ("Failure (9)", "3 short"),
    ]
    press(qtbot, Qt.Key.Key_Backspace, "8")
    assert results(panel)[1][0] == "Success (13)"
    press(qtbot, Qt.Key.Key_Return, " ")
    assert [bool(one) for one in results(panel)] == [True, False]
    assert (len(panel.now.earlier), panel.now.test.rollers[0].order[0]) == (1, "feat")


def test_a_sum_is_typed_straight_after_a_choice(campaign, open_panel, qtbot):
    add_samples(campaign, "escapades")
    panel = open_panel("escapades")
    panel.subject.setFocus()
    press(qtbot, "17", Qt.Key.Key_Return)
    assert results(panel)[0][1].startswith("68 against")


@pytest.mark.parametrize("system", SYSTEMS)
def test_each_game_rolls_against_an_opponent_and_fits(campaign, open_panel, system):
    add_samples(campaign, system)
    panel = open_panel(system)
    dialog = ask_opponent(panel, campaign, system)
    dialog.set_value(
        "character", next(one.id for one in campaign.characters.listing() if one.role != "player")
    )
    dialog.accept()
    assert "to beat" in next(iter(panel.rows.values())).outcome.text()
    panel.roll.click()
    assert all(results(panel))
    panel.earlier[0].pin.click()
    assert len(campaign.journal.facts(campaign.journal.tonight(system))) == 1
    assert all(row.minimumSizeHint().width() <= row.width() for row in panel.rows.values())
