"""Long jobs, done a slice at a time between the window's events."""

from collections.abc import Generator
from time import perf_counter

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from desktop_app.core import text
from desktop_app.core.errors import Refusal
from desktop_app.core.text import Label, tr
from desktop_app.translation import french
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.labels import TextLabel
from desktop_app.ui.widgets.panes import row

Job = Generator[int, None, None]  # yields how much of it is done

_SLICE_SECONDS = 0.04


class Progress(QWidget):
    """Shown only for a job that outlasts its first slice."""

    ended = Signal()  # however it ended
    failed = Signal(Refusal)

    def __init__(self) -> None:
        super().__init__()
        self._job: Job | None = None
        self._language = ""
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._work)
        self._label, self._bar = TextLabel(ink="dim"), QProgressBar(textVisible=False)
        self._bar.setFixedSize(px(140), px(8))
        self.cancel_button = button(tr("Stop"), self.cancel)
        self.setLayout(row(self._label, self._bar, self.cancel_button, spacing=8))
        self.hide()

    @property
    def busy(self) -> bool:
        return self._job is not None

    def start(self, label: Label, job: Job, total: int, language: str) -> None:
        """In place of any other job. It runs in `language`, while the windows keep theirs."""
        self.cancel()
        self._job, self._language = job, language
        self._label.setText(str(label))
        self._bar.setAccessibleName(str(label))
        self._bar.setRange(0, total if total > 1 else 0)
        self._timer.start()

    def cancel(self) -> None:
        if self._job:
            self._job.close()
            self._end()

    def _work(self) -> None:
        done = None
        try:
            done = self._slice()
        except Refusal as refusal:
            self.failed.emit(refusal)
        finally:
            if done is None:
                self._end()
        if done is not None:
            self._bar.setValue(done)
            self.show()

    def _slice(self) -> int | None:
        deadline, usual = perf_counter() + _SLICE_SECONDS, text.language()
        _speak(self._language)
        try:
            return next((done for done in self._job or () if perf_counter() > deadline), None)
        finally:
            _speak(usual)

    def _end(self) -> None:
        self._job = None
        self._timer.stop()
        self.hide()
        self.ended.emit()


def _speak(language: str) -> None:
    """Not `set_language`, which would also have Qt translate every open window."""
    text.use_language(language, french() if language == "fr" else text.english)
