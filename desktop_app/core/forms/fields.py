"""The vocabulary of forms. Sheets, declarations, house rules and table tools are all drawn from it.

A game builds its fields afresh from the current values, so caps and legality are plain Python.
A field's key is the dotted path of its value.
"""

from collections.abc import Iterable, Iterator
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any, NamedTuple, TypeAlias

from desktop_app.core.base.paths import with_value
from desktop_app.core.base.scores import Figure, Origin
from desktop_app.core.base.text import Label, Phrase, phrase
from desktop_app.core.catalogue.items import Item
from desktop_app.core.forms.blocks import Block, Cell


@dataclass(slots=True)
class Field:
    key: str
    label: Label
    value: Any
    _: KW_ONLY
    hint: Label = ""  # what it does, in a sentence or two
    origin: Origin = Origin.SOURCE
    topic: str = ""
    why_not: Label = ""  # if given, the field is disabled for this reason
    gain: str | None = None  # for a figure: what one more would add, such as "+3"


@dataclass(slots=True)
class Number(Field):
    low: int
    high: int
    signed: bool = False
    optional: bool = False  # may be left blank, as None
    note: Label | Figure = ""  # shown beside it: a rank, a total
    step: int = 1  # of its arrows


@dataclass(slots=True)
class Rank(Field):
    """Pips from 1 to `top`, which can't be raised past `cap`."""

    top: int
    cap: int | None = None
    cap_reason: Label = ""  # what would lift the cap
    low: int = 0


@dataclass(slots=True)
class Toggle(Field):
    """Yes or no."""


@dataclass(slots=True)
class Text(Field):
    multiline: bool = False
    suggestions: tuple[Label, ...] = ()


class Option(NamedTuple):
    id: Any
    label: Label
    why_not: Label = ""  # if given, it can't be chosen
    hint: Label = ""


@dataclass(slots=True)
class Choice(Field):
    options: tuple[Option, ...]


@dataclass(slots=True)
class Choices(Field):
    """Any of the options; the value is their ids, in the order in which they were ticked."""

    options: tuple[Option, ...]


@dataclass(slots=True)
class Order(Field):
    """Chips to drag into order; the value is their ids. A chip with no terms and no sign shows no number."""

    chips: dict[str, Figure]


@dataclass(slots=True)
class Dice(Field):
    """Faces to type: None to have them rolled, a bare face if `count` is 1 and not `listed`, else a list."""

    count: int
    sides: int
    listed: bool = False


@dataclass(slots=True)
class Rows(Field):
    """A table whose cells are scalar fields, each with its full key, or things to read.

    The value is the rows. With `blank`, rows can be added (as that data, at the end of the list at
    `key`) and removed.
    """

    headings: tuple[Label, ...] = ()
    blank: Any = None
    add_label: Label = ""
    typed_first: int = 0  # the column at which typing starts in a new row


@dataclass(slots=True)
class Gear(Field):
    """Items from the library. The value is a tuple of items if `many`, else one item or None."""

    model: type[Item]
    many: bool = False
    headings: tuple[Label, ...] = ()
    totals: tuple[tuple[Cell, ...], ...] = ()  # for each item held, a cell under each heading
    first_badge: Label = ""  # if given, order matters, and the first item is marked so
    add_label: Label = ""


def weapons_field(
    weapons: tuple[Item, ...],
    model: type[Item],
    headings: tuple[Label, ...],
    totals: Iterable[tuple[Cell, ...]],
    *,
    topic: str,
    label: Label = "",
    hint: Label = "",
) -> Gear:
    """A sheet's weapons, of which the first is in hand."""
    badge, add = phrase("in hand"), phrase("Add a weapon")
    return Gear(
        "weapons", label, weapons, model, True, headings, tuple(totals), badge, add, hint=hint, topic=topic
    )


Entry: TypeAlias = Field | Block


class Section(NamedTuple):
    title: Label
    entries: tuple[Entry, ...]
    column: int = 0


class SheetForm(NamedTuple):
    """A game's part of a sheet. The editor adds name, portrait, tags, items, notes and the budget."""

    header: tuple[Field, ...]  # a few numbers, shown as tiles beside the name
    sections: tuple[Section, ...]  # in three columns


def scalar_fields(entries: Iterable[object]) -> Iterator[Field]:
    """Every field that holds a value of its own, through sections and rows."""
    for entry in entries:
        if isinstance(entry, Section):
            yield from scalar_fields(entry.entries)
        elif isinstance(entry, Rows):
            yield from scalar_fields(cell for row in entry.value for cell in row)
        elif isinstance(entry, Field):
            yield entry


def values_of(entries: Iterable[object]) -> dict[str, Any]:
    """What a form shows, as nested data."""
    values: dict[str, Any] = {}
    for field in scalar_fields(entries):
        values = with_value(values, field.key, field.value)
    return values


def numbers_of(form: SheetForm) -> dict[str, Field]:
    """The sheet's numbers by key. A number in a table takes its row's name as its label."""
    fields = scalar_fields((*form.header, *form.sections))
    figures: dict[str, Field] = {one.key: one for one in fields if isinstance(one, Number | Rank)}
    tables = (entry for section in form.sections for entry in section.entries if isinstance(entry, Rows))
    for first, *cells in (row for table in tables for row in table.value):
        name = first.value if isinstance(first, Text) else first
        for cell in scalar_fields(cells) if name and isinstance(name, Phrase | str) else ():
            if cell.key in figures:
                figures[cell.key] = replace(cell, label=name)
    return figures
