"""A filled form as a character. Its fields are read as the cells of a spreadsheet's row."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from desktop_app.core.base.errors import Fault, Refusal
from desktop_app.core.base.paths import changed, replaced
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.base.validation import brief
from desktop_app.core.belongings.goods import given, pooled
from desktop_app.core.belongings.item_lines import Reader
from desktop_app.core.catalogue.items import Priced
from desktop_app.core.forms.blocks import Blank, blanks_of
from desktop_app.core.sheets.character import Character, HouseRules
from desktop_app.core.sheets.inventory import packed
from desktop_app.exchange.cell_text import is_blank, tidy
from desktop_app.exchange.tables.cells import Many, Whole
from desktop_app.exchange.tables.columns import NAME, Column, Layout
from desktop_app.exchange.tables.grid import Grid, Row
from desktop_app.exchange.tables.headings import Reading
from desktop_app.exchange.tables.rows import CellFault, RowReader, RowRefusal
from desktop_app.exchange.vocabulary import spellings

_COPY = re.compile(r"-\d+(?=\.|$)")
_ROW = re.compile(r"(?<=\.)[0-9]{1,3}(?=\.|$)")


def field_name(path: str, copy: int) -> str:
    """Fields of one name would share their value, so a PDF's second form has "stats-2.strength"."""
    first, dot, rest = path.partition(".")
    # Some programs find a field by its last word, and would put the hero's name in "skills.0.name".
    rest = re.sub(r"\bname$", "Name", rest)
    return f"{first}{f'-{copy}' if copy > 1 else ''}{dot}{rest}"


def split_name(name: str) -> tuple[str, str]:
    """The copy that a field belongs to, and its path."""
    copy = _COPY.search(name)
    return copy[0] if copy else "", _COPY.sub("", name, 1).lower()


def row_label(blank: Blank, row: int) -> Label:
    """Such as "Weapon 2"."""
    return phrase("{first} {second}", first=blank.label, second=row + 1) if "*" in blank.path else blank.label


def with_purchases(sheet: Character, on_offer: Sequence[Priced]) -> Character:
    """Lines of the belongings that name only things on offer become entries, which have a price and a use."""
    # The kit may have been printed in the other language.
    named = {name: one for one in on_offer for name in spellings(one.label)}
    reader, text = Reader((), [replaced(one, name=name) for name, one in named.items()]), []
    for line in sheet.items.splitlines():
        with suppress(Refusal):
            read = [one for part in re.split("[,;]", line) for one in reader.read_listed(part)]
            if read and all(one.like and one.amount > 0 for one in read):
                bought = (one._replace(like=packed(named[one.name])) for one in read)
                sheet = given(sheet, pooled(one.goods() for one in bought))
                continue
        text.append(line)
    return changed(sheet, "items", "\n".join(text))


class _Filled(NamedTuple):
    column: Column
    label: Label
    cell: str
    path: str  # in the sheet, which has no empty rows


class _FormRow(RowReader):
    def __init__(self, layout: Layout, fields: Sequence[_Filled]) -> None:
        self.row, self._fields = Row(1, [field.cell for field in fields]), fields
        grid = Grid(Row(0, [str(field.label) for field in fields]), [self.row])
        super().__init__(grid, layout, [Reading(field.column.id, field.column) for field in fields])

    def located(self, row: Row, faults: Iterable[Fault]) -> Iterator[CellFault]:
        """The field's label says where, and no key is needed."""
        for fault in faults:
            path = ".".join(map(str, fault.place)) + "."
            own = [index for index, field in enumerate(self._fields) if path.startswith(f"{field.path}.")]
            yield from [CellFault(own[0], fault.message)] if own else super().located(row, [fault])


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
        reader = _FormRow(self._layout, fields)
        whole = {one.column.path for one in fields if isinstance(one.column.cell, Many)}
        base = base | {key: [] if key in whole else [{}] * len(rows) for key, rows in lists.items()}
        try:
            found = reader.read(reader.row)
            sheet = reader.build(reader.row, found, base)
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
                column = self._layout.column_at(held := blank.path.replace("*", str(rows.index(row))))
                cell = tidy(value).removesuffix("%") if isinstance(column.cell, Whole) else value
                yield _Filled(column, row_label(blank, row), self._item_id(blank, cell), held)

    def _item_id(self, blank: Blank, cell: str) -> str:
        """Where a field chooses among items by their names, the sheet holds an id."""
        if (
            blank.names
            and not is_blank(cell)
            and (items := self._layout.column_at(blank.names).cell).takes(cell)
        ):
            match items.read(cell):
                case [{"id": str(key)}]:
                    return key
        return cell

    def _place(self, path: str) -> tuple[int, int]:
        """In the order of the page."""
        paths, general = list(self._blanks), _ROW.sub("*", path)
        return _entry(path)[1], paths.index(general) if general in self._blanks else len(paths)


def _entry(path: str) -> tuple[str, int]:
    """The list and the row that a path is in; or else the path, and −1."""
    row = _ROW.search(path)
    return (path[: row.start() - 1], int(row[0])) if row else (path, -1)
