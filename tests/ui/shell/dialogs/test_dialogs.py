from html import escape

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from desktop_app.campaign import Campaign
from desktop_app.systems import SYSTEMS, load_game
from desktop_app.ui.sheet.new_foe import NewFoeDialog
from desktop_app.ui.shell.dialogs.about import AboutDialog
from desktop_app.ui.shell.dialogs.bin import BinDialog


@pytest.fixture
def campaign(path):
    with Campaign.open(path) as campaign:
        yield campaign


def pick(view, text):
    view.setCurrentItem(view.findItems(text, Qt.MatchExactly)[0])


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_start_of_every_game_gives_a_sheet_and_a_preview(campaign, qtbot, system):
    dialog = NewFoeDialog(None, campaign, system)
    qtbot.addWidget(dialog)
    assert dialog.starts.count() > 3
    for place in range(dialog.starts.count()):
        dialog.starts.setCurrentRow(place)
        sheet = dialog.sheet()
        assert (sheet.system, sheet.role) == (system, "foe")
        assert dialog.preview.table.columnCount() == 4


@pytest.mark.parametrize(("place", "name"), [(0, "Geof (weak)"), (1, "Geof (2)"), (2, "Geof (strong)")])
def test_a_foe_from_any_sheet_at_three_strengths(window, named, answer, place, name):
    def fill(dialog):
        dialog.strengths.button(place).click()
        dialog.accept()

    geof = window.campaign.characters.get(named("Geof"))
    window.roster.choose([named("Geof")])
    answer(fill)
    window.menus.foe_from.trigger()
    foe = window.campaign.characters.get(window.roster.chosen[0].id)
    assert (foe.name, foe.role) == (name, "foe")
    assert (foe.stats.health > geof.stats.health) - (foe.stats.health < geof.stats.health) == place - 1


def test_the_bin_restores_and_erases(campaign, qtbot, qtmodeltester, answer):
    first, second, *_ = campaign.characters.listing()
    campaign.bin.put(first.id)
    campaign.bin.put(second.id)
    dialog = BinDialog(None, campaign)
    qtbot.addWidget(dialog)
    qtmodeltester.check(dialog.table.table)
    dialog.restore.click()
    assert campaign.characters.entry(second.id)
    answer("Cancel")
    dialog.erase.click()
    assert [one.id for one in campaign.bin.listing()] == [first.id]
    answer("Erase")
    dialog.erase.click()
    assert (campaign.bin.listing(), dialog.restore.isEnabled()) == ([], False)


def test_the_about_box_credits_every_game(qtbot):
    dialog = AboutDialog(None)
    qtbot.addWidget(dialog)
    text = " ".join(label.text() for label in dialog.findChildren(QLabel))
    assert all(escape(str(load_game(system).credit)) in text for system in SYSTEMS)
    assert "PySide6" in text
