"""From CSV text to numbered rows under their headings, whatever the separator and whatever sits above."""

import csv
import io
import re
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
_LAST_ROW = 10 * limits.SPREADSHEET_ROWS  # empty ones included
_HEAD_LENGTH = 200_000  # of the text in which the headings are looked for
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
    if not tidy(text):
        raise Refusal(phrase("The file is empty."))
    head = text[:_HEAD_LENGTH]
    found = [(row, separator) for separator in _SEPARATORS if (row := _heading_row(head, separator))]
    if not found:
        raise Refusal(phrase("No column is headed “name”."))
    first, separator = max(found, key=lambda pair: len(pair[0].cells))
    headings, rows = _narrowed(first).cells, []
    for row in _rows(_without_empty_end(text, separator), separator):
        if row.cells and row.cells[-1].endswith(_END):
            if row.cells != [_END]:
                raise Refusal(phrase("a quote is opened and never closed"), row.place)
        elif row.number >= first.number and _is_filled(row.cells) and _narrowed(row).cells != headings:
            rows.append(_narrowed(row))
        if len(rows) > limits.SPREADSHEET_ROWS or row.number > _LAST_ROW:
            raise Refusal(phrase("The file has more than {limit} rows.", limit=limits.SPREADSHEET_ROWS))
    return Grid(Row(first.number, [tidy(cell) for cell in headings]), rows)


def _without_empty_end(text: str, separator: str) -> str:
    """A spreadsheet saves every row that was ever formatted, which may be a million."""
    filled = len(text.rstrip(f"{separator} \r\n"))
    line_end = re.compile(r"[\r\n]").search(text, filled)
    return text[: line_end.start()] if line_end else text


def _is_filled(cells: list[str]) -> bool:
    return bool(tidy("".join(cells)))


def _narrowed(row: Row) -> Row:
    """Likewise, it may save thousands of empty columns."""
    if _is_filled(row.cells[_MOST_COLUMNS:]):
        raise Refusal(phrase("The file has more than {limit} columns.", limit=_MOST_COLUMNS))
    return Row(row.number, row.cells[:_MOST_COLUMNS])


def _rows(text: str, separator: str) -> Iterator[Row]:
    """A strict reader would refuse a space after a quote, so an end mark shows an unclosed one."""
    reader = csv.reader(
        io.StringIO(f"{text}\n{_END}", newline=""), delimiter=separator, skipinitialspace=True
    )
    return (Row(number, cells) for number, cells in enumerate(reader, 1))


def _heading_row(text: str, separator: str) -> Row | None:
    filled = (row for row in _rows(text, separator) if _is_filled(row.cells))
    for row in islice(filled, _ROWS_ABOVE):
        if any(bare(tidy(cell)) in _NAME_HEADINGS for cell in row.cells[: _MOST_COLUMNS + 1]):
            return row
    return None
