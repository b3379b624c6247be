"""The party's chance to win from here, on the button that opens the forecast."""

from PySide6.QtCore import QObject, Signal

from desktop_app.core.base.text import tr
from desktop_app.core.fight.sides import party_side
from desktop_app.ui import settings
from desktop_app.ui.encounter.session import Session
from desktop_app.ui.forecast.live import LiveForecast
from desktop_app.ui.widgets.timers import single_shot

_SHOWN = "encounter/win_chance"


class WinChance(QObject):
    """It follows the fight between rounds only: while dice are being typed, nothing is played."""

    changed = Signal()

    def __init__(self, session: Session, owner: QObject) -> None:
        super().__init__(owner)
        self._session = session
        self.is_on = settings.read(_SHOWN, True)
        self.live = LiveForecast(owner)
        self.live.changed.connect(self.changed)
        self._later = single_shot(self, self._follow)
        session.changed.connect(self._later.start)
        self._follow()

    def turn(self, on: bool) -> None:
        self.is_on = on
        settings.write(_SHOWN, on)
        self._follow()

    def text(self, *, short: bool = False) -> str:
        """Empty if there is nothing to say."""
        if not (forecast := self.live.forecast) or not forecast.verdict:
            return ""
        chance = str(forecast.party_wins) + ("" if self.live.is_current else "…")
        if short:
            return chance
        return tr(
            "Party wins {chance} · {verdict}", chance=chance, verdict=str(forecast.verdict.label).lower()
        )

    def tip(self) -> str:
        if not (forecast := self.live.forecast):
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
        if self.is_on and party_side(fight) is not None and not session.is_over:
            self.live.follow(session.game.id, fight)
        else:
            self.live.clear()
