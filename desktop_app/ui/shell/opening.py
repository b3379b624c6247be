"""Opening and making campaign files, and what is said when one won't open."""

from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QLineEdit, QMessageBox, QWidget

from desktop_app import home
from desktop_app.campaign import Campaign, Damaged, last_good_backup, restore_backup
from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import phrase, tr
from desktop_app.systems import SYSTEMS
from desktop_app.translation import date_and_time
from desktop_app.ui.forms.dialog import SavingDialog
from desktop_app.ui.shell.menus import Host
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.dialogs import accepted, choose_files, choose_folder, confirm, message_box
from desktop_app.ui.widgets.empty import EmptyState
from desktop_app.ui.widgets.labels import RichLabel, TextLabel
from desktop_app.ui.widgets.panes import row


def open_campaign(parent: QWidget | None, path: Path) -> Campaign:
    """If the file is damaged or gone, offer its last good backup. Raises `Refusal`."""
    try:
        return Campaign.open(path, back_up=False)
    except Refusal as refusal:
        mendable = isinstance(refusal, Damaged) or not path.exists()
        backup = last_good_backup(path) if mendable else None
        if backup is None:
            raise
        offer = tr("Its last good backup is from {date}. Restore it?", date=date_and_time(backup.made))
        if not confirm(parent, tr("This campaign can’t be opened"), f"{refusal}\n\n{offer}", tr("Restore")):
            raise
    if kept := restore_backup(path, backup):
        news = tr("The damaged file is kept as {path}", path=str(kept))
        accepted(message_box(parent, tr("Backup restored"), news))
    return Campaign.open(path, back_up=False)


def tell_refusal(parent: QWidget, title: str, refusal: Refusal) -> None:
    box = message_box(parent, title, str(refusal))
    box.setIcon(QMessageBox.Icon.Warning)
    accepted(box)


def ask_campaign_file(parent: QWidget, folder: Path) -> Path | None:
    kinds = tr("Campaigns ({pattern})", pattern=f"*{home.CAMPAIGN_SUFFIX}")
    return next(iter(choose_files(parent, tr("Open a campaign"), kinds, folder=folder)), None)


class NewCampaignDialog(SavingDialog):
    """Once accepted, `campaign` is open."""

    campaign: Campaign

    def __init__(self, parent: QWidget) -> None:
        from desktop_app.ui.shell.dialogs.game_choice import GameChoice

        super().__init__(parent, tr("New campaign"), 560)
        self._folder = home.campaigns_folder()
        self.name = QLineEdit(placeholderText=tr("The Salt Road"), maxLength=limits.NAME_LENGTH)
        self.name.setAccessibleName(tr("Name"))
        self.choice = GameChoice(SYSTEMS)
        self._place = TextLabel("", "small", "dim")
        self._place.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        place = row(self._place, None, button(tr("Choose a folder…"), self._choose_folder))
        self.body.addWidget(
            RichLabel(tr("A campaign is one file, where every change is saved at once."), ink="dim")
        )
        self.body.addWidget(TextLabel(tr("Name"), "label"))
        self.body.addWidget(self.name)
        self.body.addWidget(self.choice)
        self.body.addLayout(place)
        self._create = self.offer(tr("Create"))
        self.name.textChanged.connect(self._refresh)
        self._refresh()

    def save(self) -> None:
        self.campaign = Campaign.create(self._path(), self.name.text(), self.choice.add_to)

    def _path(self) -> Path:
        from desktop_app.exchange.exporting import file_name

        return self._folder / file_name(self.name.text().strip(), home.CAMPAIGN_SUFFIX)

    def _choose_folder(self) -> None:
        self._folder = choose_folder(self, tr("Where to keep the campaign")) or self._folder
        self._refresh()

    def _refresh(self) -> None:
        self._create.setEnabled(bool(self.name.text().strip()))
        self._place.setText(str(phrase("In {folder}", folder=str(self._folder))))
        self.show_fault(None)


class Welcome(EmptyState):
    """The window that stands in when no campaign could be opened."""

    closed = Signal()

    def __init__(self, host: Host, refusal: Refusal) -> None:
        super().__init__(
            "folder-open",
            tr("This campaign can’t be opened"),
            str(refusal),
            button(tr("Open a campaign…"), host.ask_open, kind="primary"),
            button(tr("New campaign…"), host.ask_new),
            button(tr("Open the sample campaign"), host.open_sample),
        )
        self.resize(px(720), px(360))

    def closeEvent(self, _event: QCloseEvent) -> None:
        self.closed.emit()
