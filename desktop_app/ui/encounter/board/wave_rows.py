"""The waves that are still to come, each as a row of the board. One that is due asks for an answer."""

from collections.abc import Container
from functools import partial
from typing import Literal

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QPushButton, QScrollArea, QWidget

from desktop_app.core.base.text import capitalised, tr
from desktop_app.core.fight.rulings import CallWave
from desktop_app.core.fight.state import Wave
from desktop_app.core.fight.waves import due_waves, in_order, wave_label, when_label
from desktop_app.core.play.flow import focus_first
from desktop_app.ui.encounter.session import BoardSession
from desktop_app.ui.game_widgets.token import Token, TokenView, side_ink
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.focus import ENTER_KEYS
from desktop_app.ui.widgets.labels import TextLabel
from desktop_app.ui.widgets.notices import notify
from desktop_app.ui.widgets.panes import Pane, column, discard, row

WAVE_KEYS = "Ctrl+B"
_DUE_HEIGHT, _HEIGHT, _SPACING = 50, 32, 4


class WaveRow(Pane):
    def __init__(self, session: BoardSession, wave: Wave, due: bool) -> None:
        super().__init__(kind="notice" if due else "well")
        self._session, self.wave, self.due = session, wave, due
        names, first = session.combat.rounds, wave.fighters[0]
        token = TokenView(34 if due else 22)
        token.show_token(
            Token(first.sheet.name, first.sheet.face, side_ink(session.fight, wave.side), not due)
        )
        if due:
            title = tr("{wave}: due {this}", wave=wave_label(wave), this=names.this)
        else:
            title = f"{wave_label(wave)} · {when_label(names, wave.round)}"
        self.title = TextLabel(title, "strong" if due else "body", "text" if due else "dim")
        self.note = TextLabel(wave.note, "small", "dim")
        self.now = button(tr("Bring them in"), partial(self.call, "now"), kind="primary" if due else "quiet")
        self.next = button(capitalised(names.next), partial(self.call, "next"))
        self.never = button(tr("Not at all"), partial(self.call, "never"), kind="plain" if due else "quiet")
        line = row(token, self.now, self.next, self.never, spacing=8)
        words = (
            column(self.title, self.note, spacing=0) if due else row(self.title, self.note, None, spacing=10)
        )
        line.insertLayout(1, words, 1)
        self.body.addLayout(line)
        self.body.setContentsMargins(10, 0, 8, 0)
        self.note.setVisible(bool(wave.note))
        self.next.setVisible(due)
        self.setAccessibleName(title)
        for each in (self.now, self.next, self.never):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the keyboard with the dice.

    def call(self, when: Literal["now", "next", "never"]) -> None:
        if self._session.rule(CallWave(wave=self.wave.id, when=when)):
            focus_first(self._session)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and isinstance(focused := self.focusWidget(), QPushButton):
            focused.click()
        else:
            super().keyPressEvent(event)


class WaveRows(QObject):
    changed = Signal()

    def __init__(self, session: BoardSession, board: QScrollArea, page: QWidget) -> None:
        super().__init__(board)
        self._session, self._board, self._page = session, board, page
        self.rows: list[WaveRow] = []
        self.shown: list[tuple[Wave, bool]] = []
        QShortcut(QKeySequence(WAVE_KEYS), board).activated.connect(self.focus_next)
        session.changed.connect(self._follow)
        self._follow()

    @property
    def height(self) -> int:
        return sum(_height(each) + px(_SPACING) for each in self.rows)

    def place(self, sides: Container[str], top: int, width: int) -> int:
        """Lay out the rows of these sides, and return where they end."""
        for each in self.rows:
            if each.wave.side in sides:
                each.setGeometry(0, top, width, _height(each))
                top += each.height() + px(_SPACING)
        return top

    def focus_next(self) -> None:
        if self.rows:
            first = min(self.rows, key=lambda each: not each.due)
            first.now.setFocus()
            self._board.ensureWidgetVisible(first)

    def _follow(self) -> None:
        session = self._session
        due = {wave.id for wave in due_waves(session.fight)}
        shown = [] if session.is_over else [(wave, wave.id in due) for wave in in_order(session.fight.waves)]
        if shown != self.shown:
            for each in self.rows:
                discard(each)
            self.shown, self.rows = shown, [WaveRow(session, *one) for one in shown]
            for each in self.rows:
                each.setParent(self._page)
                each.show()
            self.changed.emit()
            QTimer.singleShot(0, self, self._announce)

    def _announce(self) -> None:
        """Show a notice if a wave is due and its row is out of view."""
        if unseen := [
            one
            for one in self.rows
            if one.due and one.isVisible() and not one.visibleRegion().contains(one.rect().center())
        ]:
            notify(self._board, unseen[0].accessibleName(), (tr("Show"), self.focus_next))


def _height(wave_row: WaveRow) -> int:
    return px(_DUE_HEIGHT if wave_row.due else _HEIGHT)
