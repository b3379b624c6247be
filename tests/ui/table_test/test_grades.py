from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QApplication

from desktop_app.ui.table_test import panel as module
from tests.campaign.playing import sheet


def test_a_row_tells_the_chance_of_each_grade_until_it_is_rolled(campaign, show):
    hero = campaign.characters.add(sheet(name="Ann"))
    panel = module.TestPanel(campaign)
    panel.show_game("3d10")
    row = show(panel, 360, 700).row(hero)

    def tip():
        QApplication.sendEvent(row, QHelpEvent(QEvent.Type.ToolTip, QPoint(), QPoint()))
        return row.toolTip()

    assert "%" in tip()
    panel.roll.click()
    assert tip() == ""
