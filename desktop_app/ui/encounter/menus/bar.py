"""The encounter window's actions, with their menus and shortcuts."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QPoint
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QWidget

from desktop_app.core.base.text import tr
from desktop_app.core.dice.entry import condition_key
from desktop_app.core.play.state import Change
from desktop_app.ui.encounter.board.view import Board
from desktop_app.ui.encounter.dialogs.add_fighters import AddFightersDialog
from desktop_app.ui.encounter.dialogs.corrections import CorrectionDialog
from desktop_app.ui.encounter.dialogs.shortcuts import ShortcutSheet
from desktop_app.ui.encounter.field_bar import SceneBar
from desktop_app.ui.encounter.footer import FlowActions
from desktop_app.ui.encounter.menus.commands import Commands, explain
from desktop_app.ui.encounter.menus.gm import GmMenus
from desktop_app.ui.encounter.panel.view import SplitView
from desktop_app.ui.encounter.session import Session
from desktop_app.ui.encounter.win_chance import WinChance
from desktop_app.ui.manual import show_manual
from desktop_app.ui.players import players_screen
from desktop_app.ui.players.screen import ScreenMenu
from desktop_app.ui.theme import icon
from desktop_app.ui.widgets.menus import add_action
from desktop_app.ui.widgets.panes import below
from desktop_app.ui.widgets.rich import tooltip, unmnemonic


class PlayersMenu(QObject):
    """The Players menu. `current` gives the id of the selected fighter."""

    def __init__(self, window: QWidget, session: Session, menu: QMenu, current: Callable[[], str]) -> None:
        super().__init__(window)
        self._session, self._current = session, current
        self.screen = screen = players_screen(session.campaign)
        self.toggle = add_action(menu, tr("Players' screen"), self._toggle, "F5")
        self.party = add_action(menu, tr("Show the party"), lambda: screen.show_party(session.game.id))
        self.portrait = add_action(menu, tr("Show this fighter's portrait"), self._show_portrait, "Shift+F5")
        self.shared = ScreenMenu(window, screen, menu)
        self.shared.blank.setShortcut("B")
        self.shared.displays.triggered.connect(self._show_fight)
        menu.addSeparator()
        self.by_itself = add_action(
            menu, tr("Tell the blows by itself"), lambda: screen.set_by_itself(not screen.by_itself)
        )
        self.by_itself.setCheckable(True)
        self.tell_all = add_action(menu, tr("Skip to the end"), screen.tell_all, "Shift+F7")
        self.tell = QAction(self)  # for a button that shows only while something waits to be told
        self.tell.setToolTip(tooltip(self.shared.next.text(), "F7"))
        self.tell.triggered.connect(screen.tell_next)
        session.moved.connect(self._follow)
        screen.changed.connect(self._refresh)
        self._refresh()

    def close(self) -> None:
        self.screen.leave(self._session)

    def _toggle(self) -> None:
        if self.screen.is_open and self.screen.source is self._session and not self.screen.sent:
            self.screen.close()
        else:
            self._show_fight()

    def _show_fight(self) -> None:
        self.screen.show_fight(self._session, self._session.game.id)

    def _show_portrait(self) -> None:
        if fighter := self._session.fight.fighters.get(self._current()):
            self.screen.show_portrait(fighter.name, fighter.sheet.face)

    def _follow(self, change: Change | None) -> None:
        self.screen.follow(self._session, self._session.game.id, change)

    def _refresh(self) -> None:
        untold = self.screen.untold
        self.by_itself.setChecked(self.screen.by_itself)
        self.tell.setText(tr("Tell ({amount})", amount=int(untold)))
        self.tell.setEnabled(bool(untold))


class Menus:
    def __init__(
        self,
        window: QMainWindow,
        session: Session,
        *,
        commands: Commands,
        flow: FlowActions,
        board: Board,
        gm: GmMenus,
        split: SplitView,
        scene: SceneBar,
    ) -> None:
        self._window, self._session, self._commands, self._flow = window, session, commands, flow
        self._board, self._gm, self._panel, self._scene = board, gm, split.panel, scene
        self._split = split
        bar = window.menuBar()
        self._fill_file(bar.addMenu(tr("&File")))
        self._fill_edit(bar.addMenu(tr("&Edit")))
        self._fill_fight(bar.addMenu(tr("Fi&ght")))
        self._fighter_menu = bar.addMenu(tr("Figh&ter"))
        self._fill_fighter(self._fighter_menu)
        self.players = PlayersMenu(window, session, bar.addMenu(tr("&Players")), lambda: board.current)
        self._fill_view(bar.addMenu(tr("&View")))
        add_help = partial(add_action, bar.addMenu(tr("&Help")))
        add_help(tr("Manual"), partial(show_manual, window, "fights.md"), "F1")
        self.shortcuts = add_help(tr("Keyboard shortcuts"), self._show_shortcuts, "Shift+F1")
        # `refresh` waits for a pause, and a quick Ctrl+Z must not.
        session.changed.connect(lambda: self.undo.setEnabled(True))

    def refresh(self) -> None:
        session = self._session
        undo, redo = session.campaign.steps(self._document())
        for action, step, text in (
            (self.undo, undo, tr("Undo: {step}", step=undo)),
            (self.redo, redo, tr("Redo: {step}", step=redo)),
        ):
            action.setText(unmnemonic(text) if step else action.iconText())
            action.setToolTip(tooltip(text if step else action.iconText()))
            action.setEnabled(bool(step))
        for action in (*self._fighter_menu.actions(), self.players.portrait):
            action.setEnabled(bool(session.fight.fighters))
        self.summary.setVisible(not session.is_over)  # Then Enter's own item is the summary.
        started = session.play.start is not None
        for action in (self.correct, self.restart, self.summary):
            action.setEnabled(started)
        self.end.setEnabled(session.fight.ended or not session.is_over)
        self.end.setText(tr("Go on with the fight") if session.fight.ended else tr("End the fight"))

    def _document(self) -> str:
        """What Undo is for: the encounter, or the page or the fighter's notes that are being edited."""
        if (page := self._panel.evening.page) and page.editor.hasFocus():
            return page.page_id
        return self._panel.sheet.character if self._panel.sheet.notes.hasFocus() else self._session.id

    def _fill_file(self, menu: QMenu) -> None:
        add, do = partial(add_action, menu), self._commands
        self.copy = add(tr("Duplicate"), do.copy)
        self.restart = add(tr("Play again from the start"), do.restart)
        menu.addSeparator()
        self.export_whole = add(tr("Export the whole log…"), partial(do.export_log, secrets=True))
        self.export_public = add(tr("Export the log without secrets…"), partial(do.export_log, secrets=False))
        add(tr("Print…"), do.print, "Ctrl+P")
        menu.addSeparator()
        add(tr("Close"), self._window.close, "Ctrl+W")

    def _fill_edit(self, menu: QMenu) -> None:
        add, do = partial(add_action, menu), self._commands
        self.undo = add(tr("Undo"), lambda: do.undo(self._document()), "Ctrl+Z")
        self.redo = add(tr("Redo"), lambda: do.redo(self._document()))
        self.redo.setShortcuts([QKeySequence("Ctrl+Y"), QKeySequence("Ctrl+Shift+Z")])
        for action, picture in ((self.undo, "undo-2"), (self.redo, "redo-2")):
            action.setIconText(action.text())
            action.setIcon(icon(picture))
            action.setIconVisibleInMenu(False)
        menu.addSeparator()
        self.correct = add(
            tr("Correct the dice…"), partial(CorrectionDialog, self._session, self._window), "Ctrl+K"
        )
        add(tr("Refresh the sheets"), do.refresh_sheets)

    def _fill_fight(self, menu: QMenu) -> None:
        window, add = self._window, partial(add_action, menu)
        menu.addActions([self._flow.roll_rest, self._flow.next_blow, self._flow.go_on])
        menu.addSeparator()
        self.add_fighters = add(
            tr("Add fighters…"), partial(AddFightersDialog, self._session, window), "Ctrl+N"
        )
        self.add_fighters.setIconText(tr("Add fighters"))
        scene = add(tr("Change the scene…"), self._scene.show_all, "Ctrl+L")
        scene.setEnabled(bool(self._session.combat.scene_form(self._session.fight.scene)))
        add(tr("Write a note…"), self._gm.dialogs.note, "N")
        menu.addSeparator()
        self.end = add(tr("End the fight"), self._commands.end)
        self.summary = add(tr("Summary…"), self._commands.show_summary)

    def _fill_fighter(self, menu: QMenu) -> None:
        def add(text: str, act: Callable[[str], object], key: str) -> None:
            add_action(menu, text, lambda: act(self._board.current) if self._board.current else None, key)

        def under_the_name(fighter_id: str) -> QPoint:
            identity = self._board.rows[fighter_id].identity
            return below(identity)

        add(tr("The GM's menu…"), lambda key: self._gm.for_fighter(key, under_the_name(key)), "O")
        add(
            tr("Change health…"), lambda key: self._gm.dialogs.health(*self._board.selection.around(key)), "H"
        )
        add(tr("Conditions…"), lambda key: self._gm.for_conditions(key, under_the_name(key)), "C")
        add(
            tr("Give a condition…"),
            lambda key: self._gm.dialogs.condition(*self._board.selection.around(key)),
            condition_key(),
        )
        add(
            tr("Give a modifier…"),
            lambda key: self._gm.dialogs.modifier(*self._board.selection.around(key)),
            "M",
        )
        add(tr("Rename…"), self._gm.dialogs.rename, "F2")
        add(tr("Select the whole side"), lambda _key: self._board.select_side(), "Ctrl+A")
        menu.addSeparator()
        add(tr("Explain the figures"), lambda key: explain(self._board.rows[key]), "X")
        add(tr("Follow the advice"), self._panel.odds.follow_advice, "V")

    def _fill_view(self, menu: QMenu) -> None:
        add, do = partial(add_action, menu), self._commands
        self.panel: QAction = add(
            tr("Side panel"), lambda: self._split.show_panel(self.panel.isChecked()), "F9"
        )
        self.panel.setCheckable(True)
        self.panel.setChecked(True)
        self._split.panel_shown.connect(self.panel.setChecked)
        go_to = partial(add_action, menu.addMenu(tr("Go to")))
        go_to(tr("Log"), self._split.go_to_log, "L")
        for index in range(self._panel.tabs.count()):
            go_to(
                self._panel.tabs.tabText(index),
                partial(self._split.show_page, index),
                f"Ctrl+{index + 1}",
            )
        add(tr("Whole log"), self._panel.log.show_whole, "Shift+L")
        menu.addSeparator()
        self.odds: QAction = add(tr("Odds and advice"), lambda: self._panel.show_odds(self.odds.isChecked()))
        self.odds.setCheckable(True)
        self.odds.setChecked(self._panel.shows_odds)
        self.win_chance = WinChance(self._session, self._window)
        self.live: QAction = add(
            tr("Chance to win, in the header"), lambda: self.win_chance.turn(self.live.isChecked())
        )
        self.live.setCheckable(True)
        self.live.setChecked(self.win_chance.is_on)
        menu.addSeparator()
        self.forecast = add(tr("Forecast"), do.show_forecast, "F6")
        self.tools = add(tr("Dice and tools"), lambda: do.show_tools(self._board.current), "Ctrl+T")
        self.test = add(tr("A test for the table"), do.show_test, "Ctrl+Shift+T")

    def _show_shortcuts(self) -> None:
        ShortcutSheet(self._window, self._board.rows.get(self._board.current))
