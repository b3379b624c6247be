"""From CSV text to numbered rows under their headings, whatever the separator and whatever sits above."""

import csv
import io
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from desktop_app.core import limits
from desktop_app.core.errors import Refusal
from desktop_app.core.text import Phrase, phrase
from desktop_app.exchange.cell_text import tidy
from desktop_app.exchange.vocabulary import bare

_SEPARATORS = ",;\t|"
_NAME_HEADINGS = ("name", "nom")
_ROWS_ABOVE = 50
_MOST_COLUMNS = 1_024
_END = "\0"  # which decoded text never holds

csv.field_size_limit(limits.FILE_BYTES + 10)


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: list[str]

    @property
    def place(self) -> Phrase:
        return phrase("row {number}", number=self.number)


class Grid(NamedTuple):
    headings: Row
    rows: list[Row]


def read_grid(text: str) -> Grid:
    found = [(row, separator) for separator in _SEPARATORS if (row := _heading_row(text, separator))]
    if not found:
        if not tidy(text):
            raise Refusal(phrase("The file is empty."))
        raise Refusal(phrase("No column is headed “name”."))
    first, separator = max(found, key=lambda pair: len(pair[0].cells))
    headings = [tidy(cell) for cell in first.cells]
    if len(headings) > _MOST_COLUMNS:
        raise Refusal(phrase("The file has more than {limit} columns.", limit=_MOST_COLUMNS))
    rows: list[Row] = []
    for row in _rows(text, separator):
        if row.cells[-1].endswith(_END):
            if row.cells != [_END]:
                raise Refusal(phrase("a quote is opened and never closed"), row.place)
        elif row.number > first.number and row.cells != first.cells:
            rows.append(row)
        if len(rows) > limits.SPREADSHEET_ROWS:
            raise Refusal(phrase("The file has more than {limit} rows.", limit=limits.SPREADSHEET_ROWS))
    return Grid(Row(first.number, headings), rows)


def _rows(text: str, separator: str) -> Iterator[Row]:
    """Those that are not empty. A strict reader would refuse a space after a quote, so we add an end mark."""
    reader = csv.reader(
        io.StringIO(f"{text}\n{_END}", newline=""), delimiter=separator, skipinitialspace=True
    )
    return (Row(number, cells) for number, cells in enumerate(reader, 1) if cells and tidy("".join(cells)))


def _heading_row(text: str, separator: str) -> Row | None:
    for row in islice(_rows(text, separator), _ROWS_ABOVE):
        if any(
            len(cell) < 20 and bare(tidy(cell)) in _NAME_HEADINGS for cell in row.cells[: _MOST_COLUMNS + 1]
        ):
            return row
    return None
