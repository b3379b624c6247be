"""One table of the preview, under the choices that the GM has for it."""

from collections.abc import Mapping
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QWidget

from desktop_app.core.base.text import Label, tr
from desktop_app.exchange.tables.cells import Many
from desktop_app.exchange.tables.choices import NOTES, SKIP, TableChoices
from desktop_app.exchange.tables.columns import NAME
from desktop_app.exchange.tables.reader import TableReport
from desktop_app.exchange.tables.words import CHARACTERS
from desktop_app.systems import SYSTEMS, game_title
from desktop_app.ui.importing.table import PreviewTable
from desktop_app.ui.widgets.drop_down import DropDown
from desktop_app.ui.widgets.labels import TextLabel
from desktop_app.ui.widgets.panes import column, framed, holding, row


class Choice(DropDown):
    """A list as wide as its labels, whose name can be shown beside it."""

    def __init__(self, name: str, labels: Mapping[str, Label] | None = None) -> None:
        super().__init__(name, labels)
        self.setSizeAdjustPolicy(DropDown.SizeAdjustPolicy.AdjustToContents)

    def labelled(self) -> QHBoxLayout:
        return row(TextLabel(self.accessibleName(), ink="dim"), self)


def role_choice() -> Choice:
    roles = {"": tr("as the files say"), "player": tr("as players"), "foe": tr("as foes")}
    return Choice(tr("Add the characters"), roles)


def encoding_choice() -> Choice:
    encodings = {
        "": tr("Unicode or Windows-1252"),
        "mac-roman": "Mac Roman",
        "cp850": "DOS 850",
        "iso8859-15": "ISO 8859-15",
        "cp1250": "Windows-1250",
        "cp1251": "Windows-1251",
        "cp1252": "Windows-1252",
        "utf-8": "UTF-8",
    }
    return Choice(tr("Encoding"), encodings)


class TablePage(QWidget):
    chosen = Signal(object, object)  # the table, and its new choices

    def __init__(self) -> None:
        super().__init__()
        self._choices = TableChoices()  # ahead of the report's while the files are read again
        self.game, self.holds, self.role = Choice(tr("Game")), Choice(tr("Rows are")), role_choice()
        self.wanted, self.table = QCheckBox(tr("Import this table")), PreviewTable()
        self._role_line, pane = holding(self.role.labelled()), framed(self.table)
        pane.body.setContentsMargins(6, 6, 6, 6)
        choices = row(
            self.game.labelled(), self.holds.labelled(), self._role_line, None, self.wanted, spacing=18
        )
        self.setLayout(column(choices, pane, spacing=10))
        self.game.activated.connect(lambda: self._choose_layout(self.game.currentData(), ""))
        self.holds.activated.connect(
            lambda: self._choose_layout(self._choices.system, self.holds.currentData())
        )
        self.role.activated.connect(
            lambda: self._choose(replace(self._choices, role=self.role.currentData()))
        )
        self.wanted.clicked.connect(self._want_table)
        self.table.column_chosen.connect(self._choose_column)
        self.table.preview.ticked.connect(self._want_row)

    @property
    def report(self) -> TableReport:
        assert self.table.preview.report
        return self.table.preview.report

    def show_report(self, report: TableReport, choices: TableChoices, alone: bool) -> None:
        self._choices, layout = choices, report.layout
        self.game.offer({system: game_title(system) for system in SYSTEMS}, layout.game.id)
        self.game.setEnabled(not report.guess.game_told)
        kinds = {kind.model.kind: kind.plural for kind in layout.game.library_kinds}
        self.holds.offer({CHARACTERS: tr("Characters"), **kinds}, layout.holds)
        self.role.setCurrentIndex(self.role.findData(choices.role))
        self._role_line.setVisible(layout.kind is None)
        self.wanted.setChecked(not (choices.left_out or report.passed_over))
        self.wanted.setEnabled(not report.passed_over)
        self.wanted.setVisible(not alone)
        self.table.show_report(report)

    def _choose(self, choices: TableChoices) -> None:
        self._choices = choices
        self.chosen.emit(self.report.table, choices)

    def _choose_layout(self, system: str, holds: str) -> None:
        """The other choices of columns would mean nothing there."""
        kept = {name: key for name, key in self._choices.columns.items() if key in (NAME, NOTES, SKIP)}
        self._choose(replace(self._choices, system=system, holds=holds, columns=kept))

    def _choose_column(self, index: int, key: str) -> None:
        """A column that was read as the same thing gives way. The game and the kind stay as shown."""
        report, columns = self.report, dict(self._choices.columns)
        for other, (other_key, read, *_) in enumerate(report.columns):
            if other_key == key and read and not isinstance(read.cell, Many):
                columns[report.table.column_name(other)] = NOTES
        columns[report.table.column_name(index)] = key
        if report.guess.name is None:  # With its names, the table may turn out to be something else.
            self._choose(replace(self._choices, columns=columns))
        else:
            system, holds = report.layout.game.id, report.layout.holds
            self._choose(replace(self._choices, system=system, holds=holds, columns=columns))

    def _want_table(self, wanted: bool) -> None:
        self._choose(replace(self._choices, left_out=not wanted))

    def _want_row(self, number: int, wanted: bool) -> None:
        rows = self._choices.rows_left_out
        self._choose(replace(self._choices, rows_left_out=rows - {number} if wanted else rows | {number}))
