"""The one scheduler for all that plays fights in the background.

A view keeps a `Request`, and asks it for a piece of work. One request plays at a time, on all the cores:
the others wait where they are, and go on when their turn comes. Once all are done, nothing runs.
"""

from collections import deque
from collections.abc import Callable, Iterator
from enum import IntEnum, auto
from functools import cache, partial
from threading import Event
from typing import Any, Concatenate, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from desktop_app.core.forecast.workers import Forecaster, Player
from desktop_app.systems import load_game
from desktop_app.ui.jobs import Job, Task
from desktop_app.ui.widgets.timers import single_shot

Result = TypeVar("Result")

SEED = 0  # so that a fight that has not changed keeps its figures
PAUSE = 300  # ms without a change, before work that can wait begins
_POLL_SECONDS = 0.1  # how soon work that waits for its turn notices that it was cancelled


class Priority(IntEnum):
    """The first goes first. But a first figure goes before its equals, and one on show before all."""

    ASKED = auto()  # The user pressed something, and waits.
    SHOWN = auto()  # a view's main figure
    BESIDE = auto()  # its lesser figures
    LISTED = auto()  # a badge in a list


class _Work(NamedTuple):
    system: str
    function: Callable[..., Iterator[Any]]
    arguments: tuple[object, ...]


_queue: list["Request[Any]"] = []  # those that can play, in the order that they were asked
_finished: deque[tuple[_Work, Any]] = deque(maxlen=100)  # so that an undo, or another view, waits for nothing


class Request(QObject, Generic[Result]):
    """One view's piece of work. It plays only while the view is visible."""

    changed = Signal()

    def __init__(self, view: QWidget, priority: Priority) -> None:
        super().__init__(view)
        self.result: Result | None = None  # The last one stays until the next work has something to show.
        self.is_current = True  # whether the result is that of the work last asked for
        self.busy = False  # whether that work has more to give
        self._view, self._priority = view, priority
        self._work: _Work | None = None
        self._job, self._turn = Job(self), Event()
        self._later = single_shot(self, self.start)
        view.installEventFilter(self)
        self.destroyed.connect(_give_turn_soon)

    def ask(
        self,
        system: str,
        function: Callable[Concatenate[Player, ...], Iterator[Result]],
        *arguments: object,
        pause: bool = False,
    ) -> None:
        """Run `function(player, *arguments)` on another thread. It yields ever better results, then ends.

        Asking for equal work again changes nothing, so call this at every change, with arguments that
        nobody will alter. With `pause`, it begins once nothing else has been asked for a moment.
        """
        work = _Work(system, function, arguments)
        if work == self._work:
            return
        self._leave()
        self._work, self.is_current, self.busy = work, False, True
        if known := [result for done, result in _finished if done == work]:
            self.result, self.is_current, self.busy = known[0], True, False
        elif pause:
            self._later.start(PAUSE)
        else:
            self.start()
        self.changed.emit()

    def start(self) -> None:
        """Begin without waiting for the pause."""
        self._later.stop()
        if self.busy and self._view.isVisible() and self not in _queue:
            _queue.append(self)
            _give_turn()

    def stop(self) -> None:
        """Drop the work, and keep its result so far."""
        self._leave()
        self._work, self.busy = None, False
        self.changed.emit()

    def clear(self) -> None:
        """Drop the work and its result."""
        self.result, self.is_current = None, True
        self.stop()

    def eventFilter(self, _view: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide and not event.spontaneous():
            self._leave()
        elif event.type() == QEvent.Type.Show and self.busy and not self._later.isActive():
            self.start()
        return False

    def _rank(self) -> tuple[int, bool]:
        is_awaited = not self.is_current and self._priority <= Priority.SHOWN
        return 0 if is_awaited else self._priority, self.is_current

    def _take_turn(self) -> None:
        self._turn.set()
        if self._work and not self._job.busy:
            play = partial(_play, _forecaster(), self._work, self._turn)
            self._job.start(play, self._finish, on_progress=self._show, on_error=self._fail)

    def _leave(self) -> None:
        self._later.stop()
        self._job.cancel()
        if self in _queue:
            _queue.remove(self)
            _give_turn()

    def _show(self, result: Result | None) -> None:
        self.result, self.is_current = result, True
        _give_turn()
        self.changed.emit()

    def _finish(self, result: Result | None) -> None:
        assert self._work
        _finished.appendleft((work := self._work, result))
        for request in list(_queue):  # A badge may be waiting for the verdict that a page has just got.
            if request._work == work:
                request._end(result)

    def _fail(self, error: Exception) -> None:
        self._end(None)
        raise error

    def _end(self, result: Result | None) -> None:
        self.busy = False
        self._leave()
        self._show(result)


def _give_turn() -> None:
    _queue[:] = filter(isValid, _queue)
    first = min(_queue, key=Request._rank, default=None)
    for request in _queue:
        if request is first:
            request._take_turn()
        else:
            request._turn.clear()


def _give_turn_soon() -> None:
    """A request that is being deleted still looks valid."""
    if len(_queue) > 1:
        QTimer.singleShot(0, _give_turn)


@cache
def _forecaster() -> Forecaster:
    forecaster = Forecaster(load_game, in_background=True)
    if application := QCoreApplication.instance():
        application.aboutToQuit.connect(forecaster.close)
    return forecaster


def _play(forecaster: Forecaster, work: _Work, turn: Event, task: Task[Any]) -> Any:
    def wait_for_turn() -> None:
        task.check()
        while not turn.wait(_POLL_SECONDS):
            task.check()

    result = None
    for result in work.function(Player(forecaster, work.system, SEED, wait_for_turn), *work.arguments):
        task.report(result)
    return result
