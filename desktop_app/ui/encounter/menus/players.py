"""The encounter's side of the players' screen: its menu, and the moves that it sends there."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from desktop_app.core.base.text import tr
from desktop_app.core.play.state import Change
from desktop_app.ui.encounter.session import Session
from desktop_app.ui.players import players_screen
from desktop_app.ui.players.menu import ScreenMenu
from desktop_app.ui.widgets.menus import add_action
from desktop_app.ui.widgets.rich import tooltip


class PlayersMenu(QObject):
    """The Players menu. `current` gives the id of the selected fighter."""

    def __init__(self, window: QWidget, session: Session, menu: QMenu, current: Callable[[], str]) -> None:
        super().__init__(window)
        self._session, self._current = session, current
        self.screen = screen = players_screen(session.campaign)
        self.toggle = add_action(menu, tr("Players' screen"), self._toggle, "F5")
        self.party = add_action(menu, tr("Show the party"), lambda: screen.show_party(session.game.id))
        self.portrait = add_action(menu, tr("Show this fighter's portrait"), self._show_portrait, "Shift+F5")
        self.shared = ScreenMenu(window, screen, menu)
        self.shared.blank.setShortcut("B")
        self.shared.displays.triggered.connect(self._show_fight)
        menu.addSeparator()
        self.by_itself = add_action(
            menu, tr("Tell the blows by itself"), lambda: screen.set_by_itself(not screen.by_itself)
        )
        self.by_itself.setCheckable(True)
        self.tell_all = add_action(menu, tr("Skip to the end"), screen.tell_all, "Shift+F7")
        self.tell = QAction(self)  # for a button that shows only while something waits to be told
        self.tell.setToolTip(tooltip(self.shared.next.text(), "F7"))
        self.tell.triggered.connect(screen.tell_next)
        session.moved.connect(self._follow)
        screen.changed.connect(self._refresh)
        self._refresh()

    def close(self) -> None:
        self.screen.leave(self._session)

    def _toggle(self) -> None:
        if self.screen.is_open and self.screen.source is self._session and not self.screen.sent:
            self.screen.close()
        else:
            self._show_fight()

    def _show_fight(self) -> None:
        self.screen.show_fight(self._session, self._session.game.id)

    def _show_portrait(self) -> None:
        if fighter := self._session.fight.fighters.get(self._current()):
            self.screen.show_portrait(fighter.name, fighter.sheet.portrait)

    def _follow(self, change: Change | None) -> None:
        self.screen.follow(self._session, self._session.game.id, change)

    def _refresh(self) -> None:
        untold = self.screen.untold
        self.by_itself.setChecked(self.screen.by_itself)
        self.tell.setText(tr("Tell ({amount})", amount=int(untold)))
        self.tell.setEnabled(bool(untold))
