"""Moving the fight on: what Enter, Space and "roll the rest" do at each moment."""

from enum import Enum, auto

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction

from desktop_app.core.fight import rounds
from desktop_app.core.play import moves
from desktop_app.core.text import phrase, tr
from desktop_app.ui.encounter.board import Board
from desktop_app.ui.encounter.session import Session
from desktop_app.ui.theme import icon
from desktop_app.ui.widgets.rich import tooltip, unmnemonic


class Phase(Enum):
    DECLARE = auto()
    ROLL = auto()
    RESOLVE = auto()
    OVER = auto()


class Flow(QObject):
    summary_wanted = Signal()

    def __init__(self, session: Session, board: Board, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._board = session, board
        self.phase = Phase.DECLARE
        self.roll_rest = QAction(tr("Roll the rest"), self)
        self.roll_rest.setShortcut("Ctrl+R")
        self.roll_rest.setToolTip(tooltip(tr("Have the app roll every blank die (Ctrl+R)")))
        self.next_blow = QAction(self)
        _name(self.next_blow, tr("Next blow"), tr("Space"))
        self.next_blow.setToolTip(tooltip(tr("Resolve one instant (Space)")))
        self.go_on = QAction(icon("corner-down-left", "on_accent"), "", self)
        self.go_on.setIconVisibleInMenu(False)
        self.roll_rest.triggered.connect(self._roll_rest)
        self.next_blow.triggered.connect(self._next_blow)
        self.go_on.triggered.connect(self.press_enter)
        board.keys.blow_wanted.connect(self.next_blow.trigger)
        session.changed.connect(self._refresh)
        self._refresh()

    def press_enter(self) -> None:
        session = self._session
        if session.is_over:
            self.summary_wanted.emit()
        elif rounds.is_decided(session.fight):
            session.told.emit(phrase("A fight needs two sides. Add fighters first."))
        elif session.waiting():
            self._board.focus_first()
            session.told.emit(phrase("Some dice are still missing. Type them, or roll the rest (Ctrl+R)."))
        elif self._must_roll():
            self._roll_rest()
        elif session.do(moves.advance, whole=True):
            self._board.focus_first()

    def _must_roll(self) -> bool:
        return not self._session.fight.begun and bool(self._session.preview.open)

    def _roll_rest(self) -> None:
        if self._session.do(moves.roll_rest):
            self._to_the_dice()

    def _next_blow(self) -> None:
        if self._session.do(moves.advance, whole=False):
            self._to_the_dice()

    def _to_the_dice(self) -> None:
        if self._session.waiting() or not self._session.fight.begun:
            self._board.focus_first()
        else:
            self._board.focus_row(self._board.current)

    def _refresh(self) -> None:
        session, fight = self._session, self._session.fight
        waiting, playable = bool(session.waiting()), not rounds.is_decided(fight)
        nothing_left = fight.begun and not fight.entering and not rounds.next_instant(fight) and not waiting

        def name(number: int) -> str:
            return str(session.combat.round_name.fill(number=number)).lower()

        if session.is_over:
            self.phase, text = Phase.OVER, tr("Summary…")
        elif not fight.begun and not waiting and self._must_roll():
            self.phase, text = Phase.DECLARE, tr("Roll the dice")
        elif nothing_left:
            self.phase, text = Phase.RESOLVE, tr("On to {round}", round=name(fight.round + 1))
        else:
            self.phase = Phase.DECLARE if not fight.begun else Phase.ROLL if waiting else Phase.RESOLVE
            text = tr("Resolve {round}", round=name(fight.round))
        _name(self.go_on, text, tr("Enter"))
        self.go_on.setEnabled(session.is_over or (playable and not waiting))
        self.roll_rest.setEnabled(playable and bool(session.preview.open))
        self.next_blow.setEnabled(playable and not (waiting or nothing_left or self._must_roll()))


def _name(action: QAction, text: str, key: str) -> None:
    """The menu shows the key, but it is no shortcut: a focused button or list must get it first."""
    action.setText(f"{unmnemonic(text)}\t{key}")
    action.setIconText(text)
