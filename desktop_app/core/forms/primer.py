"""What a game tells a player who makes a hero on paper. The kit adds the budget, the ranges and the gear."""

from collections.abc import Callable
from typing import Any, NamedTuple

from desktop_app.core.base.text import Label
from desktop_app.core.forms.blocks import Block, Cell, Panel


class Cost(NamedTuple):
    bound: str  # the key of its range in the game's `Creation`; empty if it has none
    start: Cell
    points: int
    unit: Label  # what these points buy, such as "+1"
    label: Label = ""  # if it is not its range's
    refunds: bool = False  # whether going below the start gives points back


class Primer(NamedTuple):
    costs: tuple[Cost, ...]
    sums: tuple[Block, ...]  # how to work out the rest of the sheet
    first: tuple[Block, ...] = ()  # what is chosen or rolled before any point is spent
    limits: tuple[Block, ...] = ()  # beyond the ranges
    tables: tuple[Panel, ...] = ()
    # From a hero, the starting figures that are not a new sheet's. A form's empty fields stand for them.
    starts: Callable[[Any], dict[str, Any]] = lambda _hero: {}
