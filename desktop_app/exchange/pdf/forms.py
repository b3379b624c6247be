"""A filled form as a character. Its fields are read as the cells of a spreadsheet's row."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from desktop_app.core.base.errors import Fault, Refusal
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.base.validation import brief
from desktop_app.core.forms.blocks import Blank, blanks_of
from desktop_app.core.sheets.character import Character, HouseRules
from desktop_app.exchange.cell_text import is_blank, tidy
from desktop_app.exchange.tables.cells import Many, Whole
from desktop_app.exchange.tables.columns import NAME, Column, Layout
from desktop_app.exchange.tables.grid import Grid, Row
from desktop_app.exchange.tables.headings import Reading
from desktop_app.exchange.tables.rows import RowReader, RowRefusal

_COPY = re.compile(r"(?:(sheet\d+)\.)?(.*)", re.DOTALL)
_ROW = re.compile(r"(?<=\.)[0-9]{1,3}(?=\.|$)")


def copy_prefix(number: int) -> str:
    """What starts the names of a PDF's second form, and so on: fields of one name would share a value."""
    return f"sheet{number}." if number > 1 else ""


def split_name(name: str) -> tuple[str, str]:
    """The copy that a field belongs to, and its path."""
    match = _COPY.fullmatch(name)
    assert match
    return match[1] or "", match[2]


def row_label(blank: Blank, row: int) -> Label:
    """Such as "Weapon 2"."""
    return phrase("{first} {second}", first=blank.label, second=row + 1) if "*" in blank.path else blank.label


class _Filled(NamedTuple):
    column: Column
    label: Label
    cell: str


class FormReader:
    """Reads the forms of one game."""

    def __init__(self, layout: Layout, rules: HouseRules) -> None:
        self._layout = layout
        # The rules may have changed since the form was printed.
        panels = (*layout.game.paper.blank(layout.game.rules()), *layout.game.paper.blank(rules))
        self._blanks = {blank.path: blank for blank in blanks_of(panels)}

    def read(self, values: Mapping[str, str], base: dict[str, Any], notices: list[Fault]) -> Character:
        """The form laid over `base`. A list with a filled row takes the place of that of the base."""
        lists: dict[str, list[int]] = {}  # the rows that are filled
        fields = list(self._fields(values, lists, notices))
        row = Row(1, [field.cell for field in fields])
        grid = Grid(Row(0, [str(field.label) for field in fields]), [row])
        reader = RowReader(grid, self._layout, [Reading(one.column.id, one.column) for one in fields])
        whole = {one.column.path for one in fields if isinstance(one.column.cell, Many)}
        base = base | {key: [] if key in whole else [{}] * len(rows) for key, rows in lists.items()}
        try:
            found = reader.read(row)
            sheet = reader.build(row, found, base)
        except RowRefusal as refusal:
            raise Refusal.of(
                Fault(message, () if index is None else (fields[index].label,))
                for index, message in refusal.faults
            ) from None
        for index, name in found.unknown_items:
            message = phrase("not in the library, and so kept as text: {names}", names=brief(name))
            notices.append(Fault(message, (fields[index].label,)))
        for index in found.remarks:
            notices.append(
                Fault(phrase("remarks after the figures are kept as text"), (fields[index].label,))
            )
        assert isinstance(sheet, Character)
        return sheet

    def _fields(
        self, values: Mapping[str, str], lists: dict[str, list[int]], notices: list[Fault]
    ) -> Iterator[_Filled]:
        """With the empty rows of lists left out. Other empty fields stay, for a fault to name them."""
        filled = {_entry(path) for path, value in values.items() if not is_blank(value)}
        for path in sorted({NAME, *values}, key=self._place):
            blank, value, (key, row) = (
                self._blanks.get(_ROW.sub("*", path)),
                values.get(path, ""),
                _entry(path),
            )
            if blank is None or (row < 0 and "*" in path):
                if not is_blank(value):
                    notices.append(Fault(phrase("left out, as the sheet has no such field"), (brief(path),)))
            elif row < 0 or (key, row) in filled:
                rows = lists.setdefault(key, []) if row >= 0 else [row]
                rows += [] if row in rows else [row]
                column = self._layout.column_at(blank.path.replace("*", str(rows.index(row))))
                cell = tidy(value).removesuffix("%") if isinstance(column.cell, Whole) else value
                yield _Filled(column, row_label(blank, row), cell)

    def _place(self, path: str) -> tuple[int, int]:
        """In the order of the page."""
        paths, general = list(self._blanks), _ROW.sub("*", path)
        return _entry(path)[1], paths.index(general) if general in self._blanks else len(paths)


def _entry(path: str) -> tuple[str, int]:
    """The list and the row that a path is in; or else the path, and −1."""
    row = _ROW.search(path)
    return (path[: row.start() - 1], int(row[0])) if row else (path, -1)
