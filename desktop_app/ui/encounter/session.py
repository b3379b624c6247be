"""One encounter of a campaign, as its windows read and change it."""

from collections.abc import Callable
from random import Random
from typing import Any

from PySide6.QtCore import QObject, Signal

from desktop_app.campaign import Campaign, Report
from desktop_app.core.errors import Refusal
from desktop_app.core.fight.log import LogEntry
from desktop_app.core.fight.rulings import Ruling
from desktop_app.core.fight.state import Fight
from desktop_app.core.play import moves
from desktop_app.core.play.preview import preview_of
from desktop_app.core.play.state import Change, Play
from desktop_app.core.table import Question
from desktop_app.core.text import phrase
from desktop_app.systems import load_game

_LOG_PAGE = 150


class Session(QObject):
    changed = Signal()
    sheets_changed = Signal()
    refused = Signal(object)  # a Refusal
    told = Signal(object)  # a label for the GM to notice
    logged = Signal(object)  # the entries that a move has just written

    def __init__(self, campaign: Campaign, encounter_id: str, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.campaign, self.id = campaign, encounter_id
        self.encounter = campaign.encounters.get(encounter_id)
        self.game = load_game(self.encounter.system)
        self.combat = self.game.combat
        self.random = Random()
        self.preview = preview_of(self.combat, self.play)
        self._log: list[LogEntry] = []  # its end, as far back as anyone has asked
        self._applying: Change | None = None
        campaign.listen(self._follow)

    def close(self) -> None:
        self.campaign.unlisten(self._follow)

    @property
    def play(self) -> Play:
        return self.encounter.play

    @property
    def fight(self) -> Fight:
        return self.encounter.play.fight

    @property
    def is_over(self) -> bool:
        return self.encounter.state == "finished"

    def waiting(self, fighter_id: str | None = None) -> list[Question]:
        """What people must answer, choices before the faces that follow them."""
        fight = self.fight
        questions = [
            question
            for question in self.preview.open
            if fighter_id in (None, question.key[0])
            and (fight.begun or (question.sides and fight.fighters[question.key[0]].typed))
        ]
        return sorted(questions, key=lambda question: bool(question.sides))

    def do(self, move: Callable[..., Change], *arguments: Any, **options: Any) -> bool:
        """Make one of `moves`, and save it. False if it is refused, which the GM is told."""
        try:
            self.attempt(move, *arguments, **options)
        except Refusal as refusal:
            self.refused.emit(refusal)
            return False
        return True

    def attempt(self, move: Callable[..., Change], *arguments: Any, **options: Any) -> None:
        self._applying = change = move(self.combat, self.play, *arguments, self.random, **options)
        try:
            self.campaign.encounters.apply(self.id, change)
        finally:
            self._applying = None
        if change.entries:
            self.logged.emit(change.entries)

    def rule(self, ruling: Ruling) -> bool:
        return self.do(moves.rule, ruling)

    def amended(self, fighter_id: str, key: str, value: Any) -> Any:
        fight = self.fight
        return self.combat.amend(
            fight, fight.fighters[fighter_id], fight.declarations[fighter_id], key, value
        )

    def amend(self, fighter_id: str, key: str, value: Any) -> None:
        if fighter_id in self.fight.declarations:
            self.declare(fighter_id, self.amended(fighter_id, key, value))

    def declare(self, fighter_id: str, declaration: Any) -> None:
        locked = self.fight.begun
        if declaration == self.fight.declarations.get(fighter_id):
            return
        if self.do(moves.declare, fighter_id, declaration) and locked:
            self.told.emit(phrase("The dice have fallen: this change of mind is logged, and they are kept."))

    def log_end(self, amount: int) -> list[LogEntry]:
        """The log's last entries: this many, or all that there are."""
        missing = self.play.logged - len(self._log)
        if len(self._log) < amount and missing > 0:
            wanted = max(amount - len(self._log), _LOG_PAGE)
            self._log[:0] = self.campaign.encounters.log(self.id, max(0, missing - wanted), missing)
        return self._log[-amount:]

    def _follow(self, report: Report) -> None:
        try:
            encounter = self.campaign.encounters.get(self.id)
        except Refusal:  # Erased or unreadable: whoever opened the window closes it.
            return
        if report.characters or report.everything:
            self.sheets_changed.emit()
        if encounter is self.encounter:
            return
        change, first = self._applying, self.play.logged - len(self._log)
        trial = None
        if change and encounter.play is change.play:
            trial = change.trial
            kept = max(0, change.play.logged - len(change.entries) - first)
            self._log = [*self._log[:kept], *change.entries]
        else:
            self._log = []
        self.encounter = encounter
        self.preview = preview_of(self.combat, self.play, trial)
        self.changed.emit()
