"""Which rows look different after a move. Refreshing only those keeps a keystroke quick."""

from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from desktop_app.core.play.state import Preview

# What any row may depend on, beside its own turn and dice.
_shared = attrgetter(
    "fighters", "declarations", "scene", "rules", "round", "ended", "begun", "entering", "played", "overruled"
)


class RowChanges(NamedTuple):
    roster: bool = False  # someone has come, gone or changed sides
    rows: Sequence[str] = ()
    dice: Sequence[str] = ()


def row_changes(before: Preview, after: Preview) -> RowChanges:
    old, new = before.fight, after.fight
    if _shared(old) != _shared(new):
        sides = ([(one.id, one.side) for one in fight.fighters.values()] for fight in (old, new))
        return RowChanges(roster=next(sides) != next(sides), rows=list(new.fighters))
    rows = [key for key in new.fighters if old.turns.get(key) != new.turns.get(key)]
    return RowChanges(
        rows=rows, dice=[key for key in new.fighters if before.dice.get(key) != after.dice.get(key)]
    )
