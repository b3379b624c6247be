from PySide6.QtWidgets import QAbstractButton

from desktop_app.ui.theme import Appearance, apply_theme


def test_a_change_of_theme_keeps_every_button(window):
    window.resize(1366, 730)
    shown = []
    for appearance in (Appearance.DARK, Appearance.LIGHT, Appearance.DARK):
        apply_theme(appearance)
        shown.append([one.text() for one in window.bar.findChildren(QAbstractButton) if one.isVisible()])
    assert "Rules" in shown[0]
    assert shown[0] == shown[1] == shown[2]
