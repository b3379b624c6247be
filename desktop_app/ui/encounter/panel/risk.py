"""The chance to fall in this round, worked out between keys, for the rows and the odds."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from desktop_app.core.base.scores import Tone
from desktop_app.core.base.text import Label, Name, phrase
from desktop_app.core.dice.table import Key, Reply
from desktop_app.core.fight import rounds
from desktop_app.core.fight.combat import Badge, Combat
from desktop_app.core.fight.state import Fight
from desktop_app.core.play.preview import table_for
from desktop_app.core.play.risk import HIGH, Risks, risks
from desktop_app.ui.encounter.session import Session
from desktop_app.ui.jobs import Job, Task
from desktop_app.ui.widgets.timers import single_shot

PAUSE = 250  # ms without a change before it is worked out
_FIRST_LOOK = 100  # rounds played before a first figure shows


class RiskWatch(QObject):
    changed = Signal()

    def __init__(self, session: Session, owner: QObject) -> None:
        super().__init__(owner)
        self._session, self._on = session, True
        self.risks: Risks | None = None
        self._round = 0
        self._job = Job(owner)
        self._later = single_shot(self, self.start, PAUSE)
        session.changed.connect(self._outdate)

    def turn(self, on: bool) -> None:
        self._on = on
        self._outdate()

    def start(self) -> None:
        self._later.stop()
        session = self._session
        if self._on and not rounds.is_decided(session.fight):
            work = partial(_work_out, session.combat, session.fight, table_for(session.play).replies)
            self._round = session.fight.round
            self._job.start(work, self._show, on_progress=self._show)

    def badges(self) -> dict[str, Badge]:
        """A warning for each hero who is likely to fall, by fighter id."""
        if (known := self.risks) is None:
            return {}
        return {
            one.id: Badge(
                phrase("falls {chance}", chance=str(known.of(one.id))), self.sentence(one.id), Tone.ALERT
            )
            for one in self._session.fight.present()
            if one.hero and known.of(one.id).value >= HIGH
        }

    def sentence(self, fighter_id: str) -> Label:
        """A fighter's chance to fall, in words; empty if nothing threatens it."""
        known, fighter = self.risks, self._session.fight.fighters.get(fighter_id)
        if not (
            known and fighter and fighter.present and (known.attackers[fighter_id] or known.falls[fighter_id])
        ):
            return ""
        chance = known.of(fighter_id)
        text = phrase(
            "{name} falls {when}: {chance}",
            name=Name(fighter.name),
            when=self._session.combat.rounds.this,
            chance=str(chance) if known.exact else f"{chance} {chance.margin_text()}",
        )
        attackers = known.attackers[fighter_id]
        return phrase("{risk}, from %n attacker(s)", "", attackers, risk=text) if attackers else text

    def _outdate(self) -> None:
        """Within a round the old figures stay until the new ones come, so that rows don't flicker."""
        self._job.cancel()
        self._later.start()
        if self.risks and (not self._on or self._round != self._session.fight.round or self._session.is_over):
            self._show(None)

    def _show(self, known: Risks | None) -> None:
        self.risks = known
        self.changed.emit()


def _work_out(
    combat: Combat, fight: Fight, known: dict[Key, Reply], task: Task[Risks | None]
) -> Risks | None:
    estimate = None
    for estimate in risks(combat, fight, known, task.check):
        if estimate.trials == _FIRST_LOOK:
            task.report(estimate)
    return estimate
