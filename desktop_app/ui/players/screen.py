"""What a campaign's players' screen shows, and at what pace."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication, QScreen

from desktop_app.campaign import Campaign, Report
from desktop_app.core.play.state import Change
from desktop_app.core.play.telling import Telling
from desktop_app.ui import settings
from desktop_app.ui.widgets.timers import single_shot

if TYPE_CHECKING:
    from desktop_app.ui.players.views import Source
    from desktop_app.ui.players.window import PlayersWindow

_DISPLAY, _BY_ITSELF = "players/display", "players/by_itself"
_PACE = 2000  # ms for a line to be read
_DELAY = 30  # ms; long enough for the GM's keystroke to be painted first


class PlayersScreen(QObject):
    """It shows a fight or else the party, under any text or portrait that the GM has sent."""

    changed = Signal()  # for the GM's menus
    unplugged = Signal()

    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self._campaign, self._system = campaign, ""
        self._window: PlayersWindow | None = None
        self._fight: tuple[Source, Telling] | None = None
        self.sent: Literal["", "text", "portrait"] = ""
        self.is_blank, self.by_itself = False, settings.read(_BY_ITSELF, True)
        self._pace = single_shot(self, self._tell, _PACE)
        self._later = single_shot(self, self.refresh, _DELAY)
        campaign.listen(self._follow_campaign)

    @property
    def window(self) -> PlayersWindow:
        if self._window is None:
            from desktop_app.ui.players.window import PlayersWindow

            self._window = window = PlayersWindow()
            window.next_wanted.connect(self.tell_next)
            window.blank_wanted.connect(lambda: self.set_blank(not self.is_blank))
            window.hidden.connect(self._later.start)
            window.unplugged.connect(self.unplugged)
        return self._window

    @property
    def is_open(self) -> bool:
        return self._window is not None and self._window.isVisible()

    @property
    def source(self) -> Source | None:
        return self._fight[0] if self._fight else None

    @property
    def untold(self) -> int:
        """How many times `tell_next` has something more to show."""
        if not self.is_open:
            return 0
        if self.sent == "text":
            return len(self.window.text.leaves) - self.window.text.leaf - 1
        return len(self._fight[1].waiting) or self._fight[1].is_behind if self._fight else 0

    def open(self) -> None:
        """On the display chosen last if it is still plugged in, and else in a window."""
        if not self.is_open:
            name = settings.read(_DISPLAY, "")
            displays = (one for one in QGuiApplication.screens() if name and one.name() == name)
            self.window.show_on(next(displays, None))
        self.refresh()

    def move_to(self, display: QScreen | None) -> None:
        settings.write(_DISPLAY, display.name() if display else "")
        self.window.show_on(display)
        self.refresh()

    def close(self) -> None:
        if self._window:
            self._window.close()
        self.sent = ""
        self.refresh()

    def show_text(self, title: str, text: str) -> None:
        self.window.text.show_text(title, text)
        self.sent, self.is_blank = "text", False
        self.open()

    def show_portrait(self, name: str, portrait: str) -> None:
        """The portrait is in base64, as on a sheet. Without one, the name's initial stands in."""
        self.window.portrait.show_portrait(name, portrait)
        self.sent, self.is_blank = "portrait", False
        self.open()

    def show_party(self, system: str = "") -> None:
        """The players of this game; by default, of the last one shown."""
        self._system, self._fight, self.sent = system or self._system, None, ""
        self.open()

    def show_fight(self, source: Source, system: str) -> None:
        if source is not self.source:
            self._fight = source, Telling(source.play)
        self._system, self.sent = system, ""
        self.open()

    def take_back(self) -> None:
        """Remove the text or the portrait."""
        self.sent = ""
        self.refresh()

    def follow(self, source: Source, system: str, change: Change | None) -> None:
        """Take in an encounter's move. One that is only being prepared never takes the screen by itself."""
        if not self.is_open:
            self._fight = None
            return
        played = [step for step in change.steps if step.after.begun or step.before.begun] if change else []
        if source is not self.source and played:
            self._fight = source, Telling(source.play._replace(logged=played[0].logged))
            self._system = system
        if self._fight and source is self.source:
            telling = self._fight[1]
            was_behind = telling.is_behind and (telling.waiting or self._pace.isActive())
            telling.follow(source.play, change)
            if played:
                self.sent = ""
            if (
                telling.waiting
                and not was_behind
                and (self._runs or (len(telling.waiting) == 1 and not self.is_blank))
            ):
                self._tell()
            self._later.start()

    def leave(self, source: Source) -> None:
        """An encounter's window has closed."""
        if source is self.source:
            self._fight = None
            self._later.start()

    def tell_next(self) -> None:
        if self.sent == "text":
            self.window.text.turn_to(self.window.text.leaf + 1)
            self.refresh()
        else:
            self.sent = ""
            self._tell()

    def tell_all(self) -> None:
        if self._fight:
            self._fight[1].catch_up()
        self.refresh()

    def set_blank(self, blank: bool) -> None:
        self.is_blank = blank
        self.refresh()

    def set_by_itself(self, by_itself: bool) -> None:
        self.by_itself = by_itself
        settings.write(_BY_ITSELF, by_itself)
        self.refresh()

    def refresh(self) -> None:
        self._later.stop()
        if self.is_open:
            from desktop_app.ui.game_widgets.token import side_inks
            from desktop_app.ui.players.views import fight_view, party_view

            window = self.window
            pages = {"": window.fight, "text": window.text, "portrait": window.portrait}
            view = fight_view(*self._fight) if self._fight else party_view(self._campaign, self._system)
            window.fight.show_view(view, side_inks(view.melee.members))
            window.pages.setCurrentWidget(window.black if self.is_blank else pages[self.sent])
        if not (self._runs and self.untold):
            self._pace.stop()
        elif not self._pace.isActive():
            self._pace.start()
        self.changed.emit()

    def discard(self) -> None:
        self._campaign.unlisten(self._follow_campaign)
        self._fight = None
        self.close()
        self._later.stop()
        if self._window:
            self._window.deleteLater()
            self._window = None

    @property
    def _runs(self) -> bool:
        """The telling waits while the players can't see it."""
        return self.by_itself and not (self.is_blank or self.sent)

    def _tell(self) -> None:
        self._pace.stop()
        if self._fight:
            self._fight[1].tell_next()
        self._later.start()

    def _follow_campaign(self, report: Report) -> None:
        if self.is_open and not self._fight and (report.characters or report.settings or report.everything):
            self._later.start()


_SCREENS: dict[Campaign, PlayersScreen] = {}


def players_screen(campaign: Campaign) -> PlayersScreen:
    """The campaign's one screen. It has no window until something is shown on it."""
    if campaign not in _SCREENS:
        _SCREENS[campaign] = PlayersScreen(campaign)
    return _SCREENS[campaign]


def close_players_screen(campaign: Campaign) -> None:
    """Before the campaign closes."""
    if screen := _SCREENS.pop(campaign, None):
        screen.discard()
