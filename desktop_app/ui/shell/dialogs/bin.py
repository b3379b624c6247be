"""Deleted documents, to take back or erase."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialogButtonBox, QWidget

from desktop_app.campaign import Campaign
from desktop_app.core.base.text import tr
from desktop_app.systems import game_title
from desktop_app.translation import date_and_time
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.dialogs import Dialog, confirm
from desktop_app.ui.widgets.empty import EmptyState
from desktop_app.ui.widgets.notices import refusals_shown
from desktop_app.ui.widgets.panes import framed
from desktop_app.ui.widgets.rows_table import RowsTable


class BinDialog(Dialog):
    restored = Signal(list)

    def __init__(self, parent: QWidget, campaign: Campaign) -> None:
        super().__init__(parent, tr("Bin"), 760, 440)
        self._bin, self._kinds = campaign.bin, campaign.collections
        self.table = RowsTable(tr("Bin"), RowsTable.SelectionMode.ExtendedSelection)
        hint = tr("What you delete waits here until you erase it.")
        self._empty = EmptyState("trash-2", tr("The bin is empty"), hint)
        self.body.addWidget(framed(self.table, self._empty))
        self.erase = button(tr("Erase for good…"), self._erase, kind="danger")
        self.buttons.addButton(self.erase, QDialogButtonBox.ButtonRole.ResetRole)
        self.restore = self.offer(tr("Restore"), tr("Close"))
        self.table.selectionModel().selectionChanged.connect(self._follow_choice)
        self.table.doubleClicked.connect(self.accept)
        self._list()

    def accept(self) -> None:
        """Restore what is chosen, and stay open for more."""
        with refusals_shown(self):
            self._bin.restore(*self._chosen())
            self.restored.emit(self._chosen())
        self._list()

    def _erase(self) -> None:
        chosen = self._chosen()
        question = tr("Erase %n item(s) for good? Only a backup could undo this.", "", len(chosen))
        if confirm(self, tr("Bin"), question, tr("Erase")):
            with refusals_shown(self):
                self._bin.erase(*chosen)
            self._list()

    def _chosen(self) -> list[str]:
        return [self._listing[row].id for row in self.table.chosen_rows()]

    def _list(self) -> None:
        self._listing = [one for one in self._bin.listing() if one.kind in self._kinds]
        self.table.show_rows(
            (tr("Name"), tr("Kind"), tr("Game"), tr("Deleted on")),
            (
                (one.name, self._kinds[one.kind].noun, game_title(one.system), date_and_time(one.binned))
                for one in self._listing
            ),
        )
        self.table.setVisible(bool(self._listing))
        self._empty.setVisible(not self._listing)
        self.table.selectRow(0)
        self._follow_choice()

    def _follow_choice(self) -> None:
        for one in (self.restore, self.erase):
            one.setEnabled(bool(self.table.chosen_rows()))
