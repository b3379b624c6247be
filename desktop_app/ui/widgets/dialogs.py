"""The bases of our dialogs, and short questions. All their text is plain."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Event
from typing import Any, TypeAlias, TypeVar

from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QMessageBox,
    QProgressBar,
    QPushButton,
    QWidget,
)

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Label, tr
from desktop_app.ui.jobs import Cancelled, Job, Task
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.labels import RichLabel
from desktop_app.ui.widgets.panes import column
from desktop_app.ui.widgets.rich import unmnemonic

_Roles = QDialogButtonBox.ButtonRole
T = TypeVar("T")
Progress: TypeAlias = Callable[[int, int], None]  # takes how much is done, and how much there is


class Dialog(QDialog):
    """A dialog whose content goes in `body`, above its buttons. Without a height, it fits that content."""

    def __init__(self, parent: QWidget | None, title: str, width: int, height: int = 0) -> None:
        self._fits_content = not height
        super().__init__(parent)
        self.setWindowTitle(title)
        self.body, self.buttons = column(spacing=10), QDialogButtonBox()
        self.fault = RichLabel(ink="alert")
        self.fault.hide()
        self.setLayout(column(self.body, self.fault, self.buttons, spacing=14, margin=16))
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        room = self.screen().availableSize()
        self.resize(min(px(width), room.width() - 40), min(px(height), room.height() - 60))

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if self._fits_content and event.type() in (QEvent.Type.Show, QEvent.Type.LayoutRequest):
            # A window's least height takes no account of wrapped text, which would be cut.
            needed = min(self.heightForWidth(self.width()), self.screen().availableSize().height() - 60)
            self.resize(self.width(), max(self.height(), needed))
        return handled

    def offer(self, verb: str, otherwise: str = "") -> QPushButton:
        """Add the button that accepts, beside one that cancels."""
        accept = self.buttons.addButton(verb, _Roles.AcceptRole)
        accept.setDefault(True)
        self.buttons.addButton(otherwise or tr("Cancel"), _Roles.RejectRole).setAutoDefault(False)
        return accept

    def show_fault(self, refusal: Refusal | None) -> None:
        """Say above the buttons why something was refused. None clears it."""
        self.fault.show_label(str(refusal or ""))
        self.fault.setVisible(bool(refusal))


def accepted(dialog: QDialog) -> bool:
    """Run a dialog. It can still be read until the event loop is next idle."""
    for button in dialog.buttons() if isinstance(dialog, QMessageBox) else ():
        button.ensurePolished()
        button.setMinimumWidth(button.sizeHint().width())  # The box would squeeze a long label.
    answer = dialog.exec()
    dialog.deleteLater()
    return answer == QDialog.DialogCode.Accepted


def message_box(parent: QWidget | None, title: str, text: Label) -> QMessageBox:
    box = QMessageBox(parent)
    box.setWindowTitle(title)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(str(text))
    return box


def confirm(parent: QWidget | None, title: str, text: Label, verb: str) -> bool:
    """Ask before something that is hard to take back. Enter cancels."""
    box = message_box(parent, title, text)
    yes = box.addButton(unmnemonic(verb), QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole))
    accepted(box)
    return box.clickedButton() is yes


class WorkingDialog(Dialog):
    """A dialog whose work runs on another thread. A subclass puts the `progress` bar in its layout."""

    def __init__(self, parent: QWidget | None, title: str, width: int, height: int = 0) -> None:
        super().__init__(parent, title, width, height)
        self.progress = QProgressBar(self, textVisible=False)
        self.progress.setFixedSize(px(180), px(8))
        self.progress.setAccessibleName(tr("Progress"))
        self.progress.hide()
        self._stop: Event | None = None  # while work runs
        self._work = Job(QObject(self))  # Closing must not cancel it: we need to know how it ended.

    def show_progress(self, done: int, total: int) -> None:
        self.progress.setRange(0, total)
        self.progress.setValue(done)
        self.progress.show()

    def run_aside(self, work: Callable[[Progress], T]) -> T:
        """Return or raise what the work does on another thread. Meanwhile only Cancel can be pressed.

        Cancel raises `Cancelled` at the work's next report of progress. After the last, it is too late.
        """
        self._stop = stop = Event()
        loop, outcome, focus = QEventLoop(), Future[T](), self.focusWidget()

        def run(task: Task[Any]) -> T:
            def report(done: int, total: int) -> None:
                if stop.is_set():
                    raise Cancelled
                task.report((done, total))

            return work(report)

        def show(so_far: Any) -> None:
            self.show_progress(*so_far)

        outcome.add_done_callback(lambda _: loop.quit())
        self._work.start(run, outcome.set_result, on_progress=show, on_error=outcome.set_exception)
        controls = [widget for widget in self._controls() if widget.isEnabled()]
        for widget in controls:
            widget.setEnabled(False)
        self.show_progress(0, 0)
        loop.exec()
        self._stop = None
        self.progress.hide()
        for widget in controls:
            widget.setEnabled(True)
        if focus:
            focus.setFocus()
        if not outcome.done():  # The app is quitting.
            raise Cancelled
        return outcome.result()

    def reject(self) -> None:
        if self._stop:
            self._stop.set()
        else:
            super().reject()

    def _controls(self) -> list[QWidget]:
        cancel = QDialogButtonBox.ButtonRole.RejectRole
        parts = self.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
        return [
            *(part for part in parts if part not in (self.buttons, self.progress)),
            *(button for button in self.buttons.buttons() if self.buttons.buttonRole(button) != cancel),
        ]
