"""A table to read and to choose rows from, as the bin, the backups and the import preview are."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QAbstractTableModel, QObject, Qt
from PySide6.QtWidgets import QHeaderView, QTableView

from desktop_app.ui.theme import px
from desktop_app.ui.widgets.index import ROOT, Index
from desktop_app.ui.widgets.painting import LEFT, text_width
from desktop_app.ui.widgets.rich import tooltip

_Role = Qt.ItemDataRole
_ROWS_MEASURED = 100
_WIDEST_COLUMN = 260


class RowsModel(QAbstractTableModel):
    """Each cell is shown as its `str`."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.headings: Sequence[str] = ()
        self.rows: list[Sequence[object]] = []

    def show_rows(self, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        self.beginResetModel()
        self.headings, self.rows = headings, list(rows)
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.headings)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        if not index.isValid() or role not in (_Role.DisplayRole, _Role.ToolTipRole):
            return None
        text = str(self.rows[index.row()][index.column()])
        return text if role == _Role.DisplayRole else tooltip(text)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> object:
        if orientation != Qt.Orientation.Horizontal or section >= len(self.headings):
            return None
        if role == _Role.ToolTipRole:
            return tooltip(self.headings[section])
        return self.headings[section] if role == _Role.DisplayRole else None


class PlainTable(QTableView):
    """A table without a grid or row numbers, whose rows are chosen whole. Tab leaves it."""

    def __init__(self, name: str, selection: QTableView.SelectionMode) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSelectionMode(selection)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.horizontalHeader().setHighlightSections(False)


class RowsTable(PlainTable):
    def __init__(self, name: str, selection: QTableView.SelectionMode) -> None:
        super().__init__(name, selection)
        self.table = RowsModel(self)
        self.setModel(self.table)
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(px(28))
        self.horizontalHeader().setDefaultAlignment(LEFT)
        self.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)

    def show_rows(self, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        """The first column takes the room that the others leave."""
        self.table.show_rows(headings, rows)
        self.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for column, cells in enumerate(zip(headings, *self.table.rows[:_ROWS_MEASURED], strict=True)):
            self.setColumnWidth(
                column, min(max(text_width(str(cell)) for cell in cells), px(_WIDEST_COLUMN)) + px(24)
            )

    def chosen_rows(self) -> list[int]:
        return sorted(index.row() for index in self.selectionModel().selectedRows())
