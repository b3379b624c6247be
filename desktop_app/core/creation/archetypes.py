"""The heroes that a game offers to start from, and the three foes that a hero is tried against."""

from typing import Any, NamedTuple

from desktop_app.core.base.resources import read_resource
from desktop_app.core.base.text import fold
from desktop_app.core.base.validation import parse
from desktop_app.core.game import Game
from desktop_app.core.sheets.character import Character


class Archetype(NamedTuple):
    sheet: Character  # named after the archetype, with its plan
    emblem: str  # the name of a Lucide icon
    who: str
    how: str  # to play it
    good_at: str
    bad_at: str
    melee: bool = True  # whether it is made to win duels


def archetypes(game: Game) -> dict[str, Archetype]:
    """In the user's language. Each spends the whole of the game's own budget, within its limits."""
    return {key: _archetype(game, entry) for key, entry in _entries(game).items()}


def archetype_of(game: Game, sheet: Character) -> Archetype | None:
    """The one that its concept names."""
    named = (one for one in _entries(game).values() if fold(one["sheet"]["name"]) == fold(sheet.concept))
    return next((_archetype(game, entry) for entry in named), None) if sheet.concept else None


def _entries(game: Game) -> dict[str, Any]:
    return dict(read_resource(game.id, "archetypes")["heroes"])


def _archetype(game: Game, entry: dict[str, Any]) -> Archetype:
    sheet = parse(game.sheets.model, {**entry["sheet"], "concept": entry["sheet"]["name"]})
    return Archetype(**entry | {"sheet": sheet})


def sparring_foes(game: Game) -> tuple[Character, ...]:
    """The game's own three, which ask different things of a hero."""
    foes = read_resource(game.id, "archetypes")["sparring"]
    return tuple(parse(game.sheets.model, {**foe, "role": "foe"}) for foe in foes)
