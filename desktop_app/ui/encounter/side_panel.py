"""The right of the window: the current fighter's odds, the game's own table, and the log."""

from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QTabBar, QWidget

from desktop_app.core.play.preview import table_for
from desktop_app.core.table import AnswerTable
from desktop_app.core.text import Label, tr
from desktop_app.ui import settings
from desktop_app.ui.encounter.board import Board
from desktop_app.ui.encounter.log_view import LogView
from desktop_app.ui.encounter.session import Session
from desktop_app.ui.forms.form import FormView
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.labels import Heading, RichLabel
from desktop_app.ui.widgets.odds import OddsView
from desktop_app.ui.widgets.panes import GAP, Pane, column, holding, row
from desktop_app.ui.widgets.rich import unmnemonic

_SHOW_ODDS = "encounter/odds"
_ODDS_DELAY = 30  # ms; long enough for a keystroke to be painted first


class SidePanel(QWidget):
    def __init__(self, session: Session, board: Board) -> None:
        super().__init__()
        self._session, self._board = session, board
        self.shows_odds = settings.read(_SHOW_ODDS, True)
        self._preview: tuple[str, Any] | None = None
        self._asked: object = None
        self._has_odds = self._has_exhibit = self._begun = False
        self.odds, self.choice, self.log = OddsView(), RichLabel(ink="accent"), LogView(session)
        self._odds_page, self._lookup_table = holding(column(self.odds, self.choice)), FormView()
        self.tabs = QTabBar(expanding=False)
        self.tabs.addTab(tr("Odds"))
        self.tabs.addTab("")
        self.tabs.currentChanged.connect(self._turn_page)
        self._top, log_pane = Pane(), Pane()
        for widget in (self.tabs, self._odds_page, self._lookup_table):
            self._top.body.addWidget(widget)
        self.details = button(
            tr("Dice and sums"), kind="quiet", tip=tr("Show every die, and every score term by term")
        )
        self.details.setCheckable(True)
        self.details.toggled.connect(self.log.set_detailed)
        log_pane.body.addLayout(row(Heading(tr("Log")), None, self.details))
        log_pane.body.addWidget(self.log)
        layout = column(self._top, spacing=GAP)
        layout.addWidget(log_pane, 1)
        self.setLayout(layout)
        self.setMinimumWidth(px(300))
        self._top.hide()

        self._later = QTimer(self, singleShot=True, interval=_ODDS_DELAY)
        self._later.timeout.connect(self.refresh)
        session.changed.connect(self._outdate)
        board.current_changed.connect(self._outdate)
        board.previewed.connect(self._follow_drag)
        self.odds.adopted.connect(self._adopt)
        self._later.start()

    def show_odds(self, shown: bool) -> None:
        self.shows_odds = shown
        settings.write(_SHOW_ODDS, shown)
        self.refresh()

    def follow_advice(self) -> None:
        self.refresh()
        if self._asked and (advised := self.odds.table.odds.advised) is not None:
            self._adopt(advised)

    def refresh(self) -> None:
        self._later.stop()
        fight = self._session.preview.fight
        lookup_table = self._session.combat.lookup_table(fight)
        self._has_odds, self._has_exhibit = self._show_odds(), lookup_table is not None
        if lookup_table:
            self.tabs.setTabText(1, unmnemonic(lookup_table.title))
            self._lookup_table.show_entries(lookup_table.blocks)
        if fight.begun != self._begun:  # Odds help to declare, and the game's table to resolve.
            self._begun = fight.begun
            self.tabs.setCurrentIndex(fight.begun)
        self._turn_page()

    def _turn_page(self) -> None:
        shows_exhibit = self._has_exhibit and (self.tabs.currentIndex() == 1 or not self._has_odds)
        self.tabs.setVisible(self._has_odds and self._has_exhibit)
        self._odds_page.setVisible(not shows_exhibit)
        self._lookup_table.setVisible(shows_exhibit)
        self._top.set_title("" if self._has_odds else self.tabs.tabText(1))
        self._top.setVisible(self._has_odds or self._has_exhibit)

    def _show_odds(self) -> bool:
        """False if there are none to show."""
        session, fighter_id = self._session, self._board.current
        fight = session.preview.fight.fork()
        if self._preview and self._preview[0] == fighter_id:
            fight.declarations[fighter_id] = self._preview[1]
        fighter = fight.fighters.get(fighter_id)
        if not (self.shows_odds and fighter and fighter.present and not session.is_over):
            self._asked = None
            return False
        if (fight, fighter_id) != self._asked:
            self._asked = fight, fighter_id
            odds = session.combat.odds(fight, fighter)
            self.odds.show_odds(odds)
            self.odds.setVisible(odds is not None)
        advice = self._choice_odds(fighter_id)
        self.choice.show_label(advice)
        self.choice.setVisible(bool(advice))
        return bool(advice) or not self.odds.isHidden()

    def _choice_odds(self, fighter_id: str) -> Label:
        session = self._session
        question = next(iter(session.waiting(fighter_id)), None)
        if question is None or not question.options:
            return ""
        own = {key: reply for key, reply in table_for(session.play).replies.items() if key[0] == fighter_id}
        return session.combat.choice_odds(session.fight, AnswerTable(own), question.key) or ""

    def _outdate(self) -> None:
        self._preview = None
        self._later.start()

    def _follow_drag(self, fighter_id: str, declaration: Any) -> None:
        self._preview = fighter_id, declaration
        self._later.start()

    def _adopt(self, declaration: Any) -> None:
        self._session.declare(self._board.current, declaration)
        self._board.focus_row(self._board.current)
