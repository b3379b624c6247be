"""The fields that are tables: ranks, rows and gear."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import TypeAlias

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QWidget

from desktop_app.core.base.paths import REMOVE
from desktop_app.core.base.text import render, tr
from desktop_app.core.base.validation import parse
from desktop_app.core.belongings.wording import item_line
from desktop_app.core.catalogue.items import Item
from desktop_app.core.forms.fields import Field, Gear, Rank, Rows, Text
from desktop_app.ui.forms.base import FieldEditor
from desktop_app.ui.forms.cell_table import CellTable
from desktop_app.ui.forms.cells import Caption, Cross, content_text
from desktop_app.ui.forms.item_table import listed_fields
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.menus import popup_menu
from desktop_app.ui.widgets.panes import below, column, row
from desktop_app.ui.widgets.rich import tooltip, unmnemonic

Stock: TypeAlias = Callable[[type[Item]], Iterable[Item]]
OpenItem: TypeAlias = Callable[[Gear, int], object]  # edits what the field holds at this index


def built_in(model: type[Item]) -> Iterable[Item]:
    return model.builtins().values()


def item_summary(item: Item) -> str:
    """An item's figures on one line."""
    return " · ".join(f"{field.label} {content_text(field)}" for field in listed_fields(item) if field.value)


class RankList(CellTable):
    """Labels and pips. A click sets a rank, and so does its digit."""

    def show_ranks(self, ranks: Sequence[Rank]) -> None:
        self.setAccessibleName(render(tuple(rank.label for rank in ranks)))
        captions = (Caption(each.label, "", each.origin, each.hint, each.topic) for each in ranks)
        self.show_lines((), tuple(zip(captions, ranks, strict=True)))


class _TableEditor(FieldEditor, QWidget):
    pointed = Signal(object)

    def __init__(self, captions_open: bool) -> None:
        QWidget.__init__(self)
        self.table = CellTable(captions_open)
        self.table.edited.connect(self.edited)
        self.table.pointed.connect(self.pointed)
        self.table.removed.connect(self.remove)
        self.adder = button("", self.add, icon="plus", kind="quiet")
        self.setLayout(column(self.table, row(self.adder, None), spacing=1))

    def show_field(self, field: Field) -> None:
        super().show_field(field)
        self.setToolTip(tooltip(field.why_not))
        add_label = field.add_label if isinstance(field, Rows | Gear) else ""
        self.adder.setText(unmnemonic(add_label or field.label or tr("Add")))
        self.adder.setToolTip(tooltip(field.hint))
        self.table.setAccessibleName(str(field.label or add_label))
        self.table.setVisible(bool(self.table.cells.lines))
        takes_keys = Qt.FocusPolicy.StrongFocus if self.table.stops() else Qt.FocusPolicy.ClickFocus
        self.table.setFocusPolicy(takes_keys)

    def commit(self) -> None:
        self.table.commit()

    def add(self) -> None:
        """The button under the table was pressed."""

    def remove(self, index: int) -> None:
        """The cross of a line was pressed."""


class RankEditor(_TableEditor):
    field: Rank

    def __init__(self, field: Rank) -> None:
        super().__init__(False)
        self.adder.hide()
        self.show_field(field)

    def show_field(self, field: Field) -> None:
        FieldEditor.show_field(self, field)

    def refresh(self) -> None:
        self.table.show_lines((), ((self.field,),))


class RowsEditor(_TableEditor):
    field: Rows

    def __init__(self, field: Rows) -> None:
        super().__init__(False)
        self.show_field(field)

    def refresh(self) -> None:
        cross = () if self.field.blank is None else (Cross(),)
        self.table.show_lines(self.field.headings, tuple((*line, *cross) for line in self.field.value))
        self.adder.setVisible(bool(cross))

    def add(self) -> None:
        count = len(self.field.value)
        self.edited.emit(f"{self.field.key}.{count}", self.field.blank)
        added = (stop for stop in self.table.stops() if stop.row() == count)
        if first := next((stop for stop in added if stop.column() >= self.field.typed_first), None):
            self.table.setFocus()
            self.table.setCurrentIndex(first)
            if isinstance(self.table.cells.content(first), Text):
                self.table.activate(first)

    def remove(self, index: int) -> None:
        if self.field.blank is not None and 0 <= index < len(self.field.value):
            self.edited.emit(f"{self.field.key}.{index}", REMOVE)


class GearEditor(_TableEditor):
    """What is held, with its totals. A click on a name offers to edit, move, swap or drop it."""

    field: Gear

    def __init__(self, field: Gear, stock: Stock = built_in, open_item: OpenItem | None = None) -> None:
        super().__init__(True)
        self._stock, self._open_item = stock, open_item
        self.table.opened.connect(self._offer)
        self.show_field(field)

    def held(self) -> list[Item]:
        return list(self.field.value) if self.field.many else [self.field.value] * bool(self.field.value)

    def refresh(self) -> None:
        field, lines = self.field, []
        for index, item in enumerate(self.held()):
            badge, origin = "" if index else field.first_badge, item.origins["name"]
            notes = (badge, item_summary(item), item_line(item))
            caption = Caption(
                item.label, badge, origin, " · ".join(map(str, filter(None, notes))), field.topic
            )
            lines.append((caption, *(field.totals[index] if index < len(field.totals) else ()), Cross()))
        self.table.marked_rows = range(bool(field.first_badge))
        self.table.show_lines(("" if field.many else field.label, *field.headings), tuple(lines))
        self.adder.setVisible(field.many or not lines)

    def add(self) -> None:
        self._pick(len(self.held()), below(self.adder))

    def remove(self, index: int) -> None:
        self._hold([item for at, item in enumerate(self.held()) if at != index])

    def _offer(self, index: int) -> None:
        menu, held = popup_menu(self), self.held()
        if self.field.first_badge and index:
            first = menu.addAction(unmnemonic(tr("Put first ({state})", state=self.field.first_badge)))
            first.triggered.connect(lambda: self._hold([held[index], *held[:index], *held[index + 1 :]]))
        corner = self.table.corner_of(self.table.cells.index(index, 0))
        if open_item := self._open_item:
            menu.addAction(tr("Edit, or add an effect…")).triggered.connect(
                lambda: open_item(self.field, index)
            )
        menu.addAction(tr("Replace…")).triggered.connect(lambda: self._pick(index, corner))
        menu.addAction(tr("Remove")).triggered.connect(lambda: self.remove(index))
        menu.popup(corner)
        menu.setActiveAction(menu.actions()[0])

    def _pick(self, index: int, corner: QPoint) -> None:
        from desktop_app.ui.forms.item_picker import ItemPicker

        def take(item: Item) -> None:
            held = self.held()
            self._hold([*held[:index], item, *held[index + 1 :]])

        def make(name: str) -> None:
            """Its editor opens, and the sheet gets it only once that is saved."""
            new, held = parse(self.field.model, {"name": name}), self.held()
            value = (*held[:index], new, *held[index + 1 :]) if self.field.many else new
            if self._open_item:
                self._open_item(replace(self.field, value=value), index)

        picker = ItemPicker(self, self._stock(self.field.model), make if self._open_item else None)
        picker.picked.connect(take)
        picker.pop_up(corner)

    def _hold(self, items: list[Item]) -> None:
        data = [item.model_dump(mode="json") for item in items]
        self.edited.emit(self.field.key, data if self.field.many else next(iter(data), None))
