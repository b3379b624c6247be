"""A dialog whose work runs aside, with progress."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Event
from typing import Any, TypeAlias, TypeVar

from PySide6.QtCore import QEventLoop, QObject, Qt
from PySide6.QtWidgets import QDialogButtonBox, QProgressBar, QWidget

from desktop_app.core.base.text import tr
from desktop_app.ui.jobs import Cancelled, Job, Task
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.dialogs import Dialog

T = TypeVar("T")
Progress: TypeAlias = Callable[[int, int], None]  # takes how much is done, and how much there is


class WorkingDialog(Dialog):
    """A subclass puts `progress` in its layout."""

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
