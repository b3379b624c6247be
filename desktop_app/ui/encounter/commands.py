"""What the encounter window's menus do, beyond the fight's own moves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication, QScreen

from desktop_app.core.fight.rulings import End, Refresh
from desktop_app.core.files import write_file
from desktop_app.core.text import tr
from desktop_app.exchange.exporting import file_name
from desktop_app.exchange.log_text import markdown
from desktop_app.ui import settings
from desktop_app.ui.encounter.players_screen import PlayersScreen
from desktop_app.ui.widgets.dialogs import choose_target
from desktop_app.ui.widgets.notices import notify

if TYPE_CHECKING:
    from desktop_app.ui.encounter.window import EncounterWindow
    from desktop_app.ui.forecast import ForecastWindow

_DISPLAY = "players/display"


class Commands:
    def __init__(self, window: EncounterWindow) -> None:
        self._window, self._session = window, window.session
        self.players = PlayersScreen(window.session)
        self.forecast: ForecastWindow | None = None
        settings.remember_geometry(self.players, "players")

    def close(self) -> None:
        for companion in (self.players, self.forecast):
            if companion:
                companion.close()
                companion.deleteLater()

    def undo(self) -> None:
        if step := self._session.campaign.undo(self._session.id):
            self._stepped(tr("Undone: {step}", step=step))

    def redo(self) -> None:
        if step := self._session.campaign.redo(self._session.id):
            self._stepped(tr("Redone: {step}", step=step))

    def end(self) -> None:
        self._session.rule(End(over=not self._session.fight.ended))

    def restart(self) -> None:
        self._session.campaign.encounters.restart(self._session.id)
        notify(self._window, tr("Back to before the first die."), (tr("Undo"), self.undo))
        self._window.board.focus_first()

    def copy(self) -> None:
        self._window.encounter_wanted.emit(self._session.campaign.encounters.copy(self._session.id))

    def refresh_sheets(self) -> None:
        if sheets := self._session.campaign.encounters.stale_sheets(self._session.id):
            self._session.rule(Refresh(sheets=sheets))

    def show_tools(self) -> None:
        fighter = self._session.fight.fighters.get(self._window.board.current)
        self._window.tools_wanted.emit(self._session.game.id, fighter.character if fighter else "")

    def print(self) -> None:
        from desktop_app.ui.printing import print_encounter

        print_encounter(self._window, self._session.campaign, self._session.id)

    def export_log(self, *, secrets: bool) -> None:
        session, name = self._session, self._session.encounter.name
        if path := choose_target(
            self._window, tr("Export the log"), tr("Markdown (*.md)"), file_name(name, ".md")
        ):
            write_file(
                path, markdown(name, session.campaign.encounters.log(session.id), secrets=secrets).encode()
            )
            notify(self._window, tr("The log is in {file}.", file=path.name))

    def show_forecast(self) -> None:
        from desktop_app.ui.forecast import ForecastWindow

        if self.forecast is None:
            self.forecast = ForecastWindow(self._window)
            self._session.changed.connect(self._feed_forecast)
        self._feed_forecast()
        self.forecast.show()
        self.forecast.raise_()

    def toggle_players(self) -> None:
        """On the display chosen last if it is still plugged in, and else in a window."""
        if self.players.isVisible():
            self.players.close()
            return
        name = settings.read(_DISPLAY, "")
        self.players.show_on(
            next((screen for screen in QGuiApplication.screens() if name and screen.name() == name), None)
        )
        self._keep_keyboard()

    def show_players_on(self, screen: QScreen | None) -> None:
        settings.write(_DISPLAY, screen.name() if screen else "")
        self.players.show_on(screen)
        self._keep_keyboard()

    def _keep_keyboard(self) -> None:
        if self.players.screen() is not self._window.screen():
            self._window.activateWindow()

    def _feed_forecast(self) -> None:
        if self.forecast:
            self.forecast.set_fight(self._session.game, self._session.fight)

    def _stepped(self, text: str) -> None:
        notify(self._window, text)
        if self._session.waiting():
            self._window.board.focus_first()
