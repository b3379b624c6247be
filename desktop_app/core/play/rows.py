"""The board's rows without Qt: which are selected, and which look different after a move."""

from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from desktop_app.core.play.state import Preview


class Selection:
    """One current row, which has the keyboard, and any others that were selected with it."""

    def __init__(self) -> None:
        self.current = ""
        self.several: list[str] = []  # empty unless there are two or more
        self._anchor = ""  # where a range starts

    def around(self, fighter_id: str) -> list[str]:
        """Those whom a command on this fighter is for."""
        return list(self.several) if fighter_id in self.several else [fighter_id]

    def visit(self, fighter_id: str) -> None:
        """Make a row current. The others stay selected only if it is one of them."""
        self.current = fighter_id
        if fighter_id not in self.several:
            self.select([fighter_id])

    def select(self, fighter_ids: Sequence[str]) -> None:
        self.several = list(fighter_ids) if len(fighter_ids) > 1 else []
        if fighter_ids and self.current not in fighter_ids:
            self.current = fighter_ids[-1]
        if not self.several:
            self._anchor = self.current

    def toggle(self, fighter_id: str) -> None:
        chosen = self.around(self.current)
        if fighter_id in chosen:
            self.select([key for key in chosen if key != fighter_id])
        else:
            self.current = fighter_id
            self.select([*chosen, fighter_id])

    def extend(self, fighter_id: str, order: Sequence[str]) -> None:
        """Select from where the range started to this row, among the rows in this order."""
        first, last = sorted(
            order.index(key if key in order else fighter_id) for key in (self._anchor, fighter_id)
        )
        self.current = fighter_id
        self.select(order[first : last + 1])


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
