"""The campaign's name, and buttons for what is done most."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QPushButton, QToolButton, QWidget

from desktop_app.core.base.text import tr
from desktop_app.ui.shell.menus import Menus
from desktop_app.ui.theme import px, theme
from desktop_app.ui.widgets.buttons import action_button, button
from desktop_app.ui.widgets.labels import TextLabel
from desktop_app.ui.widgets.panes import Bar
from desktop_app.ui.widgets.rich import tooltip

_TITLE_ROOM = 180  # A longer name is elided before any button is dropped.
_ROOM_FOR_WORDS = 700  # In a narrower bar, the main buttons are icons.


class TopBar(Bar):
    def __init__(self, menus: Menus) -> None:
        super().__init__()
        self.title, self.saved = TextLabel("", "title"), TextLabel(tr("Saved"), "small", "dim")
        self.save_again = QPushButton(tr("Save again…"))
        self._trouble: str | None = None
        self._file_word, self._is_typing, self._refused = "", False, ""
        self._creation_mode = False
        rules = QToolButton(self, popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
        rules.setText(tr("Rules"))
        rules.setMenu(QMenu(rules))
        rules.menu().addActions([menus.reference, menus.house_rules])
        self._always = (
            action_button(menus.undo),
            action_button(menus.redo, text=False),
            *(action_button(action) for one, action in menus.of_kinds if one.button == "plain"),
        )
        self._extras = (action_button(menus.library), rules, *map(action_button, (menus.tools, menus.print)))
        self._for_the_gm = [
            action_button(action, kind="primary") for one, action in menus.of_kinds if one.button == "primary"
        ]
        self._for_players = (
            action_button(menus.reference),
            button(tr("Leave creation mode"), menus.creation_mode.trigger, icon="eye-off"),
        )
        self.row.addWidget(self.title)
        self.row.addWidget(self.saved)
        self.row.addWidget(self.save_again)
        self.row.addStretch(1)
        for widget in (*self._always, *self._extras, *self._for_the_gm, *self._for_players):
            self.row.addWidget(widget)
        theme().changed.connect(self._choose_buttons)

    def show_campaign(self, name: str, creation_mode: bool) -> None:
        self.title.setText(name)
        self._creation_mode = creation_mode
        self._choose_buttons()

    def show_trouble(self, word: str, cause: str, lost: bool) -> bool:
        """In place of "Saved", unless the word is empty. Tells whether this is news."""
        if cause == self._trouble:
            return False
        self._trouble, self._file_word = cause, word
        self.save_again.setVisible(lost)
        self._show_word()
        self._choose_buttons()
        return True

    def show_typing(self, is_typing: bool, refused: str) -> None:
        """`refused` says which texts could not be saved, if any."""
        self._is_typing, self._refused = is_typing, refused
        self._show_word()

    def _show_word(self) -> None:
        alert = self._file_word or (self._refused and tr("Text not saved"))
        self.saved.setText(alert or (tr("Typing…") if self._is_typing else tr("Saved")))
        self.saved.set_ink("alert" if alert else "dim")
        self.saved.setToolTip(tooltip(self._trouble or self._refused or tr("Every change is saved at once.")))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(500), super().minimumSizeHint().height())

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._choose_buttons()

    def _choose_buttons(self) -> None:
        """Without room for them, the last of the extras are left to the menus."""
        shown: list[QWidget] = [
            *self._always,
            *([] if self.save_again.isHidden() else [self.save_again]),
            *(self._for_players if self._creation_mode else self._for_the_gm),
        ]
        styles = Qt.ToolButtonStyle
        is_narrow = self.width() < px(_ROOM_FOR_WORDS)
        for each in (self._always[0], self._always[-1], *self._for_the_gm):
            if not each.icon().isNull():
                each.setToolButtonStyle(
                    styles.ToolButtonIconOnly if is_narrow else styles.ToolButtonTextBesideIcon
                )
        # Not the layout's own rectangle, which is empty from a change of style until it is laid out again.
        room = self.rect().marginsRemoved(self.row.contentsMargins()).width()
        room -= min(self.title.sizeHint().width(), px(_TITLE_ROOM))
        room -= sum(widget.sizeHint().width() + self.row.spacing() for widget in (self.saved, *shown))
        for extra in () if self._creation_mode else self._extras:
            room -= extra.sizeHint().width() + self.row.spacing()
            shown += [extra] if room >= 0 else []
        for widget in (*self._extras, *self._for_the_gm, *self._for_players):
            widget.setVisible(widget in shown)
