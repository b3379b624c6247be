"""The encounter window."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QMainWindow, QSplitter, QStackedWidget

from desktop_app.campaign import Campaign
from desktop_app.core.fight import rounds
from desktop_app.core.fight.conditions import GONE, HIDDEN
from desktop_app.core.fight.log import Kind, LogEntry
from desktop_app.core.fight.state import Fight
from desktop_app.core.text import Label, phrase, tr
from desktop_app.ui.encounter.board import Board
from desktop_app.ui.encounter.commands import Commands
from desktop_app.ui.encounter.flow import FlowActions
from desktop_app.ui.encounter.footer import Footer
from desktop_app.ui.encounter.gm_menus import GmMenus
from desktop_app.ui.encounter.menus import Menus
from desktop_app.ui.encounter.row_keys import typed_text
from desktop_app.ui.encounter.ruling_dialogs import RulingDialogs
from desktop_app.ui.encounter.scene_bar import SceneBar
from desktop_app.ui.encounter.session import Session
from desktop_app.ui.encounter.side_panel import SidePanel
from desktop_app.ui.forms.saving import save_typing
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.buttons import action_button, button
from desktop_app.ui.widgets.empty import EmptyState
from desktop_app.ui.widgets.keys import ENTER_KEYS
from desktop_app.ui.widgets.labels import RichLabel, TextLabel
from desktop_app.ui.widgets.notices import notify, show_refusal, shown_toast
from desktop_app.ui.widgets.panes import GAP, Bar, Pane, column, holding, row
from desktop_app.ui.widgets.topics import set_game

_ONLY_HIDDEN = phrase(
    "Only hidden fighters are left to face. Reveal them from their row's menu, or end the fight."
)


def _waits_for_the_hidden(fight: Fight) -> bool:
    seen = {one.side for one in fight.fighters.values() if one.conditions.isdisjoint(GONE | {HIDDEN})}
    return fight.round > 1 and len(seen) < 2 and not fight.begun and not rounds.is_decided(fight)


class Banner(Pane):
    """Something that holds until the GM acts on it."""

    def __init__(self) -> None:
        super().__init__(kind="notice")
        self.text, self.line = RichLabel(), row()
        self.line.addWidget(self.text, 1)
        self.body.addLayout(self.line)
        self.body.setContentsMargins(12, 5, 6, 5)
        self.hide()

    def say(self, text: Label) -> None:
        if text:
            self.text.show_label(text)
        self.setVisible(bool(text))


class EncounterWindow(QMainWindow):
    tools_wanted = Signal(str, str)  # a game, and a character
    encounter_wanted = Signal(str)

    def __init__(self, campaign: Campaign, encounter_id: str) -> None:
        super().__init__()
        self.session = session = Session(campaign, encounter_id, self)
        set_game(self, session.game.id)
        self.board = board = Board(session)
        self.flow, self.panel, self.scene = (
            FlowActions(session, self),
            SidePanel(session, board),
            SceneBar(session),
        )
        self.dialogs = RulingDialogs(session, self)
        self.gm = GmMenus(session, board, self.dialogs)
        self.commands = Commands(self, session)
        self.menus = Menus(
            self,
            session,
            commands=self.commands,
            flow=self.flow,
            board=board,
            gm=self.gm,
            panel=self.panel,
            scene=self.scene,
        )
        self.footer = Footer(session, self.flow)
        self.setCentralWidget(holding(column(self._top_bar(), self._middle(), self.footer, spacing=0)))
        self.resize(1366, 768)

        self._later = QTimer(self, singleShot=True, interval=0)
        self._later.timeout.connect(self.refresh)
        session.changed.connect(self._later.start)
        session.changed.connect(self._drop_notice)
        session.sheets_changed.connect(self._later.start)
        session.refused.connect(partial(show_refusal, self))
        session.told.connect(partial(notify, self))
        session.logged.connect(self._announce)
        board.fighter_menu_wanted.connect(self.gm.for_fighter)
        board.side_menu_wanted.connect(self.gm.for_side)
        board.health_wanted.connect(self.dialogs.health)
        self.panel.log.ruling_wanted.connect(self.gm.for_entry)
        self.flow.summary_wanted.connect(self.commands.show_summary)
        board.keys.blow_wanted.connect(self.flow.next_blow.trigger)
        self.commands.tools_wanted.connect(self.tools_wanted)
        self.commands.encounter_wanted.connect(self.encounter_wanted)
        self.refresh()
        board.focus_first()

    def refresh(self) -> None:
        session, fight = self.session, self.session.fight
        self.setWindowTitle(session.encounter.name.replace("[*]", "[*][*]"))
        self.title.setText(session.encounter.name)
        self.round.setText(str(session.combat.round_name.fill(number=session.encounter.round)))
        self._pages.setCurrentIndex(not fight.fighters)
        self.hidden.say(_ONLY_HIDDEN if _waits_for_the_hidden(fight) else "")
        self.verdict.say(rounds.verdict(fight) if session.is_over else "")
        stale = {} if session.is_over else session.campaign.encounters.stale_sheets(session.id)
        names = tuple(dict.fromkeys(sheet.name for sheet in stale.values()))
        self.stale.say(phrase("Changed since the first die: {names}.", names=names) if names else "")
        self.menus.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Wherever the focus has wandered, Enter moves the fight on and the dice can be typed."""
        if event.key() in ENTER_KEYS:
            if not event.isAutoRepeat():
                self.flow.press_enter()
        elif event.key() == Qt.Key.Key_Escape or (
            self.board.current and self.board.entry.type(self.board.current, typed_text(event))
        ):
            self.board.focus_row(self.board.current)
        else:
            super().keyPressEvent(event)

    def closeEvent(self, _event: QCloseEvent) -> None:
        save_typing(self)
        self.session.close()
        for timer in self.findChildren(QTimer):
            timer.stop()
        self.commands.close()
        self.menus.players.close()

    def _top_bar(self) -> Bar:
        bar, menus = Bar("top"), self.menus
        self.title, self.round = TextLabel(role="title"), TextLabel(ink="dim")
        self.title.setMaximumWidth(px(max(300, 600 - 100 * len(self.scene.editors))))
        for widget in (self.title, self.round):
            bar.row.addWidget(widget)
        bar.row.addWidget(self.scene, 1)
        buttons = [action_button(action, text=False) for action in (menus.undo, menus.redo)]
        buttons += [
            action_button(action) for action in (menus.add_fighters, menus.forecast, menus.players.toggle)
        ]
        for each in buttons:
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            bar.row.addWidget(each)
        return bar

    def _middle(self) -> QSplitter:
        self.verdict, self.stale, self.hidden = Banner(), Banner(), Banner()
        self.hidden.line.addWidget(button(tr("End the fight"), self.menus.end.trigger))
        self.verdict.line.addWidget(button(tr("Summary…"), self.commands.show_summary))
        self.verdict.line.addWidget(button(tr("Play again from the start"), self.menus.restart.trigger))
        self.stale.line.addWidget(button(tr("Refresh the sheets"), self.commands.refresh_sheets))
        add = button(tr("Add fighters…"), self.menus.add_fighters.trigger, kind="primary")
        self._pages = QStackedWidget()
        self._pages.addWidget(self.board)
        self._pages.addWidget(
            EmptyState("swords", tr("Nobody is here yet"), tr("Choose the fighters of each side."), add)
        )
        splitter = QSplitter()
        splitter.setContentsMargins(GAP, 6, GAP, 6)
        splitter.setHandleWidth(GAP)
        splitter.addWidget(holding(column(self.verdict, self.hidden, self.stale, self._pages)))
        splitter.addWidget(self.panel)
        splitter.setStretchFactor(0, 1)
        splitter.setCollapsible(0, False)
        splitter.setSizes([1000, px(320)])
        splitter.setSizePolicy(self.board.sizePolicy())
        return splitter

    def _drop_notice(self) -> None:
        """A notice is about the last key, and may cover a row. An alert stays."""
        if (toast := shown_toast(self)) and toast.property("pane") != "alert":
            toast.dismiss()

    def _announce(self, entries: Sequence[LogEntry]) -> None:
        for entry in entries:
            if entry.kind == Kind.ALERT and entry.actors:
                offer = partial(self.gm.for_entry, entry, self.mapToGlobal(self.rect().center()))
                notify(self, entry.text, (tr("Note or apply…"), offer), alert=True)
