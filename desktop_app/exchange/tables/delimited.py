"""The rows of a CSV file or of pasted text, whatever its separator."""

import csv
import io
import re
from collections.abc import Collection, Iterator
from itertools import islice

from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import phrase
from desktop_app.exchange.cell_text import tidy
from desktop_app.exchange.tables.grid import MOST_COLUMNS, ROWS_ABOVE, Row, filled_rows, heading_row

_SEPARATORS = ",;\t|"
_HEAD_LENGTH = 200_000  # of the text in which the headings are looked for
_END = "\0"  # which decoded text never holds

csv.field_size_limit(limits.FILE_BYTES + 10)


def delimited_rows(text: str, name_headings: Collection[str] = ()) -> list[Row]:
    """The filled rows, split at the separator that gives the most headings."""
    head = text[:_HEAD_LENGTH]
    separator = max(_SEPARATORS, key=lambda separator: _fit(head, separator, name_headings))
    return filled_rows(_closed(_rows(_without_empty_end(text, separator), separator)))


def _fit(head: str, separator: str, name_headings: Collection[str]) -> tuple[int, ...]:
    """A separator's score: the headings that it gives, or else the rows that it splits."""
    filled = (row for row in _rows(head, separator) if tidy("".join(row.cells)))
    rows = [Row(number, cells[: MOST_COLUMNS + 1]) for number, cells in islice(filled, ROWS_ABOVE)]
    if headings := heading_row(rows, name_headings):
        return len(headings.cells), 0
    return 0, sum(len(row.cells) > 1 for row in rows), separator != ","  # Commas also stand in cells.


def _without_empty_end(text: str, separator: str) -> str:
    """Drop the empty rows at the end, of which a spreadsheet may save a million."""
    filled = len(text.rstrip(f"{separator} \r\n"))
    line_end = re.compile(r"[\r\n]").search(text, filled)
    return text[: line_end.start()] if line_end else text


def _rows(text: str, separator: str) -> Iterator[Row]:
    """A strict reader would refuse a space after a quote, so an end mark shows an unclosed one."""
    reader = csv.reader(
        io.StringIO(f"{text}\n{_END}", newline=""), delimiter=separator, skipinitialspace=True
    )
    return (Row(number, cells) for number, cells in enumerate(reader, 1))


def _closed(rows: Iterator[Row]) -> Iterator[Row]:
    for row in rows:
        if not row.cells or not row.cells[-1].endswith(_END):
            yield row
        elif row.cells != [_END]:
            raise Refusal(phrase("a quote is opened and never closed"), row.place)
