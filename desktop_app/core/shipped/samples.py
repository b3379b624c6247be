"""What ships with a game: its foes, which are all house material, its sample heroes and a ready encounter."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from desktop_app.core.base.resources import read_resource
from desktop_app.core.base.validation import parse
from desktop_app.core.fight.recruits import Recruit
from desktop_app.core.game import Game
from desktop_app.core.sheets.character import Character


def bestiary(game: Game, ids: Iterable[str] | None = None) -> dict[str, Character]:
    """These foes, or all, the weakest first, in the user's language. `gm_notes` says how each fights."""
    entries = read_resource(game.id, "bestiary")
    return {
        key: parse(game.sheets.model, {**entries[key], "role": "foe"})
        for key in (entries if ids is None else ids)
    }


class SampleEncounter(NamedTuple):
    name: str
    fighters: tuple[Recruit, ...]
    scene: dict[str, Any]


def sample_characters(game: Game) -> dict[str, Character]:
    """The heroes, then a few foes of the bestiary."""
    samples = read_resource(game.id, "samples")
    heroes = {key: parse(game.sheets.model, sheet) for key, sheet in samples["characters"].items()}
    return heroes | bestiary(game, samples["foes"])


def sample_encounters(game: Game) -> tuple[SampleEncounter, ...]:
    return parse(tuple[SampleEncounter, ...], read_resource(game.id, "samples")["encounters"])
