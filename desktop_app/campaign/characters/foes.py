"""The foes that an encounter can draw on: the campaign's own, and the game's."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from desktop_app.campaign.characters.sheets import Characters
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import fold, language, natural_key
from desktop_app.core.game import Game
from desktop_app.core.sheets.character import Character
from desktop_app.core.shipped.samples import bestiary
from desktop_app.systems import load_game


class Foe(NamedTuple):
    name: str
    tags: tuple[str, ...]
    search: str  # its name and tags, folded
    source: str | Character  # its id in the campaign, or the game's sheet
    read: Callable[[], Character | None]  # None if its sheet can't be read


@cache
def _game_foes(system: str, _language: str) -> tuple[Character, ...]:
    return tuple(bestiary(load_game(system)).values())


def foes_on_offer(characters: Characters, game: Game) -> list[Foe]:
    """By name. One of the campaign's stands in for the game's of the same name."""

    def read(source: str | Character) -> Character | None:
        try:
            return characters.get(source) if isinstance(source, str) else source
        except Refusal:
            return None

    entries = [one for one in characters.listing(game.id) if one.role == "foe" and not one.unreadable]
    foes = [Foe(one.name, one.tags, one.search, one.id, partial(read, one.id)) for one in entries]
    taken = {fold(foe.name) for foe in foes}
    foes += (
        Foe(sheet.name, sheet.tags, fold(" ".join((sheet.name, *sheet.tags))), sheet, partial(read, sheet))
        for sheet in _game_foes(game.id, language())
        if fold(sheet.name) not in taken
    )
    return sorted(foes, key=lambda foe: natural_key(foe.name))
