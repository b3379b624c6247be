"""The foes that ship with a game. All are house material."""

from collections.abc import Iterable

from desktop_app.core.base.resources import read_resource
from desktop_app.core.base.validation import parse
from desktop_app.core.game import Game
from desktop_app.core.sheets.character import Character


def bestiary(game: Game, ids: Iterable[str] | None = None) -> dict[str, Character]:
    """These foes, or all, the weakest first, in the user's language. `gm_notes` says how each fights."""
    entries = read_resource(game.id, "bestiary")
    return {
        key: parse(game.sheets.model, {**entries[key], "role": "foe"})
        for key in (entries if ids is None else ids)
    }
