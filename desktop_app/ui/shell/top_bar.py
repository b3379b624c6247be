"""The campaign's name, and buttons for what is done most."""

from PySide6.QtWidgets import QMenu, QToolButton

from desktop_app.core.text import tr
from desktop_app.ui.shell.menus import Menus
from desktop_app.ui.widgets.buttons import action_button, button
from desktop_app.ui.widgets.labels import TextLabel
from desktop_app.ui.widgets.panes import Bar
from desktop_app.ui.widgets.rich import tooltip


class TopBar(Bar):
    def __init__(self, menus: Menus) -> None:
        super().__init__()
        self.title, self.saved = TextLabel("", "title"), TextLabel(tr("Saved"), "small", "dim")
        self._trouble: str | None = None
        rules = QToolButton(self, popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
        rules.setText(tr("Rules"))
        rules.setMenu(QMenu(rules))
        rules.menu().addActions([menus.reference, menus.house_rules])
        self._for_the_gm = (
            action_button(menus.library),
            rules,
            action_button(menus.tools),
            action_button(menus.print),
            action_button(menus.new_encounter, kind="primary"),
        )
        self._for_players = (
            action_button(menus.reference),
            button(tr("Leave creation mode"), menus.creation_mode.trigger, icon="eye-off"),
        )
        self.row.addWidget(self.title)
        self.row.addWidget(self.saved)
        self.row.addStretch(1)
        always = (
            action_button(menus.undo),
            action_button(menus.redo, text=False),
            action_button(menus.new_character),
        )
        for widget in (*always, *self._for_the_gm, *self._for_players):
            self.row.addWidget(widget)

    def show_campaign(self, name: str, creation_mode: bool) -> None:
        self.title.setText(name)
        for widget in (*self._for_the_gm, *self._for_players):
            widget.setVisible((widget in self._for_players) == creation_mode)

    def show_trouble(self, word: str, cause: str) -> bool:
        """In place of "Saved", unless the word is empty. Tells whether this is news."""
        if cause == self._trouble:
            return False
        self._trouble = cause
        self.saved.setText(word or tr("Saved"))
        self.saved.set_ink("alert" if word else "dim")
        self.saved.setToolTip(tooltip(cause or tr("Every change is saved at once.")))
        return True
