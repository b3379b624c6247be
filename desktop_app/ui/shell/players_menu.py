"""The main window's menu for the players' screen."""

from PySide6.QtWidgets import QMenu, QWidget

from desktop_app.campaign import Campaign, RosterEntry
from desktop_app.core.base.text import tr
from desktop_app.ui.players import players_screen
from desktop_app.ui.players.menu import ScreenMenu
from desktop_app.ui.roster.panel import RosterPanel
from desktop_app.ui.widgets.notices import refusals_shown


def fill_players_menu(menu: QMenu, window: QWidget, campaign: Campaign, roster: RosterPanel) -> None:
    screen = players_screen(campaign)

    def chosen() -> RosterEntry | None:
        return next((one for one in roster.chosen if isinstance(one, RosterEntry)), None)

    def show_party() -> None:
        screen.show_party(roster.likely_system)

    def show_portrait() -> None:
        if entry := chosen():
            with refusals_shown(window):
                screen.show_portrait(entry.name, campaign.characters.get(entry.id).portrait)

    toggle = menu.addAction(tr("Players' screen"), lambda: screen.close() if screen.is_open else show_party())
    toggle.setShortcut("F5")
    menu.addAction(tr("Show the party"), show_party)
    menu.addAction(tr("Show this character's portrait"), show_portrait).setShortcut("Shift+F5")
    ScreenMenu(window, screen, menu)
