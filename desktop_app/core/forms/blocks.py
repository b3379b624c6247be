"""Things to read, on screen or on paper. A game returns these, and never draws."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from desktop_app.core.base.scores import Figure, Origin
from desktop_app.core.base.text import Label, Phrase

Cell: TypeAlias = Label | int | Figure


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


class Track(NamedTuple):
    """Boxes to tick, in groups."""

    label: Label
    boxes: int
    ticked: int = 0
    group: int = 5


class Boxes(NamedTuple):
    """Large empty boxes, to lay dice on or to write in."""

    labels: tuple[Label, ...]


class Lines(NamedTuple):
    """Ruled lines for pencil."""

    amount: int


Block: TypeAlias = Paragraph | Grid | Tiles | Pips | Track | Boxes | Lines


class Panel(NamedTuple):
    """A titled part of a printed page."""

    title: Label
    blocks: tuple[Block, ...]
    wide: bool = False  # across the page; the others flow through two columns
    in_rules: bool = False  # its texts and tables say where they come from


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
