"""Menu entries of which one is chosen."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from desktop_app.core.base.text import Label
from desktop_app.ui.widgets.rich import unmnemonic

T = TypeVar("T")


def add_choices(menu: QMenu, labels: Mapping[T, Label], current: T, choose: Callable[[T], object]) -> None:
    group = QActionGroup(menu)
    for value, label in labels.items():
        action = menu.addAction(unmnemonic(label), partial(choose, value))
        action.setCheckable(True)
        action.setChecked(value == current)
        group.addAction(action)
