"""The running app: opens one campaign at a time in a main window, or says why one won't open."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from desktop_app import home, translation
from desktop_app.campaign import Campaign, Damaged, last_good_backup, restore_backup
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import tr
from desktop_app.systems import MAIN_SYSTEM
from desktop_app.translation import date_and_time
from desktop_app.ui import settings
from desktop_app.ui.shell.file_watch import see_through
from desktop_app.ui.shell.welcome import DoorsDialog, Welcome
from desktop_app.ui.shell.window import MainWindow
from desktop_app.ui.theme import Appearance, apply_theme
from desktop_app.ui.widgets.dialogs import accepted, confirm, message_box
from desktop_app.ui.widgets.files import campaign_files, choose_files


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
    return next(iter(choose_files(parent, tr("Open a campaign"), campaign_files(), folder=folder)), None)


class Workspace(QObject):
    finished = Signal()  # the user closed the main window

    window: MainWindow | Welcome

    def __init__(self, path: Path | None = None, language: str | None = None) -> None:
        """Open this campaign, or else the last one. With neither, offer the ways in."""
        super().__init__()
        saved = settings.read("language", "")
        saved = saved if saved in translation.LANGUAGES else translation.system_language()
        translation.set_language(language or saved)
        theme = settings.read("theme", "")
        self.appearance = next((one for one in Appearance if one == theme), Appearance.SYSTEM)
        self.text_size = settings.read("text_size", 100)
        apply_theme(self.appearance, self.text_size)
        path = path or next(iter(settings.recent_campaigns()), None)
        try:
            if path:
                self._show(open_campaign(None, path))
            else:
                self._welcome(None)
        except Refusal as refusal:
            self._welcome(refusal)

    def learn(self) -> None:
        from desktop_app.ui.practice import learn_game

        window = self.window
        if isinstance(window, MainWindow):
            learn_game(window, window.roster.likely_system, window.campaign)
        else:
            learn_game(window, MAIN_SYSTEM)

    def show_doors(self) -> None:
        dialog = DoorsDialog(self.window, self)
        if accepted(dialog):
            dialog.chosen()

    def open(self, path: Path) -> None:
        self._switch(lambda: open_campaign(self.window, path))

    def open_sample(self) -> None:
        self._switch(lambda: _sample(self.window))

    def ask_open(self) -> None:
        folder = next((path.parent for path in settings.recent_campaigns()), home.campaigns_folder())
        if path := ask_campaign_file(self.window, folder):
            self.open(path)

    def ask_new(self) -> None:
        if not self._may_leave():
            return
        from desktop_app.ui.shell.dialogs.new_campaign import NewCampaignDialog

        dialog = NewCampaignDialog(self.window)
        if accepted(dialog):
            self._switch(lambda: dialog.campaign)

    def set_language(self, code: str) -> None:
        """Windows translate their text as they are built, so they are built again."""
        if not self._may_leave():
            return
        settings.write("language", code)
        translation.set_language(code)
        if isinstance(self.window, MainWindow):
            others, path = self.window.other_windows.shown(), self.window.campaign.path
            chosen = self.window.roster.view.chosen
            self.open(path)
            self.window.roster.view.choose(chosen)
            self.window.other_windows.show_again(others)
        else:
            refusal = self.window.refusal
            self._close_window()
            self._welcome(refusal)

    def set_appearance(self, appearance: Appearance) -> None:
        self.appearance = appearance
        settings.write("theme", appearance)
        apply_theme(appearance, self.text_size)

    def set_text_size(self, size: int) -> None:
        self.text_size = size
        settings.write("text_size", size)
        apply_theme(self.appearance, size)

    def _may_leave(self) -> bool:
        return not isinstance(self.window, MainWindow) or self.window.other_windows.may_leave()

    def _switch(self, opener: Callable[[], Campaign]) -> None:
        """The campaign on show stays until the next one has opened."""
        if not self._may_leave():
            return
        try:
            campaign = opener()
        except Refusal as refusal:
            tell_refusal(self.window, tr("This campaign can’t be opened"), refusal)
            return
        self._close_window()
        self._show(campaign)

    def _close_window(self) -> None:
        self.window.closed.disconnect(self.finished)
        self.window.close()
        self.window.deleteLater()

    def _welcome(self, refusal: Refusal | None) -> None:
        self.window = Welcome(self, refusal)
        self.window.closed.connect(self.finished)
        self.window.show()

    def _show(self, campaign: Campaign) -> None:
        settings.note_campaign(campaign.path)
        self.window = MainWindow(self, campaign)
        self.window.closed.connect(self.finished)
        self.window.start()


def _sample(parent: QWidget) -> Campaign:
    path = home.default_campaign()
    if path.exists():
        return open_campaign(parent, path)
    from desktop_app.campaign.sample import create_sample

    return create_sample(path)
