"""The right of the window: the last round's log, and pages on the selected fighter and the encounter."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QSplitter, QStackedWidget, QTabBar, QWidget

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Label, phrase, tr
from desktop_app.core.dice.chances import Odds
from desktop_app.core.dice.table import AnswerTable
from desktop_app.core.fight.state import Declared, Fight
from desktop_app.core.forms.blocks import Paragraph
from desktop_app.core.forms.fields import Section, Text
from desktop_app.core.notebook.links import words_only
from desktop_app.core.play.preview import table_for
from desktop_app.ui import settings
from desktop_app.ui.encounter.board.view import Board
from desktop_app.ui.encounter.panel.evening import EveningNotes
from desktop_app.ui.encounter.panel.log import RoundLog
from desktop_app.ui.encounter.panel.melee_page import MeleePage
from desktop_app.ui.encounter.panel.risk import RiskWatch
from desktop_app.ui.encounter.panel.sheet_page import SheetPage
from desktop_app.ui.encounter.session import Session
from desktop_app.ui.forms.blocks import block_html
from desktop_app.ui.forms.form import FormView
from desktop_app.ui.forms.saving import refuse_edit
from desktop_app.ui.forms.typed import ProseEditor
from desktop_app.ui.game_widgets.odds import OddsView
from desktop_app.ui.jobs import Job
from desktop_app.ui.theme import px, theme
from desktop_app.ui.widgets.labels import RichLabel
from desktop_app.ui.widgets.panes import GAP, column, framed, holding, scrolling
from desktop_app.ui.widgets.rich import tooltip
from desktop_app.ui.widgets.timers import single_shot

_SHOW_ODDS, _PAGE = "encounter/odds", "encounter/page"
_LEAST_LOG = 110  # px of height that the log keeps beside a crowded melee
_PAGES = 400  # px of height that the pages can use: the log takes the rest
_DELAY = 30  # ms; long enough for a keystroke to be painted first


class OddsPage(QWidget):
    """The selected fighter's odds and the game's own table. Odds are worked out in the background."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._fighter = session, ""
        self._asked: object = None
        self._dragged: tuple[str, Declared] | None = None
        self._odds_job, self._advice_job = Job(self), Job(self)
        self.odds, self._table = OddsView(), FormView()
        self._nothing = RichLabel(tr("This fighter has no odds to show."), "small", "dim")
        self.risks = RichLabel(role="small")
        self.risks.setToolTip(
            tooltip(
                tr("From all that is declared and every die already known, by playing the rest many times.")
            )
        )
        self.risks.hide()
        self.body = column(self.risks, self.odds, self._nothing, self._table, None)
        self.setLayout(column(scrolling(holding(self.body))))
        self._nothing.hide()
        self.odds.adopted.connect(lambda declaration: self._adopt(self._fighter, declaration))
        session.changed.connect(self.end_drag)

    def show_fighter(self, fighter_id: str) -> None:
        self._fighter, fight = fighter_id, self._session.preview.fight.fork()
        table = self._session.combat.lookup_table(fight)
        self._table.show_entries([Section(table.title, table.blocks)] if table else [])
        if self._dragged and self._dragged[0] == fighter_id:
            fight.declarations[fighter_id] = self._dragged[1]
        if (fight, fighter_id) != self._asked:
            self._asked = fight, fighter_id
            self._work_out(self._odds_job, fight, fighter_id, self._show_odds)

    def show_risks(self, lines: Sequence[Label]) -> None:
        self.risks.show_html(lambda markup: "<br>".join(map(markup.html, lines)))
        self.risks.setVisible(bool(lines))

    def follow_drag(self, fighter_id: str, declaration: Declared) -> None:
        """Show the odds of this declaration in place of the fighter's own, until the fight changes."""
        self._dragged = fighter_id, declaration

    def end_drag(self) -> None:
        self._dragged = None

    def follow_advice(self, fighter_id: str) -> None:
        def follow(odds: Odds | None) -> None:
            if odds and odds.advised is not None and self._session.fight.round == fight.round:
                self._session.declare(fighter_id, odds.advised)

        fight = self._session.preview.fight.fork()
        self._work_out(self._advice_job, fight, fighter_id, follow)

    def _work_out(self, job: Job, fight: Fight, fighter_id: str, use: Callable[[Odds | None], None]) -> None:
        combat, fighter = self._session.combat, fight.fighters.get(fighter_id)
        if fighter and fighter.present and not self._session.is_over:
            job.start(lambda _task: combat.odds(fight, fighter), use)
        else:
            job.cancel()
            use(None)

    def _show_odds(self, odds: Odds | None) -> None:
        self.odds.show_odds(odds)
        self.odds.setVisible(odds is not None)
        self._nothing.setVisible(odds is None)

    def _adopt(self, fighter_id: str, declaration: Declared) -> None:
        if not self._odds_job.busy:  # What is on show may be another fighter's.
            self._session.declare(fighter_id, declaration)
            self._session.focus(fighter_id)


class SidePanel(QSplitter):
    def __init__(self, session: Session, board: Board) -> None:
        super().__init__(Qt.Orientation.Vertical)
        self._session, self._board = session, board
        self.shows_odds = settings.read(_SHOW_ODDS, True)
        self.log, self.sheet, self.odds = RoundLog(session), SheetPage(session), OddsPage(session)
        self.notes, self.choice = ProseEditor(self._notes_field()), RichLabel(ink="accent")
        self.notes.setSizePolicy(self.sheet.sizePolicy())
        self.notes.edited.connect(self._write_notes)
        self.read_aloud = RichLabel()
        self.evening = EveningNotes(session, scrolling(holding(column(self.read_aloud, self.notes))))
        self._choice_job = Job(self)
        self.melee, self.risk = MeleePage(session), RiskWatch(session, self)
        self.risk.changed.connect(self._show_risks)
        self.risk.turn(self.shows_odds)
        self.tabs, self._pages = QTabBar(expanding=False), QStackedWidget()
        self._refreshers: list[Callable[[str], object]] = []
        self._add_page(tr("Sheet", "of a character"), self.sheet, self.sheet.show_fighter)
        self._add_page(tr("Odds"), self.odds, self.odds.show_fighter)
        self._add_page(tr("Melee", "picture"), self.melee, self.melee.view.show_fighter)
        self._add_page(tr("Notes"), self.evening, self._show_notes)
        self.tabs.setTabVisible(self._pages.indexOf(self.odds), self.shows_odds)
        self.tabs.setAccessibleName(tr("Side panel"))
        lower = framed(self.tabs, self.choice)
        lower.body.setContentsMargins(10, 2, 10, 10)
        lower.body.addWidget(self._pages, 1)
        self.choice.hide()
        self.addWidget(self.log)
        self.addWidget(lower)
        self.setHandleWidth(GAP)
        self.setSizes([1000, 1000])
        self._lent = 0  # the height that the log has given up to the melee
        self._split_by_hand = False
        self.splitterMoved.connect(self._keep_split)

        self._later = single_shot(self, self.refresh, _DELAY)
        for signal in (session.changed, session.sheets_changed, board.selection_changed):
            signal.connect(self._later.start)
        board.previewed.connect(self._follow_drag)
        self.tabs.currentChanged.connect(self._turn_page)
        self.evening.changed.connect(self._later.start)
        if self.tabs.isTabVisible(page := settings.read(_PAGE, 0)):
            self.tabs.setCurrentIndex(page)

    def show_page(self, index: int) -> None:
        """Turn to a page, and give it the focus if it is the melee or the notes."""
        if self.tabs.isTabVisible(index):
            self.tabs.setCurrentIndex(index)
            if self._pages.currentWidget() is self.evening:
                (self.notes if self.notes.isVisible() else self.evening.choice).setFocus()
            elif self._pages.currentWidget() is self.melee:
                self.melee.setFocus()

    def show_odds(self, shown: bool) -> None:
        self.shows_odds = shown
        settings.write(_SHOW_ODDS, shown)
        self.risk.turn(shown)
        self.tabs.setTabVisible(self._pages.indexOf(self.odds), shown)
        self.refresh()

    def refresh(self) -> None:
        """Bring the page on show up to date."""
        self._later.stop()
        if self.isVisible():
            self._refreshers[self._pages.currentIndex()](self._board.current)
            self._advise_choice(self._board.current)
            self._show_risk_lines()
            self._make_room()

    def showEvent(self, _event: object) -> None:
        self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if not self._split_by_hand:
            room = self.height() - GAP
            pages, self._lent = min(room // 2, px(_PAGES)), 0
            self.setSizes([room - pages, pages])
            self._make_room()

    def _add_page(self, title: str, page: QWidget, refresh: Callable[[str], object]) -> None:
        """`refresh` gets the current fighter's id whenever the page, the fight or the selection changes."""
        self.tabs.addTab(title)
        self._pages.addWidget(page)
        self._refreshers.append(refresh)

    def _turn_page(self, index: int) -> None:
        settings.write(_PAGE, index)
        self._pages.setCurrentIndex(index)
        self.refresh()

    def _make_room(self) -> None:
        """While the melee shows many fighters, or the notes a page, make that taller and the log shorter."""
        log, pages = self.sizes()
        wanted = -self.melee.spare_height() if self._pages.currentWidget() is self.melee else -self._lent
        if self.evening.page_id and not self._split_by_hand:
            wanted = log
        if more := max(-self._lent, min(wanted, max(0, log - px(_LEAST_LOG)))):
            self._lent += more
            self.setSizes([log - more, pages + more])

    def _keep_split(self) -> None:
        self._lent, self._split_by_hand = 0, True

    def _show_risks(self) -> None:
        self._board.show_risks(self.risk.badges())
        self._show_risk_lines()

    def _show_risk_lines(self) -> None:
        """The selected fighter's own risk, then that of its targets."""
        declared = self._session.fight.declarations.get(self._board.current)
        concerned = dict.fromkeys((self._board.current, *(declared.targets if declared else ())))
        self.odds.show_risks([line for key in concerned if (line := self.risk.sentence(key))])

    def _follow_drag(self, fighter_id: str, declaration: Declared) -> None:
        self.odds.follow_drag(fighter_id, declaration)
        self._later.start()

    def _advise_choice(self, fighter_id: str) -> None:
        """Whatever the page, say what an open choice would change."""
        session, combat, fight = self._session, self._session.combat, self._session.fight
        question = next(iter(session.waiting(fighter_id)), None)
        if question is None or not (question.options and self.shows_odds):
            self._choice_job.cancel()
            self._show_choice(None)
            return
        own = {key: reply for key, reply in table_for(session.play).replies.items() if key[0] == fighter_id}
        self._choice_job.start(
            lambda _task: combat.choice_odds(fight, AnswerTable(own), question.key), self._show_choice
        )

    def _show_choice(self, advice: Label | None) -> None:
        self.choice.show_or_hide(advice or "")

    def _show_notes(self, _fighter_id: str) -> None:
        text = words_only(self._session.encounter.read_aloud)
        self.read_aloud.show_html(lambda markup: block_html(Paragraph(text, phrase("Read aloud")), markup))
        self.read_aloud.setVisible(bool(text))
        self.notes.show_field(self._notes_field())

    def _notes_field(self) -> Text:
        hint = phrase("What to remember for this encounter. The players never see it.")
        return Text("notes", phrase("Notes"), self._session.encounter.notes, hint=hint, multiline=True)

    def _write_notes(self, _key: str, text: str) -> None:
        try:
            self._session.campaign.encounters.write_notes(self._session.id, text)
        except Refusal as refusal:
            refuse_edit(self, refusal)


_PANEL, _NARROWEST_PANEL = 330, 310
_WIDEST_PANEL = 620
_WHOLE_BOARD, _EASY_BOARD, _LEAST_BOARD, _NARROWEST_BOARD = 1180, 680, 560, 430


class SplitView(QSplitter):
    """The board beside the side panel. With no room for both, an open panel replaces the board."""

    panel_shown = Signal(bool)

    def __init__(self, board: QWidget, panel: SidePanel) -> None:
        super().__init__()
        self._board, self.panel = board, panel
        self._was_roomy: bool | None = None
        self._closed_by_hand = self._split_by_hand = False
        self.splitterMoved.connect(self._keep_split)
        self.setContentsMargins(GAP, 6, GAP, 6)
        self.setHandleWidth(GAP)
        self.addWidget(board)
        self.addWidget(panel)
        self.setStretchFactor(0, 1)
        self.setChildrenCollapsible(False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        theme().changed.connect(self._fit_anew)

    def show_panel(self, shown: bool) -> None:
        self._closed_by_hand = not shown and bool(self._was_roomy)
        self._show(shown)

    def show_page(self, index: int) -> None:
        self.show_panel(True)
        self.panel.show_page(index)

    def go_to_log(self) -> None:
        self.show_panel(True)
        self.panel.log.take_keyboard()

    def show_board(self) -> None:
        if self._board.isHidden():
            self._show(False)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit_anew(self) -> None:
        self._was_roomy = None
        self._fit()

    def _fit(self) -> None:
        if (roomy := self._has_room(_LEAST_BOARD)) != self._was_roomy:
            self._was_roomy = roomy
            self._show(roomy and not self._closed_by_hand)
        elif not self.panel.isHidden():
            self._board.setVisible(self._has_room(_NARROWEST_BOARD))
        if not (self._split_by_hand or self.panel.isHidden()):
            self._share_width()

    def _keep_split(self) -> None:
        self._split_by_hand = True

    def _share_width(self) -> None:
        """The panel takes what the board has no use for."""
        room = self.width() - 3 * GAP
        least = px(_PANEL if self._has_room(_EASY_BOARD) else _NARROWEST_PANEL)
        panel = max(least, min(room - px(_WHOLE_BOARD), px(_WIDEST_PANEL)))
        self.setSizes([room - panel, panel])

    def _has_room(self, board: int) -> bool:
        return self.width() - 3 * GAP >= px(board + _PANEL)

    def _show(self, shown: bool) -> None:
        resized = self.panel.isHidden() or self.panel.minimumWidth() != px(_NARROWEST_PANEL)
        self.panel.setMinimumWidth(px(_NARROWEST_PANEL))
        self.panel.setVisible(shown)
        self._board.setVisible(not shown or self._has_room(_NARROWEST_BOARD))
        if resized:
            self._share_width()
        self.panel_shown.emit(shown)
