"""The verdicts of prepared encounters, worked out in the background for those that are in view."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QWidget

from desktop_app.campaign import Campaign, Report, Status
from desktop_app.core.base.errors import Refusal
from desktop_app.core.fight import rounds
from desktop_app.core.fight.sides import party_side
from desktop_app.core.fight.state import Fight
from desktop_app.core.forecast.estimate import Forecast
from desktop_app.core.forecast.simulation import situation
from desktop_app.core.forecast.stopping import forecast_until_sure
from desktop_app.systems import load_game
from desktop_app.ui.forecast import scheduler
from desktop_app.ui.forecast.charts import VERDICT_INKS
from desktop_app.ui.forecast.scheduler import Priority, Request
from desktop_app.ui.game_widgets.watching import watch
from desktop_app.ui.jobs import Job
from desktop_app.ui.widgets.timers import single_shot


def prepared_fight(campaign: Campaign, encounter_id: str) -> Fight | None:
    """What an encounter's verdict depends on. None if it can have no verdict."""
    try:
        encounter = campaign.encounters.get(encounter_id)
    except Refusal:
        return None
    fight = encounter.play.fight
    if encounter.state != "prepared" or party_side(fight) is None or rounds.is_decided(fight):
        return None
    return situation(fight)


class Verdicts(QObject):
    """The badges of the encounters that lists show, worked out one after another."""

    changed = Signal(str)  # an encounter's id

    def __init__(self, campaign: Campaign, window: QWidget) -> None:
        super().__init__(window)
        self._campaign = campaign
        self._forecasts: dict[str, Forecast | None] = {}
        self._fresh: set[str] = set()  # those whose forecast is finished and up to date
        self._wanted: dict[str, None] = {}
        self._running = ""
        self._request, self._loading = Request[Forecast](window, Priority.LISTED), Job(window)
        self._request.changed.connect(self._take_result)
        self._later = single_shot(self, self._load_next)
        window.installEventFilter(self)
        watch(campaign, self, self._follow)

    @property
    def busy(self) -> bool:
        return bool(self._running or self._wanted)

    def status(self, encounter_id: str) -> Status | None:
        """Asking for a badge that is out of date has it worked out."""
        if encounter_id not in self._fresh and encounter_id != self._running:
            self._wanted[encounter_id] = None
            if not (self._running or self._later.isActive()):
                self._later.start(scheduler.PAUSE)
        verdict = (forecast := self._forecasts.get(encounter_id)) and forecast.verdict
        return Status(str(verdict.label).lower(), VERDICT_INKS.get(verdict, "dim")) if verdict else None

    def keep(self, encounter_id: str, forecast: Forecast | None) -> None:
        """Show this forecast in the encounter's badge, unless it has a sharper one of the same fight."""
        known = self._forecasts.get(encounter_id)
        if not (known and forecast and known.fights > forecast.fights and known.fight == forecast.fight):
            self._forecasts[encounter_id] = forecast
            self.changed.emit(encounter_id)

    def eventFilter(self, _window: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Close:  # The campaign closes with the window.
            self._campaign.unlisten(self._follow)
            self._later.blockSignals(True)
        return False

    def _follow(self, report: Report) -> None:
        known = {*self._fresh, self._running} - {""}
        outdated = (
            known if report.everything or report.characters or report.rules else known & report.encounters
        )
        self._fresh -= outdated
        if self._running in outdated:
            self._running = ""
            self._loading.cancel()
            self._request.clear()
        for encounter_id in outdated:
            self.changed.emit(encounter_id)

    def _load_next(self) -> None:
        """Reading an encounter would load its game, which takes longer than a key may wait."""
        while self._wanted and not self._running:
            del self._wanted[key := next(iter(self._wanted))]
            if entry := self._campaign.encounters.entry(key):
                self._running = key
                self._loading.start(partial(_load, entry.system), partial(self._ask, entry.system))

    def _ask(self, system: str, _loaded: None) -> None:
        if fight := prepared_fight(self._campaign, self._running):
            if (known := self._forecasts.get(self._running)) and known.fight != fight:
                self.keep(self._running, None)
            self._request.ask(system, forecast_until_sure, fight)
        else:
            self._request.clear()

    def _take_result(self) -> None:
        key, request = self._running, self._request
        if key and request.is_current:
            self.keep(key, request.result)
        if key and not request.busy:
            self._fresh.add(key)
            self._running = ""
            request.clear()  # The next encounter may be the same fight.
        elif not key and self._wanted:
            self._later.start(0)


def _load(system: str, _task: object) -> None:
    load_game(system)
