"""The party's chance to win from here, on the button that opens the forecast."""

from collections.abc import Iterator
from itertools import islice

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from desktop_app.core.base.text import tr
from desktop_app.core.fight import rounds
from desktop_app.core.fight.sides import party_side
from desktop_app.core.fight.state import Fight
from desktop_app.core.forecast.estimate import Forecast
from desktop_app.core.forecast.simulation import situation
from desktop_app.core.forecast.stopping import forecast_until_sure
from desktop_app.core.forecast.workers import Player
from desktop_app.ui import settings
from desktop_app.ui.encounter.session import Session
from desktop_app.ui.forecast.scheduler import Priority, Request
from desktop_app.ui.widgets.timers import single_shot

_SHOWN = "encounter/win_chance"


class WinChance(QObject):
    """It follows the fight between rounds only: while dice are being typed, nothing is played."""

    changed = Signal()

    def __init__(self, session: Session, owner: QWidget) -> None:
        super().__init__(owner)
        self._session = session
        self.is_on = settings.read(_SHOWN, True)
        self.live = Request[Forecast](owner, Priority.SHOWN)
        self.live.changed.connect(self.changed)
        self._later = single_shot(self, self._follow)
        session.changed.connect(self._later.start)
        self._follow()

    def turn(self, on: bool) -> None:
        self.is_on = on
        settings.write(_SHOWN, on)
        self._follow()

    def text(self, *, short: bool = False) -> str:
        """The button's text, or nothing while there is no forecast."""
        if not (forecast := self.live.result) or not forecast.verdict:
            return ""
        chance = str(forecast.party_wins) + ("" if self.live.is_current else "…")
        if short:
            return chance
        return tr(
            "Party wins {chance} · {verdict}", chance=chance, verdict=str(forecast.verdict.label).lower()
        )

    def tip(self) -> str:
        if not (forecast := self.live.result):
            return ""
        return tr(
            "From the start of {round}: {chance} {margin}. Click for the whole forecast.",
            round=str(forecast.rounds.numbered(forecast.fight.round)).lower(),
            chance=str(forecast.party_wins),
            margin=forecast.party_wins.margin_text(),
        )

    def _follow(self) -> None:
        session = self._session
        fight = (
            session.play.records[-1].opening
            if session.fight.begun and session.play.records
            else session.fight
        )
        if self.is_on and party_side(fight) is not None and not (session.is_over or rounds.is_decided(fight)):
            self.live.ask(session.game.id, _forecasts, situation(fight), pause=True)
        else:
            self.live.clear()


def _forecasts(player: Player, fight: Fight) -> Iterator[Forecast]:
    """The button shows no margin, so it leaves out the first rough figure."""
    return islice(forecast_until_sure(player, fight), 1, None)
