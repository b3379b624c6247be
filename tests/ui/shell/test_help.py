import pytest
from PySide6.QtCore import Qt

from desktop_app.ui.forms.cell_table import CellTable
from desktop_app.ui.forms.field_row import FieldRow
from desktop_app.ui.manual.window import ManualWindow


def test_f1_opens_the_manual_even_in_creation_mode(window, qtbot):
    window.menus.creation_mode.trigger()
    qtbot.keyClick(window.roster.view, Qt.Key.Key_F1)
    assert window.findChild(ManualWindow).isVisible()


def skill(window):
    table = next(one for one in window.findChildren(CellTable) if one.isVisible() and topic_of(one))
    table.setCurrentIndex(table.cells.index(0, 0))
    return table


def topic_of(table):
    return getattr(table.cells.content(table.cells.index(0, 0)), "topic", "")


def field(window):
    return next(
        row.editor for row in window.findChildren(FieldRow) if row.isVisible() and row.editor.field.topic
    )


@pytest.mark.parametrize("find", [skill, field])
def test_f1_on_something_that_has_a_rule_opens_that_rule(window, qtbot, find):
    widget = find(window)
    widget.setFocus()
    qtbot.keyClick(widget, Qt.Key.Key_F1)
    assert ("reference", "") in window.other_windows.windows
    assert window.findChild(ManualWindow) is None
