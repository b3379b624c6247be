"""Things to read, on screen or on paper. A game returns these, and never draws."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeAlias

from desktop_app.core.base.scores import Figure, Origin
from desktop_app.core.base.text import Label, Phrase, phrase

Cell: TypeAlias = Label | int | Figure


class Blank(NamedTuple):
    """A place to fill in on a blank sheet, which is a field of its PDF."""

    path: str  # in a character file; `*` counts the rows of a list
    label: Label
    row: int | None = None  # of its block; None for each of the rows or lines left for pencil
    column: int = 0
    names: str = ""  # if it holds the id of an item, the path of the list of such items


def down(group: str, labels: Mapping[str, Label], column: int = 0) -> tuple[Blank, ...]:
    """A blank in each row, for the figures of a group such as "stats"."""
    return tuple(
        Blank(f"{group}.{key}", label, row, column) for row, (key, label) in enumerate(labels.items())
    )


class Paragraph(NamedTuple):
    text: Label
    title: Label = ""  # in bold, at the start of the text
    origin: Origin = Origin.SOURCE
    aside: bool = False  # smaller and quieter


def house(text: Label) -> Paragraph:
    """A paragraph marked as our own rule, where the game's text has none."""
    return Paragraph(text, origin=Origin.HOUSE)


class Grid(NamedTuple):
    headings: tuple[Label, ...]  # may be empty
    rows: tuple[tuple[Cell, ...], ...]
    highlight: tuple[int, int] | None = None  # the row and column in play
    blank_rows: int = 0  # room for pencil
    origin: Origin = Origin.SOURCE
    blanks: tuple[Blank, ...] = ()


def to_fill(*wanted: Blank) -> Grid:
    """A table of labels, two to a row, each with its blank beside it."""
    blanks = [one._replace(row=place // 2, column=place % 2 * 2 + 1) for place, one in enumerate(wanted)]
    rows = (blanks[first : first + 2] for first in range(0, len(blanks), 2))
    cells = tuple(tuple(cell for blank in row for cell in (blank.label, "")) for row in rows)
    return Grid((), cells, blanks=tuple(blanks))


class Tiles(NamedTuple):
    """Large figures side by side, each under its label."""

    figures: tuple[Figure, ...]


class PipLine(NamedTuple):
    label: Label
    value: int
    top: int
    cap: int | None = None


class Pips(NamedTuple):
    lines: tuple[PipLine, ...]
    blanks: tuple[Blank, ...] = ()


class Track(NamedTuple):
    """Boxes to tick, in groups."""

    label: Label
    boxes: int
    ticked: int = 0
    group: int = 5


class Boxes(NamedTuple):
    """Large empty boxes, to lay dice on or to write in."""

    labels: tuple[Label, ...]
    blanks: tuple[Blank, ...] = ()  # A box is a row.


class Lines(NamedTuple):
    """Ruled lines for pencil."""

    amount: int
    blanks: tuple[Blank, ...] = ()


Block: TypeAlias = Paragraph | Grid | Tiles | Pips | Track | Boxes | Lines


class Panel(NamedTuple):
    """A titled part of a printed page."""

    title: Label
    blocks: tuple[Block, ...]
    wide: bool = False  # across the page; the others flow through two columns
    in_rules: bool = False  # its texts and tables say where they come from


def blanks_of(panels: Iterable[Panel]) -> list[Blank]:
    """All those of a blank sheet that has these panels."""
    blocks = (block for panel in panels for block in panel.blocks)
    own = (
        blank for block in blocks if isinstance(block, Grid | Pips | Boxes | Lines) for blank in block.blanks
    )
    return [NAME_BLANK, PLAYER_BLANK, PLAN_BLANK, *own, ITEMS_BLANK, NOTES_BLANK]


# Those that the page adds to every game's blank sheet.
NAME_BLANK, PLAYER_BLANK = Blank("name", phrase("Name")), Blank("player", phrase("Player"))
PLAN_BLANK = Blank("plan", phrase("Plan", "how a character fights"))
ITEMS_BLANK, NOTES_BLANK = Blank("items", phrase("Belongings")), Blank("notes", phrase("Notes"))


class Topic(NamedTuple):
    """An entry of the rules reference. Terms, fields and conditions point to it by its id."""

    id: str
    title: Label
    chapter: Label
    blocks: tuple[Block, ...]


def topics(
    titles: Mapping[str, Label], chapters: Mapping[Phrase, Mapping[str, tuple[Block, ...]]]
) -> tuple[Topic, ...]:
    return tuple(
        Topic(key, titles[key], chapter, blocks)
        for chapter, entries in chapters.items()
        for key, blocks in entries.items()
    )
