"""Looks after the campaign's file: backs it up, waits for slow work on it, and saves it again if it goes."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QEventLoop, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QProgressDialog, QWidget

from desktop_app.campaign import Campaign, FileLost, Moved
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Label, phrase, tr
from desktop_app.translation import date_and_time
from desktop_app.ui.jobs import Job
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.dialogs import Dialog
from desktop_app.ui.widgets.files import campaign_files, choose_target
from desktop_app.ui.widgets.labels import RichLabel

T = TypeVar("T")

_UNNOTICED_SECONDS = 0.15
_LOOK_MS = 20


class _Waiting(QProgressDialog):
    pass


def see_through(label: Label, work: Callable[[], T]) -> T:
    """Wait for work that must end first, such as the last backup. If it lasts, the windows go on painting."""
    with ThreadPoolExecutor(1, "file") as thread:
        outcome = thread.submit(work)
        if not wait([outcome], _UNNOTICED_SECONDS).done:
            dialog = _Waiting(labelText=str(label), maximum=0)
            dialog.setCancelButton(None)
            dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
            dialog.show()
            loop, timer = QEventLoop(), QTimer(interval=_LOOK_MS)
            timer.timeout.connect(lambda: loop.quit() if outcome.done() else None)
            timer.start()
            loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
            timer.stop()
            dialog.hide()
            dialog.deleteLater()
        return outcome.result()


def is_waiting() -> bool:
    """Whether `see_through` is waiting. Timers go on meanwhile, and must leave the file alone."""
    return isinstance(QApplication.activeModalWidget(), _Waiting)


class FileWatch(QObject):
    trouble_seen = Signal(str, str, bool)  # a word or two, the cause, whether the file is lost; or nothing
    saved_again = Signal()
    other_file_wanted = Signal(Path)

    def __init__(self, campaign: Campaign, window: QWidget) -> None:
        super().__init__(window)
        self._campaign, self._window = campaign, window
        self._backup = Job(window)
        self._loss: FileLost | None = None
        self.dialog: LostFileDialog | None = None

    def poll(self) -> None:
        if is_waiting():
            return
        backups, known_lost, self._loss = self._campaign.backups, bool(self._loss), None
        try:
            self._campaign.poll()
            if not self._backup.busy and (reason := backups.due()):
                work = backups.prepare(reason)
                self._backup.start(lambda _: work(), lambda _: None)
        except FileLost as loss:
            self._loss = loss
            self.trouble_seen.emit(tr("Not being saved"), str(loss), True)
            if not known_lost:
                self.offer_rescue()
        except Refusal as refusal:
            self.trouble_seen.emit(tr("File out of reach"), str(refusal), False)
        else:
            failure = str(backups.failure or "")
            self.trouble_seen.emit(failure and tr("No backup"), failure, False)
            if self.dialog:  # The file has come back.
                self.dialog.reject()

    def offer_rescue(self) -> None:
        if self._loss and not self.dialog:
            self.dialog = LostFileDialog(self._window, self._campaign, self._loss)
            self.dialog.finished.connect(self._answered)
            self.dialog.ask()

    def _answered(self, answer: int) -> None:
        dialog, self.dialog = self.dialog, None
        assert dialog
        dialog.deleteLater()
        if dialog.wants_other_file:
            self.other_file_wanted.emit(self._campaign.path)
        elif answer == Dialog.DialogCode.Accepted:
            self.poll()
            self.saved_again.emit()


class LostFileDialog(Dialog):
    """Once accepted, the campaign is saved again and goes on in that file."""

    def __init__(self, parent: QWidget, campaign: Campaign, loss: FileLost) -> None:
        super().__init__(parent, tr("The campaign’s file has changed"), 680)
        self._campaign, self.wants_other_file = campaign, False
        rescued, taken = campaign.backups.rescued, campaign.path.exists()
        if isinstance(loss, Moved):
            safe = tr("Nothing is lost: the whole campaign can be saved again.")
        elif rescued:
            safe = tr("Your version is safe as it stood on {date}.", date=date_and_time(rescued.made))
        else:
            safe = tr("There is no backup yet.")
        self.body.addWidget(RichLabel(loss.faults[0].message, "strong"))
        self.body.addWidget(RichLabel(str(campaign.path), "small", "dim"))
        self.body.addWidget(RichLabel(safe))
        if taken:
            both = phrase("Whichever version you choose, the other stays in Backups.")
            self.body.addWidget(RichLabel(both, ink="dim"))
        self.here = self.offer(tr("Save mine here") if taken else tr("Save it again here"), tr("Later"))
        self.elsewhere = button(tr("Save elsewhere…"), self._save_elsewhere)
        self.other = button(tr("Open the other version"), self._take_other)
        for one in (self.elsewhere, self.other) if taken else (self.elsewhere,):
            self.buttons.addButton(one, QDialogButtonBox.ButtonRole.ActionRole)

    def ask(self) -> None:
        """It opens unasked, perhaps amid typing, so no key answers it until a button is picked."""
        self.setModal(True)  # over a fight's window too
        self.show()
        self.here.setDefault(False)
        self.setFocus()

    def focusNextPrevChild(self, forward: bool) -> bool:
        if self.focusWidget() is not self:
            return super().focusNextPrevChild(forward)
        self.here.setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def accept(self) -> None:
        self._save(self._campaign.path)

    def _save_elsewhere(self) -> None:
        if path := choose_target(
            self, tr("Where to keep the campaign"), campaign_files(), self._campaign.path.name
        ):
            self._save(path)

    def _save(self, path: Path) -> None:
        try:
            self._campaign.save_again(path)
        except Refusal as refusal:
            self.show_fault(refusal)
        else:
            super().accept()

    def _take_other(self) -> None:
        self.wants_other_file = True
        self.reject()
