"""On X11 a text field takes Ctrl+E and Ctrl+D for itself, as Emacs would. A menu's shortcut comes first."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QWidget


class ShortcutGuard(QObject):
    def __init__(self, window: QWidget, actions: Iterable[QAction]) -> None:
        super().__init__(window)
        self._window, self._keys = window, [action.shortcut() for action in actions]
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._watch)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        # An override that is swallowed without being accepted lets the window's shortcut fire.
        if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        return QKeySequence(event.keyCombination()) in self._keys

    def _watch(self, _before: QWidget | None, focused: QWidget | None) -> None:
        if focused and self._window.isAncestorOf(focused):
            focused.installEventFilter(self)
