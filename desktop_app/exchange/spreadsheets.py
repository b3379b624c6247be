"""Characters or items from a spreadsheet, one a row."""

from collections.abc import Iterable, Iterator
from typing import Any

from desktop_app.core.errors import Fault, Refusal, placed
from desktop_app.core.game import Game
from desktop_app.core.paths import with_value
from desktop_app.core.text import Phrase, phrase
from desktop_app.core.validation import brief, parse
from desktop_app.exchange.cell_text import date_hint, tidy
from desktop_app.exchange.cells import Many, Whole, is_nothing
from desktop_app.exchange.columns import KIND, NAME, SHARED_NAMES, SYSTEM, Column, Layout, Library
from desktop_app.exchange.grid import Grid, Row
from desktop_app.exchange.vocabulary import Vocabulary, bare
from desktop_app.systems import SYSTEMS, load_game

MOST_FAULTS = 100  # in one file
# One or two strange headings are more likely slips than the sign of another game.
_TELLING_HEADINGS = 3
_TOTALS = ("total", "totals", "totaux", "sum", "somme")


def choose_layout(grid: Grid, system: str, library: Library) -> Layout:
    """By the `system` and `kind` columns; else what fits the headings best, in this game if possible."""
    headings = [heading for heading in grid.headings.cells if heading]

    def misfits(layout: Layout) -> int:
        return sum(not layout.knows(heading) for heading in headings)

    def best(game: Game) -> Layout:
        return min((Layout(game, kind, library) for kind in (None, *game.items)), key=misfits)

    told = _told(grid, SYSTEM, _games)
    layout = best(told or load_game(system))
    if layout.kind:
        kinds = [(kind.model.kind, (kind.label, kind.plural), kind) for kind in layout.game.items]
        kind = _told(grid, KIND, Vocabulary(kinds).find)
        layout = Layout(layout.game, kind, library) if kind else layout
    if not told and misfits(layout) >= _TELLING_HEADINGS:
        fitting = [other for other in map(best, map(load_game, SYSTEMS)) if not misfits(other)]
        return fitting[0] if len(fitting) == 1 else layout
    return layout


def _games(word: str) -> Game:
    if word in SYSTEMS:
        return load_game(word)
    return Vocabulary((game.id, [game.title], game) for game in map(load_game, SYSTEMS)).find(word)


def _told(grid: Grid, key: str, find: Any) -> Any:
    """What a column says of the whole file, if it is there."""
    names = Vocabulary([(key, SHARED_NAMES[key], key)])
    index = next((index for index, heading in enumerate(grid.headings.cells) if heading in names), None)
    told = None
    for row in grid.rows:
        if index is not None and index < len(row.cells) and (word := tidy(row.cells[index])):
            with placed(row.place, _column_place(grid, index)):
                found = find(word)
                if told is not None and found is not told:
                    raise Refusal(phrase("must be the same in every row"))
                told = found
    return told


class Spreadsheet:
    def __init__(self, grid: Grid, layout: Layout) -> None:
        self._grid, self._layout = grid, layout
        self._columns: dict[int, Column] = {}
        faults: list[Fault] = []
        for index, heading in enumerate(grid.headings.cells):
            try:
                if heading:
                    self._columns[index] = self._new_column(heading)
            except Refusal as refusal:
                faults += refusal.within(grid.headings.place, _column_place(grid, index)).faults
                if len(faults) >= MOST_FAULTS:
                    break
        if faults:
            raise Refusal.of(faults)

    def _new_column(self, heading: str) -> Column:
        column = self._layout.column_for(heading)
        if column in self._columns.values() and not isinstance(column.cell, Many):
            raise Refusal(phrase("“{key}” is given twice", key=column.id))
        return column

    def read(self, row: Row) -> Any:
        """A sheet or an item, or a refusal that names the row and each column at fault."""
        values: dict[str, Any] = {}
        faults: list[Fault] = []
        for index, cell in enumerate(row.cells):
            try:
                if cell:
                    self._take(values, index, cell)
            except Refusal as refusal:
                faults += (self._at(row, index, fault) for fault in refusal.faults)
                if index not in self._columns:
                    break
        if faults:
            raise Refusal.of(faults)
        name, figures = str(values.get(NAME)), [value for path, value in values.items() if path != NAME]
        if bare(name) in _TOTALS and figures and all(type(figure) is int for figure in figures):
            raise Refusal(phrase("This looks like a row of totals. Delete it."), row.place)
        data: dict[str, Any] = {}
        for path, value in values.items():
            data = with_value(data, path, value)
        try:
            return parse(self._layout.model, data)
        except Refusal as refusal:
            raise Refusal.of(self._located(row, refusal.faults)) from None

    def _take(self, values: dict[str, Any], index: int, cell: str) -> None:
        text, column = tidy(cell), self._columns.get(index)
        if not text:
            return
        if column is None:
            raise Refusal(phrase("“{value}” is under no heading", value=brief(text)))
        if column.path in (SYSTEM, KIND) or (isinstance(column.cell, Whole) and is_nothing(text)):
            return
        value = column.cell.read(cell)
        values[column.path] = values[column.path] + value if column.path in values else value

    def _located(self, row: Row, faults: Iterable[Fault]) -> Iterator[Fault]:
        for fault in faults:
            path = f"{fault.place[0]}." if fault.place else ""
            for index, column in self._columns.items():
                if path.startswith(f"{column.path}."):
                    inner = path.removeprefix(f"{column.path}.").rstrip(".")
                    yield self._at(row, index, Fault(fault.message, (inner,) if inner else ()))
                    break
            else:
                yield Fault(fault.message, (row.place, *fault.place))

    def _at(self, row: Row, index: int, fault: Fault) -> Fault:
        hint = date_hint(row.cells[index]) if index < len(row.cells) and index in self._columns else None
        return Fault(hint or fault.message, (row.place, _column_place(self._grid, index), *fault.place))


def _column_place(grid: Grid, index: int) -> Phrase:
    """By its letter, as a spreadsheet shows it, and its heading."""
    letters, rest = "", index + 1
    while rest:
        rest, letter = divmod(rest - 1, 26)
        letters = chr(ord("A") + letter) + letters
    heading = "".join(grid.headings.cells[index : index + 1])
    return phrase("column {column}", column=f"{letters} ({brief(heading)})" if heading else letters)
