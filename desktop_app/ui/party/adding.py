"""One line in which to jot down a thing or some coins."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from desktop_app.core.base import limits
from desktop_app.core.base.text import tr
from desktop_app.core.belongings.item_lines import ItemLine, read_line
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.buttons import icon_button
from desktop_app.ui.widgets.keys import ENTER_KEYS, leave_undo_to_window
from desktop_app.ui.widgets.notices import notify, refusals_shown
from desktop_app.ui.widgets.panes import row
from desktop_app.ui.widgets.rich import tooltip


class AddBox(QWidget):
    """`add` is told whether the line is of coins. If it refuses, the text stays."""

    def __init__(
        self, coin_names: Callable[[], Iterable[str]], add: Callable[[ItemLine, bool], object]
    ) -> None:
        super().__init__()
        self._coin_names, self._add = coin_names, add
        self.box = QLineEdit(placeholderText=tr("Add: 3 torches"), maxLength=limits.NAME_LENGTH)
        self.box.setAccessibleName(tr("Add an item or coins"))
        hint = tr("Enter adds it, and −2 takes two away. Shift+Enter adds coins of a name that is new.")
        self.box.setToolTip(tooltip(hint))
        self.box.setMinimumWidth(px(60))
        leave_undo_to_window(self.box, lambda: bool(self.box.text()))
        self.coins = icon_button(
            "coins", tr("Add it as coins (Shift+Enter)"), lambda: self.submit(coins=True)
        )
        self.coins.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(row(self.box, self.coins, spacing=2))

    def submit(self, *, coins: bool = False) -> None:
        line = read_line(self.box.text())
        if line.name and line.amount:
            with refusals_shown(self):
                known = line.coin_among(self._coin_names())
                self._add(line._replace(name=known or line.name), coins or bool(known))
                self.box.clear()
        elif coins:
            notify(self, tr("Type an amount and a name first, such as 34 silver."))
            self.box.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.submit(coins=bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        else:
            super().keyPressEvent(event)
