"""The encounter window."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget

from desktop_app.campaign import Campaign
from desktop_app.core.base.text import Label, phrase, tr
from desktop_app.core.fight import rounds
from desktop_app.core.fight.conditions import GONE, HIDDEN
from desktop_app.core.fight.log import LogEntry, LogKind
from desktop_app.core.fight.state import Fight
from desktop_app.core.play.flow import focus_first
from desktop_app.ui.encounter.board.view import Board
from desktop_app.ui.encounter.dialogs.rulings import RulingDialogs
from desktop_app.ui.encounter.field_bar import SceneBar
from desktop_app.ui.encounter.footer import FlowActions, Footer
from desktop_app.ui.encounter.menus.bar import Menus
from desktop_app.ui.encounter.menus.commands import Commands
from desktop_app.ui.encounter.menus.gm import GmMenus
from desktop_app.ui.encounter.panel.evening import NextButton
from desktop_app.ui.encounter.panel.view import SidePanel, SplitView
from desktop_app.ui.encounter.session import Session
from desktop_app.ui.forms.saving import save_typing
from desktop_app.ui.party.reminders import EarlierFights
from desktop_app.ui.theme import icon, px, theme
from desktop_app.ui.widgets.buttons import action_button, button
from desktop_app.ui.widgets.empty import EmptyState
from desktop_app.ui.widgets.focus import ENTER_KEYS
from desktop_app.ui.widgets.labels import RichLabel, TextLabel
from desktop_app.ui.widgets.notices import notify, show_refusal, shown_toast
from desktop_app.ui.widgets.panes import Bar, Pane, column, holding, row
from desktop_app.ui.widgets.rich import tooltip
from desktop_app.ui.widgets.timers import single_shot
from desktop_app.ui.widgets.topics import set_game

_ROOM_FOR_WORDS, _ROOM_FOR_TITLE = 1080, 780
_ONLY_HIDDEN = phrase(
    "Only hidden fighters are left to face. Reveal them from their row's menu, or end the fight."
)
_NO_FOE = phrase("There is nobody to face. Add fighters, or end here to give the rewards.")


def _waits_for_the_hidden(fight: Fight) -> bool:
    seen = {one.side for one in fight.fighters.values() if one.conditions.isdisjoint(GONE | {HIDDEN})}
    hidden = any(HIDDEN in one.conditions for one in fight.fighters.values())  # or else a wave is due
    return hidden and fight.round > 1 and len(seen) < 2 and not fight.begun and not rounds.is_decided(fight)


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
        self.flow = FlowActions(session, self)
        self.panel = SidePanel(session, board)
        self.scene = SceneBar(session)
        self.dialogs = RulingDialogs(session, self)
        self.gm = GmMenus(session, board, self.dialogs)
        self.commands = Commands(self, session)
        self._banners = column()
        self.split = SplitView(holding(self._banners), self.panel)
        self.menus = Menus(
            self,
            session,
            commands=self.commands,
            flow=self.flow,
            board=board,
            gm=self.gm,
            split=self.split,
            scene=self.scene,
        )
        self.footer = Footer(session, self.flow)
        self.footer.add_while_enabled(self.menus.players.tell)
        self._fill_left()
        frame = column(self._top_bar(), self.footer, spacing=0)
        frame.insertWidget(1, self.split, 1)
        self.setCentralWidget(holding(frame))
        self.setMinimumSize(640, 440)
        self.resize(1366, 768)
        board.rebuild()  # Only now, as Qt would style every row again each time the board changed parent.

        self._later = single_shot(self, self.refresh)
        session.changed.connect(self._later.start)
        session.changed.connect(self._drop_notice)
        session.sheets_changed.connect(self._later.start)
        session.refused.connect(partial(show_refusal, self))
        session.told.connect(partial(notify, self))
        session.logged.connect(self._announce)
        session.words_wanted.connect(self.dialogs.something_else)
        board.fighter_menu_wanted.connect(self.gm.for_fighter)
        board.side_menu_wanted.connect(self.gm.for_side)
        board.health_wanted.connect(self.dialogs.health)
        board.rename_wanted.connect(self.dialogs.rename)
        board.selection_changed.connect(lambda: self.footer.show_selected(len(board.selection.several)))
        self.panel.sheet.rename_wanted.connect(self.dialogs.rename)
        self.panel.sheet.focus_changed.connect(self._later.start)
        self.panel.evening.changed.connect(self._later.start)
        session.focus_wanted.connect(self._uncover_board)
        theme().changed.connect(self._fit_bars)
        self.menus.win_chance.changed.connect(self._show_win_chance)
        self.panel.log.ruling_wanted.connect(self.gm.for_entry)
        self.flow.ending_wanted.connect(self.commands.show_summary)
        board.keys.blow_wanted.connect(self.flow.next_blow.trigger)
        self.commands.tools_wanted.connect(self.tools_wanted)
        self.commands.encounter_wanted.connect(self.encounter_wanted)
        self.refresh()
        focus_first(session)

    def refresh(self) -> None:
        session, fight = self.session, self.session.fight
        self.setWindowTitle(session.encounter.name.replace("[*]", "[*][*]"))
        self.title.setText(session.encounter.name)
        self.round.setText(str(session.combat.rounds.numbered(max(1, session.encounter.round))))
        self._pages.setCurrentIndex(not fight.fighters)
        has_no_foe = fight.fighters and rounds.is_decided(fight) and not session.is_over
        self.hidden.say(_ONLY_HIDDEN if _waits_for_the_hidden(fight) else _NO_FOE if has_no_foe else "")
        self.verdict.say(rounds.verdict(fight) if session.is_over else "")
        self.next.refresh()
        stale = {} if session.is_over else session.campaign.encounters.stale_sheets(session.id)
        names = tuple(dict.fromkeys(sheet.name for sheet in stale.values()))
        self.stale.say(phrase("Changed since the first die: {names}.", names=names) if names else "")
        self.menus.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Wherever the focus has wandered, Enter moves the fight on and the dice can be typed."""
        if event.key() in ENTER_KEYS:
            if not event.isAutoRepeat():
                self.flow.press_enter()
        elif event.key() == Qt.Key.Key_Escape or self.board.type_die(event):
            self.session.focus(self.board.current)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._fit_bars()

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
        for widget in (self.title, self.round):
            bar.row.addWidget(widget)
        bar.row.addWidget(self.scene, 1)
        worded = {
            menus.add_fighters: "user-plus",
            menus.forecast: "chart-no-axes-column",
            menus.players.toggle: "monitor",
        }
        for action, picture in (*worded.items(), (menus.panel, "panel-right")):
            action.setIcon(icon(picture))
            action.setIconVisibleInMenu(False)
        self._worded_buttons = [action_button(action) for action in worded]
        undo, redo, panel = (action_button(one, text=False) for one in (menus.undo, menus.redo, menus.panel))
        panel.setProperty("kind", "quiet")
        for each in (undo, redo, *self._worded_buttons, panel):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            bar.row.addWidget(each)
        return bar

    def _fill_left(self) -> None:
        self.verdict, self.stale, self.hidden = Banner(), Banner(), Banner()
        self.hidden.line.addWidget(button(tr("End the fight"), self.menus.end.trigger))
        self.verdict.line.addWidget(button(tr("Summary…"), self.commands.show_summary))
        self.verdict.line.addWidget(button(tr("Play again from the start"), self.menus.restart.trigger))
        self.next = NextButton(self.session)
        self.verdict.line.addWidget(self.next)
        self.stale.line.addWidget(button(tr("Refresh the sheets"), self.commands.refresh_sheets))
        add = button(tr("Add fighters…"), self.menus.add_fighters.trigger, kind="primary")
        self._pages = QStackedWidget()
        self._pages.addWidget(self.board)
        self._pages.addWidget(
            EmptyState("swords", tr("Nobody is here yet"), tr("Choose the fighters of each side."), add)
        )
        self.earlier = EarlierFights(self.session.campaign, self.session.id)
        self.earlier.carried_back.connect(partial(focus_first, self.session))
        for widget in (self.earlier, self.verdict, self.hidden, self.stale, self._pages):
            self._banners.addWidget(widget)

    def _fit_bars(self) -> None:
        """In a narrow window the buttons keep only their icons, and the footer only what is needed."""
        narrow = self.width() < px(_ROOM_FOR_WORDS)
        styles = Qt.ToolButtonStyle
        for each in self._worded_buttons:
            each.setToolButtonStyle(styles.ToolButtonIconOnly if narrow else styles.ToolButtonTextOnly)
        self.title.setMaximumWidth(self.width() // 2)
        self.title.setVisible(self.width() >= px(_ROOM_FOR_TITLE))  # The window's frame has it too.
        self.footer.fit(self.width())
        self._show_win_chance()

    def _show_win_chance(self) -> None:
        narrow = self.width() < px(_ROOM_FOR_WORDS)
        chance = self.menus.win_chance
        action = self.menus.forecast
        text = chance.text(short=narrow)
        action.setIconText(text or action.text())
        action.setToolTip(tooltip(chance.tip() or action.text()))
        styles = Qt.ToolButtonStyle
        [shown] = [each for each in self._worded_buttons if each.defaultAction() is action]
        shown.setToolButtonStyle(
            styles.ToolButtonIconOnly if narrow and not text else styles.ToolButtonTextOnly
        )

    def _uncover_board(self, fighter_id: str) -> None:
        if not self.board.isVisible():
            self.split.show_board()
            self.board.focus_row(fighter_id)

    def _drop_notice(self) -> None:
        """Dismiss the last notice, which may cover a row, unless it is an alert."""
        if (toast := shown_toast(self)) and toast.property("pane") != "alert":
            toast.dismiss()

    def _announce(self, entries: Sequence[LogEntry]) -> None:
        for entry in entries:
            if entry.kind == LogKind.ALERT and entry.actors:
                offer = partial(self.gm.for_entry, entry, self.mapToGlobal(self.rect().center()))
                notify(self, entry.text, (tr("Note or apply…"), offer), alert=True)
