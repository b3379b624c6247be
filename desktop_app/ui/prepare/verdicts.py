"""The verdicts of prepared encounters, worked out in the background for those that are in view."""

from collections.abc import Iterator
from functools import partial
from itertools import count
from time import perf_counter
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Signal

from desktop_app.campaign import Campaign, Report, Status
from desktop_app.core.base.errors import Refusal
from desktop_app.core.fight import rounds
from desktop_app.core.fight.sides import party_side
from desktop_app.core.fight.state import Fight
from desktop_app.core.forecast.balance import Player
from desktop_app.core.forecast.estimate import Forecast
from desktop_app.core.forecast.simulation import simulate, situation, unattended
from desktop_app.systems import load_game
from desktop_app.ui.forecast import live
from desktop_app.ui.forecast.charts import VERDICT_INKS
from desktop_app.ui.forecast.live import SEED, shared_forecaster
from desktop_app.ui.game_widgets.watching import watch
from desktop_app.ui.jobs import Job, Result, Task
from desktop_app.ui.prepare.evening_odds import EveningOdds
from desktop_app.ui.widgets.timers import single_shot

_FIRST_SECONDS, _FIRST_FIGHTS = 0.08, 12  # a first verdict takes at least these
_STAGES = (60, 120, 200, 300, 450, 600, 800, 1100, 1500, 2000)  # fights in all, when it may stop


class _Subject(NamedTuple):
    system: str
    fight: Fight


class Verdicts(QObject):
    """The encounter on show comes first. Once all that is asked for is sure enough, nothing runs."""

    changed = Signal(str)  # an encounter's id

    def __init__(self, campaign: Campaign, window: QObject) -> None:
        super().__init__(window)
        self._campaign = campaign
        self._running = ""
        self._subjects: dict[str, _Subject | None] = {}
        self._forecasts: dict[str, Forecast] = {}
        self._checked: set[str] = set()  # those whose subject is known to be that of today
        self._wanted: dict[str, None] = {}
        # Two threads, so that a first verdict never waits for the workers to drop the last one.
        self._first, self._rest = Job(window), Job(window)
        self._later = single_shot(self, self._take_next)
        self.evenings = EveningOdds(campaign, window)
        window.installEventFilter(self)
        watch(campaign, self, self._follow)

    @property
    def busy(self) -> bool:
        return bool(self._running or self._wanted)

    def forecast(self, encounter_id: str) -> Forecast | None:
        """None until a first estimate, and for an encounter that has no verdict."""
        return self._forecasts.get(encounter_id)

    def is_pending(self, encounter_id: str) -> bool:
        forecast = self.forecast(encounter_id)
        return bool(self._subjects.get(encounter_id)) and not (forecast and forecast.complete)

    def status(self, encounter_id: str) -> Status | None:
        """The roster's badge. Asking for one that is out of date has it worked out."""
        if encounter_id not in self._checked or self.is_pending(encounter_id):
            self._wanted[encounter_id] = None
            if not (self._running or self._later.isActive()):
                self._later.start(live.PAUSE)
        verdict = (forecast := self.forecast(encounter_id)) and forecast.verdict
        return Status(str(verdict.label).lower(), VERDICT_INKS.get(verdict, "dim")) if verdict else None

    def show(self, encounter_id: str) -> None:
        """Put this encounter, as it is now, before all others."""
        self._check(encounter_id)
        if self.is_pending(encounter_id) and self._running != encounter_id:
            self._start(encounter_id)

    def eventFilter(self, _window: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Close:  # The campaign closes with the window.
            self._campaign.unlisten(self._follow)
            self._later.blockSignals(True)
        return False

    def _follow(self, report: Report) -> None:
        wide = report.everything or report.characters or report.rules
        outdated = set(self._checked) if wide else self._checked & report.encounters
        self._checked -= outdated
        for encounter_id in outdated:
            self.changed.emit(encounter_id)

    def _check(self, encounter_id: str) -> None:
        self._checked.add(encounter_id)
        subject = self._subject(encounter_id)
        if subject != self._subjects.get(encounter_id):
            self._subjects[encounter_id] = subject
            self._forecasts.pop(encounter_id, None)
            if self._running == encounter_id:
                self._stop()
            self.changed.emit(encounter_id)

    def _subject(self, encounter_id: str) -> _Subject | None:
        try:
            encounter = self._campaign.encounters.get(encounter_id)
        except Refusal:
            return None
        fight = encounter.play.fight
        if encounter.state != "prepared" or party_side(fight) is None or rounds.is_decided(fight):
            return None
        return _Subject(encounter.system, situation(fight))

    def _take_next(self) -> None:
        if self._running or not self._wanted:
            return
        encounter_id = next(iter(self._wanted))
        del self._wanted[encounter_id]
        if entry := self._campaign.encounters.entry(encounter_id):
            self._running = encounter_id
            # Reading it would load its game, which takes longer than a key may wait.
            self._first.start(lambda _task: load_game(entry.system), lambda _game: self._read(encounter_id))
        else:
            self._later.start(0)

    def _read(self, encounter_id: str) -> None:
        self._stop()
        self._check(encounter_id)
        if self.is_pending(encounter_id):
            self._start(encounter_id)

    def _start(self, encounter_id: str) -> None:
        if self._running:
            self._wanted[self._running] = None
        self._stop()
        subject = self._subjects[encounter_id]
        assert subject
        self._running = encounter_id

        def sharpen(first: Forecast) -> None:
            self._keep(first)
            work = partial(_sharpen, subject.system, first)
            self._rest.start(work, self._finish, on_progress=self._keep, on_error=self._fail)

        if known := self.forecast(encounter_id):
            sharpen(known)
        else:
            self._first.start(partial(_first_estimate, subject), sharpen, on_error=self._fail)

    def _stop(self) -> None:
        self._first.cancel()
        self._rest.cancel()
        self._running = ""
        if self._wanted:
            self._later.start(live.PAUSE)

    def _keep(self, forecast: Forecast) -> None:
        self._forecasts[self._running] = forecast
        self.changed.emit(self._running)

    def _finish(self, forecast: Forecast) -> None:
        self._keep(forecast._replace(wanted=forecast.tally.fights))
        self._stop()

    def _fail(self, error: Exception) -> None:
        self._subjects[self._running] = None  # or the roster would ask for it again and again
        self._stop()
        raise error


def _first_estimate(subject: _Subject, task: Task[Forecast]) -> Forecast:
    """Played here, since the workers may have yet to start."""
    combat, deadline = load_game(subject.system).combat, perf_counter() + _FIRST_SECONDS

    def numbers() -> Iterator[int]:
        for number in count():
            task.check()
            if number == _STAGES[0] or (number >= _FIRST_FIGHTS and perf_counter() > deadline):
                return
            yield number

    tally = simulate(combat, unattended(combat, subject.fight), SEED, numbers())
    return Forecast(subject.fight, tally, _STAGES[-1], combat.rounds)


def _sharpen(system: str, forecast: Forecast, task: Task[Forecast]) -> Forecast:
    """It stops only at set counts, so that an encounter that has not changed keeps its figures."""
    for total in _STAGES:
        if total > forecast.tally.fights:
            numbers = range(forecast.tally.fights, total)
            more = shared_forecaster().play(system, forecast.fight, numbers, SEED, task.cancelled)
            forecast = forecast._replace(tally=forecast.tally + more.tally)
            task.report(forecast)
            if forecast.is_sure:
                break
    return forecast


def player(system: str, task: Task[Result]) -> Player:
    """Plays a search's fights in the workers, until the task is cancelled."""

    def play(fight: Fight, numbers: range) -> Forecast:
        forecast = shared_forecaster().play(system, fight, numbers, SEED, task.cancelled)
        task.check()
        return forecast

    return play
