"""A table's cells as the file has them, after a first column that says what becomes of each row."""

from PySide6.QtCore import QAbstractTableModel, QObject, Qt, Signal

from desktop_app.core.base.text import Label, tr
from desktop_app.core.sheets.character import Character
from desktop_app.exchange.arrivals import Arrival
from desktop_app.exchange.tables.choices import NOTES, SKIP
from desktop_app.exchange.tables.grid import Row, column_letters
from desktop_app.exchange.tables.reader import TableReport
from desktop_app.ui.theme import Ink, colour, font
from desktop_app.ui.widgets.index import ROOT, Index
from desktop_app.ui.widgets.rich import tooltip

_Role = Qt.ItemDataRole
_SHOWN = 120  # characters of a cell
_IN_TOOLTIP = 600


def outcome(arrival: Arrival) -> tuple[str, Ink]:
    """What the import does with a character or an item."""
    if arrival.is_unchanged:
        return tr("Unchanged"), "dim"
    if not isinstance(arrival.value, Character):
        return (tr("Replaces"), "accent") if arrival.has_namesake else (tr("New item"), "good")
    if arrival.updates:
        return tr("Updates"), "accent"
    if arrival.has_namesake:
        return tr("Second of its name"), "accent"
    return tr("New foe") if arrival.value.role == "foe" else tr("New player"), "good"


class PreviewModel(QAbstractTableModel):
    ticked = Signal(int, bool)  # a row's number, and whether it is wanted

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.report: TableReport | None = None

    def show_report(self, report: TableReport) -> None:
        self.beginResetModel()
        self.report = report
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.report.table.grid.rows) if self.report and not parent.isValid() else 0

    def columnCount(self, parent: Index = ROOT) -> int:
        return 1 + len(self.report.columns) if self.report and not parent.isValid() else 0

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsUserCheckable if index.isValid() and index.column() == 0 else flags

    def setData(self, index: Index, value: object, role: int = _Role.EditRole) -> bool:
        if not self.report or index.column() != 0 or role != _Role.CheckStateRole:
            return False
        wanted = Qt.CheckState(value) == Qt.CheckState.Checked
        self.ticked.emit(self.report.table.grid.rows[index.row()].number, wanted)
        return True

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        if not self.report or not index.isValid():
            return None
        row = self.report.table.grid.rows[index.row()]
        if index.column() == 0:
            return self._row_data(self.report, row, role)
        return self._cell_data(self.report, row, index.column() - 1, role)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> object:
        if not self.report or section < 0:
            return None
        grid = self.report.table.grid
        if orientation == Qt.Orientation.Vertical:
            return str(grid.rows[section].number) if role == _Role.DisplayRole and grid.rows else None
        if not 0 < section <= len(self.report.columns):
            return None
        heading = grid.headings.cell(section - 1)[:_SHOWN] or column_letters(section - 1)
        column = self.report.columns[section - 1]
        if role == _Role.DisplayRole:
            return heading
        if role == _Role.ToolTipRole:
            return tooltip(column.fault or column.notice or tr("Click to choose what this column is read as"))
        return f"{heading}, {self.reading(section)[0]}" if role == _Role.AccessibleTextRole else None

    def reading(self, section: int) -> tuple[Label, Ink]:
        """What a column is read as, and the colour to say it in."""
        assert self.report
        key, column, *_ = self.report.columns[section - 1]
        if column:
            return self.report.layout.label(column), "good"
        if key == NOTES:
            return tr("Kept as text"), "accent"
        return (tr("Left out"), "dim") if key == SKIP else (tr("Choose…"), "alert")

    def _row_data(self, report: TableReport, row: Row, role: int) -> object:
        faults = report.row_faults.get(row.number, ())
        if role == _Role.CheckStateRole:
            left_out = row.number in report.choices.rows_left_out
            return Qt.CheckState.Unchecked if left_out else Qt.CheckState.Checked
        if role == _Role.ToolTipRole:
            return tooltip("\n".join(str(fault.message) for fault in faults))
        if role not in (_Role.DisplayRole, _Role.ForegroundRole):
            return None
        if arrival := report.arrivals.get(row.number):
            text, ink = outcome(arrival)
        elif faults:
            text, ink = tr("%n fault(s)", "", len(faults)), "alert"
        else:
            text, ink = tr("Not read") if report.faults else tr("Left out"), "dim"
        return text if role == _Role.DisplayRole else colour(ink)

    def _cell_data(self, report: TableReport, row: Row, column: int, role: int) -> object:
        faults = [str(one.message) for one in report.row_faults.get(row.number, ()) if one.column == column]
        reading, is_read = report.columns[column], row.number in report.arrivals
        if role == _Role.DisplayRole:
            return " ".join(row.cell(column)[:_SHOWN].split())
        if role == _Role.ToolTipRole:
            return tooltip("\n".join(faults) or row.cell(column)[:_IN_TOOLTIP])
        if role == _Role.BackgroundRole:
            return colour("alert", 0.16) if faults else None
        if role == _Role.ForegroundRole:
            return colour("alert" if faults else "text" if is_read and reading.column else "dim")
        if role == _Role.FontRole:
            result = font("strong" if column == report.guess.name else "body")
            result.setStrikeOut(reading.key == SKIP or row.number in report.choices.rows_left_out)
            return result
        return None
