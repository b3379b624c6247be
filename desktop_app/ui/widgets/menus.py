"""Filling menus: an item whose refusal is shown, and items of which one is chosen."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QWidget

from desktop_app.core.base.text import Label
from desktop_app.ui.widgets.notices import refusals_shown
from desktop_app.ui.widgets.rich import unmnemonic


def popup_menu(parent: QWidget) -> QMenu:
    """A menu that is shown once, and deleted when it closes."""
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return menu


def add_action(menu: QMenu, text: str, act: Callable[[], object], keys: str = "") -> QAction:
    owner: QWidget = menu
    while isinstance(owner, QMenu) and (parent := owner.parentWidget()):
        owner = parent

    def run() -> None:
        with refusals_shown(owner.window()):
            act()

    action = menu.addAction(text)
    action.setShortcut(keys)
    action.triggered.connect(run)
    return action


T = TypeVar("T")


def add_choices(menu: QMenu, labels: Mapping[T, Label], current: T, choose: Callable[[T], object]) -> None:
    group = QActionGroup(menu)
    for value, label in labels.items():
        action = menu.addAction(unmnemonic(label), partial(choose, value))
        action.setCheckable(True)
        action.setChecked(value == current)
        group.addAction(action)
