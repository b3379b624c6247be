"""A form drawn from entries and kept up to date in place, and several such forms in columns."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import TypeAlias

from PySide6.QtCore import QEvent, QSize, Signal
from PySide6.QtWidgets import QWidget

from desktop_app.core.base.text import Label
from desktop_app.core.forms.blocks import Tiles
from desktop_app.core.forms.fields import Entry, Field, Rank, Section, Text
from desktop_app.ui.forms.base import FieldEditor
from desktop_app.ui.forms.blocks import BlockView, TileRow
from desktop_app.ui.forms.field_row import FieldRow, FormStyle
from desktop_app.ui.forms.tables import RankList
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.columns import mark_column
from desktop_app.ui.widgets.focus import chain_focus
from desktop_app.ui.widgets.folding import UpDownPane, least_width
from desktop_app.ui.widgets.keyed import KeyedWidgets
from desktop_app.ui.widgets.labels import Heading
from desktop_app.ui.widgets.panes import GAP, column, holding, row
from desktop_app.ui.widgets.timers import single_shot

_Part: TypeAlias = Entry | Section | list[Rank]  # what one widget shows

_PLAIN = FormStyle()
_ABOVE_A_HEADING = 12
_NARROWEST_COLUMN = 300
_BETWEEN_FORMS = 15


class FormView(QWidget):
    """A form. Call `show_entries` after each edit: each field keeps its widget."""

    edited = Signal(str, object)
    pointed = Signal(object)  # the field under the mouse or the cursor
    reset_asked = Signal(str)

    def __init__(self, style: FormStyle = _PLAIN) -> None:
        super().__init__()
        self._style = style
        lines = column(None, spacing=3)
        self._parts = KeyedWidgets[Hashable, QWidget](lines)
        self.setLayout(lines)

    def show_entries(self, entries: Iterable[Entry | Section]) -> None:
        seen = Counter[Hashable]()
        heading: Label = ""
        with self._parts.refreshing():
            for index, entry in enumerate(_flattened(entries)):
                kind = _kind(entry)
                seen[kind] += 1
                part = self._parts.keep((kind, seen[kind]), partial(self._make, entry))
                if isinstance(entry, Section):
                    heading = entry.title
                    part.setContentsMargins(0, _ABOVE_A_HEADING * bool(index), 0, 0)
                _show(part, entry, heading)

    def commit(self) -> None:
        """Report what is being typed, before the form turns to something else."""
        for part in list(self._parts.values()):
            if isinstance(part, FieldRow | RankList):
                part.commit()

    def rows(self) -> dict[str, FieldRow]:
        return {part.editor.field.key: part for part in self._parts.values() if isinstance(part, FieldRow)}

    def editor(self, key: str) -> FieldEditor:
        return self.rows()[key].editor

    def _make(self, entry: _Part) -> QWidget:
        part: QWidget
        if isinstance(entry, Section):
            part = _SectionTitle()
        elif isinstance(entry, list):
            part = RankList()
        elif isinstance(entry, Field):
            part = FieldRow(entry, self._style)
            part.reset_asked.connect(self.reset_asked)
        else:
            part = TileRow() if isinstance(entry, Tiles) else BlockView(self._style.in_rules)
        part.setParent(self)
        if isinstance(part, FieldRow | RankList):
            part.edited.connect(self.edited)
            part.pointed.connect(self.pointed)
        return part


class _SectionTitle(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.heading = Heading()
        self.setLayout(column(self.heading))


def _flattened(entries: Iterable[Entry | Section]) -> Iterator[_Part]:
    """Sections before their entries, and each run of ranks as a list."""
    for are_ranks, run in groupby(entries, lambda entry: isinstance(entry, Rank)):
        if are_ranks:
            yield [entry for entry in run if isinstance(entry, Rank)]
            continue
        for entry in run:
            if not isinstance(entry, Section):
                yield entry
            elif entry.entries:
                yield from [entry] * bool(entry.title)
                yield from _flattened(entry.entries)


def _kind(entry: _Part) -> Hashable:
    if isinstance(entry, list):
        return Rank, entry[0].key
    if isinstance(entry, Text):
        return Text, entry.key, entry.multiline, bool(entry.suggestions)
    return type(entry).__name__, entry.key if isinstance(entry, Field) else ""


def _show(part: QWidget, entry: _Part, heading: Label) -> None:
    match part, entry:
        case FieldRow() as line, Field() as field:
            line.show_field(field, heading)
        case RankList() as table, list(ranks):
            table.show_ranks(ranks)
        case TileRow() as tiles, Tiles(figures):
            tiles.show_figures(figures)
        case _SectionTitle() as title, _:
            title.heading.setText(str(heading))
        case BlockView() as view, _ if not isinstance(entry, Field | Section | list):
            view.show_block(entry)


class SectionColumns(QWidget):
    """Columns of sections. Short of room, the first ones are stacked in one pane."""

    edited = Signal(str, object)
    pointed = Signal(object)

    def __init__(self, style: FormStyle, stretches: Sequence[int]) -> None:
        super().__init__()
        self._stacked = 1  # how many forms the first pane holds
        self.forms = [FormView(style) for _ in stretches]
        self._stacks = [column(form, None, spacing=_BETWEEN_FORMS) for form in self.forms]
        self.panes = [UpDownPane(holding(stack)) for stack in self._stacks]
        line = row(spacing=GAP)
        for form, pane, stretch in zip(self.forms, self.panes, stretches, strict=True):
            mark_column(form)
            form.edited.connect(self.edited)
            form.pointed.connect(self.pointed)
            line.addWidget(pane, stretch)
        self.setLayout(line)
        # Later: the widths on the way to a window's first layout are not worth folding for.
        self._later = single_shot(self, self._fold)

    def show_sections(self, sections: Sequence[Section]) -> None:
        last = len(self.forms) - 1
        for index, form in enumerate(self.forms):
            form.show_entries(each for each in sections if min(each.column, last) == index)

    def commit(self) -> None:
        for form in self.forms:
            form.commit()

    def scroll_to_top(self) -> None:
        for pane in self.panes:
            pane.area.verticalScrollBar().setValue(0)

    def minimumSizeHint(self) -> QSize:
        return QSize(max(self._least_widths()), super().minimumSizeHint().height())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._later.start()
        return super().event(event)

    def _least_widths(self) -> list[int]:
        return [least_width(form) + self.panes[0].frame_width() for form in self.forms]

    def _fold(self) -> None:
        widths = [max(width, px(_NARROWEST_COLUMN)) for width in self._least_widths()]
        fitting = (
            count
            for count in range(1, len(widths))
            if max(widths[:count]) + sum(width + GAP for width in widths[count:]) <= self.width()
        )
        stacked = next(fitting, len(widths))
        if stacked == self._stacked:
            return
        self._stacked, focused = stacked, self.window().focusWidget()
        for index, form in enumerate(self.forms[1:], 1):
            stack = self._stacks[0 if index < stacked else index]
            if stack.indexOf(form) < 0:
                stack.insertWidget(stack.count() - 1, form)
                form.show()
            self.panes[index].setVisible(index >= stacked)
        chain_focus(self)
        if focused:
            focused.setFocus()
