"""Opening, placing and blanking the players' screen."""

from functools import partial

from PySide6.QtGui import QAction, QGuiApplication, QScreen
from PySide6.QtWidgets import QMenu, QWidget

from desktop_app.core.text import tr
from desktop_app.ui import settings
from desktop_app.ui.encounter.actions import add_action
from desktop_app.ui.encounter.players_screen import PlayersScreen
from desktop_app.ui.encounter.session import Session

_DISPLAY = "players/display"


class PlayersMenu:
    """Adds its actions to a menu of the GM's window."""

    def __init__(self, window: QWidget, session: Session, menu: QMenu) -> None:
        self._window = window
        self.screen = PlayersScreen(session)
        settings.remember_geometry(self.screen, "players")
        self.toggle = add_action(menu, tr("Players' screen"), self._toggle, "F5")
        self._displays = menu.addMenu(tr("Show the players' screen"))
        self._displays.aboutToShow.connect(self._list_displays)
        self.blank: QAction = add_action(
            menu, tr("Blank the players' screen"), lambda: self.screen.set_blank(self.blank.isChecked()), "B"
        )
        self.blank.setCheckable(True)
        self.screen.blanked.connect(self.blank.setChecked)

    def close(self) -> None:
        self.screen.close()
        self.screen.deleteLater()

    def _toggle(self) -> None:
        """On the display chosen last if it is still plugged in, and else in a window."""
        if self.screen.isVisible():
            self.screen.close()
            return
        name = settings.read(_DISPLAY, "")
        self._show(next((one for one in QGuiApplication.screens() if name and one.name() == name), None))

    def _choose(self, display: QScreen | None) -> None:
        settings.write(_DISPLAY, display.name() if display else "")
        self._show(display)

    def _show(self, display: QScreen | None) -> None:
        self.screen.show_on(display)
        if self.screen.screen() is not self._window.screen():
            self._window.activateWindow()

    def _list_displays(self) -> None:
        self._displays.clear()
        add_action(self._displays, tr("In a window"), partial(self._choose, None))
        for number, display in enumerate(QGuiApplication.screens(), 1):
            size = f"{display.size().width()} × {display.size().height()}"
            text = tr("Full screen on display {number} ({size})", number=number, size=size)
            add_action(self._displays, text, partial(self._choose, display))
