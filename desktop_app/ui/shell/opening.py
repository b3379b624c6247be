"""Opening campaign files, and what is said when one won't open."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMessageBox, QWidget

from desktop_app import home
from desktop_app.campaign import Campaign, Damaged, last_good_backup, restore_backup
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import tr
from desktop_app.translation import date_and_time
from desktop_app.ui.shell.menus import Host
from desktop_app.ui.shell.waiting import see_through
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.dialogs import accepted, choose_files, confirm, message_box
from desktop_app.ui.widgets.empty import EmptyState


def open_campaign(parent: QWidget | None, path: Path) -> Campaign:
    """If the file is damaged or gone, offer its last good backup. Raises `Refusal`."""
    try:
        return Campaign.open(path, back_up=False, wait=see_through)
    except Refusal as refusal:
        mendable = isinstance(refusal, Damaged) or not path.exists()
        backup = last_good_backup(path) if mendable else None
        if backup is None:
            raise
        offer = tr("Its last good backup is from {date}. Restore it?", date=date_and_time(backup.made))
        if not confirm(parent, tr("This campaign can’t be opened"), f"{refusal}\n\n{offer}", tr("Restore")):
            raise
    if kept := see_through(tr("Restoring the backup…"), lambda: restore_backup(path, backup)):
        news = tr("The damaged file is kept as {path}", path=str(kept))
        accepted(message_box(parent, tr("Backup restored"), news))
    return Campaign.open(path, back_up=False, wait=see_through)


def tell_refusal(parent: QWidget, title: str, refusal: Refusal) -> None:
    box = message_box(parent, title, str(refusal))
    box.setIcon(QMessageBox.Icon.Warning)
    accepted(box)


def ask_campaign_file(parent: QWidget, folder: Path) -> Path | None:
    kinds = tr("Campaigns ({pattern})", pattern=f"*{home.CAMPAIGN_SUFFIX}")
    return next(iter(choose_files(parent, tr("Open a campaign"), kinds, folder=folder)), None)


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
