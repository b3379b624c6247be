"""What the tests of forms and of the windows built on them share."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMenu

from desktop_app.campaign import Campaign
from desktop_app.core.forms.fields import Field
from desktop_app.core.shipped.samples import sample_characters
from desktop_app.systems import load_game
from desktop_app.ui.forms.cell_table import CellTable
from desktop_app.ui.theme import Appearance, apply_theme
from desktop_app.ui.widgets.notices import shown_toast

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def campaign(tmp_path):
    with Campaign.create(tmp_path / "test.campaign") as opened:
        yield opened


@pytest.fixture
def show(qtbot):
    """Put a widget on screen, themed and active, as a user would have it."""
    apply_theme(Appearance.LIGHT)

    kept = []  # qtbot holds its widgets weakly

    def shown(widget, *size):
        kept.append(widget)
        qtbot.addWidget(widget)
        if size:
            widget.resize(*size)
        with qtbot.waitActive(widget):
            widget.show()
            widget.activateWindow()
        return widget

    return shown


def add_samples(campaign, system):
    return campaign.characters.add_all(sample_characters(load_game(system)).values())


def press(qtbot, *keys):
    """Each to whatever has the focus then: a string is typed, and a pair is a key with its modifier."""
    for key in keys:
        for stroke in key if isinstance(key, str) else [key]:
            popup = QApplication.activePopupWidget()
            target = (popup.focusWidget() or popup) if popup else QApplication.focusWidget()
            qtbot.keyClick(target, *(stroke if isinstance(stroke, tuple) else (stroke,)))


def cell(widget, key):
    """The table and the index of the cell that edits this key."""
    for table in widget.findChildren(CellTable):
        for index in table.stops() if table.isVisible() else ():
            content = table.cells.content(index)
            if isinstance(content, Field) and content.key == key:
                return table, index
    raise KeyError(key)


def go_to(widget, key):
    table, index = cell(widget, key)
    table.setFocus()
    table.setCurrentIndex(index)


def choose_in_menu(text):
    menu = QApplication.activePopupWidget()
    assert isinstance(menu, QMenu)
    action = next(action for action in menu.actions() if action.text().startswith(text))
    menu.close()
    action.trigger()


def notice(widget):
    toast = shown_toast(widget)
    return toast.text if toast else ""
