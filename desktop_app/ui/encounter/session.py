"""A fight as its windows read and change it."""

from collections.abc import Callable
from random import Random

from PySide6.QtCore import QCoreApplication, QEventLoop, QObject, Signal

from desktop_app.campaign import Campaign, Report
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Label
from desktop_app.core.fight.common_actions import NEEDS_WORDS
from desktop_app.core.fight.log import LogEntry, LogKind
from desktop_app.core.play import moves
from desktop_app.core.play.recap import Recap, last_played_round, recap
from desktop_app.core.play.session import PlaySession
from desktop_app.core.play.state import Change, Play
from desktop_app.systems import load_game
from desktop_app.ui.jobs import Job

_LOG_PAGE = 150
_WAIT_WITHOUT_INPUT = (
    QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents | QEventLoop.ProcessEventsFlag.WaitForMoreEvents
)


class BoardSession(QObject, PlaySession):
    """What the board and its footer need of a fight, wherever it is kept."""

    changed = Signal()
    refused = Signal(object)  # a Refusal
    told = Signal(object)  # a label for the GM to notice
    focus_wanted = Signal(str)  # on this fighter's row
    words_wanted = Signal(str, str)  # for something else that this fighter does, chosen in this field

    def amend(self, fighter_id: str, key: str, value: object) -> None:
        if value == NEEDS_WORDS:
            self.words_wanted.emit(fighter_id, key)
        else:
            super().amend(fighter_id, key, value)

    def tell(self, notice: Label | Refusal) -> None:
        (self.refused if isinstance(notice, Refusal) else self.told).emit(notice)

    def focus(self, fighter_id: str) -> None:
        self.focus_wanted.emit(fighter_id)

    def log_end(self, amount: int) -> list[LogEntry]:
        """The log's last entries: this many, or all that there are."""
        raise NotImplementedError

    def round_log(self, number: int) -> list[LogEntry]:
        """The entries from this round's heading to the next; for round 0, those before the first die.

        The last played round also takes all that came after it.
        """
        starts = {record.opening.round: record.logged for record in self.play.records}
        reach = self.play.logged - starts[number] if number in starts else _LOG_PAGE
        while True:
            entries = self.log_end(reach)
            headings = {one.round: at for at, one in enumerate(entries) if one.kind == LogKind.ROUND}
            if number in headings or reach >= self.play.logged:
                break
            reach *= 2
        end = None if number >= last_played_round(self.fight) else headings.get(number + 1)
        return entries[headings.get(number, 0) : end]

    def recap(self, fighter_id: str) -> Recap:
        entries = self.round_log(last_played_round(self.fight))
        return recap(self.combat, self.play, entries, fighter_id)


class Session(BoardSession):
    """An encounter of a campaign."""

    moved = Signal(object)  # just before `changed`: the `Change`, or None if it was not made here
    sheets_changed = Signal()
    logged = Signal(object)  # the entries that a move has just written

    def __init__(self, campaign: Campaign, encounter_id: str, parent: QObject | None = None) -> None:
        encounter = campaign.encounters.get(encounter_id)
        game = load_game(encounter.system)
        super().__init__(parent, combat=game.combat, play=encounter.play, random=Random())  # type: ignore[call-arg]
        self.campaign, self.id, self.encounter, self.game = campaign, encounter_id, encounter, game
        self._log: list[LogEntry] = []  # its end, as far back as anyone has asked
        self._saving: Change | None = None
        self._tactics = Job(self)
        self._run_slow_tactics()
        campaign.listen(self._follow)

    def close(self) -> None:
        self._tactics.cancel()
        self.campaign.unlisten(self._follow)

    def attempt(self, move: Callable[..., Change], *arguments: object, **options: object) -> None:
        if move in (moves.answer, moves.roll_rest, moves.advance):
            # The round can't begin before slow tactics have declared. Meanwhile the window goes on painting,
            # and Qt keeps the keys that are typed, in order.
            while self._tactics.busy:
                QCoreApplication.processEvents(_WAIT_WITHOUT_INPUT)
        super().attempt(move, *arguments, **options)

    def save(self, change: Change) -> None:
        self._saving = change
        try:
            self.campaign.encounters.apply(self.id, change)
        finally:
            self._saving = None
        if change.entries:
            self.logged.emit(change.entries)

    def log_end(self, amount: int) -> list[LogEntry]:
        missing = self.play.logged - len(self._log)
        if len(self._log) < amount and missing > 0:
            wanted = max(amount - len(self._log), _LOG_PAGE)
            self._log[:0] = self.campaign.encounters.log(self.id, max(0, missing - wanted), missing)
        return self._log[-amount:] if amount else []

    def _follow(self, report: Report) -> None:
        try:
            encounter = self.campaign.encounters.get(self.id)
        except Refusal:  # Erased or unreadable: whoever opened the window closes it.
            return
        if report.characters or report.everything:
            self.sheets_changed.emit()
        if encounter is self.encounter:
            return
        if encounter.play is self.encounter.play:
            self.encounter = encounter
            self.changed.emit()
            return
        change, first = self._saving, self.play.logged - len(self._log)
        preview = None
        if change and encounter.play is change.play:
            preview = change.preview
            kept = max(0, change.play.logged - len(change.entries) - first)
            self._log = [*self._log[:kept], *change.entries]
        else:
            self._log, change = [], None
        self.encounter = encounter
        self.set_play(encounter.play, preview)
        self._run_slow_tactics()
        self.moved.emit(change)
        self.changed.emit()

    def _run_slow_tactics(self) -> None:
        self._tactics.cancel()
        if (play := self.play).provisional:
            self._tactics.start(lambda _task: moves.finish_declaring(self.combat, play), self._show_declared)

    def _show_declared(self, play: Play) -> None:
        self.set_play(play)
        self.changed.emit()
