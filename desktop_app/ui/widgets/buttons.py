"""Buttons in the theme's kinds."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPushButton, QToolButton

from desktop_app.core.base.text import Label
from desktop_app.ui import theme
from desktop_app.ui.widgets.rich import tooltip, unmnemonic

ButtonLook: TypeAlias = Literal["plain", "primary", "quiet", "danger"]

_ICON_INKS = {"plain": "text", "primary": "on_accent", "quiet": "dim", "danger": "alert"}


def button(
    text: Label,
    on_click: Callable[[], object] | None = None,
    *,
    icon: str = "",
    kind: ButtonLook = "plain",
    tip: Label = "",
) -> QPushButton:
    result = QPushButton(unmnemonic(text))
    result.setProperty("kind", kind)
    result.setToolTip(tooltip(tip))
    result.setAutoDefault(False)
    if icon:
        result.setIcon(theme.icon(icon, _ICON_INKS[kind]))
    if on_click:
        result.clicked.connect(lambda: on_click())
    return result


def icon_button(
    icon: str, name: Label, on_click: Callable[[], object] | None = None, *, kind: ButtonLook = "quiet"
) -> QToolButton:
    """An icon alone; `name` is its tool tip, and what a screen reader says."""
    result = QToolButton()
    result.setProperty("kind", kind)
    result.setIcon(theme.icon(icon, _ICON_INKS[kind]))
    result.setToolTip(tooltip(name))
    result.setAccessibleName(str(name))
    if on_click:
        result.clicked.connect(lambda: on_click())
    return result


def action_button(action: QAction, *, kind: ButtonLook = "plain", text: bool = True) -> QToolButton:
    """A button that follows an action's text, icon and state."""
    result = QToolButton()
    result.setProperty("kind", kind)
    result.setDefaultAction(action)
    result.setAccessibleName(action.iconText())
    styles = Qt.ToolButtonStyle
    if text:
        has_icon = not action.icon().isNull()
        result.setToolButtonStyle(styles.ToolButtonTextBesideIcon if has_icon else styles.ToolButtonTextOnly)
    return result
