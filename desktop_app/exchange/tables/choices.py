"""What the GM may decide about an import, on the command line or in the preview."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from desktop_app.core.base.text import Label
from desktop_app.exchange.tables.grid import Grid, column_letters
from desktop_app.systems import MAIN_SYSTEM

NOTES, SKIP = "notes", "skip"  # what a column may be read as, beside a key


@dataclass(frozen=True)
class Table:
    """A table as it was found, before anything is made of it."""

    source: int  # which of the import's files it is in
    place: tuple[Label, ...]  # its file, and its worksheet
    title: str  # of its worksheet, or else of its file
    grid: Grid

    @property
    def key(self) -> tuple[int, str, int]:
        """What identifies this table, the same each time that the files are read."""
        return self.source, self.title, self.grid.headings.number

    def column_name(self, index: int) -> str:
        """What a choice calls a column: its heading, with its letter if that is empty or repeated."""
        headings = self.grid.headings.cells
        alone = headings[index] and headings.index(headings[index]) == index
        return headings[index] if alone else f"{headings[index]}#{column_letters(index)}"


@dataclass(frozen=True)
class TableChoices:
    """Choices for one table. What is left empty is worked out from the table."""

    system: str = ""
    holds: str = ""  # "characters", or a kind of item
    role: str = ""  # of every new character
    columns: Mapping[str, str] = field(default_factory=dict)  # by `Table.column_name`
    rows_left_out: frozenset[int] = frozenset()
    left_out: bool = False


@dataclass(frozen=True, kw_only=True)
class Options:
    """Choices for the whole import."""

    system: str = ""  # of the files that don't say
    usual_system: str = MAIN_SYSTEM  # failing that, unless the headings are clearly another game's
    role: str = ""  # of the rows that have none
    file_role: str = ""  # of every new character that has a file of its own
    columns: Mapping[str, str] = field(default_factory=dict)  # by heading
    encoding: str = ""  # of the text files that are not Unicode
    update: bool = False
    strict: bool = False
    skip_faulty_rows: bool = False
    choices: Callable[[Table], TableChoices] = lambda _table: TableChoices()
