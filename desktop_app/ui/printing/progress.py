"""The print dialog's background work, with its progress bar and its Stop button."""

from collections.abc import Callable, Generator
from contextlib import closing, suppress
from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Label, tr
from desktop_app.ui.jobs import Cancelled, Job, Task
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.labels import TextLabel
from desktop_app.ui.widgets.notices import show_refusal
from desktop_app.ui.widgets.panes import row
from desktop_app.ui.widgets.timers import single_shot

Result = TypeVar("Result")

_SHOW_AFTER_MS = 100  # so that it does not flash for short work


class Progress(QWidget):
    ended = Signal()  # done, stopped or failed

    def __init__(self) -> None:
        super().__init__()
        self._job = Job(self)
        self._delay = single_shot(self, self.show, _SHOW_AFTER_MS)
        self._label, self.bar = TextLabel(ink="dim"), QProgressBar(textVisible=False)
        self.bar.setFixedSize(px(140), px(8))
        self.stop_button = button(tr("Stop"), self.stop)
        self.setLayout(row(self._label, self.bar, self.stop_button, spacing=8))
        self.hide()

    @property
    def busy(self) -> bool:
        return self._job.busy

    def start(
        self,
        label: Label,
        total: int,
        work: Callable[[Task[Result]], Result],
        on_done: Callable[[Result], object],
        on_progress: Callable[[Result], object],
        *,
        stoppable: bool = True,
    ) -> None:
        """Run `work` off the window's thread, in place of any other."""

        def finish(result: Result) -> None:
            on_done(result)
            self._end()

        self._label.setText(str(label))
        self.bar.setAccessibleName(str(label))
        self.bar.setRange(0, total if total > 1 else 0)
        self.bar.setValue(0)
        self.stop_button.setVisible(stoppable)
        self._job.start(work, finish, on_progress=on_progress, on_error=self._fail)
        self._delay.start()

    def start_steps(
        self,
        label: Label,
        total: int,
        steps: Generator[None, None, None],
        on_done: Callable[[], object],
        *,
        stoppable: bool = True,
    ) -> None:
        """Run a generator to its end. Stopping closes it; one that is not `stoppable` outlasts the window."""

        def work(task: Task[int]) -> int:
            with closing(steps):
                for done, _ in enumerate(steps, 1):
                    with suppress(*() if stoppable else (Cancelled,)):
                        task.report(done)
            return total

        self.start(label, total, work, lambda _total: on_done(), self.bar.setValue, stoppable=stoppable)

    def stop(self) -> None:
        if self.busy:
            self._job.cancel()
            self._end()

    def _fail(self, error: Exception) -> None:
        self._end()
        if not isinstance(error, Refusal):
            raise error
        show_refusal(self.window(), error)

    def _end(self) -> None:
        self._delay.stop()
        self.hide()
        self.ended.emit()
