from itertools import product

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont, QGuiApplication
from PySide6.QtWidgets import QCompleter, QLineEdit, QListView, QMenu, QMenuBar

from desktop_app.core.base.scores import Figure, Tone, total
from desktop_app.look.fonts import SANS
from desktop_app.look.palette import DARK, LIGHT
from desktop_app.ui.theme import Appearance, apply_theme, colours, icon
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.labels import RichLabel, TextLabel
from desktop_app.ui.widgets.panes import Pane


@pytest.fixture(autouse=True)
def back_to_light(qapp):
    yield
    apply_theme(Appearance.LIGHT)


@pytest.mark.parametrize("kind", [QMenuBar, QMenu, QListView])
def test_menus_and_lists_are_in_our_font_where_the_system_has_its_own(qapp, qtbot, kind):
    apply_theme(Appearance.LIGHT)
    qapp.setFont(QFont("MS Shell Dlg", 8), kind.__name__)
    qtbot.addWidget(widget := kind())
    widget.ensurePolished()
    assert (widget.font().family(), widget.font().pixelSize()) == (SANS, 14)


def test_an_open_window_changes_theme(show):
    pane, label = Pane(), RichLabel(Figure("ATT", total(), Tone.ATT))
    pane.body.addWidget(label)
    show(pane, 200, 100)
    apply_theme(Appearance.DARK)
    assert pane.grab().toImage().pixelColor(150, 20).name() == DARK.pane
    assert DARK.attack in label.text()


@pytest.mark.parametrize(("appearance", "palette"), [(Appearance.SYSTEM, DARK), (Appearance.LIGHT, LIGHT)])
def test_the_system_is_followed_unless_a_theme_is_chosen(appearance, palette):
    apply_theme(appearance)
    QGuiApplication.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    assert colours() == palette


def test_text_size_reaches_open_widgets(show, qapp):
    pane, widgets = Pane(), (QLineEdit(), TextLabel("Geof"), RichLabel("Geof"))
    for widget in widgets:
        pane.body.addWidget(widget)
    show(pane)
    before = [widget.sizeHint().height() for widget in widgets]
    apply_theme(Appearance.LIGHT, 150)
    qapp.processEvents()
    assert all(widget.sizeHint().height() >= 1.3 * low for widget, low in zip(widgets, before, strict=True))


def test_an_icon_follows_the_theme_and_the_screen():
    swords = icon("swords")
    apply_theme(Appearance.DARK)
    image = swords.pixmap(QSize(24, 24), 2.0).toImage()
    assert image.width() == 48
    assert DARK.text in {image.pixelColor(x, y).name() for x, y in product(range(48), repeat=2)}


@pytest.mark.parametrize("kind", ["plain", "primary", "quiet"])
def test_a_button_renamed_while_it_has_the_focus_keeps_room_for_its_words(qtbot, kind):
    apply_theme(Appearance.LIGHT)
    qtbot.addWidget(pane := Pane())
    renamed, other = button("Next", kind=kind), button("Next: Face and story", kind=kind)
    for one in (renamed, other):
        pane.body.addWidget(one)
    pane.show()
    pane.activateWindow()
    renamed.setFocus()
    qtbot.waitUntil(renamed.hasFocus)
    renamed.setText(other.text())
    assert renamed.sizeHint() == other.sizeHint()


def test_a_list_of_completions_has_a_ground_and_a_frame_of_its_own(qtbot):
    apply_theme(Appearance.LIGHT)
    qtbot.addWidget(pane := Pane())
    pane.body.addWidget(inside := QListView())
    popup = QCompleter(["vault"], pane).popup()
    for view in (popup, inside):
        view.resize(100, 100)
    assert popup.grab().toImage().pixelColor(50, 80).name() == LIGHT.pane
    inside.ensurePolished()
    assert (popup.frameWidth(), inside.frameWidth()) == (1, 0)
