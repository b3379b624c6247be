"""Finding the tables among numbered rows: their headings, whatever sits above, and the rows under them."""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Phrase, phrase
from desktop_app.core.base.validation import brief
from desktop_app.exchange.cell_text import is_blank, tidy
from desktop_app.exchange.tables.words import naming
from desktop_app.exchange.vocabulary import bare

ROWS_ABOVE = 50  # filled ones, among which the headings are looked for
MOST_COLUMNS = 1_024
LAST_ROW = 10 * limits.SPREADSHEET_ROWS  # empty ones included
TOO_MANY_ROWS = phrase("The file has more than {limit} rows.", limit=limits.SPREADSHEET_ROWS)
TOO_MANY_COLUMNS = phrase("The file has more than {limit} columns.", limit=MOST_COLUMNS)

_FIGURE = re.compile(r"\s*[-+−]?\d")


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: list[str]

    @property
    def place(self) -> Phrase:
        return phrase("row {number}", number=self.number)

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""


class Grid(NamedTuple):
    """One table. Every column that holds something has a heading, which may be empty."""

    headings: Row
    rows: list[Row]
    above: Sequence[Row] = ()  # titles and the like

    @property
    def title(self) -> str:
        """The words just above the headings, if they stand alone."""
        cells = [cell for row in self.above[-1:] for cell in row.cells if tidy(cell)]
        return brief(tidy(cells[0])) if len(cells) == 1 else ""

    def values(self, index: int) -> list[str]:
        """The different things that a column holds."""
        cells = dict.fromkeys(row.cell(index) for row in self.rows)
        return list(dict.fromkeys(tidy(cell) for cell in cells if not is_blank(cell)))

    def column_place(self, index: int) -> Phrase:
        heading, letters = self.headings.cell(index), column_letters(index)
        return phrase("column {column}", column=f"{letters} ({brief(heading)})" if heading else letters)


def column_letters(index: int) -> str:
    letters, rest = "", index + 1
    while rest:
        rest, letter = divmod(rest - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return letters


def filled_rows(rows: Iterable[Row]) -> list[Row]:
    """The rows that hold something, without the empty cells at their ends. Refuses what is past a limit."""
    filled: list[Row] = []
    for number, cells in rows:
        if number > LAST_ROW or len(filled) > 2 * limits.SPREADSHEET_ROWS:  # Headings may be repeated.
            raise Refusal(TOO_MANY_ROWS)
        if tidy("".join(cells[MOST_COLUMNS:])):
            raise Refusal(TOO_MANY_COLUMNS)
        cells = cells[:MOST_COLUMNS] if any(cells) else []
        while cells and not tidy(cells[-1]):
            cells.pop()
        if not all(map(is_blank, filter(None, cells))):
            filled.append(Row(number, cells))
    return filled


def heading_row(rows: Sequence[Row], name_headings: Collection[str]) -> Row | None:
    """The first row that heads a column of names, unless it is a mere title such as "Monsters"."""
    head = rows[:ROWS_ABOVE]
    named = [row for row in head if _name_column(row, name_headings) is not None]
    most = max(map(_word_count, named), default=0)
    found = next((row for row in named if 2 * _word_count(row) > most), None)
    if found and _word_count(found) == 1 and not any(bare(tidy(c)) in ("name", "nom") for c in found.cells):
        return None if any(_word_count(row) > 1 for row in head) else found
    return found


def find_tables(rows: Sequence[Row], name_headings: Collection[str] = ()) -> list[Grid]:
    """The tables of a file or a worksheet, from the top down. `name_headings` are the GM's own, bare."""
    if not rows:
        return []
    first = heading_row(rows, name_headings) or _likely_headings(rows)
    above = [row for row in rows[:ROWS_ABOVE] if row.number < first.number]
    grids, name = [Grid(first, [], above)], _name_column(first, name_headings)
    last = first.number
    for row in (row for row in rows if row.number > first.number):
        headings, under, above_these = grids[-1]
        if row.cells == headings.cells or (grids[0].headings is headings and row.cells == first.cells):
            pass
        elif name is not None and not under and _is_second_line(row, headings, name):
            width = range(max(len(row.cells), len(headings.cells)))
            merged = [tidy(row.cell(index)) or headings.cell(index) for index in width]
            grids[-1] = Grid(Row(row.number, merged), under, above_these)
        elif name is not None and under and _begins_table(row, under, last, name, name_headings):
            title = [under.pop()] if _is_title(under[-1]) and len(under) > 1 else []
            grids.append(Grid(row, [], title))
        else:
            under.append(row)
        last = row.number
    return [_with_every_heading(grid) for grid in grids]


def _name_column(row: Row, name_headings: Collection[str]) -> int | None:
    headings = map(tidy, row.cells)
    return next((at for at, text in enumerate(headings) if naming(text) or bare(text) in name_headings), None)


def _word_count(row: Row) -> int:
    return sum(not is_blank(cell) and not _FIGURE.match(cell) for cell in row.cells)


def _is_title(row: Row) -> bool:
    return sum(bool(tidy(cell)) for cell in row.cells) == 1


def _is_all_words(row: Row) -> bool:
    return not any(map(_FIGURE.match, row.cells)) and _word_count(row) > 1


def _likely_headings(rows: Sequence[Row]) -> Row:
    """The first row that is no title; or empty headings above it, if it holds figures."""
    head = rows[:ROWS_ABOVE]
    widest = max(len(row.cells) for row in head)
    row = next(row for row in head if 2 * len(row.cells) > widest)
    return Row(row.number - 1, []) if any(map(_FIGURE.match, row.cells)) else row


def _is_second_line(row: Row, headings: Row, name: int) -> bool:
    """Whether the row is a second line of headings: "STR", "DEX"… under "Characteristics"."""
    spanned = any(tidy(cell) and not tidy(headings.cell(index)) for index, cell in enumerate(row.cells))
    unnamed = tidy(row.cell(name)) in ("", tidy(headings.cell(name)))  # or merged with the heading above
    return row.number == headings.number + 1 and spanned and unnamed and _is_all_words(row)


def _begins_table(row: Row, under: list[Row], last: int, name: int, name_headings: Collection[str]) -> bool:
    set_apart = row.number > last + 1 or _is_title(under[-1])
    return set_apart and _is_all_words(row) and _name_column(row, name_headings) == name


def _with_every_heading(grid: Grid) -> Grid:
    width = max(len(row.cells) for row in (grid.headings, *grid.rows))
    headings = [" ".join(tidy(grid.headings.cell(index)).split()) for index in range(width)]
    return grid._replace(headings=Row(grid.headings.number, headings))
