"""The players' screen: a campaign's window for a TV or a projector."""

from desktop_app.ui.players.screen import PlayersScreen, close_players_screen, players_screen

__all__ = ["PlayersScreen", "close_players_screen", "players_screen"]
