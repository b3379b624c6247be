"""A button that asks for how long to rest."""

from PySide6.QtCore import Signal, SignalInstance
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from desktop_app.core.base import limits
from desktop_app.core.base.text import tr
from desktop_app.ui.theme import icon
from desktop_app.ui.widgets.buttons import ButtonLook
from desktop_app.ui.widgets.rich import tooltip

_USUAL_RESTS = (1, 3, 7, 30)


class RestButton(QPushButton):
    chosen = Signal(int)  # days

    def __init__(self, text: str, kind: ButtonLook) -> None:
        super().__init__(icon("bed", "dim" if kind == "quiet" else "text"), text)
        self.setProperty("kind", kind)
        self.setToolTip(tooltip(tr("Heal as the game's rules say")))
        self.setMenu(menu := QMenu(self))
        fill_rest_menu(menu, self, self.chosen)


def fill_rest_menu(menu: QMenu, owner: QWidget, chosen: SignalInstance) -> None:
    """The usual lengths, and any other. `chosen` is emitted with the days."""
    for days in _USUAL_RESTS:
        action = menu.addAction(tr("Rest for %n day(s)", "", days))
        action.triggered.connect(lambda _checked=False, days=days: chosen.emit(days))

    def ask() -> None:
        from desktop_app.ui.forms.dialog import ask_number

        ask_number(owner, tr("Days of rest"), 2, 1, limits.REST_DAYS, chosen.emit)

    menu.addAction(tr("Another length…"), ask)
