"""Reading a whole table into characters or items, with its faults and notices."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from desktop_app.core.base.errors import Fault, Refusal
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.base.validation import brief
from desktop_app.core.catalogue.items import Item
from desktop_app.core.sheets.character import Character
from desktop_app.exchange.arrivals import Arrival, Arrivals
from desktop_app.exchange.cell_text import CELL_LENGTH, PICTURE, read_text
from desktop_app.exchange.tables.choices import Options, Table, TableChoices
from desktop_app.exchange.tables.columns import NAME, Layout
from desktop_app.exchange.tables.grid import Row
from desktop_app.exchange.tables.guessing import Guess
from desktop_app.exchange.tables.headings import Reading, read_headings
from desktop_app.exchange.tables.rows import CellFault, RowReader, RowRefusal, RowValues
from desktop_app.exchange.tables.words import is_price, role_of

MOST_FAULTS = 100  # listed for one table
_ROWS_NAMED = 5  # in a notice
_LARGEST_PARTY = 12  # past which a table of players is more likely a bestiary


@dataclass
class TableReport:
    """What the preview shows of a table. Rows go by their numbers."""

    table: Table
    choices: TableChoices
    guess: Guess
    layout: Layout
    columns: list[Reading]
    arrivals: dict[int, Arrival] = field(default_factory=dict)
    row_faults: dict[int, tuple[CellFault, ...]] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)
    notices: list[Fault] = field(default_factory=list)
    passed_over: bool = False  # as it is no table of characters or gear


class TableReader:
    def __init__(self, table: Table, choices: TableChoices, guess: Guess, arrivals: Arrivals) -> None:
        layout = Layout(guess.layout.game, guess.layout.kind, arrivals.library)
        self.report = TableReport(table, choices, guess, layout, read_headings(table.grid, layout, guess))
        self._grid, self._arrivals = table.grid, arrivals
        self._rows = RowReader(table.grid, layout, self.report.columns)
        self._remarks: set[int] = set()
        self._names_alone: list[int] = []
        self._unknown_items: dict[int, dict[str, None]] = {}  # unknown items' names, by column
        self._role = guess.role or role_of(table.title) or role_of(Path(str(table.place[0])).stem)
        self._unasked_players = 0

    def read(self, options: Options, in_workbook: bool, on_row: Callable[[], object]) -> TableReport:
        report = self.report
        if report.choices.left_out:
            return report
        if problem := self._problem():
            # A workbook also has pages of notes, and lists of places or prices.
            report.passed_over = in_workbook and not (self._grid.rows and self._figure_count() > 1)
            if report.passed_over:
                self._notice(phrase("left out: {cause}", cause=problem))
            else:
                self._fault(problem)
            return report
        for index, column in enumerate(report.columns):
            if column.fault and len(report.faults) < MOST_FAULTS:
                self._fault(column.fault, self._grid.headings.place, self._grid.column_place(index))
        for row in self._grid.rows:
            on_row()
            if len(report.faults) >= MOST_FAULTS:
                self._fault(phrase("Too many faults: the rest of the file was not read."), row.place)
                break
            if row.number not in report.choices.rows_left_out:
                self._read_row(row, options)
        for message, place in self._notices(options):
            self._notice(message, *place)
        return report

    def _figure_count(self) -> int:
        return sum(map(self.report.layout.knows_figure, filter(None, self._grid.headings.cells)))

    def _problem(self) -> Label:
        """Why the table can't be imported at all, or nothing."""
        layout, guess, choices = self.report.layout, self.report.guess, self.report.choices
        if guess.name is None:
            return phrase("No column is headed “name”.")
        if not self._grid.rows:
            return phrase("There is no row under the headings.")
        if guess.known or choices.holds:
            return ""
        names = self._grid.values(guess.name)
        if sum(map(layout.knows_figure, names)) >= max(2, len(names) / 2):
            return phrase(
                "The headings run down the side. Transpose the table, so that they run along the top."
            )
        if not layout.kind and not guess.role and any(map(is_price, self._grid.headings.cells)):
            return phrase("This is a list of prices, with none of the game’s figures.")
        return ""

    def _read_row(self, row: Row, options: Options) -> None:
        report = self.report
        try:
            found = self._rows.read(row)
            report.arrivals[row.number] = self._arrival(row, found, options)
        except RowRefusal as refusal:
            report.row_faults[row.number] = refusal.faults
            for column, message in () if options.skip_faulty_rows else refusal.faults:
                self._fault(
                    message, row.place, *([] if column is None else [self._grid.column_place(column)])
                )
            return
        self._remarks.update(found.remarks)
        for index, name in found.unknown_items:
            self._unknown_items.setdefault(index, {})[brief(name)] = None
        if len(found.values) == 1 and not found.lists and not found.notes:
            self._names_alone.append(row.number)
        for index in found.cut:
            message = phrase("Excel may have cut this cell at {limit} characters", limit=CELL_LENGTH)
            self._notice(message, row.place, self._grid.column_place(index))

    def _arrival(self, row: Row, found: RowValues, options: Options) -> Arrival:
        report, arrivals = self.report, self._arrivals
        source = phrase("{file}, {row}", file=report.table.title, row=row.place)
        try:
            if kind := report.layout.kind:
                old = arrivals.item_to_update(kind.model, str(found.values.get("id", "")), found.name)
                item = self._rows.build(row, found, old.model_dump(mode="json") if old else {})
                assert isinstance(item, Item)
                return arrivals.add_item(item, source)
            if key := arrivals.character_to_update(report.layout.game.id, found.name):
                base = arrivals.holdings.sheet(key).model_dump(mode="json")
                found.values[NAME] = base[NAME]
            else:
                base = {"role": options.role or self._role or "player"}
                found.values.update({"role": report.choices.role} if report.choices.role else {})
                self._unasked_players += not (options.role or self._role or "role" in found.values)
            sheet = self._rows.build(row, found, base)
            assert isinstance(sheet, Character)
            return arrivals.add_character(sheet, source, key)
        except Refusal as refusal:
            raise RowRefusal(CellFault(None, fault.message) for fault in refusal.faults) from None

    def _notices(self, options: Options) -> Iterator[tuple[Label, tuple[Label, ...]]]:
        report, grid = self.report, self._grid
        yield from ((notice, ()) for notice in report.guess.notices)
        for row in grid.above:
            if sum(cell.strip().isdecimal() for cell in row.cells) > 1:
                yield phrase("passed over, as it is above the headings"), (row.place,)
        if self._unasked_players > _LARGEST_PARTY:
            message = phrase(
                "%n row(s) will be player characters. If they are foes, head their names “Monster”, "
                "or say so with --role foe or in the preview.",
                "",
                self._unasked_players,
            )
            yield message, ()
        if defaults := self._unread_figures():
            message = phrase(
                "No column gives a figure of the game, so the items take the defaults: {figures}"
            )
            yield message.fill(figures=defaults), ()
        pictured = [row for row in grid.rows if PICTURE in row.cells]
        for index, column in enumerate(report.columns):
            if any(row.cell(index) == PICTURE for row in pictured):
                yield phrase("pictures in cells are left out"), (grid.column_place(index),)
            if names := self._unknown_items.get(index):
                message = phrase("not in the library, and so kept as text: {names}", names=_some(names))
                yield message, (grid.column_place(index),)
            if column.notice:
                yield column.notice, (grid.column_place(index),)
            if index in self._remarks:
                yield phrase("remarks after the figures are kept as text"), (grid.column_place(index),)
        if self._names_alone and len(self._names_alone) < len(report.arrivals) and len(report.columns) > 2:
            message = phrase(
                "A name alone, read with the default figures, in %n row(s): {rows}",
                "",
                len(self._names_alone),
            )
            yield message.fill(rows=_some(self._names_alone)), ()
        if report.row_faults and options.skip_faulty_rows:
            message = phrase("%n row(s) with faults left out: {rows}", "", len(report.row_faults))
            yield message.fill(rows=_some(list(report.row_faults))), ()

    def _unread_figures(self) -> tuple[Label, ...]:
        """The defaults that new gear takes, if the table gives it no figure at all."""
        report, layout = self.report, self.report.layout
        figures = [column for column in layout.columns if layout.knows_figure(column.id)]
        is_new = any(not one.has_namesake for one in report.arrivals.values())
        if not layout.kind or not is_new or any(one.column in figures for one in report.columns):
            return ()
        return tuple(
            f"{layout.label(column)} {read_text(column.cell.write(column.default))}"
            for column in figures
            if column.default and not isinstance(column.default, list | dict)
        ) or ("0",)

    def _fault(self, message: Label, *place: Label) -> None:
        self.report.faults.append(Fault(message, (*self.report.table.place, *place)))

    def _notice(self, message: Label, *place: Label) -> None:
        self.report.notices.append(Fault(message, (*self.report.table.place, *place)))


def _some(values: Iterable[object]) -> str:
    """The first few, for a notice."""
    words = list(map(str, values))
    return ", ".join(words[:_ROWS_NAMED]) + ("…" if len(words) > _ROWS_NAMED else "")
