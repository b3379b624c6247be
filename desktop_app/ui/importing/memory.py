"""The choices made for a table, remembered on this computer for the next one with its headings."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Literal

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.validation import Model, parse
from desktop_app.exchange.tables.choices import Table, TableChoices
from desktop_app.exchange.vocabulary import bare
from desktop_app.systems import SYSTEMS
from desktop_app.ui import settings

_KEY = "import/tables"
_MOST_TABLES = 50
_ALIKE = 0.6  # the share of their headings that two tables must have in common


class Remembered(Model):
    headings: frozenset[str]  # bare
    title: str
    system: str
    holds: str
    role: Literal["", "player", "foe"]
    columns: dict[str, str]  # by bare heading


def load() -> list[Remembered]:
    """The latest first."""
    with suppress(Refusal):
        return parse(list[Remembered], settings.read(_KEY, []))
    return []


def recall(memory: Sequence[Remembered], table: Table) -> TableChoices:
    """The choices made for the most similar table, if one is similar enough."""
    headings = _headings(table)

    def likeness(one: Remembered) -> float:
        return len(headings & one.headings) / max(1, len(headings | one.headings))

    best = max(memory, key=lambda one: (likeness(one), one.title == table.title), default=None)
    if best is None or likeness(best) < _ALIKE or best.system not in ("", *SYSTEMS):
        return TableChoices()
    names = map(table.column_name, range(len(table.grid.headings.cells)))
    columns = {name: best.columns[bare(name)] for name in names if bare(name) in best.columns}
    return TableChoices(best.system, best.holds, best.role, columns)


def remember(chosen: Iterable[tuple[Table, TableChoices]]) -> None:
    memory = load()
    for table, choices in chosen:
        new = Remembered.model_validate(
            {
                "headings": _headings(table),
                "title": table.title,
                "system": choices.system,
                "holds": choices.holds,
                "role": choices.role,
                "columns": {bare(name): key for name, key in choices.columns.items()},
            }
        )
        if new.headings:
            memory = [new, *(one for one in memory if (one.headings, one.title) != (new.headings, new.title))]
    settings.write(_KEY, [one.model_dump(mode="json") for one in memory[:_MOST_TABLES]])


def _headings(table: Table) -> frozenset[str]:
    return frozenset(bare(heading) for heading in table.grid.headings.cells if heading)
