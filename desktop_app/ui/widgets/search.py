"""A search box over a list."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractItemView, QApplication, QLineEdit

from desktop_app.core.base.text import fold, tr
from desktop_app.ui.theme import icon
from desktop_app.ui.widgets.focus import leave_undo_to_window


class SearchBox(QLineEdit):
    """Ctrl+F reaches it, the up and down arrows move in its list, and Escape empties it."""

    def __init__(self, results: QAbstractItemView, *, takes_find: bool = True) -> None:
        super().__init__()
        self._results = results
        self.setPlaceholderText(tr("Search"))
        self.setAccessibleName(tr("Search"))
        self.addAction(icon("search", "dim"), QLineEdit.ActionPosition.LeadingPosition)
        if takes_find:  # unless its window has another use for those keys
            QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self._start)
        leave_undo_to_window(self)

    def words(self) -> list[str]:
        """The words typed, without case or accents."""
        return fold(self.text()).split()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            QApplication.sendEvent(self._results, event)
        elif event.key() == Qt.Key.Key_Escape and self.text():
            self.clear()
        else:
            super().keyPressEvent(event)

    def _start(self) -> None:
        self.setFocus()
        self.selectAll()
