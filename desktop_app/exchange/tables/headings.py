"""Deciding what each column of a table is read as."""

from collections.abc import Sequence
from typing import NamedTuple

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.base.validation import brief
from desktop_app.exchange.cell_text import is_blank
from desktop_app.exchange.tables import cells
from desktop_app.exchange.tables.choices import NOTES, SKIP
from desktop_app.exchange.tables.columns import KIND, NAME, PRICE, Column, Layout
from desktop_app.exchange.tables.grid import Grid
from desktop_app.exchange.tables.guessing import Guess
from desktop_app.exchange.tables.words import is_slip, without_brackets
from desktop_app.exchange.vocabulary import bare

_VALUES_TRIED = 50  # of a column, to tell whether it is what its heading says
_TELLING_VALUES = 3
_DESCRIBED = ("abilities", "effects")  # which a published table gives in words


class Reading(NamedTuple):
    """What one column of the table is read as."""

    key: str  # a column's id, `NOTES` or `SKIP`; empty if it has no heading, or a fault
    column: Column | None = None
    notice: Label = ""
    fault: Label = ""


def read_headings(grid: Grid, layout: Layout, guess: Guess) -> list[Reading]:
    """A reading for each column. The GM's choices go first, then exact headings, then the rest."""
    headings = grid.headings.cells
    readings: dict[int, Reading] = {}
    taken: dict[str, int] = {}

    def rank(index: int) -> int:
        return 0 if index in guess.chosen else 1 if headings[index] in layout.headings else 2

    values = [_first_values(grid, index) for index in range(len(headings))]
    for index in sorted(range(len(headings)), key=lambda at: (at != guess.name, not values[at], rank(at))):
        try:
            if index == guess.name:
                reading = Reading(NAME, layout.headings.find(NAME))
            elif index in guess.chosen:
                reading = _as_chosen(guess.chosen[index], layout)
            else:
                reading = _as_headed(headings, index, values[index], layout)
            column = reading.column
            if column and not isinstance(column.cell, cells.Many):
                first = taken.setdefault(column.path, index)
                # "Name" beside "Monster", or "HP (max)" beside "HP", is no mistake.
                if first != index and not values[index]:
                    reading = Reading(SKIP)
                elif first != index and (
                    rank(first) != rank(index) or rank(index) == 2 or _takes_words(column)
                ):
                    reading = _as_text(layout)
                elif first != index:
                    raise Refusal(phrase("“{key}” is given twice", key=column.id))
            readings[index] = reading
        except Refusal as refusal:
            readings[index] = Reading("", fault=refusal.faults[0].message)
    return [readings[index] for index in range(len(headings))]


def _as_chosen(key: str, layout: Layout) -> Reading:
    if bare(key) in (NOTES, SKIP):
        return Reading(bare(key))
    column = layout.column_for(key) or layout.headings.find(key)
    return Reading(column.id, column)


def _as_headed(headings: Sequence[str], index: int, values: Sequence[str], layout: Layout) -> Reading:
    heading = headings[index]
    if not heading:
        is_margin = bool(values) and not any(headings[:index])  # with labels, left of the table
        return _as_text(layout) if is_margin else Reading("")
    if column := layout.column_for(heading):
        if _holds_something_else(column, values, layout):
            return _as_text(layout)
        if column.path == PRICE and not (heading in layout.headings and _could_hold(column, values)):
            return _as_text(layout)  # "Price (gp)" may be in another coin.
        if without_brackets(heading) != heading and heading not in layout.headings:
            return Reading(column.id, column, phrase("read as “{key}”", key=layout.label(column)))
        return Reading(column.id, column)
    typed = bare(without_brackets(heading))
    for word, near in layout.headings.words():
        if near.path != PRICE and is_slip(typed, bare(word)) and _could_hold(near, values):
            raise Refusal(
                phrase("“{word}” is unknown; did you mean “{near}”?", word=brief(heading), near=word)
            )
    return _as_text(layout) if values else Reading(NOTES)


def _as_text(layout: Layout) -> Reading:
    notice = (
        phrase("kept as text, in the description") if layout.kind else phrase("kept as text, in the notes")
    )
    return Reading(NOTES, notice=notice)


def _takes_words(column: Column) -> bool:
    return column.path in (NAME, PRICE, "notes", "about")


def _first_values(grid: Grid, index: int) -> list[str]:
    values: dict[str, None] = {}
    for row in grid.rows:
        if not is_blank(cell := row.cell(index)):
            values[cell.strip()] = None
            if len(values) == _VALUES_TRIED:
                break
    return list(values)


def _could_hold(column: Column, values: Sequence[str]) -> bool:
    """Whether the column could take any of these: over words, "Forme" is no slip for "Force"."""
    if isinstance(column.cell, cells.Whole):
        return not values or any(value.lstrip("+-−–'")[:1].isdecimal() for value in values)
    return not values or any(map(column.cell.takes, values))


def _holds_something_else(column: Column, values: Sequence[str], layout: Layout) -> bool:
    """Whether a known heading stands over other things, as "Armour" may over figures."""
    cell = column.cell.each if isinstance(column.cell, cells.Many) else column.cell
    if not values or column.path == PRICE:
        return False
    if column.path == "id":
        return all(value.isdecimal() for value in values)
    if column.path == "portrait":
        return all("." in value for value in values)  # the names of files, or their addresses
    if column.path == KIND:
        names = [(kind.model.kind, (kind.label, kind.plural), kind) for kind in layout.game.library_kinds]
        return not any(map(cells.Word(names).takes, values))
    if isinstance(cell, cells.Record):
        return not any(value.startswith(("[", "{", "null")) for value in values)
    if column.path in _DESCRIBED:
        return not all(value.startswith(("[", "{")) or column.cell.takes(value) for value in values)
    if isinstance(cell, cells.Gear):
        return all(value.lstrip("+")[:1].isdecimal() and not column.cell.takes(value) for value in values)
    words = [value for value in values if not value[:1].isdecimal()]
    return len(words) >= _TELLING_VALUES and not _could_hold(column, values)
