"""A forecast that keeps up with a changing fight, and the worker processes that all windows share."""

from contextlib import closing
from functools import cache, partial

from PySide6.QtCore import QCoreApplication, QObject, Signal

from desktop_app.core.fight import rounds
from desktop_app.core.fight.state import Fight
from desktop_app.core.forecast.estimate import Forecast
from desktop_app.core.forecast.simulation import situation
from desktop_app.core.forecast.workers import Forecaster
from desktop_app.systems import load_game
from desktop_app.ui.jobs import Job, Task
from desktop_app.ui.widgets.timers import single_shot

SEED = 0  # so that a fight that has not changed keeps its figures
PAUSE = 300  # ms without a change before fights are played

_SURE_ENOUGH = 0.03  # the margin of error at which it rests
_WORTH_SHOWING = 0.12
_MOST_FIGHTS = 1200


@cache
def shared_forecaster() -> Forecaster:
    """The app's one pool of workers. Any job may use it, and none closes it."""
    forecaster = Forecaster(load_game, in_background=True)
    if application := QCoreApplication.instance():
        application.aboutToQuit.connect(forecaster.close)
    return forecaster


class LiveForecast(QObject):
    """Plays fights in the workers until the chance to win is known within three points, then rests."""

    changed = Signal()

    def __init__(self, owner: QObject) -> None:
        super().__init__(owner)
        self.forecast: Forecast | None = None  # the last one stays until the next has something to show
        self.is_current = True  # whether it is that of the fight last given
        self._subject: tuple[str, Fight] | None = None
        self._job = Job(owner)
        self._later = single_shot(self, self.start, PAUSE)

    @property
    def busy(self) -> bool:
        return self._later.isActive() or self._job.busy

    def follow(self, system: str, fight: Fight) -> None:
        """Cheap: call it at every change. A decided fight, or one with a single side, has no forecast."""
        subject = system, situation(fight)
        if rounds.is_decided(fight):
            self.clear()
        elif subject != self._subject:
            self._subject, self.is_current = subject, False
            self._job.cancel()
            self._later.start()
            self.changed.emit()

    def clear(self) -> None:
        self._later.stop()
        self._job.cancel()
        self._subject, self.forecast, self.is_current = None, None, True
        self.changed.emit()

    def start(self) -> None:
        """Without waiting for a pause."""
        self._later.stop()
        if self._subject:
            work = partial(_play, shared_forecaster(), *self._subject)
            self._job.start(work, self._show, on_progress=self._show)

    def _show(self, forecast: Forecast | None) -> None:
        self.forecast, self.is_current = forecast, True
        self.changed.emit()


def _play(forecaster: Forecaster, system: str, fight: Fight, task: Task[Forecast | None]) -> Forecast | None:
    forecast = None
    with closing(forecaster.run(system, fight, _MOST_FIGHTS, SEED, task.cancelled)) as estimates:
        for forecast in estimates:
            margin = max(chance.margin for chance in forecast.wins.values())
            if margin <= _SURE_ENOUGH:
                break
            if margin <= _WORTH_SHOWING:
                task.report(forecast)
    return forecast
