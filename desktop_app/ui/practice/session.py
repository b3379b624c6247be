"""A bout's fight, which is kept in memory alone."""

from random import Random
from typing import NamedTuple

from PySide6.QtCore import QObject

from desktop_app.core.fight.log import LogEntry
from desktop_app.core.game import Game
from desktop_app.core.play.lessons import Lesson, coming_step, lessons
from desktop_app.core.play.practice import HERO, plan_shown
from desktop_app.core.play.state import Change, Play, Step
from desktop_app.core.sheets.character import Plan
from desktop_app.ui.encounter.session import BoardSession


class _Moment(NamedTuple):
    play: Play
    steps: tuple[Step, ...]  # all that led to it
    plan: Plan | None  # the last that the hero followed
    merge: str = ""


class PracticeSession(BoardSession):
    def __init__(self, game: Game, play: Play, parent: QObject) -> None:
        super().__init__(parent, combat=game.combat, play=play, random=Random())  # type: ignore[call-arg]
        self.game = game
        self._moments = [_Moment(play, (), plan_shown(game, play.fight))]

    @property
    def plan(self) -> Plan | None:
        return self._moments[-1].plan

    @property
    def can_undo(self) -> bool:
        return len(self._moments) > 1

    def save(self, change: Change) -> None:
        last = self._moments[-1]
        first = change.play.logged - len(change.entries)  # A corrected die plays its round again.
        kept = (step for step in last.steps if step.logged < first or first == last.play.logged)
        before, after = last.play.fight, change.play.fight
        is_choice = before.round == after.round and before.declarations.get(HERO) != after.declarations.get(
            HERO
        )
        plan = (is_choice and plan_shown(self.game, after)) or last.plan
        if change.merge and change.merge == last.merge:
            self._moments.pop()
        self._moments.append(_Moment(change.play, (*kept, *change.steps), plan, change.merge))
        self.set_play(change.play, change.preview)
        self.changed.emit()

    def undo(self) -> None:
        if self.can_undo:
            self._moments.pop()
            self.set_play(self._moments[-1].play)
            self.changed.emit()

    def log_end(self, amount: int) -> list[LogEntry]:
        log = [entry for step in self._moments[-1].steps for entry in step.entries]
        return log[-amount:] if amount else []

    def latest_lessons(self) -> tuple[int, list[Lesson]]:
        """The last round of which there is something to say, and what."""
        steps = (*self._moments[-1].steps, *coming_step(self.game, self.play))
        for number in range(self.fight.round, 0, -1):
            if told := lessons(self.game, (step for step in steps if step.before.round == number)):
                return number, told
        return 0, []
