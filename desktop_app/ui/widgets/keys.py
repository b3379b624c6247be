"""Keyboard and mouse-wheel handling that Qt's fields lack."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)

# The top row of French and Belgian keyboards without Shift, on a PC and on a Mac.
_DIGITS = {
    **{str(digit): digit for digit in range(10)},
    **{letter: digit for digit, letter in enumerate("à&é\"'(-è_ç")},
    "§": 6,
    "!": 8,
}


def digit_of(event: QKeyEvent) -> int | None:
    """The digit on the key that was pressed. The number pad's minus is not AZERTY's 6."""
    if event.modifiers() & Qt.KeyboardModifier.KeypadModifier and not event.text().isdigit():
        return None
    return _DIGITS.get(event.text().lower())


class _UndoFilter(QObject):
    def __init__(self, field: QWidget, is_typing: Callable[[], bool]) -> None:
        super().__init__(field)
        self._is_typing = is_typing

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        keys = QKeySequence.StandardKey
        # An override that is swallowed without being accepted lets the window's shortcut fire.
        return (event.matches(keys.Undo) or event.matches(keys.Redo)) and not self._is_typing()


def leave_undo_to_window(field: QWidget, is_typing: Callable[[], bool] = lambda: False) -> None:
    """A focused text field swallows Ctrl+Z. Let it only while it holds typing that is not saved yet."""
    field.installEventFilter(_UndoFilter(field, is_typing))


class _WheelFilter(QObject):
    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Wheel:
            return False
        event.ignore()
        return True


def leave_wheel_to_page(field: QWidget) -> None:
    """The wheel scrolls the page, and never edits the field that happens to pass under it."""
    field.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    field.installEventFilter(_WheelFilter(field))
