"""One line in which to jot down a thing or some coins."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QRect, QStringListModel, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QCompleter, QLineEdit, QWidget

from desktop_app.core.base import limits
from desktop_app.core.base.text import tr
from desktop_app.core.belongings.item_lines import ItemLine, Reader
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.buttons import icon_button
from desktop_app.ui.widgets.focus import ENTER_KEYS, leave_undo_to_window
from desktop_app.ui.widgets.index import ROOT
from desktop_app.ui.widgets.notices import notify, refusals_shown
from desktop_app.ui.widgets.panes import row
from desktop_app.ui.widgets.rich import tooltip

_MOST_NAMES = 50


class AddBox(QWidget):
    """`add` gets all that the line names. If it refuses, the text stays."""

    def __init__(self, reader: Callable[[], Reader], add: Callable[[list[ItemLine]], object]) -> None:
        super().__init__()
        self._reader, self._add = reader, add
        self.box = QLineEdit(placeholderText=tr("Add: 3 torches, 20 gold"), maxLength=limits.NAME_LENGTH)
        self.box.setAccessibleName(tr("Add an item or coins"))
        hint = tr("Enter adds it, and −2 takes two away. Shift+Enter adds coins of a name that is new.")
        self.box.setToolTip(tooltip(hint))
        self.box.setMinimumWidth(px(60))
        self._known: Reader | None = None  # kept while one line is typed
        self._names = QStringListModel(self)
        self.completer = QCompleter(self._names, self)
        self.completer.setWidget(self.box)
        self.completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self.completer.activated.connect(self.box.setText)
        self.box.textEdited.connect(self._complete)
        leave_undo_to_window(self.box, lambda: bool(self.box.text()))
        self.coins = icon_button(
            "coins", tr("Add it as coins (Shift+Enter)"), lambda: self.submit(coins=True)
        )
        self.coins.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(row(self.box, self.coins, spacing=2))

    def submit(self, *, coins: bool = False) -> None:
        if self.box.text().strip():
            with refusals_shown(self):
                lines = self._reader().read(self.box.text(), as_coins=coins)
                self._add([line for line in lines if line.amount])
                self.box.clear()
        elif coins:
            notify(self, tr("Type an amount and a name first, such as 34 silver."))
            self.box.setFocus()

    def _complete(self, text: str) -> None:
        self._known = self._known if len(text) > 1 and self._known else self._reader()
        self._names.setStringList(self._known.completions(text)[:_MOST_NAMES])
        if popup := self.completer.popup():
            if self._names.rowCount():
                self.completer.complete(QRect(0, 0, max(self.box.width(), px(220)), self.box.height()))
            popup.installEventFilter(self)
            popup.setVisible(bool(self._names.rowCount()))
            popup.setCurrentIndex(ROOT)  # Enter adds the line as typed, until a name is chosen.

    def eventFilter(self, popup: QObject, event: QEvent) -> bool:
        """The list of names would keep Enter to itself."""
        if not (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and event.key() in ENTER_KEYS
        ):
            return False
        assert isinstance(popup, QAbstractItemView)
        self.box.setText(popup.currentIndex().data() or self.box.text())
        popup.hide()
        self.keyPressEvent(event)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.submit(coins=bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        else:
            super().keyPressEvent(event)
