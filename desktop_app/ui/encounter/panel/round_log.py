"""The log of one round, a blow a line."""

from itertools import zip_longest

from PySide6.QtCore import QPoint, Qt, QTimer, Signal

from desktop_app.core.base.text import phrase, tr
from desktop_app.core.fight.log import Kind, LogEntry
from desktop_app.core.play.recap import last_played_round, story_lines
from desktop_app.ui.encounter.dialogs.whole_log import WholeLog
from desktop_app.ui.encounter.panel.log_line import LogLine
from desktop_app.ui.encounter.session import Session
from desktop_app.ui.theme import theme
from desktop_app.ui.widgets.buttons import button, icon_button
from desktop_app.ui.widgets.labels import Heading, RichLabel
from desktop_app.ui.widgets.panes import Pane, column, holding, row, scrolling
from desktop_app.ui.widgets.timers import single_shot

_MOST_LINES = 200  # each is a widget


def _shortened(entries: list[LogEntry]) -> list[LogEntry]:
    """At most `_MOST_LINES`: the blows, then the latest of the rest, with a count of what is left out."""
    if len(entries) <= _MOST_LINES:
        return entries
    by_worth = sorted(range(len(entries)), key=lambda at: entries[at].kind == Kind.BLOW)
    more = phrase("%n more line(s) in the whole log.", "", len(entries) - _MOST_LINES)
    return [*(entries[at] for at in sorted(by_worth[-_MOST_LINES:])), LogEntry(Kind.EVENT, more)]


class RoundLog(Pane):
    """It shows the last played round, until the GM turns back to an earlier one."""

    ruling_wanted = Signal(object, QPoint)  # on this entry

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._turned_back = session, 0
        self._pool: list[LogLine] = []  # lines last from round to round
        self.entries: list[LogEntry] = []
        self.title = Heading()
        self.earlier = icon_button("chevron-left", tr("Earlier"), lambda: self.turn(-1))
        self.later = icon_button("chevron-right", tr("Later"), lambda: self.turn(1))
        whole = button(tr("Whole log"), self.show_whole, kind="quiet")
        for each in (self.earlier, self.later, whole):
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._hint = RichLabel(
            tr("Declare, then type the dice or roll them. Each blow is written here."), "small", "dim"
        )
        self._hint.setContentsMargins(6, 0, 6, 0)
        self._column = column(self._hint, None, spacing=0)
        self.area = scrolling(holding(self._column))
        self.area.setAccessibleName(tr("Log"))
        top = row(self.title, None, self.earlier, self.later, whole, spacing=0)
        top.setContentsMargins(6, 0, 0, 0)
        self.body.setContentsMargins(6, 4, 6, 6)
        self.body.setSpacing(0)
        self.body.addLayout(top)
        self.body.addWidget(self.area)

        self._follows_end = True
        self.area.verticalScrollBar().rangeChanged.connect(self._keep_end_in_view)
        self._soon = single_shot(self, self.refresh)
        session.changed.connect(self._follow_play)
        theme().changed.connect(self._rewrite)
        self.refresh()

    @property
    def lines(self) -> list[LogLine]:
        return self._pool[: len(self.entries)]

    def refresh(self) -> None:
        session = self._session
        number = max(0, last_played_round(session.fight) - self._turned_back)
        entries = _shortened(story_lines(session.round_log(number)))
        self.title.setText(str(session.combat.rounds.numbered(number)) if number else tr("Log"))
        self.earlier.setEnabled(number > 0)
        self.later.setEnabled(self._turned_back > 0)
        self._hint.setVisible(not entries and not number)
        if entries != self.entries:
            self.entries, self._follows_end = entries, True
            self._show_lines()

    def turn(self, rounds: int) -> None:
        self._turned_back = max(0, min(last_played_round(self._session.fight), self._turned_back - rounds))
        self.refresh()

    def show_whole(self) -> WholeLog:
        return WholeLog(self._session, self.window())

    def take_keyboard(self) -> None:
        self.refresh()
        if self.lines:
            self.lines[0].setFocus()
            self.area.ensureWidgetVisible(self.lines[0], 0, 0)

    def _follow_play(self) -> None:
        self._turned_back = 0
        self._soon.start()

    def _rewrite(self) -> None:
        for line in self.lines:
            line.show_entry(line.entry)

    def _show_lines(self) -> None:
        self._column.setEnabled(False)  # or each line that appears lays out all the others
        while len(self._pool) < len(self.entries):
            line = LogLine(self._session)
            line.toggled.connect(self._toggle)
            line.ruling_wanted.connect(self.ruling_wanted)
            line.stepped.connect(self._step)
            line.turned.connect(self._turn_by_key)
            self._pool.append(line)
            self._column.insertWidget(len(self._pool), line)
        for line, entry in zip_longest(self._pool, self.entries):
            if entry and entry != line.entry:
                line.show_entry(entry)
            line.setVisible(entry is not None)
        self._column.setEnabled(True)
        self._column.invalidate()

    def _step(self, steps: int) -> None:
        lines = self.lines
        at = next((index for index, line in enumerate(lines) if line.hasFocus()), 0)
        line = lines[max(0, min(len(lines) - 1, at + steps))]
        line.setFocus()
        self.area.ensureWidgetVisible(line, 0, 0)

    def _turn_by_key(self, rounds: int) -> None:
        """The keyboard needs a line to rest on, so a round with none is not turned to."""
        number = last_played_round(self._session.fight) - self._turned_back + rounds
        if story_lines(self._session.round_log(max(0, number))):
            self.lines[0].setFocus()
            self.turn(rounds)

    def _toggle(self, chosen: LogLine) -> None:
        """One line is open at a time."""
        self._follows_end = False
        for line in self.lines:
            line.set_open(line is chosen and not line.details)
        QTimer.singleShot(20, chosen, lambda: self.area.ensureWidgetVisible(chosen, 0, 0))  # once laid out

    def _keep_end_in_view(self, _low: int, high: int) -> None:
        if self._follows_end:
            self.area.verticalScrollBar().setValue(high)
