"""Work on a campaign's file that the app must see through before it goes on, such as the last backup."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication, QProgressDialog

from desktop_app.core.base.text import Label

T = TypeVar("T")

_UNNOTICED_SECONDS = 0.15
_LOOK_MS = 20


class _Waiting(QProgressDialog):
    pass


def see_through(label: Label, work: Callable[[], T]) -> T:
    """Run it on another thread, and raise what it raises. If it lasts, the windows go on painting."""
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
    """Whether such work is under way. Timers go on meanwhile, and must leave the file alone."""
    return isinstance(QApplication.activeModalWidget(), _Waiting)
