"""Slow work, off the window's thread."""

import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from threading import Event
from typing import Generic, TypeVar

from PySide6.QtCore import QAbstractEventDispatcher, QCoreApplication, QEvent, QObject, Qt, Signal
from shiboken6 import isValid

Result = TypeVar("Result")

_GIVE_WAY_SECONDS = 0.05


class Cancelled(Exception):
    """Raised inside a job's work, to stop it when its answer is no longer wanted."""


class Task(Generic[Result]):
    """One request, as its work sees it."""

    def __init__(self, on_progress: Callable[[Result], object] | None) -> None:
        self.cancelled = Event()
        self._on_progress = on_progress
        self._unread: list[Result] = []

    def check(self) -> None:
        """Raise `Cancelled` if need be, and pause while the window is busy. Cheap: call it often."""
        _relay().give_way()
        if self.cancelled.is_set():
            raise Cancelled

    def report(self, so_far: Result) -> None:
        """Send a partial result. A window that falls behind gets only the latest."""
        self.check()
        self._unread.append(so_far)
        _relay().posted.emit(self._show_progress)

    def _show_progress(self) -> None:
        unread = [self._unread.pop(0) for _ in range(len(self._unread))]
        if unread and self._on_progress and not self.cancelled.is_set():
            self._on_progress(unread[-1])


class Job(QObject):
    """Runs one request at a time on a thread of its own. A new request cancels the one before.

    The work must touch no widget. The callbacks run on the window's thread, and never once the request
    is cancelled, the owner has closed or been deleted, or the app is quitting.
    """

    def __init__(self, owner: QObject) -> None:
        super().__init__(owner)
        self._thread = ThreadPoolExecutor(1, "job")
        self._wanted: list[Event] = []  # the stop flag of the current request, if there is one
        self.destroyed.connect(partial(_cancel, self._wanted))
        owner.installEventFilter(self)

    @property
    def busy(self) -> bool:
        return bool(self._wanted)

    def start(
        self,
        work: Callable[[Task[Result]], Result],
        on_done: Callable[[Result], object],
        *,
        on_progress: Callable[[Result], object] | None = None,
        on_error: Callable[[Exception], object] | None = None,
    ) -> None:
        """Without `on_error`, the work's error is raised on the window's thread."""
        self.cancel()
        task = Task(on_progress)
        self._wanted.append(task.cancelled)
        relay = _relay()

        def run() -> None:
            outcome: Callable[[], object]
            try:
                task.check()
                outcome = partial(on_done, work(task))
            except Exception as error:
                outcome = partial(on_error or _raise, error)
            if isValid(relay):
                relay.posted.emit(partial(finish, outcome))

        def finish(outcome: Callable[[], object]) -> None:
            relay.remove(task.cancelled)
            if not task.cancelled.is_set():
                self._wanted.clear()
                outcome()

        relay.add(task.cancelled)
        self._thread.submit(run)

    def cancel(self) -> None:
        _cancel(self._wanted)

    def eventFilter(self, _owner: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Close:
            self.cancel()
        return False


def favour_the_window() -> None:
    """Make a busy thread hand Python's lock back after 0.05 ms instead of 5 ms, for the whole process.

    A keystroke takes that lock hundreds of times, and would wait each time. It costs nothing at rest.
    """
    sys.setswitchinterval(0.00005)


def wait_for_jobs(seconds: float = 30) -> None:
    """Block until all work has ended and its callbacks have run. For tests and scripts."""
    relay, deadline = _relay(), time.monotonic() + seconds
    while relay.running:
        relay.is_idle.set()
        if not relay.has_mail.wait(deadline - time.monotonic()):
            raise TimeoutError("A job is still running.")
        relay.has_mail.clear()
        QCoreApplication.sendPostedEvents(relay)


class _Relay(QObject):
    """Carries callbacks to the window's thread, and gives that thread priority while work runs."""

    posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.running: list[Event] = []  # the stop flag of each request whose work has not ended
        self.is_idle, self.has_mail = Event(), Event()
        self.posted.connect(self._call, Qt.ConnectionType.QueuedConnection)
        self.posted.connect(self._signal_mail, Qt.ConnectionType.DirectConnection)
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self._cancel_all)

    def add(self, stop: Event) -> None:
        if not self.running:
            loop = QAbstractEventDispatcher.instance()
            loop.awake.connect(self._wake)
            loop.aboutToBlock.connect(self._rest)
            self.is_idle.set()
        self.running.append(stop)

    def remove(self, stop: Event) -> None:
        self.running.remove(stop)
        if not self.running:
            loop = QAbstractEventDispatcher.instance()
            loop.awake.disconnect(self._wake)
            loop.aboutToBlock.disconnect(self._rest)

    def give_way(self) -> None:
        # Bounded, so that a window that never rests can't starve the work.
        if not self.is_idle.is_set() and not self.is_idle.wait(_GIVE_WAY_SECONDS):
            self.is_idle.set()

    def _wake(self) -> None:
        self.is_idle.clear()

    def _rest(self) -> None:
        self.is_idle.set()

    def _signal_mail(self, _callback: object) -> None:
        self.has_mail.set()

    def _call(self, callback: Callable[[], object]) -> None:
        callback()

    def _cancel_all(self) -> None:
        for stop in self.running:
            stop.set()


@cache
def _relay() -> _Relay:
    return _Relay()


def _cancel(wanted: list[Event], *_: object) -> None:
    while wanted:
        wanted.pop().set()


def _raise(error: Exception) -> None:
    raise error
