"""How many of each foe make a fair fight for a party, worked out in the background for those in view."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from desktop_app.core.base.text import tr
from desktop_app.core.fight.conditions import GONE
from desktop_app.core.fight.state import Fight
from desktop_app.core.forecast.prepared import MOST_COUNTED, fair_number, party_alone
from desktop_app.core.forecast.workers import Player
from desktop_app.core.game import Game
from desktop_app.core.sheets.character import Character
from desktop_app.ui.forecast import scheduler
from desktop_app.ui.forecast.scheduler import Priority, Request
from desktop_app.ui.widgets.timers import single_shot


class FairCounts(QObject):
    changed = Signal()

    def __init__(self, view: QWidget) -> None:
        super().__init__(view)
        self._party: tuple[str, Fight] | None = None  # with its game's id
        self._counts: dict[Character, int | None] = {}
        self._wanted: dict[Character, None] = {}
        self._running: Character | None = None
        self._request = Request[int | None](view, Priority.BESIDE)
        self._request.changed.connect(self._take_result)
        self._later = single_shot(self, self._ask_next)

    @property
    def busy(self) -> bool:
        return self._request.busy or self._later.isActive()

    def set_party(self, game: Game, fight: Fight) -> None:
        alone = party_alone(fight)
        standing = any(GONE.isdisjoint(one.conditions) for one in alone.everyone())
        party = (game.id, alone) if standing else None
        if party != self._party:
            self._party, self._counts, self._wanted, self._running = party, {}, {}, None
            self._request.clear()
            self.changed.emit()

    def text(self, foe: Character) -> str:
        """Asking for a count that is not known yet has it worked out."""
        if not self._party:
            return ""
        if foe not in self._counts:
            self._wanted[foe] = None
            if not self.busy:
                self._later.start(scheduler.PAUSE)
            return "…"
        amount = self._counts[foe]
        return tr("too much") if amount is None else f"{amount}+" if amount == MOST_COUNTED else str(amount)

    def forget_wanted(self) -> None:
        """For when other foes come into view. Those that are still there will ask again."""
        self._wanted.clear()
        self._later.stop()

    def _ask_next(self) -> None:
        self._running = next(iter(self._wanted), None)
        if self._party and self._running:
            system, party = self._party
            self._request.ask(system, _count, party, self._running)

    def _take_result(self) -> None:
        if self._running and not self._request.busy:
            self._counts[self._running] = self._request.result
            self._wanted.pop(self._running, None)
            self._later.start(0)
            self.changed.emit()


def _count(player: Player, party: Fight, foe: Character) -> Iterator[int | None]:
    yield fair_number(player, party, foe)
