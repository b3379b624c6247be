"""The log of one round, a blow a line."""

from PySide6.QtCore import QPoint, Qt, Signal

from desktop_app.core.base.text import phrase, tr
from desktop_app.core.fight.log import Kind, LogEntry
from desktop_app.core.play.recap import last_played_round, story_lines
from desktop_app.ui.encounter.dialogs.whole_log import WholeLog
from desktop_app.ui.encounter.panel.log_line import LogView
from desktop_app.ui.encounter.session import Session
from desktop_app.ui.widgets.buttons import button, icon_button
from desktop_app.ui.widgets.labels import Heading, RichLabel
from desktop_app.ui.widgets.panes import Pane, row
from desktop_app.ui.widgets.timers import single_shot

_MOST_LINES = 200  # each is laid out as rich text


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
        self.view = LogView(session)
        self.view.ruling_wanted.connect(self.ruling_wanted)
        self.view.turned.connect(self._turn_by_key)
        top = row(self.title, None, self.earlier, self.later, whole, spacing=0)
        top.setContentsMargins(6, 0, 0, 0)
        self.body.setContentsMargins(6, 4, 6, 6)
        self.body.setSpacing(0)
        self.body.addLayout(top)
        self.body.addWidget(self._hint)
        self.body.addWidget(self.view, 1)

        self._soon = single_shot(self, self.refresh)
        session.changed.connect(self._follow_play)
        self.refresh()

    @property
    def entries(self) -> list[LogEntry]:
        return self.view.lines.entries

    def refresh(self) -> None:
        session = self._session
        number = max(0, last_played_round(session.fight) - self._turned_back)
        entries = _shortened(story_lines(session.round_log(number)))
        self.title.setText(str(session.combat.rounds.numbered(number)) if number else tr("Log"))
        self.earlier.setEnabled(number > 0)
        self.later.setEnabled(self._turned_back > 0)
        self._hint.setVisible(not entries and not number)
        self.view.show_entries(entries)

    def turn(self, rounds: int) -> None:
        self._turned_back = max(0, min(last_played_round(self._session.fight), self._turned_back - rounds))
        self.refresh()

    def show_whole(self) -> WholeLog:
        return WholeLog(self._session, self.window())

    def take_keyboard(self) -> None:
        self.refresh()
        if self.entries:
            self.view.go_to(0)

    def _follow_play(self) -> None:
        self._turned_back = 0
        self._soon.start()

    def _turn_by_key(self, rounds: int) -> None:
        """The keyboard needs a line to rest on, so a round with none is not turned to."""
        number = last_played_round(self._session.fight) - self._turned_back + rounds
        if story_lines(self._session.round_log(max(0, number))):
            self.turn(rounds)
            self.view.go_to(0)
