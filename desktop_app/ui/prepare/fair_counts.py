"""How many of each foe make a fair fight for a party, worked out in the background for those in view."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from desktop_app.core.base.text import tr
from desktop_app.core.fight.conditions import GONE
from desktop_app.core.fight.state import Fight
from desktop_app.core.forecast.prepared import MOST_COUNTED, fair_number, party_alone
from desktop_app.core.game import Game
from desktop_app.core.sheets.character import Character
from desktop_app.ui.forecast import live
from desktop_app.ui.jobs import Job, Task
from desktop_app.ui.prepare.verdicts import player
from desktop_app.ui.widgets.timers import single_shot

_PARTIES_KEPT = 8

_Counts = dict[Character, int | None]


class FairCounts(QObject):
    changed = Signal()

    def __init__(self, owner: QObject) -> None:
        super().__init__(owner)
        self._party: tuple[Game, Fight] | None = None
        self._known: list[tuple[tuple[Game, Fight], _Counts]] = []  # by party, the latest last
        self._counts: _Counts = {}
        self._wanted: dict[Character, None] = {}
        self._is_paused = False
        self._job = Job(owner)
        self._later = single_shot(self, self._take_next)

    @property
    def busy(self) -> bool:
        return self._job.busy or self._later.isActive()

    def set_party(self, game: Game, fight: Fight) -> None:
        alone = party_alone(fight)
        standing = any(GONE.isdisjoint(one.conditions) for one in alone.everyone())
        party = (game, alone) if standing else None
        if party == self._party:
            return
        self._party = party
        self._job.cancel()
        self.forget_wishes()
        self._counts = next((counts for other, counts in self._known if other == party), {})
        if party:
            others = [known for known in self._known if known[0] != party]
            self._known = [*others, (party, self._counts)][-_PARTIES_KEPT:]
        self.changed.emit()

    def text(self, foe: Character) -> str:
        """Asking for a count that is not known yet has it worked out."""
        if not self._party:
            return ""
        if foe not in self._counts:
            self._wanted[foe] = None
            self._resume()
            return "…"
        amount = self._counts[foe]
        return tr("too much") if amount is None else f"{amount}+" if amount == MOST_COUNTED else str(amount)

    def forget_wishes(self) -> None:
        """When other foes come into view. Those that are still there will ask again."""
        self._wanted.clear()

    def set_paused(self, paused: bool) -> None:
        self._is_paused = paused
        if paused:
            self._job.cancel()
            self._later.stop()
        self._resume()

    def _resume(self) -> None:
        if self._wanted and not (self._is_paused or self.busy):
            self._later.start(live.PAUSE)

    def _take_next(self) -> None:
        if self._party and (foe := next(iter(self._wanted), None)):
            self._job.start(partial(_count, *self._party, foe), partial(self._keep, foe))

    def _keep(self, foe: Character, amount: int | None) -> None:
        self._counts[foe] = amount
        self._wanted.pop(foe, None)
        self._take_next()
        self.changed.emit()


def _count(game: Game, party: Fight, sheet: Character, task: Task[int | None]) -> int | None:
    foe = game.combat.enlist("", sheet.name, "", sheet, party.rules)
    return fair_number(party, foe, player(game.id, task))
