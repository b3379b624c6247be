"""The chance to come through a whole evening, worked out in the background for the page that shows it."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QWidget

from desktop_app.campaign import Campaign
from desktop_app.campaign.evenings.ahead import Ahead, fights_ahead
from desktop_app.core.base.errors import Refusal
from desktop_app.core.forecast.estimate import Chance
from desktop_app.core.forecast.stopping import evening_until_sure
from desktop_app.core.forecast.workers import Player
from desktop_app.ui.forecast import scheduler
from desktop_app.ui.forecast.scheduler import Priority, Request
from desktop_app.ui.game_widgets.watching import watch
from desktop_app.ui.widgets.timers import single_shot


class Odds(NamedTuple):
    through: Chance
    ends_at: dict[str, Chance]  # by encounter id, the chance that the evening ends there

    def worst(self) -> str:
        """The encounter where the party is likeliest to fall, if it ever does."""
        times = {key: chance.times for key, chance in self.ends_at.items() if chance.times}
        return max(times, key=times.__getitem__, default="")


class EveningOdds(QObject):
    """Nothing is read or played until the campaign has been still for a moment."""

    changed = Signal()

    def __init__(self, campaign: Campaign, page: QWidget, priority: Priority) -> None:
        super().__init__(page)
        self._campaign, self._page, self._id = campaign, page, ""
        self._request = Request[Odds](page, priority)
        self._request.changed.connect(self.changed)
        self._later = single_shot(self, self.start)
        page.installEventFilter(self)
        watch(campaign, self, lambda _report: self._read_later())

    @property
    def odds(self) -> Odds | None:
        return self._request.result if self._request.is_current else None

    @property
    def busy(self) -> bool:
        return self._later.isActive() or self._request.busy

    def follow(self, evening_id: str) -> None:
        """An empty id stands for no evening."""
        if evening_id != self._id:
            self._id = evening_id
            self._read_later()
            self._request.clear()

    def start(self) -> None:
        """Read the evening without waiting for a pause."""
        self._later.stop()
        ahead = None
        with suppress(Refusal):
            ahead = fights_ahead(self._campaign, self._id) if self._id else None
        if ahead:
            self._request.ask(ahead.system, _odds, ahead)
        else:
            self._request.clear()

    def eventFilter(self, _page: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:
            self._read_later()
        elif event.type() == QEvent.Type.Hide:
            self._later.stop()
        return False

    def _read_later(self) -> None:
        if self._id and self._page.isVisible():
            self._later.start(scheduler.PAUSE)


def _odds(player: Player, ahead: Ahead) -> Iterator[Odds]:
    for forecast in evening_until_sure(player, ahead.evening):
        yield Odds(forecast.through, {key: forecast.ends_at(n) for n, key in enumerate(ahead.encounters)})
