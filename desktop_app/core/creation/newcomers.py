"""What a new hero starts with, beside its figures: a name to draw, and an emblem."""

from collections.abc import Collection, Iterable
from random import Random

from desktop_app.core.base.resources import read_resource
from desktop_app.core.game import Game
from desktop_app.core.sheets.emblems import COLOURS, Emblem, emblem_of


def drawn_names(game: Game, taken: Collection[str], random: Random) -> list[str]:
    """The game's names in a random order, those that are taken last."""
    names: list[str] = read_resource(game.id, "names")
    return sorted(random.sample(names, len(names)), key=taken.__contains__)


def free_emblem(icon: str, others: Iterable[str]) -> Emblem:
    """In the colour that the fewest of these emblems have."""
    used = [emblem.colour for emblem in map(emblem_of, others) if emblem]
    return Emblem(icon, min(COLOURS, key=used.count))
