"""The other windows of a campaign, one of each kind and one for each encounter."""

from collections.abc import Container, Iterable
from functools import partial
from typing import TYPE_CHECKING, TypeVar, cast

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

from desktop_app.campaign import Campaign
from desktop_app.ui import settings
from desktop_app.ui.forms.links import Links
from desktop_app.ui.forms.saving import may_leave
from desktop_app.ui.players import players_screen
from desktop_app.ui.widgets.dialogs import accepted
from desktop_app.ui.widgets.focus import bring_forward
from desktop_app.ui.widgets.notices import refusals_shown
from desktop_app.ui.widgets.topics import topic_requests

if TYPE_CHECKING:
    from desktop_app.ui.game_window import GameWindow
    from desktop_app.ui.reference import ReferenceWindow
    from desktop_app.ui.tools.window import ToolsWindow

W = TypeVar("W", bound=QWidget)

_ENCOUNTER, _PLAYERS = "encounter", "players"
_OPEN_FIGHTS = "open_fights"


class OtherWindows(QObject):
    """Opens and keeps those windows. They have no parent: a child would always cover the main window."""

    def __init__(self, campaign: Campaign, main: QWidget) -> None:
        super().__init__(main)
        self._campaign, self._main = campaign, main
        self.windows: dict[tuple[str, str], QWidget] = {}  # by kind, and the encounter's id if it is one
        self._fights_noted: list[str] = []
        self._topics = topic_requests().asked.connect(self._show_topic)

    def show(self, kind: str, system: str, character: str = "") -> None:
        window = self._game_windows().get(kind) or self._adopt((kind, ""), self._new_window(kind))
        window.show_game(system)
        if kind == "tools":
            self.follow_character(character or None)
        bring_forward(window)

    def show_encounter(self, encounter_id: str) -> None:
        from desktop_app.ui.encounter.window import EncounterWindow

        key = _ENCOUNTER, encounter_id
        if key not in self.windows:
            window = self._adopt(key, EncounterWindow(self._campaign, encounter_id))
            window.encounter_wanted.connect(self.show_encounter)
            window.tools_wanted.connect(partial(self.show, "tools"))
        bring_forward(self.windows[key])

    def follow_character(self, character: str | None) -> None:
        if tools := self.windows.get(("tools", "")):
            cast("ToolsWindow", tools).show_character(character)

    def shown(self) -> list[tuple[str, str]]:
        """What `show_again` needs to bring these windows back."""
        players = [(_PLAYERS, "")] if players_screen(self._campaign).is_open else []
        return [*players, *((kind, key or self._game_windows()[kind].system) for kind, key in self.windows)]

    def show_again(self, shown: Iterable[tuple[str, str]]) -> None:
        for kind, subject in shown:
            if kind == _ENCOUNTER:
                self.show_encounter(subject)
            elif kind == _PLAYERS:
                players_screen(self._campaign).open()
            else:
                self.show(kind, subject)

    def encounters(self) -> list[str]:
        return [key for kind, key in self.windows if kind == _ENCOUNTER]

    def note_fights(self) -> None:
        """Record which fights are open, so that they come back after a crash."""
        if (fights := self.encounters()) != self._fights_noted:
            self._fights_noted = fights
            settings.write(_OPEN_FIGHTS, fights)

    def left_open(self) -> list[object]:
        """The ids of the fights that a crash left open."""
        return settings.read(_OPEN_FIGHTS, [])

    def reopen_fights(self, parent: QWidget, allowed: bool) -> None:
        """Reopen the fights that a crash left open. They are forgotten first, in case one caused it."""
        if left := self.left_open():
            settings.write(_OPEN_FIGHTS, [])
        for entry in self._campaign.encounters.listing() if left and allowed else ():
            if entry.id in left:
                with refusals_shown(parent):
                    self.show_encounter(entry.id)

    def close_encounters(self, keep: Container[str]) -> None:
        for (kind, key), window in list(self.windows.items()):
            if kind == _ENCOUNTER and key not in keep:
                window.close()

    def with_main(self) -> list[QWidget]:
        return [self._main, *self.windows.values()]

    def may_leave(self) -> bool:
        """Save the typing in every window, and ask about any that is refused. False to stay."""
        return may_leave(self._campaign, self.with_main())

    def close_all(self) -> None:
        players_screen(self._campaign).close()
        for window in list(self.windows.values()):
            window.close()

    def close_for_good(self) -> None:
        """The campaign is closing, and this may outlive it."""
        QObject.disconnect(self._topics)
        self.close_all()
        self.note_fights()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Close and isinstance(watched, QWidget):
            if not may_leave(self._campaign, [watched]):
                event.ignore()
                return True
            self.windows = {key: window for key, window in self.windows.items() if window is not watched}
            watched.deleteLater()
        return False

    def _game_windows(self) -> "dict[str, GameWindow]":
        return {kind: cast("GameWindow", window) for (kind, key), window in self.windows.items() if not key}

    def _new_window(self, kind: str) -> "GameWindow":
        """Each is imported when first wanted, so that the app starts fast."""
        match kind:
            case "library":
                from desktop_app.ui.library.window import LibraryWindow

                library = LibraryWindow(self._campaign)
                library.import_wanted.connect(partial(self._import, library))
                library.export_wanted.connect(partial(self._export, library))
                return library
            case "house_rules":
                from desktop_app.ui.house_rules import HouseRulesWindow

                return HouseRulesWindow(self._campaign)
            case "reference":
                from desktop_app.ui.reference import ReferenceWindow

                return ReferenceWindow(self._campaign)
        from desktop_app.ui.tools.window import ToolsWindow

        return ToolsWindow(self._campaign)

    def _adopt(self, key: tuple[str, str], window: W) -> W:
        self.windows[key] = window
        if links := Links.around(self._main):
            links.serve(window)
        window.installEventFilter(self)
        settings.remember_geometry(window, key[0])
        return window

    def _import(self, library: QWidget, system: str) -> None:
        from desktop_app.ui.importing.dialog import ask_import

        ask_import(library, self._campaign, system)

    def _export(self, library: QWidget, system: str, kind: str) -> None:
        from desktop_app.ui.exporting import ExportDialog

        accepted(ExportDialog(library, self._campaign, system, (), kind))

    def _show_topic(self, system: str, topic: str) -> None:
        self.show("reference", system)
        cast("ReferenceWindow", self.windows["reference", ""]).show_topic(topic)
