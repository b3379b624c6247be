"""The rule systems, one package a game, each imported when it is first needed."""

from functools import cache
from importlib import import_module

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.validation import unknown
from desktop_app.core.game import Game

_PACKAGES = {
    "3d10": "three_d10",
    "bloodlust": "bloodlust",
    "escapades": "escapades",
    "ethorydwen": "ethorydwen",
    "indecises": "indecises",
}
# For lists, which should not have to import a game to name it.
SHORT_TITLES = {
    "3d10": "3d10",
    "bloodlust": "Bloodlust",
    "escapades": "Escapades",
    "ethorydwen": "Ethorydwen",
    "indecises": "Terres Indécises",
}
SYSTEMS = tuple(_PACKAGES)
MAIN_SYSTEM = SYSTEMS[0]


def game_title(system: str) -> str:
    """A game that this program does not know goes by its id."""
    return SHORT_TITLES.get(system, system)


@cache
def load_game(system: str) -> Game:
    if system not in _PACKAGES:
        raise Refusal(unknown(system, SYSTEMS), "system")
    game: Game = import_module(f"{__name__}.{_PACKAGES[system]}").GAME
    return game
