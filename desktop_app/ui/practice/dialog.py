"""The window of a bout: for a player's own hero, or for a ready-made one."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QWidget

from desktop_app.campaign import Campaign
from desktop_app.core.base.paths import replaced
from desktop_app.core.base.text import tr
from desktop_app.core.creation.archetypes import archetypes, sparring_foes
from desktop_app.core.play.flow import focus_first
from desktop_app.core.play.practice import practice_play
from desktop_app.core.sheets.character import Character, HouseRules, Plan
from desktop_app.systems import SHORT_TITLES, load_game
from desktop_app.ui.practice.view import BoutView
from desktop_app.ui.theme import icon, px
from desktop_app.ui.widgets.buttons import action_button, button
from desktop_app.ui.widgets.drop_down import DropDown
from desktop_app.ui.widgets.focus import ENTER_KEYS
from desktop_app.ui.widgets.labels import TextLabel
from desktop_app.ui.widgets.panes import Bar, column, discard, resize_within_screen
from desktop_app.ui.widgets.rich import tooltip


def _list(name: str) -> DropDown:
    box = DropDown(name)
    box.setSizeAdjustPolicy(DropDown.SizeAdjustPolicy.AdjustToContents)
    box.setMinimumWidth(px(70))
    return box


def _offer(box: DropDown, sheets: Iterable[Character]) -> None:
    box.clear()
    for sheet in sheets:
        box.addItem(sheet.name, sheet)


class BoutDialog(QDialog):
    """A subclass says who fights, fills the bar's two ends, and calls `start`."""

    view: BoutView

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Practice bout"))
        self.foes = _list(tr("Sparring foe"))
        self.foes.activated.connect(self.start)
        self.undo = QAction(icon("undo-2"), tr("Undo"), self)
        self.undo.setShortcuts(QKeySequence.StandardKey.Undo)
        self.undo.triggered.connect(self._undo)
        self.addAction(self.undo)
        self.leave = button(tr("Leave"), self.reject, tip=tr("Nothing of this bout is kept (Esc)"))
        QShortcut(QKeySequence("Ctrl+W"), self).activated.connect(self.reject)
        self._frame = column(spacing=0)
        self.setLayout(self._frame)
        resize_within_screen(self, px(1240), px(760))

    def fill_bar(self, before: Iterable[QWidget], after: Iterable[QWidget] = ()) -> None:
        bar = Bar()
        for widget in (*before, TextLabel(tr("against"), ink="dim"), self.foes):
            bar.row.addWidget(widget)
        bar.row.addStretch(1)
        for widget in (*after, action_button(self.undo, text=False), self.leave):
            bar.row.addWidget(widget)
        self._frame.insertWidget(0, bar)

    def entrant(self) -> tuple[Character, HouseRules]:
        raise NotImplementedError

    def start(self) -> None:
        """A new bout, in place of any other."""
        sheet, rules = self.entrant()
        game = load_game(sheet.system)
        if hasattr(self, "view"):
            discard(self.view)
        self.view = view = BoutView(game, practice_play(game, sheet, rules, self.foes.currentData()))
        self._frame.addWidget(view, 1)
        view.session.changed.connect(self.refresh)
        view.flow.ending_wanted.connect(self.start)
        view.board.keys.deselected.connect(self.reject)
        view.show()
        self.refresh()
        focus_first(view.session)

    def refresh(self) -> None:
        self.undo.setEnabled(self.view.session.can_undo)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """As in a real fight, Enter and the dice work wherever the focus is."""
        if event.key() in ENTER_KEYS:
            if not event.isAutoRepeat():
                self.view.flow.press_enter()
        elif event.key() != Qt.Key.Key_Escape and self.view.board.type_die(event):
            self.view.session.focus(self.view.board.current)
        else:
            super().keyPressEvent(event)

    def _undo(self) -> None:
        self.view.session.undo()
        focus_first(self.view.session)


class HeroBout(BoutDialog):
    """It is accepted if the player keeps `plan`."""

    def __init__(self, parent: QWidget, sheet: Character, rules: HouseRules) -> None:
        super().__init__(parent)
        self._sheet, self._rules = sheet, rules
        self.plan: Plan | None = sheet.plan
        _offer(self.foes, sparring_foes(load_game(sheet.system)))
        self._plan_words = TextLabel(ink="dim")
        self.keep = button(tr("Keep this plan"), self.accept, icon="check")
        self.keep.setShortcut(QKeySequence("Ctrl+S"))
        self.keep.setToolTip(tooltip(tr("Leave, and start every fight this way (Ctrl+S)")))
        self.fill_bar([TextLabel(sheet.name, "title")], [self._plan_words, self.keep])
        self.start()

    def entrant(self) -> tuple[Character, HouseRules]:
        return replaced(self._sheet, plan=self.plan), self._rules

    def refresh(self) -> None:
        super().refresh()
        session = self.view.session
        self.plan = session.plan
        is_new = self.plan not in (None, self._sheet.plan)
        self._plan_words.setText(" · ".join(map(str, session.combat.plan_words(*self.entrant()))))
        self._plan_words.updateGeometry()
        for widget in (self._plan_words, self.keep):
            widget.setVisible(is_new)


class ReadyMadeBout(BoutDialog):
    def __init__(self, parent: QWidget, system: str, campaign: Campaign | None) -> None:
        super().__init__(parent)
        self._campaign = campaign
        self.games, self.heroes = _list(tr("Game")), _list(tr("Hero"))
        self.games.offer(SHORT_TITLES, system)
        self.games.activated.connect(self._change_game)
        self.heroes.activated.connect(self.start)
        self.fill_bar([TextLabel(self.windowTitle(), "title"), self.games, self.heroes])
        self._change_game()

    def entrant(self) -> tuple[Character, HouseRules]:
        system = self.games.currentData()
        rules = self._campaign.rules.get(system) if self._campaign else load_game(system).rules()
        return self.heroes.currentData(), rules

    def _change_game(self) -> None:
        game = load_game(self.games.currentData())
        _offer(self.heroes, (one.sheet for one in archetypes(game).values()))
        _offer(self.foes, sparring_foes(game))
        self.start()
