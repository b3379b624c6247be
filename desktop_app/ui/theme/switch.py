"""Putting a theme in force, and following the system's."""

from enum import StrEnum
from functools import cache

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from desktop_app.look.palette import DARK, LIGHT, Palette
from desktop_app.ui.theme.state import font, theme
from desktop_app.ui.theme.style_sheet import style_sheet

TEXT_SIZES = (90, 100, 110, 125, 150)  # per cent


class Appearance(StrEnum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


_SCHEMES = {
    Appearance.SYSTEM: Qt.ColorScheme.Unknown,
    Appearance.LIGHT: Qt.ColorScheme.Light,
    Appearance.DARK: Qt.ColorScheme.Dark,
}
_Role = QPalette.ColorRole
_TEXT_ROLES = (_Role.WindowText, _Role.Text, _Role.ButtonText, _Role.ToolTipText, _Role.BrightText)
_PALETTE_ROLES = {
    "ground": (_Role.Window,),
    "pane": (_Role.Base, _Role.Button, _Role.ToolTipBase, _Role.Light),
    "well": (_Role.AlternateBase,),
    "line": (_Role.Mid, _Role.Midlight, _Role.Dark, _Role.Shadow),
    "text": _TEXT_ROLES,
    "dim": (_Role.PlaceholderText,),
    "accent": (_Role.Highlight, _Role.Accent, _Role.Link, _Role.LinkVisited),
    "on_accent": (_Role.HighlightedText,),
}


class _Switch(QObject):
    def __init__(self) -> None:
        super().__init__()
        self.appearance = Appearance.SYSTEM
        self.scale = 1.0
        self._started = False
        QApplication.setStyle("Fusion")
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.follow)

    def follow(self, system: Qt.ColorScheme) -> None:
        scheme = system if self.appearance == Appearance.SYSTEM else _SCHEMES[self.appearance]
        palette, current = DARK if scheme == Qt.ColorScheme.Dark else LIGHT, theme()
        if self._started and (palette, self.scale) == (current.palette, current.scale):
            return
        self._started, current.palette, current.scale = True, palette, self.scale
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        # Widgets under a style sheet take no notice of a new font or palette.
        app.setStyleSheet("")
        app.setFont(font())
        app.setPalette(_qt_palette(palette))
        app.setStyleSheet(style_sheet(palette))
        current.changed.emit()


_switch = cache(_Switch)


def apply_theme(appearance: Appearance = Appearance.SYSTEM, text_size: int = 100) -> None:
    switch, hints = _switch(), QGuiApplication.styleHints()
    switch.appearance = Appearance(appearance)
    switch.scale = min(max(text_size, TEXT_SIZES[0]), TEXT_SIZES[-1]) / 100
    hints.setColorScheme(_SCHEMES[switch.appearance])  # for title bars and the platform's dialogs
    switch.follow(hints.colorScheme())


def _qt_palette(palette: Palette) -> QPalette:
    result = QPalette()
    for name, roles in _PALETTE_ROLES.items():
        for role in roles:
            result.setColor(role, QColor(palette.named(name)))
    for role in _TEXT_ROLES:
        result.setColor(QPalette.ColorGroup.Disabled, role, QColor(palette.dim))
    return result
