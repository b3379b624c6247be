"""Characters or items as a table that an import reads back unchanged."""

import csv
import io
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.files import write_file
from desktop_app.core.base.paths import value_at
from desktop_app.core.base.text import Label, language, phrase
from desktop_app.core.catalogue.items import Item
from desktop_app.core.sheets.character import Character
from desktop_app.exchange.cell_text import CELL_LENGTH, is_blank, read_text
from desktop_app.exchange.tables.cells import Whole
from desktop_app.exchange.tables.columns import KIND, SYSTEM, Column, Layout, Library, no_homebrew
from desktop_app.systems import load_game

_ONLY_IF_USED = ("awards", "purchases", "portrait", "emblem", "plan")
_WIDEST_COLUMN = 40  # in characters
_TOO_LARGE = phrase("This spreadsheet would be too large to import again. Export fewer at a time.")


class LongCell(NamedTuple):
    """A cell that Excel would cut."""

    name: str
    column: Label


class TableWriter:
    """The characters of one game, or the items of one kind. An item that the library changed goes in full."""

    def __init__(self, values: Iterable[Character | Item], library: Library = no_homebrew) -> None:
        self._values = list(values)
        self._layout = layout = _layout_of(self._values, library)
        constants = {SYSTEM: layout.game.id} | ({KIND: layout.holds} if layout.kind else {})
        records = [value.model_dump(mode="json") | constants for value in self._values]
        self._columns = [
            column
            for column in layout.columns
            if column.path not in _ONLY_IF_USED or any(record[column.path] for record in records)
        ]
        self._headings = [layout.headings.word_for(column.id) for column in self._columns]
        self._rows = [[_cell(column, record) for column in self._columns] for record in records]

    def long_cells(self) -> list[LongCell]:
        return [
            LongCell(value.name, self._layout.label(column))
            for value, row in zip(self._values, self._rows, strict=True)
            for column, cell in zip(self._columns, row, strict=True)
            if _is_long(cell)
        ]

    def leave_out_long_cells(self) -> None:
        self._rows = [["" if _is_long(cell) else cell for cell in row] for row in self._rows]

    def write(self, path: Path) -> None:
        """A workbook if the name ends in .xlsx, or else CSV."""
        size = sum(len(cell.encode()) for row in self._rows for cell in row)
        if len(self._rows) > limits.SPREADSHEET_ROWS or size > limits.FILE_BYTES:
            raise Refusal(_TOO_LARGE)
        content = self._workbook() if path.suffix.lower() == ".xlsx" else self._csv()
        if len(content) > limits.FILE_BYTES:
            raise Refusal(_TOO_LARGE)
        write_file(path, content)

    def _csv(self) -> bytes:
        text = io.StringIO()
        # Excel splits at semicolons where the comma is the decimal mark, and reads UTF-8 only after its mark.
        csv.writer(text, delimiter="," if language() == "en" else ";").writerows(
            [self._headings, *self._rows]
        )
        return text.getvalue().encode("utf-8-sig")

    def _workbook(self) -> bytes:
        import xlsxwriter

        if self.long_cells():
            raise Refusal(phrase("A workbook’s cell holds at most {limit} characters.", limit=CELL_LENGTH))
        content, kind = io.BytesIO(), self._layout.kind
        with xlsxwriter.Workbook(content, {"in_memory": True}) as book:
            sheet = book.add_worksheet(str(kind.plural if kind else phrase("Characters")))
            text = book.add_format({"num_format": "@"})  # so that a 1/5 typed later is no date either
            sheet.write_row(0, 0, self._headings, book.add_format({"bold": True, "bottom": 1}))
            sheet.freeze_panes(1, 1)
            for index, column in enumerate(self._columns):
                is_figure = isinstance(column.cell, Whole)
                cells = [row[index] for row in self._rows]
                width = min(max(map(len, (self._headings[index], *cells))) + 2, _WIDEST_COLUMN)
                sheet.set_column(index, index, width, None if is_figure else text)
                for number, cell in enumerate(map(_unguarded, cells), 1):
                    if is_figure and cell.removeprefix("-").isdecimal():
                        sheet.write_number(number, index, int(cell))
                    elif cell.startswith("<r>"):  # Without the space, XlsxWriter may take it for XML.
                        sheet.write_string(number, index, f"{cell} ", text)
                    elif cell:
                        sheet.write_string(number, index, cell, text)
        return content.getvalue()


def _layout_of(values: Sequence[Character | Item], library: Library) -> Layout:
    if not values:
        raise Refusal(phrase("There is nothing to export."))
    if len(set(map(type, values))) > 1:
        raise Refusal(phrase("A spreadsheet holds the characters of one game, or one kind of item."))
    game = load_game(values[0].system)
    return Layout(
        game, next((kind for kind in game.library_kinds if kind.model is type(values[0])), None), library
    )


def _cell(column: Column, record: dict[str, object]) -> str:
    """An empty cell means the default, so only an empty default may be written as one."""
    value = value_at(record, column.path)
    return "" if value == column.default and value in (None, [], {}, "") else column.cell.write(value)


def _is_long(cell: str) -> bool:
    """Whether a cell is too long for Excel, which counts an emoji as two characters."""
    return 2 * len(cell) > CELL_LENGTH and len(cell.encode("utf-16-le")) > 2 * CELL_LENGTH


def _unguarded(cell: str) -> str:
    """Without the apostrophe that only CSV needs, since a workbook's text is never run as a formula."""
    with suppress(Refusal):
        if cell.startswith("'") and not is_blank(cell[1:]) and read_text(cell[1:]) == read_text(cell):
            return cell[1:]
    return cell
