"""Putting work off until the window has been still for a moment."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer


def single_shot(owner: QObject, slot: Callable[[], object], milliseconds: int = 0) -> QTimer:
    """A timer that calls `slot` once, this long after the last of any number of calls to `start`."""
    timer = QTimer(owner, singleShot=True, interval=milliseconds)
    timer.timeout.connect(slot)
    return timer
