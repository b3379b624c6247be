"""One bout: what to do now, the real board, what just happened, and the real footer."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from desktop_app.core.base.text import phrase, tr
from desktop_app.core.game import Game
from desktop_app.core.play.lessons import Lesson
from desktop_app.core.play.practice import next_step
from desktop_app.core.play.state import Play
from desktop_app.ui.encounter.board.view import Board
from desktop_app.ui.encounter.footer import FlowActions, Footer
from desktop_app.ui.practice.session import PracticeSession
from desktop_app.ui.theme import colours, px
from desktop_app.ui.widgets.labels import Heading, RichLabel
from desktop_app.ui.widgets.notices import notify, show_refusal
from desktop_app.ui.widgets.panes import GAP, Pane, ScrollPane, column, holding
from desktop_app.ui.widgets.rich import Markup

_BOARD = 176  # two sides, each with a row of full height
_ONLY_AT_THE_TABLE = phrase("In a real fight you would say what you try, and the GM would rule on it.")


class BoutView(QWidget):
    def __init__(self, game: Game, play: Play) -> None:
        super().__init__()
        self.session = session = PracticeSession(game, play, self)
        self.board, self.flow = Board(session, gm_menus=False), FlowActions(session, self, ending=tr("Again"))
        self.footer = Footer(session, self.flow)
        self.addAction(self.flow.roll_rest)
        self.advice, self._heading, self.story = RichLabel(), Heading(), RichLabel()
        self.story.setMinimumHeight(1)  # or a table asks for more height than it takes
        coach = Pane(tr("What to do"), "notice")
        coach.body.addWidget(self.advice)
        self._happened = ScrollPane(holding(column(self._heading, self.story, None)))
        self._happened.area.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that the arrows can scroll it
        self._happened.area.setAccessibleName(tr("What happens"))
        bar = self._happened.area.verticalScrollBar()
        bar.rangeChanged.connect(lambda _top, end: bar.setValue(end))  # The latest is at the end.
        # The words come last, so that the chips stay under the mouse however long they are.
        body = column(self.board, coach, spacing=GAP, margin=GAP)
        body.addWidget(self._happened, 1)
        frame = column(self.footer, spacing=0)
        frame.insertLayout(0, body, 1)
        self.setLayout(frame)
        self.board.setFixedHeight(px(_BOARD))
        self.board.rows_placed.connect(self._make_room, Qt.ConnectionType.QueuedConnection)
        self.board.rebuild()

        session.changed.connect(self._refresh)
        session.refused.connect(partial(show_refusal, self))
        session.told.connect(partial(notify, self))
        session.words_wanted.connect(lambda: notify(self, _ONLY_AT_THE_TABLE))
        self.board.keys.blow_wanted.connect(self.flow.next_blow.trigger)
        self._refresh()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self.footer.fit(self.width())

    def _make_room(self, height: int) -> None:
        """The board grows for a narrow window or many badges, so that it never scrolls."""
        self.board.setFixedHeight(max(px(_BOARD), height + px(4)))

    def _refresh(self) -> None:
        session = self.session
        *context, now = next_step(session.game, session)
        self.advice.show_html(
            lambda markup: "<br>".join([*map(markup.html, context), f"<b>{markup.html(now)}</b>"])
        )
        number, told = session.latest_lessons()
        self._heading.setText(str(session.combat.rounds.numbered(number)) if told else tr("What happens"))
        if told:
            self.story.show_html(partial(_story, told))
        else:
            self.story.show_label(tr("Each roll and each blow will be explained here."))


def _story(told: Sequence[Lesson], markup: Markup) -> str:
    """What happened on the left, and why on the right."""
    padding = f"padding:{px(3)}px {px(14)}px {px(3)}px 0"
    cell = f'valign="top" style="{padding}; border-top:1px solid {colours().line}"'
    rows = (
        f'<tr><td width="40%" {cell}>{markup.html(one.title)}</td>'
        f"<td {cell}>{'<br>'.join(map(markup.html, one.lines))}</td></tr>"
        for one in told
    )
    return f'<table width="100%" style="border-collapse:collapse">{"".join(rows)}</table>'
