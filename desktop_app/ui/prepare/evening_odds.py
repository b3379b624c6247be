"""The chance to come through a whole evening, worked out in the background for the one that is on show."""

from contextlib import closing
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Signal

from desktop_app.campaign import Campaign, Report
from desktop_app.campaign.evenings.ahead import Ahead, fights_ahead
from desktop_app.core.base.errors import Refusal
from desktop_app.core.forecast.estimate import Chance, EveningForecast
from desktop_app.core.forecast.workers import Forecaster
from desktop_app.ui.forecast import live
from desktop_app.ui.game_widgets.watching import watch
from desktop_app.ui.jobs import Job, Task
from desktop_app.ui.widgets.timers import single_shot

_SURE_ENOUGH, _WORTH_SHOWING = 0.03, 0.15  # margins of error
_MOST_EVENINGS = 1200


class Odds(NamedTuple):
    ahead: Ahead
    forecast: EveningForecast | None = None  # None until a first estimate
    final: bool = False

    def stops_at(self) -> dict[str, Chance]:
        """By encounter id, the chance that the evening ends there."""
        forecast = self.forecast
        return {key: forecast.ends_at(n) for n, key in enumerate(self.ahead.encounters)} if forecast else {}

    def worst(self) -> str:
        """The encounter where the party is likeliest to fall, if it ever does."""
        times = {key: chance.times for key, chance in self.stops_at().items() if chance.times}
        return max(times, key=times.__getitem__, default="")


class EveningOdds(QObject):
    """Nothing is read or played until the campaign has been still for a moment."""

    changed = Signal()

    def __init__(self, campaign: Campaign, window: QObject) -> None:
        super().__init__(window)
        self._campaign = campaign
        self._known: dict[str, Odds | None] = {}
        self._wanted: dict[QObject, str] = {}
        self._running = ""
        self._job = Job(window)
        self._later = single_shot(self, self.start)
        window.installEventFilter(self)
        watch(campaign, self, self._follow)

    def of(self, evening_id: str) -> Odds | None:
        """None if it has no fight ahead, or has not been read yet."""
        return self._known.get(evening_id)

    def is_read(self, evening_id: str) -> bool:
        return evening_id in self._known

    def want(self, page: QObject, evening_id: str) -> None:
        """An empty id says that this page no longer waits for any."""
        if self._wanted.get(page, "") != evening_id:
            self._wanted[page] = evening_id
            self._later.start(live.PAUSE)

    def start(self) -> None:
        """Without waiting for a pause."""
        self._later.stop()
        key = next(filter(None, self._wanted.values()), "")
        odds = self._read(key) if key else None
        if odds and self._running == key and odds is self._known.get(key):
            return
        self._job.cancel()
        self._running = ""
        if key:
            self._known[key] = odds
            self.changed.emit()
        if odds and not odds.final:
            self._running = key
            work = partial(_play, live.shared_forecaster(), odds.ahead)
            self._job.start(work, self._keep, on_progress=self._keep)

    def eventFilter(self, _window: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Close:  # The campaign closes with the window.
            self._later.blockSignals(True)
        return False

    def _read(self, evening_id: str) -> Odds | None:
        try:
            ahead = fights_ahead(self._campaign, evening_id)
        except Refusal:
            return None
        known = self.of(evening_id)
        return known if known and known.ahead == ahead else ahead and Odds(ahead)

    def _follow(self, _report: Report) -> None:
        if any(self._wanted.values()):
            self._later.start(live.PAUSE)

    def _keep(self, odds: Odds) -> None:
        self._known[self._running] = odds
        self.changed.emit()


def _play(forecaster: Forecaster, ahead: Ahead, task: Task[Odds]) -> Odds:
    forecast = None
    estimates = forecaster.run_evening(ahead.system, ahead.evening, _MOST_EVENINGS, live.SEED, task.cancelled)
    with closing(estimates):
        for forecast in estimates:
            if forecast.through.margin <= _SURE_ENOUGH:
                break
            if forecast.through.margin <= _WORTH_SHOWING:
                task.report(Odds(ahead, forecast))
    return Odds(ahead, forecast, final=True)
