"""The heroes that a game offers to start from, and the three foes that a hero is tried against."""

from typing import NamedTuple

from desktop_app.core.base.resources import read_resource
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
    return {
        key: Archetype(**entry | {"sheet": parse(game.sheets.model, entry["sheet"])})
        for key, entry in read_resource(game.id, "archetypes")["heroes"].items()
    }


def sparring_foes(game: Game) -> tuple[Character, ...]:
    """The game's own three, which ask different things of a hero."""
    foes = read_resource(game.id, "archetypes")["sparring"]
    return tuple(parse(game.sheets.model, {**foe, "role": "foe"}) for foe in foes)
