"""A button that asks for how long to rest."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QInputDialog, QMenu, QPushButton

from desktop_app.core.text import tr
from desktop_app.ui.theme import icon
from desktop_app.ui.widgets.buttons import Kind
from desktop_app.ui.widgets.rich import tooltip

_USUAL_RESTS = (1, 3, 7, 30)
_LONGEST_REST = 3650


class RestButton(QPushButton):
    chosen = Signal(int)  # days

    def __init__(self, text: str, kind: Kind) -> None:
        super().__init__(icon("bed", "dim" if kind == "quiet" else "text"), text)
        self.setProperty("kind", kind)
        self.setToolTip(tooltip(tr("Heal as the game's rules say")))
        menu = QMenu(self)
        for days in _USUAL_RESTS:
            action = menu.addAction(tr("Rest for %n day(s)", "", days))
            action.triggered.connect(lambda _checked=False, days=days: self.chosen.emit(days))
        menu.addAction(tr("Another length…"), self._ask_days)
        self.setMenu(menu)

    def _ask_days(self) -> None:
        dialog = QInputDialog(self.parentWidget())
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setWindowTitle(tr("Rest"))
        dialog.setLabelText(tr("Days of rest"))
        dialog.setIntRange(1, _LONGEST_REST)
        dialog.setIntValue(2)
        dialog.intValueSelected.connect(self.chosen)
        dialog.open()
