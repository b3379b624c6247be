"""The heroes that a game offers to start from, and the three foes that a hero is tried against."""

from functools import cache
from typing import Any, NamedTuple

from desktop_app.core.base.resources import read_resource
from desktop_app.core.base.text import fold, spellings
from desktop_app.core.base.validation import parse
from desktop_app.core.game import Game
from desktop_app.core.sheets.character import Character
from desktop_app.core.sheets.gear import gear_in_use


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
    """The one that its concept names, in either language; or else one with the same gear and plan."""
    for key, entry in _entries(game).items():
        if fold(sheet.concept) in _names(game.id)[key]:
            return _archetype(game, entry)
    alike = (one for one in archetypes(game).values() if _way(one.sheet) == _way(sheet))
    return next(alike, None) if sheet.plan and gear_in_use(sheet) else None


def _way(sheet: Character) -> object:
    return sheet.plan, [item.id for item in gear_in_use(sheet).values()]


@cache
def _names(system: str) -> dict[str, set[str]]:
    heroes = read_resource(system, "archetypes", spellings)["heroes"]
    return {key: entry["sheet"]["name"] for key, entry in heroes.items()}


def archetype_talents(game: Game) -> set[str]:
    """The names of those that any archetype starts with, folded, in each language."""
    heroes = read_resource(game.id, "archetypes", spellings)["heroes"].values()
    talents = (one for entry in heroes for one in entry["sheet"].get(game.guide.talents.key, ()))
    return {spelling for one in talents for spelling in one["name"]}


def _entries(game: Game) -> dict[str, Any]:
    return dict(read_resource(game.id, "archetypes")["heroes"])


def _archetype(game: Game, entry: dict[str, Any]) -> Archetype:
    sheet = parse(game.sheets.model, {**entry["sheet"], "concept": entry["sheet"]["name"]})
    return Archetype(**entry | {"sheet": sheet})


def sparring_foes(game: Game) -> tuple[Character, ...]:
    """The game's own three, which ask different things of a hero."""
    foes = read_resource(game.id, "archetypes")["sparring"]
    return tuple(parse(game.sheets.model, {**foe, "role": "foe"}) for foe in foes)
