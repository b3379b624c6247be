"""Runs forecasts off the interface thread."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from threading import Event

from desktop_app.core.fight.state import Fight
from desktop_app.core.forecast.estimate import Forecast
from desktop_app.core.forecast.workers import Forecaster
from desktop_app.systems import load_game

_SEED = 0  # so that a fight that has not changed keeps its figures


@dataclass
class _Job:
    stop: Event = field(default_factory=Event)
    latest: Forecast | None = None


class Runner:
    """Its thread touches nothing of Qt: the window asks it for the `latest` estimate."""

    def __init__(self) -> None:
        self._forecaster = Forecaster(load_game)
        self._thread = ThreadPoolExecutor(1, "forecast")
        self._job = _Job()
        self._running: Future[None] | None = None

    @property
    def latest(self) -> Forecast | None:
        return self._job.latest

    def start(self, system: str, fight: Fight, fights: int) -> None:
        self.stop()
        self._job = _Job()
        self._running = self._thread.submit(self._run, self._job, system, fight, fights)

    def is_done(self) -> bool:
        """Raises whatever ended the forecast early."""
        if self._running and self._running.done():
            finished, self._running = self._running, None
            finished.result()
        return self._running is None

    def stop(self) -> None:
        self._job.stop.set()
        self._running = None

    def release(self) -> None:
        """Stop, and let the workers go until the next forecast."""
        self.stop()
        with suppress(RuntimeError):  # Python is leaving, and has already seen to both
            self._thread.submit(self._forecaster.close)

    def _run(self, job: _Job, system: str, fight: Fight, fights: int) -> None:
        if not job.stop.is_set():
            for forecast in self._forecaster.run(system, fight, fights, _SEED, job.stop):
                job.latest = forecast
