"""The three ways in: at the first start, when no campaign can be opened, and from the Help menu."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import language, tr
from desktop_app.translation import LANGUAGES
from desktop_app.ui.manual import show_manual
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.dialogs import Dialog
from desktop_app.ui.widgets.empty import IconView
from desktop_app.ui.widgets.labels import RichLabel
from desktop_app.ui.widgets.painting import CENTRE
from desktop_app.ui.widgets.panes import GAP, Pane, column, row


class Entrance(Protocol):
    """What the doors ask of the running app."""

    def learn(self) -> None: ...
    def open_sample(self) -> None: ...
    def ask_new(self) -> None: ...
    def ask_open(self) -> None: ...
    def set_language(self, code: str, /) -> None: ...


class Doors(QWidget):
    opened = Signal(object)  # what to call

    def __init__(self, host: Entrance) -> None:
        super().__init__()
        self._row = row(spacing=GAP)
        self.setLayout(self._row)
        self.bout = self._door(
            "swords",
            tr("Learn the game"),
            tr("Fight one foe for two minutes. Every roll is explained, and nothing is kept."),
            tr("Try a bout"),
            host.learn,
        )
        self.sample = self._door(
            "compass",
            tr("Look round"),
            tr("A party, its foes and an evening ready to play, in each of the five games."),
            tr("Open the sample campaign"),
            host.open_sample,
        )
        self.new = self._door(
            "feather",
            tr("Start a campaign"),
            tr("Choose your game, then make the heroes with your players."),
            tr("New campaign…"),
            host.ask_new,
        )

    def _door(self, icon: str, title: str, text: str, verb: str, act: Callable[[], None]) -> QWidget:
        handle = button(verb, partial(self.opened.emit, act), kind="primary", tip=text)
        handle.setAutoDefault(True)  # so that Enter presses it
        labels = RichLabel(title, "title"), RichLabel(text, ink="dim")
        for label in labels:
            label.setAlignment(CENTRE)
        door = Pane()
        door.body.addLayout(
            column(IconView(icon, 44, "accent"), *labels, None, handle, spacing=12, margin=10)
        )
        self._row.addWidget(door, 1)
        return handle


class DoorsDialog(Dialog):
    """Once accepted, `chosen` goes through the door."""

    chosen: Callable[[], None]

    def __init__(self, parent: QWidget, host: Entrance) -> None:
        super().__init__(parent, tr("Getting started"), 900, 360)
        self.doors = Doors(host)
        self.doors.opened.connect(self._choose)
        self.body.addWidget(self.doors)
        self.buttons.addButton(button(tr("Close")), self.buttons.ButtonRole.RejectRole)

    def _choose(self, act: Callable[[], None]) -> None:
        self.chosen = act
        self.accept()


class Welcome(QWidget):
    """The window that stands in while no campaign is open."""

    closed = Signal()

    def __init__(self, host: Entrance, refusal: Refusal | None = None) -> None:
        super().__init__()
        self.refusal = refusal
        self.setWindowTitle(tr("Welcome"))
        title = RichLabel(tr("This campaign can’t be opened") if refusal else "Passe d'armes", "name")
        pitch = tr("Make heroes with your players, run their fights, and print their sheets.")
        self.text = RichLabel(str(refusal or pitch), ink="dim")
        for label in (title, self.text):
            label.setAlignment(CENTRE)
        self.doors = Doors(host)
        self.doors.opened.connect(lambda act: act())
        manual = button(tr("Manual"), partial(show_manual, self), icon="book-open", kind="quiet")
        others = row(
            None, button(tr("Open a campaign…"), host.ask_open, icon="folder-open", kind="quiet"), manual
        )
        for code, name in LANGUAGES.items():
            if code != language():
                others.addWidget(
                    button(name, partial(host.set_language, code), icon="languages", kind="quiet")
                )
        others.addStretch(1)
        self.setLayout(column(None, title, self.text, self.doors, others, None, spacing=14, margin=24))
        manual.setShortcut(QKeySequence(Qt.Key.Key_F1))
        QShortcut(QKeySequence.StandardKey.Open, self).activated.connect(host.ask_open)
        QShortcut(QKeySequence("Ctrl+Q"), self).activated.connect(self.close)
        self.resize(self.screen().availableSize().boundedTo(QSize(px(900), px(480))))
        self.doors.bout.setFocus()

    def closeEvent(self, _event: QCloseEvent) -> None:
        self.closed.emit()
