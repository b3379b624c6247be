"""A campaign's backups, to restore one, make one more, or keep a copy elsewhere."""

from functools import partial

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QDialogButtonBox, QWidget

from desktop_app.campaign import Backup, Campaign, list_backups
from desktop_app.core.base.text import tr
from desktop_app.translation import date_and_time
from desktop_app.ui.jobs import Job
from desktop_app.ui.shell.file_watch import see_through
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.dialogs import Dialog, confirm
from desktop_app.ui.widgets.files import campaign_files, choose_target
from desktop_app.ui.widgets.labels import RichLabel
from desktop_app.ui.widgets.notices import notify, refusals_shown
from desktop_app.ui.widgets.panes import framed
from desktop_app.ui.widgets.rows_table import RowsTable


class BackupsDialog(Dialog):
    """Once accepted, `backup` is the one to restore."""

    backup: Backup

    def __init__(self, parent: QWidget, campaign: Campaign) -> None:
        super().__init__(parent, tr("Backups"), 700, 480)
        self._campaign, self._job = campaign, Job(self)
        self.table = RowsTable(tr("Backups"), RowsTable.SelectionMode.SingleSelection)
        self._folder = RichLabel("", "small", "dim")
        when = tr(
            "Backups are made on opening, closing and upgrading, and in play. Old ones are thinned out."
        )
        for widget in (RichLabel(when, ink="dim"), framed(self.table), self._folder):
            self.body.addWidget(widget)
        self.back_up = button(tr("Back up now"), self._back_up)
        self.copy = button(tr("Save a copy…"), self._save_copy)
        for one in (self.back_up, self.copy):
            self.buttons.addButton(one, QDialogButtonBox.ButtonRole.ResetRole)
        self.restore = self.offer(tr("Restore…"), tr("Close"))
        self.table.selectionModel().selectionChanged.connect(self._follow_choice)
        self.table.doubleClicked.connect(self.accept)
        self._list()

    def accept(self) -> None:
        if not (rows := self.table.chosen_rows()):  # a double click with Ctrl held leaves none
            return
        self.backup = self._backups[rows[0]]
        question = tr(
            "Go back to the campaign as it was on {date}? Its present state is backed up first.",
            date=date_and_time(self.backup.made),
        )
        if confirm(self, tr("Restore a backup"), question, tr("Restore")):
            super().accept()

    def _back_up(self) -> None:
        with refusals_shown(self):
            work = self._campaign.backups.prepare("manual")
            self._job.start(lambda _: work(), lambda _: self._list())

    def _save_copy(self) -> None:
        if path := choose_target(self, tr("Save a copy"), campaign_files(), self._campaign.path.name):
            with refusals_shown(self):
                see_through(tr("Copying the campaign…"), partial(self._campaign.copy_to, path))
                notify(self, tr("The campaign is copied to {path}", path=str(path)))

    def _list(self) -> None:
        self._backups = list_backups(self._campaign.path)
        size = QLocale.DataSizeFormat.DataSizeSIFormat
        self.table.show_rows(
            (tr("Date"), tr("Occasion"), tr("Size", "file")),
            (
                (date_and_time(one.made), one.label, QLocale().formattedDataSize(one.size, 0, size))
                for one in self._backups
            ),
        )
        folders = (tr("In {folder}", folder=str(one.path.parent)) for one in self._backups)
        self._folder.show_label(next(folders, tr("There is no backup yet.")))
        self._follow_choice()

    def _follow_choice(self) -> None:
        self.restore.setEnabled(bool(self.table.chosen_rows()))
