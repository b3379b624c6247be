"""Tables: columns as wide as their contents need, rows that wrap, and headings that repeat."""

from collections.abc import Sequence
from typing import NamedTuple

from desktop_app.core.blocks import Cell, Grid
from desktop_app.core.scores import Figure, Tone
from desktop_app.core.text import number
from desktop_app.look.icons import TONE_ICONS
from desktop_app.printing import style
from desktop_app.printing.marks import Box, Icon, Mark, Rule
from desktop_app.printing.strips import Strip, stack, together, without_strays
from desktop_app.printing.typeset import Spans, longest_word, natural_width, plain, rich, wrap

_PAD = 2.5  # on each side of a cell
_ROW_PAD = 1.0
_LONG_WORD = 80.0  # past this, a word is broken rather than given room
_SHORT_CELL = 36.0  # a column of such cells is centred
_PENCIL_CELL = 16.0
_ICON = 7.0


class _Column(NamedTuple):
    heading: Spans
    cells: tuple[Spans, ...]
    tone: Tone
    least: float
    natural: float
    centred: bool


def least_width(grid: Grid) -> float:
    """Any narrower, and the table is cut into bands."""
    return sum(column.least for column in _columns(grid))


def grid_strips(grid: Grid, width: float) -> list[Strip]:
    strips: list[Strip] = []
    for band in _bands(_columns(grid), width):
        rows = _band_strips(grid, band, _widths(band, width))
        strips += [rows[0]._replace(gap=5), *rows[1:]] if rows else []
    return strips


def _columns(grid: Grid) -> list[_Column]:
    columns = []
    for index in range(max(map(len, (grid.headings, *grid.rows)))):
        cells = [row[index] if index < len(row) else "" for row in grid.rows]
        tones = {cell.tone for cell in cells if isinstance(cell, Figure)}
        tone = tones.pop() if len(tones) == 1 and grid.headings else Tone.PLAIN
        label = grid.headings[index] if index < len(grid.headings) else ""
        heading = plain(label, style.toned(style.TABLE_HEADING, tone))
        texts = tuple(map(_cell_text, cells))
        widest = max(map(natural_width, texts), default=0)
        icon = _ICON + 1 if tone in TONE_ICONS else 0
        word = max([longest_word(heading) + icon, *map(longest_word, texts), 0 if widest else _PENCIL_CELL])
        if not widest and index == 0:
            word = max(word, _LONG_WORD)  # to write a name in
        least = min(word, _LONG_WORD) + 2 * _PAD
        natural = max(least, max(widest, natural_width(heading) + icon) + 2 * _PAD)
        columns.append(_Column(heading, texts, tone, least, natural, index > 0 and widest <= _SHORT_CELL))
    return columns


def _cell_text(cell: Cell) -> Spans:
    return plain(number(cell), style.BODY) if isinstance(cell, int) else rich(cell, style.BODY)


def _bands(columns: list[_Column], width: float) -> list[list[_Column]]:
    """A table too wide for its place goes on below, in even bands that each repeat the first column."""
    for amount in range(1, len(columns) - 1):
        size = -(-(len(columns) - 1) // amount)
        bands = [[columns[0], *columns[first : first + size]] for first in range(1, len(columns), size)]
        if all(sum(column.least for column in band) <= width for band in bands):
            return bands
    return [[columns[0], column] for column in columns[1:]] or ([columns] if columns else [])


def _widths(columns: list[_Column], width: float) -> list[float]:
    widths = [column.least for column in columns]
    figures = [index for index, column in enumerate(columns) if column.centred]
    even = max((columns[index].natural for index in figures), default=0)
    # Spare room goes first to short texts, then to long ones, then to even out and air the figures.
    for wanted in (
        [min(column.natural, _LONG_WORD + 20) if not column.centred else 0 for column in columns],
        [column.natural for column in columns],
        [even + 12 if column.centred else column.natural + 8 for column in columns],
    ):
        lacks = [max(0.0, goal - held) for goal, held in zip(wanted, widths, strict=True)]
        share = min(1.0, (width - sum(widths)) / (sum(lacks) or 1))
        widths = [held + lack * share for held, lack in zip(widths, lacks, strict=True)]
    spare, total = width - sum(widths), sum(widths)
    return [held + spare * held / total for held in widths]


def _band_strips(grid: Grid, columns: list[_Column], widths: list[float]) -> list[Strip]:
    lefts = [sum(widths[:index]) for index in range(len(widths))]
    width = sum(widths)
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

    rows: list[Strip] = []
    for index in range(len(grid.rows)):
        lines = _row(columns, lefts, widths, [column.cells[index] for column in columns])
        if unfilled:
            lines[-1] = lines[-1]._replace(height=max(lines[-1].height, style.PENCIL_HEIGHT))
        shaded = index % 2 == 1 and len(grid.rows) > 3 and not unfilled
        lines = [framed(line, shaded=shaded, last=line is lines[-1]) for line in lines]
        rows += together(lines) if len(lines) < 8 else without_strays(lines)
    blank = framed(Strip(style.PENCIL_HEIGHT, stretches=True), shaded=False, upright=lefts[1:])
    rows = without_strays(rows + [blank] * grid.blank_rows)
    if not grid.headings:
        return rows
    heading = stack(_row(columns, lefts, widths, [column.heading for column in columns], heading=True))
    rule = Rule(0, heading.height, width, 0, style.INK, 0.6)
    heading = heading._replace(marks=(*heading.marks, rule), height=heading.height + 0.3, keep=bool(rows))
    return [heading, *(row._replace(repeat=(heading,)) for row in rows)]


def _row(
    columns: list[_Column], lefts: list[float], widths: list[float], cells: list[Spans], heading: bool = False
) -> list[Strip]:
    """A strip for each line, so that even a row taller than the page can be printed."""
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
