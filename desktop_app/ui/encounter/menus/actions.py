"""Menu items whose refusals are shown to the GM."""

from collections.abc import Callable

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from desktop_app.ui.widgets.notices import refusals_shown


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
