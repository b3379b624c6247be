"""One row of a table, as a character or an item."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from desktop_app.core.base.errors import Fault, Refusal
from desktop_app.core.base.paths import with_value
from desktop_app.core.base.text import Label, phrase, tr
from desktop_app.core.base.validation import brief, parse
from desktop_app.core.catalogue.items import Item
from desktop_app.core.sheets.character import Character
from desktop_app.exchange.cell_text import CELL_LENGTH, date_hint, is_blank, split_remark, tidy
from desktop_app.exchange.portraits import checked_portrait
from desktop_app.exchange.tables.cells import Whole, is_nothing
from desktop_app.exchange.tables.choices import NOTES, SKIP
from desktop_app.exchange.tables.columns import KIND, NAME, SYSTEM, Layout
from desktop_app.exchange.tables.grid import Grid, Row, column_letters
from desktop_app.exchange.tables.headings import Reading
from desktop_app.exchange.vocabulary import bare

_TOTALS = ("total", "totals", "totaux", "sum", "somme", "moyenne", "average")
_NOTE = re.compile(r"(?:[^\n]|\n  )+")  # a line, with those indented under it


class CellFault(NamedTuple):
    column: int | None  # None for a fault of the whole row
    message: Label


class RowRefusal(Exception):
    def __init__(self, faults: Iterable[CellFault]) -> None:
        self.faults = tuple(faults)


class RowValues(NamedTuple):
    values: dict[str, object]  # by path
    notes: list[tuple[str, str]]  # headings and cells that are kept as text
    remarks: list[int]  # the columns whose figure has a remark
    cut: list[int]  # those whose cell is just as long as Excel allows

    @property
    def name(self) -> str:
        return str(self.values.get(NAME, ""))


class RowReader:
    def __init__(self, grid: Grid, layout: Layout, readings: Sequence[Reading]) -> None:
        self._layout, self._readings = layout, readings
        self._headings = [text or column_letters(at) for at, text in enumerate(grid.headings.cells)]
        self._figures: dict[str, tuple[int, str]] = {}  # A table has few different ones.

    def read(self, row: Row) -> RowValues:
        """What the cells hold. Raises `RowRefusal`."""
        found = RowValues({}, [], [], [])
        faults: list[CellFault] = []
        for index, cell in enumerate(row.cells):
            try:
                if cell and not is_blank(cell):
                    self._take(found, index, cell)
            except Refusal as refusal:
                faults += (self._fault(row, index, fault) for fault in refusal.faults)
                if not self._readings[index].key:
                    break
        others = [value for path, value in found.values.items() if path != NAME]
        if bare(found.name) in _TOTALS and (faults or others) and all(type(one) is int for one in others):
            faults = [CellFault(None, phrase("This looks like a row of totals. Delete it."))]
        if faults:
            raise RowRefusal(faults)
        return found

    def build(self, row: Row, found: RowValues, base: Mapping[str, object]) -> Character | Item:
        """The row laid over `base`, which is the data of a sheet to update, or defaults."""
        data = dict(base)
        for path, value in found.values.items():
            data = with_value(data, path, value)
        key = self._layout.notes_key
        notes = str(data.get(key, ""))
        if base.get(key) and key not in found.values:
            notes = self._without_earlier_notes(notes, row)
        if lines := [_note(heading, text) for heading, text in found.notes]:
            present = set(_NOTE.findall(notes))
            notes = "\n".join(filter(None, (notes, *(line for line in lines if line not in present))))
        try:
            return parse(self._layout.model, data | {key: notes})
        except Refusal as refusal:
            raise RowRefusal(self._located(row, refusal.faults)) from None

    def _take(self, found: RowValues, index: int, cell: str) -> None:
        key, column, _, fault = self._readings[index]
        if len(cell) == CELL_LENGTH and key != SKIP:
            found.cut.append(index)
        if column is None:
            if key == NOTES:
                found.notes.append((self._headings[index], tidy(cell)))
            elif key != SKIP and not fault:
                raise Refusal(phrase("“{value}” is under no heading", value=brief(tidy(cell))))
        elif isinstance(column.cell, Whole) and cell != "null":
            if cell not in self._figures and not is_nothing(tidy(cell)):
                figure, remark = split_remark(tidy(cell))
                self._figures[cell] = column.cell.read(figure), remark
            if cell in self._figures:
                found.values[column.path], remark = self._figures[cell]
                if remark:
                    found.notes.append((self._headings[index], tidy(cell)))
                    found.remarks.append(index)
        elif column.path not in (SYSTEM, KIND):
            value, earlier = column.cell.read(cell), found.values.get(column.path)
            if column.path == "portrait":
                value = checked_portrait(value)
            found.values[column.path] = earlier + value if isinstance(earlier, list) else value

    def _without_earlier_notes(self, notes: str, row: Row) -> str:
        """The notes without what an earlier import of these cells wrote there."""
        starts = []
        for index, cell in enumerate(row.cells):
            key, column, *_ = self._readings[index]
            is_figure = column is not None and isinstance(column.cell, Whole)
            if not is_blank(cell) and (is_figure or (key == NOTES and not column)):
                starts.append(
                    re.escape(self._headings[index]) + (r"\s?: [-+−]?\d" if is_figure else r"\s?: ")
                )
        if not starts:
            return notes
        return re.sub(rf"(?m)^(?:{'|'.join(starts)})(?:[^\n]|\n  )*+\n?", "", notes).rstrip("\n")

    def _located(self, row: Row, faults: Iterable[Fault]) -> Iterator[CellFault]:
        for fault in faults:
            path = f"{fault.place[0]}." if fault.place else ""
            for index, (_, column, *_) in enumerate(self._readings):
                if column and path.startswith(f"{column.path}."):
                    inner = path.removeprefix(f"{column.path}.").rstrip(".")
                    yield self._fault(row, index, Fault(fault.message, (inner,) if inner else ()))
                    break
            else:
                yield CellFault(None, _worded(fault))

    def _fault(self, row: Row, index: int, fault: Fault) -> CellFault:
        hint = date_hint(row.cell(index)) if self._readings[index].column else None
        if len(row.cell(index)) == CELL_LENGTH:
            hint = phrase("Excel has cut this cell at {limit} characters; empty it", limit=CELL_LENGTH)
        return CellFault(index, hint or _worded(fault))


def _worded(fault: Fault) -> Label:
    message = fault.message
    for place in reversed(fault.place):
        message = phrase("{place}: {message}", place=place, message=message)
    return message


def _note(heading: str, text: str) -> str:
    return tr("{place}: {message}", place=heading, message=text.replace("\n", "\n  "))
