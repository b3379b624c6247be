"""One row of a table, as a character or an item."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from desktop_app.core.base import limits
from desktop_app.core.base.errors import Fault, Refusal
from desktop_app.core.base.paths import value_at, with_value
from desktop_app.core.base.text import Label, labelled, phrase
from desktop_app.core.base.validation import brief, parse
from desktop_app.core.catalogue.items import Item
from desktop_app.core.sheets.character import Character
from desktop_app.exchange.cell_text import CELL_LENGTH, date_hint, is_blank, read_text, split_remark, tidy
from desktop_app.exchange.character_files import checked_portrait
from desktop_app.exchange.tables.cells import Many, Ranked, UnknownItem, Whole, is_nothing
from desktop_app.exchange.tables.choices import NOTES, SKIP
from desktop_app.exchange.tables.columns import KIND, NAME, PRICE, SYSTEM, Column, Layout
from desktop_app.exchange.tables.grid import Grid, Row, column_letters
from desktop_app.exchange.tables.headings import Reading
from desktop_app.exchange.vocabulary import bare, spellings

_TOTALS = ("total", "totals", "totaux", "sum", "somme", "moyenne", "average")
_NOTE = re.compile(r"(?:[^\n]|\n  )+")  # a line, with those indented under it


class CellFault(NamedTuple):
    column: int | None  # None for a fault of the whole row
    message: Label


class RowRefusal(Exception):
    def __init__(self, faults: Iterable[CellFault]) -> None:
        self.faults = tuple(faults)


class RowValues(NamedTuple):
    """What the filled cells of a row hold."""

    values: dict[str, object]  # by path, but for the lists
    lists: dict[int, list[Any]]  # by column
    notes: list[tuple[str, str]]  # headings and cells that are kept as text
    remarks: list[int]  # the columns whose figure has a remark
    unknown_items: list[tuple[int, str]]  # columns, and the unknown items that they name
    cut: list[int]  # the columns whose cell is just as long as Excel allows

    @property
    def name(self) -> str:
        return str(self.values.get(NAME, ""))


class RowReader:
    """Reads the rows of one table, once its columns are known."""

    def __init__(self, grid: Grid, layout: Layout, readings: Sequence[Reading]) -> None:
        self._layout, self._readings = layout, readings
        self._headings = [text or column_letters(at) for at, text in enumerate(grid.headings.cells)]
        self._figures: dict[str, tuple[int, str]] = {}  # A table has few different ones.
        self._colon = str(labelled("", ""))  # which French spaces otherwise
        self._each: dict[int, object] = {}  # the type of the entries, for each column of a list
        self._list_columns: dict[str, dict[int, int]] = {}  # by path: its columns, with their places in it
        self._prose_heading = ""  # of a column that is read as the notes without being named so
        for index, (_, column, *_) in enumerate(readings):
            heading = self._headings[index]
            if column and isinstance(column.cell, Many):
                self._each[index] = column.cell.each
                columns = self._list_columns.setdefault(column.path, {})
                number = re.search(r"\d{1,3}$", heading)
                columns[index] = max(
                    int(number[0]) - 1 if number else 0, max(columns.values(), default=-1) + 1
                )
            elif column and column.path == layout.notes_key:
                own_names = column.id, column.id.removesuffix("s"), *spellings(layout.label(column))
                self._prose_heading = "" if bare(heading) in map(bare, own_names) else heading

    def read(self, row: Row) -> RowValues:
        """What the cells hold. Raises `RowRefusal`."""
        found = RowValues({}, {}, [], [], [], [])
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
        only_figures = not found.lists and all(type(one) is int for one in others)
        if bare(found.name) in _TOTALS and (faults or others) and only_figures:
            faults = [CellFault(None, phrase("This looks like a row of totals. Delete it."))]
        if faults:
            raise RowRefusal(faults)
        return found

    def build(self, row: Row, found: RowValues, base: Mapping[str, object]) -> Character | Item:
        """The row laid over `base`, which is the data of a sheet to update, or defaults."""
        data, values, lines = dict(base), dict(found.values), found.notes
        key = self._layout.notes_key
        notes = str(base.get(key, ""))
        if notes and key in values and self._prose_heading:  # "Description" does not name all the notes.
            text = str(values.pop(key))
            is_there = f"\n{text}\n" in f"\n{notes}\n"
            lines = lines if is_there else [(self._prose_heading, text), *lines]
        for path, columns in self._list_columns.items():
            if any(index in found.lists for index in columns):
                values[path] = self._list(row, found, columns, _list_at(base, path))
        for path, value in values.items():
            data = with_value(data, path, value)
        if key in values:
            notes = str(values[key])
        elif notes:
            notes = self._without_earlier_notes(notes, row, lines)
        if lines:
            present = set(_NOTE.findall(notes))
            new = (line for heading, text in lines if (line := self._note(heading, text)) not in present)
            notes = "\n".join(filter(None, (notes, *new)))
        try:
            return parse(self._layout.model, data | {key: notes})
        except Refusal as refusal:
            raise RowRefusal(self.located(row, refusal.faults)) from None

    def _note(self, heading: str, text: str) -> str:
        return heading + self._colon + text.replace("\n", "\n  ")

    def _list(self, row: Row, found: RowValues, columns: Mapping[int, int], old: list[Any]) -> list[Any]:
        """One column gives a whole list. Of "weapon" and "weapon 2", each changes its own place in it."""
        is_whole = list(columns.values()) == [0]
        kept, entries, extra = [] if is_whole else old, list[Any](), 0
        done = 0  # how many of the old entries are dealt with
        for index, place in columns.items():
            if (given := found.lists.get(index)) is None:
                continue
            each = self._each[index]
            if old and isinstance(each, Ranked) and not tidy(row.cell(index)).startswith(("[", "{")):
                given = [each.laid_over(old, entry) for entry in given]
            entries += kept[done : place + extra]
            # Past the old list's end, it is there already if the empty cells before it had no entry either.
            is_there = place + extra >= len(kept) > done and kept[-len(given) :] == given
            entries += [] if is_there else given
            extra += max(len(given) - 1, 0)
            done = place + extra + 1
        return entries + kept[done:]

    def _take(self, found: RowValues, index: int, cell: str) -> None:
        key, column, _, fault = self._readings[index]
        if len(cell) == CELL_LENGTH and key != SKIP:
            found.cut.append(index)
        if column is None:
            if key == NOTES:
                found.notes.append((self._headings[index], read_text(cell)))
            elif key != SKIP and not fault:
                raise Refusal(phrase("“{value}” is under no heading", value=brief(tidy(cell))))
        elif column.path == PRICE and not _is_price(column, cell):
            found.notes.append((self._headings[index], read_text(cell)))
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
            value = column.cell.read(cell)
            entries = value if index in self._each else [value]
            if unknown_items := [one for one in entries if isinstance(one, UnknownItem)]:
                found.notes.append((self._headings[index], ", ".join(unknown_items)))
                found.unknown_items.extend((index, str(name)) for name in unknown_items)
                if not (value := [one for one in entries if not isinstance(one, UnknownItem)]):
                    return
            if index in self._each:
                found.lists[index] = value
            else:
                found.values[column.path] = checked_portrait(value) if column.path == "portrait" else value

    def _without_earlier_notes(self, notes: str, row: Row, lines: Iterable[tuple[str, str]]) -> str:
        """The notes without what an earlier import of these cells wrote there."""
        figures = {
            self._headings[index]
            for index, (cell, (_, column, *_)) in enumerate(zip(row.cells, self._readings, strict=False))
            if column and isinstance(column.cell, Whole) and not is_blank(cell)
        }
        starts = [re.escape(heading) + r"\s?: [-+−]?\d" for heading in figures]
        starts += [re.escape(heading) + r"\s?: " for heading, _ in lines if heading not in figures]
        if not starts:
            return notes
        return re.sub(rf"(?m)^(?:{'|'.join(starts)})(?:[^\n]|\n  )*+\n?", "", notes).rstrip("\n")

    def located(self, row: Row, faults: Iterable[Fault]) -> Iterator[CellFault]:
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


def _is_price(column: Column, cell: str) -> bool:
    """Whether it is a whole number of the usual coin. Any other price, such as "30 po", is kept as text."""
    value = column.cell.read(cell) if column.cell.takes(cell) else None
    return type(value) is int and 0 <= value <= limits.COINS


def _list_at(data: Mapping[str, object], path: str) -> list[Any]:
    return list(value_at(data, path)) if path.partition(".")[0] in data else []


def _worded(fault: Fault) -> Label:
    message = fault.message
    for place in reversed(fault.place):
        message = labelled(place, message)
    return message
