"""Tables: columns as wide as their contents need, rows that wrap, and headings that repeat."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from desktop_app.core.base.scores import Figure, Tone
from desktop_app.core.base.text import number
from desktop_app.core.forms.blocks import Blank, Grid, Panel
from desktop_app.look.icons import TONE_ICONS
from desktop_app.printing.layout import style
from desktop_app.printing.layout.marks import Box, FieldArea, Group, Icon, Mark, Rule
from desktop_app.printing.layout.strips import Strip, kept, spaced, stack
from desktop_app.printing.layout.style import tone_of
from desktop_app.printing.layout.typeset import Spans, longest_word, natural_width, plain, rich, wrap

_PAD = 2.5  # on each side of a cell
_ROW_PAD = 1.0
_LONG_WORD = 80.0  # past this, a word is broken rather than given room
_SHORT_CELL = 44.0  # a column of such cells is centred, unless they are words
_WORD = re.compile(r"^[^\W\d]{3}\D+$")
_PENCIL_CELL = 16.0
_ICON = 7.0
_UNBROKEN = 18  # the lines of a table that is kept in one piece


class _Column(NamedTuple):
    heading: Spans
    cells: tuple[Spans, ...]
    tone: Tone
    least: float
    natural: float
    centred: bool


def tables_fit(panel: Panel, width: float) -> bool:
    """Return whether none would be cut into bands, or have its text crushed."""
    tables = (_columns(block) for block in panel.blocks if isinstance(block, Grid))
    return all(
        sum(column.least for column in columns) <= width
        and sum(column.natural for column in columns) <= 2 * width
        for columns in tables
    )


def grid_strips(grid: Grid, width: float) -> list[Strip]:
    strips: list[Strip] = []
    done = 0  # columns in the bands above, beside the first
    for band in _bands(_columns(grid), width):
        blanks = tuple(
            blank._replace(column=blank.column - done)
            for blank in grid.blanks
            if done + bool(done) <= blank.column < done + len(band)
        )
        strips += spaced(5, _band_strips(tuple(band), width, bool(grid.headings), grid.blank_rows, blanks))
        done += len(band) - 1
    return strips


def _columns(grid: Grid) -> list[_Column]:
    columns = []
    for index in range(max(map(len, (grid.headings, *grid.rows)))):
        cells = [row[index] if index < len(row) else "" for row in grid.rows]
        tones = {cell.tone for cell in cells if isinstance(cell, Figure)}
        label = grid.headings[index] if index < len(grid.headings) else ""
        tone = tones.pop() if len(tones) == 1 and label else tone_of(label)
        texts = tuple(
            _bare_cell(cell) if isinstance(cell, (int, str)) else rich(cell, style.BODY) for cell in cells
        )
        columns.append(_measured(str(label), texts, tone, first=index == 0))
    return columns


@lru_cache(maxsize=1024)
def _bare_cell(cell: int | str) -> Spans:
    return plain(number(cell) if isinstance(cell, int) else cell, style.BODY)


@lru_cache(maxsize=1024)
def _measured(label: str, cells: tuple[Spans, ...], tone: Tone, *, first: bool) -> _Column:
    heading = plain(label, style.toned(style.TABLE_HEADING, tone))
    widest = max(map(natural_width, cells), default=0)
    icon = _ICON + 1 if tone in TONE_ICONS else 0
    for_pencil = 0 if widest else _LONG_WORD if first else _PENCIL_CELL
    least = (
        min(max(longest_word(heading) + icon, for_pencil, *map(longest_word, cells)), _LONG_WORD) + 2 * _PAD
    )
    natural = max(least, max(widest, natural_width(heading) + icon) + 2 * _PAD)
    words = sum(1 for cell in cells if _WORD.search(cell[0].text))
    centred = not first and widest <= _SHORT_CELL and 4 * words <= len(cells)
    return _Column(heading, cells, tone, least, natural, centred)


def _bands(columns: list[_Column], width: float) -> list[list[_Column]]:
    """A table too wide for its place goes on below, in even bands that each repeat the first column."""
    for amount in range(1, len(columns) - 1):
        size = -(-(len(columns) - 1) // amount)
        bands = [[columns[0], *columns[first : first + size]] for first in range(1, len(columns), size)]
        if all(sum(column.least for column in band) <= width for band in bands):
            return bands
    return [[columns[0], column] for column in columns[1:]] or ([columns] if columns else [])


def _widths(columns: Sequence[_Column], width: float) -> list[float]:
    widths = [column.least for column in columns]
    figures = [index for index, column in enumerate(columns) if column.centred]
    even = max((columns[index].natural for index in figures), default=0)
    # Spare room goes first to short texts, then to long ones, then to even out and air the figures.
    for wanted in (
        [column.natural if not column.centred and column.natural < 100 else 0 for column in columns],
        [column.natural for column in columns],
        [max(even, 24) + 12 if column.centred else column.natural + 8 for column in columns],
    ):
        lacks = [max(0.0, goal - held) for goal, held in zip(wanted, widths, strict=True)]
        share = min(1.0, (width - sum(widths)) / (sum(lacks) or 1))
        widths = [held + lack * share for held, lack in zip(widths, lacks, strict=True)]
    # A lone column of figures takes none of the rest, so that it lines up from one table to the next.
    shares = [
        held if not column.centred or len(figures) > 1 else 0
        for column, held in zip(columns, widths, strict=True)
    ]
    spare = width - sum(widths)
    return [held + spare * share / sum(shares) for held, share in zip(widths, shares, strict=True)]


@lru_cache(maxsize=256)
def _band_strips(
    columns: tuple[_Column, ...], width: float, headed: bool, blank_rows: int, blanks: tuple[Blank, ...]
) -> Sequence[Strip]:
    widths, length = _widths(columns, width), len(columns[0].cells)
    lefts = [0.0, *accumulate(widths[:-1])]
    unfilled = any(not any(map(natural_width, column.cells)) for column in columns)
    # Upright rules guide a pencil, or an eye along a row of many figures.
    uprights = lefts[1:] if unfilled or len(columns) > 10 else []

    def framed(
        strip: Strip, *, shaded: bool, last: bool = True, upright: Sequence[float] = uprights
    ) -> Strip:
        under: list[Mark] = [Box(0, 0, width, strip.height, fill=style.WASH)] if shaded else []
        under += [Rule(left, 0, 0, strip.height, style.HAIRLINE) for left in upright]
        under += [Rule(0, strip.height, width, 0, style.HAIRLINE)] if last else []
        return strip._replace(marks=(*under, *strip.marks))

    def with_fields(strip: Strip, row: int | None, height: float) -> Strip:
        own = (one for one in blanks if one.row == row)
        fields = (FieldArea(lefts[one.column], 0, widths[one.column], height, one) for one in own)
        return strip._replace(marks=(*strip.marks, *fields))

    rows: list[Strip] = []
    for index in range(length):
        lines = _row(columns, lefts, widths, [column.cells[index] for column in columns])
        if unfilled and len(lines) == 1:
            lines = [Strip(style.PENCIL_HEIGHT, (Group(0, 1, lines[0].marks),))]
        shaded = index % 2 == 1 and length > 3 and not unfilled
        lines = [framed(line, shaded=shaded, last=line is lines[-1]) for line in lines]
        lines[0] = with_fields(lines[0], index, sum(line.height for line in lines))
        rows += kept(lines, 7)
    blank = framed(Strip(style.PENCIL_HEIGHT, stretches=True), shaded=False, upright=lefts[1:])
    rows = kept(rows + [with_fields(blank, None, blank.height)] * blank_rows, _UNBROKEN)
    if not headed:
        return rows
    heading = stack(_row(columns, lefts, widths, [column.heading for column in columns], heading=True))
    rule = Rule(0, heading.height, width, 0, style.INK, 0.6)
    heading = heading._replace(marks=(*heading.marks, rule), height=heading.height + 0.3, keep=bool(rows))
    return [heading, *(row._replace(repeat=(heading,)) for row in rows)]


def _row(
    columns: Sequence[_Column],
    lefts: list[float],
    widths: list[float],
    cells: list[Spans],
    heading: bool = False,
) -> list[Strip]:
    """Return a strip for each line, so that even a row taller than the page can be printed."""
    icons = [_ICON + 1 if heading and column.tone in TONE_ICONS else 0 for column in columns]
    wrapped = [
        wrap(cell) if natural_width(cell) <= room else wrap(cell, room)
        for cell, room in zip(
            cells, (w - 2 * _PAD - i for w, i in zip(widths, icons, strict=True)), strict=True
        )
    ]
    depth = max(map(len, wrapped))
    marks: list[list[Mark]] = [[] for _ in range(depth)]
    for column, left, width, icon, lines in zip(columns, lefts, widths, icons, wrapped, strict=True):
        first = depth - len(lines) if heading else 0
        for index, line in enumerate(lines, first):
            x = left + (width - line.width + icon) / 2 if column.centred else left + _PAD + icon
            top = 0 if index else _ROW_PAD
            if line.width:
                marks[index].append(line.at(x, top))
            if icon and index == first:
                colour = column.heading[0].style.colour
                marks[index].append(Icon(x - icon, top + 1.2, _ICON, _ICON, TONE_ICONS[column.tone], colour))
    leading = cells[0][0].style.leading
    return [
        Strip(leading + _ROW_PAD * ((index == 0) + (index == depth - 1)), tuple(line))
        for index, line in enumerate(marks)
    ]
