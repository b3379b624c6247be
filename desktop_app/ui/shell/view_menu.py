"""The choices of theme, text size and language."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from desktop_app.core.text import language, tr
from desktop_app.translation import LANGUAGES
from desktop_app.ui.shell.host import Host
from desktop_app.ui.theme import TEXT_SIZES, Appearance

T = TypeVar("T")


def fill_view_menu(menu: QMenu, host: Host) -> None:
    themes = {
        Appearance.SYSTEM: tr("Like the system"),
        Appearance.LIGHT: tr("Light", "theme"),
        Appearance.DARK: tr("Dark", "theme"),
    }
    _offer(menu.addMenu(tr("Theme")), themes, host.appearance, host.set_appearance)
    sizes = {size: tr("{amount}%", amount=size) for size in TEXT_SIZES}
    _offer(menu.addMenu(tr("Text size")), sizes, host.text_size, host.set_text_size)
    _offer(menu.addMenu(tr("Language")), LANGUAGES, language(), host.set_language)


def _offer(menu: QMenu, labels: Mapping[T, str], current: T, choose: Callable[[T], None]) -> None:
    group = QActionGroup(menu)
    for value, label in labels.items():
        action = group.addAction(menu.addAction(label, partial(choose, value)))
        action.setCheckable(True)
        action.setChecked(value == current)
