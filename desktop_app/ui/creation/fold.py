"""The button that shows or hides what suits a hero less."""

from PySide6.QtWidgets import QPushButton, QSizePolicy

from desktop_app.core.base.text import Label
from desktop_app.ui import theme
from desktop_app.ui.widgets.rich import unmnemonic


class Fold(QPushButton):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("kind", "quiet")
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(theme.px(60))
        self.setAutoDefault(False)
        self.is_open = False
        self.clicked.connect(self._toggle)

    def show_words(self, words: Label) -> None:
        self.setText(unmnemonic(words))
        self.setIcon(theme.icon("chevron-down" if self.is_open else "chevron-right", "dim"))

    def _toggle(self) -> None:
        self.is_open = not self.is_open
