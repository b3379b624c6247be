"""The encounter window's actions, with their menus and shortcuts."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMenu

from desktop_app.core.text import tr
from desktop_app.ui.encounter.corrections import CorrectionDialog
from desktop_app.ui.encounter.explanation import explain
from desktop_app.ui.encounter.setup import AddFightersDialog
from desktop_app.ui.encounter.shortcuts import ShortcutSheet
from desktop_app.ui.theme import icon
from desktop_app.ui.widgets.notices import refusals_shown
from desktop_app.ui.widgets.rich import tooltip, unmnemonic

if TYPE_CHECKING:
    from desktop_app.ui.encounter.window import EncounterWindow


class Menus:
    def __init__(self, window: EncounterWindow) -> None:
        self._window, self._session = window, window.session
        bar = window.menuBar()
        self._fill_file(bar.addMenu(tr("&File")))
        self._fill_edit(bar.addMenu(tr("&Edit")))
        self._fill_fight(bar.addMenu(tr("Fi&ght")))
        self._fill_fighter(bar.addMenu(tr("Figh&ter")))
        self._fill_view(bar.addMenu(tr("&View")))
        self.shortcuts = self._add(
            bar.addMenu(tr("&Help")), tr("Keyboard shortcuts"), self._show_shortcuts, "F1"
        )

    def refresh(self) -> None:
        session = self._session
        undo, redo = session.campaign.steps(session.id)
        for action, step, text in (
            (self.undo, undo, tr("Undo: {step}", step=undo)),
            (self.redo, redo, tr("Redo: {step}", step=redo)),
        ):
            action.setText(unmnemonic(text) if step else action.iconText())
            action.setToolTip(tooltip(text if step else action.iconText()))
            action.setEnabled(bool(step))
        started = session.play.start is not None
        for action in (self.correct, self.restart, self.summary):
            action.setEnabled(started)
        self.end.setEnabled(session.fight.ended or (started and not session.is_over))
        self.end.setText(tr("Go on with the fight") if session.fight.ended else tr("End the fight"))

    def _fill_file(self, menu: QMenu) -> None:
        add, do = partial(self._add, menu), self._window.commands
        self.copy = add(tr("Make a copy"), do.copy)
        self.restart = add(tr("Play again from the start"), do.restart)
        menu.addSeparator()
        self.export_whole = add(tr("Export the whole log…"), partial(do.export_log, secrets=True))
        self.export_public = add(tr("Export the log without secrets…"), partial(do.export_log, secrets=False))
        add(tr("Print…"), do.print, "Ctrl+P")
        menu.addSeparator()
        add(tr("Close"), self._window.close, "Ctrl+W")

    def _fill_edit(self, menu: QMenu) -> None:
        add, do = partial(self._add, menu), self._window.commands
        self.undo, self.redo = add(tr("Undo"), do.undo, "Ctrl+Z"), add(tr("Redo"), do.redo)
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
        window, add = self._window, partial(self._add, menu)
        menu.addActions([window.flow.roll_rest, window.flow.next_blow, window.flow.go_on])
        menu.addSeparator()
        self.add_fighters = add(
            tr("Add fighters…"), partial(AddFightersDialog, self._session, window), "Ctrl+N"
        )
        self.add_fighters.setIconText(tr("Add fighters"))
        scene = add(tr("Change the scene…"), window.scene.show_all, "Ctrl+L")
        scene.setEnabled(bool(self._session.combat.scene_form(self._session.fight.scene)))
        add(tr("Write a note…"), window.dialogs.note, "N")
        menu.addSeparator()
        self.end = add(tr("End the fight"), window.commands.end)
        self.summary = add(tr("Summary…"), window.show_summary)

    def _fill_fighter(self, menu: QMenu) -> None:
        window = self._window

        def add(text: str, act: Callable[[str], object], key: str) -> None:
            self._add(menu, text, lambda: act(window.board.current) if window.board.current else None, key)

        def under_the_name(fighter_id: str) -> QPoint:
            identity = window.board.rows[fighter_id].identity
            return identity.mapToGlobal(identity.rect().bottomLeft())

        add(tr("The GM's menu…"), lambda key: window.gm.for_fighter(key, under_the_name(key)), "O")
        add(tr("Change health…"), window.dialogs.health, "H")
        add(tr("Conditions…"), lambda key: window.gm.for_conditions(key, under_the_name(key)), "C")
        add(tr("Give a modifier…"), window.dialogs.modifier, "M")
        menu.addSeparator()
        add(tr("Explain the figures"), lambda key: explain(window.board.rows[key]), "X")
        add(tr("Follow the advice"), lambda _key: window.panel.follow_advice(), "V")

    def _fill_view(self, menu: QMenu) -> None:
        window, add, do = self._window, partial(self._add, menu), self._window.commands
        self.players = add(tr("Players' screen"), do.toggle_players, "F5")
        self._displays = menu.addMenu(tr("Show the players' screen"))
        self._displays.aboutToShow.connect(self._list_displays)
        self.blank: QAction = add(
            tr("Blank the players' screen"), lambda: do.players.set_blank(self.blank.isChecked()), "B"
        )
        do.players.blanked.connect(self.blank.setChecked)
        menu.addSeparator()
        self.odds: QAction = add(tr("Odds and advice"), lambda: window.panel.show_odds(self.odds.isChecked()))
        for action in (self.blank, self.odds):
            action.setCheckable(True)
        self.odds.setChecked(window.panel.shows_odds)
        self.forecast = add(tr("Forecast"), do.show_forecast, "F6")
        self.tools = add(tr("Dice and tools"), do.show_tools, "Ctrl+T")

    def _list_displays(self) -> None:
        self._displays.clear()
        show = self._window.commands.show_players_on
        self._add(self._displays, tr("In a window"), partial(show, None))
        for number, screen in enumerate(QGuiApplication.screens(), 1):
            size = f"{screen.size().width()} × {screen.size().height()}"
            text = tr("Full screen on display {number} ({size})", number=number, size=size)
            self._add(self._displays, text, partial(show, screen))

    def _show_shortcuts(self) -> None:
        ShortcutSheet(self._window, self._window.board.rows.get(self._window.board.current))

    def _add(self, menu: QMenu, text: str, act: Callable[[], object], keys: str = "") -> QAction:
        def run() -> None:
            with refusals_shown(self._window):
                act()

        action = menu.addAction(text)
        action.setShortcut(keys)
        action.triggered.connect(run)
        return action
