"""A game's blocks as lines for a terminal."""

from collections.abc import Iterable, Iterator, Sequence

from desktop_app.core.base.scores import ORIGIN_NAMES
from desktop_app.core.base.text import labelled, render
from desktop_app.core.forms.blocks import Block, Grid, Paragraph, Pips, Tiles, Track
from desktop_app.exchange.log_text import explained


def block_lines(blocks: Iterable[Block]) -> Iterator[str]:
    for block in blocks:
        match block:
            case Paragraph(text, title, origin):
                line = str(labelled(title, text)) if title else str(text)
                yield f"{line} [{ORIGIN_NAMES[origin]}]" if origin.is_marked() else line
            case Tiles(figures):
                yield from map(explained, figures)
            case Grid(headings, rows):
                yield from aligned([row for row in (headings, *rows) if row])
            case Pips(lines):
                yield from aligned([(line.label, line.value) for line in lines])
            case Track(label, boxes, ticked):
                yield f"{label} {ticked}/{boxes}"


def aligned(rows: Sequence[Sequence[object]]) -> Iterator[str]:
    cells = [[render(cell) for cell in row] for row in rows]
    widths = [
        max(len(row[column]) for row in cells if column < len(row))
        for column in range(max(map(len, cells), default=0))
    ]
    for row in cells:
        yield "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=False)).rstrip()


def titled(title: str, rows: Sequence[Sequence[object]]) -> Iterator[str]:
    """A table under its title, or nothing if it is empty."""
    if rows:
        yield title
        yield from (f"  {line}" for line in aligned(rows))
        yield ""
