"""The frame of the windows that show one game at a time: library, house rules, reference and tools."""

from PySide6.QtGui import QAction, QCloseEvent, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QLayout, QWidget

from desktop_app.campaign import Campaign, Report
from desktop_app.core.base.text import tr
from desktop_app.core.forms.fields import Choice
from desktop_app.core.game import Game
from desktop_app.core.sheets.model_fields import options_of
from desktop_app.systems import SHORT_TITLES, load_game
from desktop_app.ui.forms.choices import ChoiceEditor
from desktop_app.ui.game_widgets.undoing import travel
from desktop_app.ui.game_widgets.watching import watch
from desktop_app.ui.theme import icon
from desktop_app.ui.widgets.buttons import action_button
from desktop_app.ui.widgets.focus import chain_focus
from desktop_app.ui.widgets.labels import TextLabel
from desktop_app.ui.widgets.notices import refusals_shown
from desktop_app.ui.widgets.panes import GAP, Bar, column, resize_within_screen
from desktop_app.ui.widgets.rich import tooltip
from desktop_app.ui.widgets.topics import set_game


def _game_field(campaign: Campaign, system: str) -> Choice:
    offered = {*campaign.games, system}
    titles = {key: title for key, title in SHORT_TITLES.items() if key in offered}
    return Choice("game", tr("Game"), system, options_of(titles))


class GameWindow(QWidget):
    """A window with a list of games in its bar. It is empty until `show_game`."""

    def __init__(self, campaign: Campaign, title: str) -> None:
        super().__init__()
        self.campaign = campaign
        self.system = ""
        self.setWindowTitle(title)
        self.games = ChoiceEditor(_game_field(campaign, campaign.games[0]))
        self.games.edited.connect(lambda _key, system: self.show_game(system))
        self.bar = Bar()
        self._heading = TextLabel(title, "title")
        self.bar.row.addWidget(self._heading)
        self.bar.row.addSpacing(6)
        self.bar.row.addWidget(self.games)
        self.bar.row.addStretch(1)
        QShortcut(QKeySequence("Ctrl+W"), self).activated.connect(self.close)
        watch(campaign, self, self._on_report)

    @property
    def game(self) -> Game:
        return load_game(self.system)

    def set_body(self, body: QLayout, width: int, height: int) -> None:
        body.setContentsMargins(GAP, GAP, GAP, GAP)
        frame = column(self.bar, spacing=0)
        frame.addLayout(body, 1)
        self.setLayout(frame)
        resize_within_screen(self, width, height)
        chain_focus(self)

    def show_game(self, system: str) -> None:
        if system != self.system:
            self.commit()
            self.system = system
            self.games.show_field(_game_field(self.campaign, system))
            set_game(self, system)
            self.start_game()
            with refusals_shown(self):
                self.refresh()

    def start_game(self) -> None:
        """Forget what was chosen in the last game."""

    def concerns(self, report: Report) -> bool:
        return self.system in report.rules

    def refresh(self) -> None:
        raise NotImplementedError

    def commit(self) -> None:
        """Save what is still being typed."""

    def resizeEvent(self, _event: QResizeEvent) -> None:
        """Short of room, the heading is left to the title bar."""
        heading = self._heading.sizeHint().width() + self.bar.row.spacing() if self._heading.isHidden() else 0
        self._heading.setVisible(self.bar.sizeHint().width() + heading <= self.width())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.commit()
        super().closeEvent(event)

    def _on_report(self, report: Report) -> None:
        if self.system and report.settings:
            self.games.show_field(_game_field(self.campaign, self.system))
        if self.system and (report.everything or self.concerns(report)):
            with refusals_shown(self):
                self.refresh()


class EditingWindow(GameWindow):
    """A game window that edits a document, with Undo and Redo."""

    def __init__(self, campaign: Campaign, title: str) -> None:
        super().__init__(campaign, title)
        self.undo = QAction(icon("undo-2"), tr("Undo"), self)
        self.redo = QAction(icon("redo-2"), tr("Redo"), self)
        self.undo.setShortcuts(QKeySequence.StandardKey.Undo)
        self.redo.setShortcuts(QKeySequence.StandardKey.Redo)
        self.undo.triggered.connect(lambda: self._travel(forward=False))
        self.redo.triggered.connect(lambda: self._travel(forward=True))
        self.addActions([self.undo, self.redo])
        self.bar.row.addWidget(action_button(self.undo))
        self.bar.row.addWidget(action_button(self.redo, text=False))

    def document(self) -> str:
        raise NotImplementedError

    def refresh(self) -> None:
        for action, step in zip((self.undo, self.redo), self.campaign.steps(self.document()), strict=True):
            action.setEnabled(step is not None)
            action.setToolTip(tooltip(action.text(), step or ""))

    def _travel(self, *, forward: bool) -> None:
        self.commit()
        travel(self, self.campaign, [self.document()], forward=forward)
