"""The items of one kind as a table that sorts and searches."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from desktop_app.core.base import limits
from desktop_app.core.base.scores import ORIGIN_NAMES, Origin
from desktop_app.core.base.text import fold, language, natural_key, phrase, tr
from desktop_app.core.catalogue.items import Item, Priced
from desktop_app.core.effects.model import Effect, Equipment
from desktop_app.core.effects.sentences import describe
from desktop_app.core.forms.field_text import NOTHING
from desktop_app.core.forms.fields import Field, Number, Text, Toggle
from desktop_app.core.sheets.inventory import Thing
from desktop_app.systems import load_game
from desktop_app.ui.forms.cell_delegate import is_wordy
from desktop_app.ui.forms.cells import CellModel, Content, content_text
from desktop_app.ui.theme import colour, px, theme
from desktop_app.ui.widgets.index import Index
from desktop_app.ui.widgets.painting import LEFT, RIGHT, text_width
from desktop_app.ui.widgets.rows_table import PlainTable

_Role = Qt.ItemDataRole


def item_fields(item: Item) -> tuple[Field, ...]:
    return next(kind for kind in load_game(item.system).library_kinds if isinstance(item, kind.model)).form(
        item
    )


def listed_fields(item: Item) -> tuple[Field, ...]:
    """Its figures, and its effects in words."""
    if isinstance(item, Effect):
        return (Text("sentence", phrase("Effect"), describe(item)),)
    if isinstance(item, Thing):
        return *price_fields(item), Text("use", phrase("Use", "of a thing"), item.use_sentence)
    effects = ", ".join(str(one.label) for one in item.effects) if isinstance(item, Equipment) else ""
    return *item_fields(item), *price_fields(item), Text("effects", phrase("Effects"), effects)


def price_fields(item: Item) -> tuple[Field, ...]:
    """Its price, if it is something that can be bought."""
    if not isinstance(item, Priced) or not item.is_carried:
        return ()
    hint = phrase("In the game’s usual coin. At 0 it is not for sale.")
    return (Number("price", phrase("Price"), item.price, 0, limits.COINS, hint=hint),)


def item_origin(item: Item) -> Origin:
    """The GM's as soon as any of its figures is."""
    return Origin.GM if Origin.GM in item.origins.values() else item.origins["name"]


@lru_cache(maxsize=20_000)
def _line(item: Item, _language: str) -> tuple[Content, ...]:
    return str(item.label), *listed_fields(item), ORIGIN_NAMES[item_origin(item)]


def _sort_key(content: Content) -> tuple[float, list[str | int]]:
    if isinstance(content, Number | Toggle):
        return -1e9 if content.value is None else content.value, []
    return 0, natural_key(content_text(content))


class ItemModel(CellModel):
    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        if index.isValid() and role == _Role.TextAlignmentRole:
            return self._alignment(index.column())
        if role == _Role.DisplayRole and isinstance(content := self.content(index), Toggle):
            return "✓" if content.value else ""
        if index.isValid() and role == _Role.ForegroundRole and index.column() == self.columnCount() - 1:
            return colour("dim")
        return super().data(index, role)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> object:
        if role == _Role.TextAlignmentRole:
            return self._alignment(section)
        return super().headerData(section, orientation, role)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) & ~Qt.ItemFlag.ItemIsEditable

    def _alignment(self, column: int) -> int:
        is_figure = 0 < column < self.columnCount() - 1 and not is_wordy(self.content(self.index(0, column)))
        return (RIGHT if is_figure else LEFT).value


class ItemTable(PlainTable):
    chosen = Signal(str)  # an item's id

    def __init__(self, drops_columns: bool = False) -> None:
        """With `drops_columns`, the last columns are left out for want of room: show the item beside it."""
        super().__init__(tr("Library"), PlainTable.SelectionMode.SingleSelection)
        self._drops_columns = drops_columns
        self._widths: dict[int, int] = {}  # of the columns that some item fills
        self.items: list[Item] = []
        self._words: Sequence[str] = []
        self._kept = ""
        self.cells = ItemModel(self)
        self.setModel(self.cells)
        self.setProperty("padded", True)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        header = self.horizontalHeader()
        header.setSectionsClickable(True)
        header.setStretchLastSection(True)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setSortIndicator(0, Qt.SortOrder.AscendingOrder)
        theme().changed.connect(self._measure_again)

    def show_items(self, items: Iterable[Item], words: Sequence[str], current: str) -> Item | None:
        """Returns the item that is now chosen: the current one if it is listed, or else its neighbour."""
        lines = [(item, _line(item, language())) for item in items]
        columns = zip(*(line for _, line in lines), strict=False)
        unused = [all(content_text(cell) == NOTHING for cell in cells) for cells in columns]
        if words != self._words:
            self._words, self._kept = words, ""
        elif current in [item.id for item in self.items]:
            self._kept = current  # an edit must not take it from under the fingers
        if words:
            texts = (fold(" ".join((*map(content_text, line), *item.keywords))) for item, line in lines)
            lines = [
                pair
                for pair, text in zip(lines, texts, strict=True)
                if pair[0].id == self._kept or all(word in text for word in words)
            ]
        header, last_row = self.horizontalHeader(), max(0, self.currentIndex().row())
        header.setMaximumSectionSize(px(640 if lines and isinstance(lines[0][0], Effect | Thing) else 260))
        by = header.sortIndicatorSection()
        descending = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
        lines.sort(key=lambda pair: _sort_key(pair[1][by if by < len(pair[1]) else 0]), reverse=descending)
        labels = (
            [_two_lines(str(each.label)) for each in lines[0][1] if isinstance(each, Field)] if lines else []
        )
        self.blockSignals(True)  # the cursor moves as lines come and go, but nobody chose
        self.items = [item for item, _ in lines]
        self.cells.show_lines((tr("Name"), *labels, tr("Origin")), tuple(line for _, line in lines))
        self._measure([at for at in range(self.cells.columnCount()) if not (lines and unused[at])])
        ids = [item.id for item in self.items]
        row = ids.index(current) if current in ids else min(last_row, len(ids) - 1)
        self.selectRow(row)
        self.blockSignals(False)
        return self.items[row] if ids else None

    def best_match(self) -> int:
        """The row of the shortest name that begins with the search, or else the first."""
        typed, names = " ".join(self._words), [fold(str(item.label)) for item in self.items]
        matches = [name for name in names if typed and name.startswith(typed)]
        return names.index(min(matches, key=len)) if matches else 0

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._choose_columns()
        super().resizeEvent(event)

    def _measure(self, columns: Iterable[int]) -> None:
        """Once for each list of items. Qt would ask every cell for its size again at each resize."""
        header = self.horizontalHeader()
        self.ensurePolished()
        self._widths = {}
        for column in columns:
            self.setColumnHidden(column, False)  # a hidden heading has no size
            texts = [content_text(cell) for cell in self.cells.column(column)]
            widest = sorted(range(len(texts)), key=lambda row: text_width(texts[row]))[-1:]
            cells = (self.sizeHintForIndex(self.cells.index(row, column)).width() for row in widest)
            wanted = max((header.sectionSizeHint(column), *cells))
            self._widths[column] = min(wanted, header.maximumSectionSize())
        self.verticalHeader().setDefaultSectionSize(px(27))
        self._choose_columns()

    def _measure_again(self) -> None:
        self._measure(list(self._widths))

    def _choose_columns(self) -> None:
        room = self.width() - self.verticalScrollBar().sizeHint().width() - 4
        for column in range(self.cells.columnCount()):
            room -= self._widths.get(column, 0)
            is_shown = column in self._widths and (room >= 0 or column == 0 or not self._drops_columns)
            self.setColumnHidden(column, not is_shown)
            if is_shown:
                self.setColumnWidth(column, self._widths[column])
        self.horizontalHeader().resizeSections()  # the last one takes what is left

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if 0 <= current.row() < len(self.items):
            self.chosen.emit(self.items[current.row()].id)


def _two_lines(heading: str) -> str:
    """Cut at the space nearest its middle."""
    spaces = [index for index, letter in enumerate(heading) if letter == " "]
    if len(heading) < 10 or not spaces:
        return heading
    cut = min(spaces, key=lambda index: abs(index - len(heading) / 2))
    return f"{heading[:cut]}\n{heading[cut + 1 :]}"
