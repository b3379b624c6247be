"""The foes that ship with a game. All are house material."""

from desktop_app.core.character import Character
from desktop_app.core.game import Game
from desktop_app.core.resources import read_resource
from desktop_app.core.validation import parse


def bestiary(game: Game) -> dict[str, Character]:
    """By id, from the weakest to the strongest, in the user's language. `gm_notes` says how each fights."""
    return {
        key: parse(game.sheets.model, {**entry, "role": "foe"})
        for key, entry in read_resource(game.id, "bestiary").items()
    }
