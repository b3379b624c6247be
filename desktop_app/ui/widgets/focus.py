"""The keyboard: tab order, raising a window, and the key and wheel handling that Qt's fields lack."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

import shiboken6
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractButton, QLabel, QLayout, QScrollArea, QWidget

_DIRECT = Qt.FindChildOption.FindDirectChildrenOnly
ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)

# The top row of French and Belgian keyboards without Shift, on a PC and on a Mac.
_DIGITS = {
    **{str(digit): digit for digit in range(10)},
    **{letter: digit for digit, letter in enumerate("à&é\"'(-è_ç")},
    "§": 6,
    "!": 8,
}


def chain_focus(root: QWidget, last: Sequence[QWidget] = ()) -> None:
    """Have Tab follow the layout inside this widget, at the place that the widget has in its window.

    Containers are put in order too, so that what they come to hold later falls in the right place.
    """
    widgets = [root, *(widget for widget in _inside(root) if widget not in last), *last]
    unfocusable = [widget for widget in widgets if widget.focusPolicy() == Qt.FocusPolicy.NoFocus]
    for widget in unfocusable:
        widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # Qt orders only what can take the focus
    # Qt moves nothing if only unfocusable widgets lie between two others, though those may be filled later.
    stop = QWidget(root, focusPolicy=Qt.FocusPolicy.TabFocus)
    QWidget.setTabOrder(root, stop)
    for first, second in pairwise(widgets):
        QWidget.setTabOrder(first, second)
    shiboken6.delete(stop)
    for widget in unfocusable:
        widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)


def _inside(container: QWidget) -> Iterator[QWidget]:
    if (layout := container.layout()) is not None:
        for child in _in_order(layout, container.findChildren(QWidget, options=_DIRECT)):
            widget = child.widget() if isinstance(child, QScrollArea) else child
            if widget is not None and not isinstance(widget, QLabel):
                yield widget
                yield from _inside(widget)


def _in_order(layout: QLayout, widgets: list[QWidget]) -> Iterator[QWidget]:
    """A layout's widgets in order. Not by `itemAt`: PySide keeps wrappers of freed items, and crashes."""
    parts: list[QWidget | QLayout] = [*widgets, *layout.findChildren(QLayout, options=_DIRECT)]
    placed = {layout.indexOf(part): part for part in parts}
    for index in sorted(placed.keys() - {-1}):
        part = placed[index]
        yield from _in_order(part, widgets) if isinstance(part, QLayout) else [part]


def bring_forward(window: QWidget) -> None:
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.show()
    window.raise_()
    window.activateWindow()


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


class _EnterFilter(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        focused = watched.focusWidget() if isinstance(watched, QWidget) else None
        if event.key() not in ENTER_KEYS or not isinstance(focused, QAbstractButton):
            return False
        if not event.isAutoRepeat():
            focused.click()
        return True


def let_enter_press_buttons(page: QWidget) -> None:
    """Qt presses the button that has the focus on Space alone, which a newcomer does not guess."""
    page.installEventFilter(_EnterFilter(page))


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


def typed_text(event: QKeyEvent) -> str:
    """The key's text, or its digit on a keyboard where that takes Shift."""
    return event.text() if (digit := digit_of(event)) is None else str(digit)


def grid_step(event: QKeyEvent, across: int) -> int:
    """By how many places an arrow moves, among cells that wrap at this count. 0 for any other key."""
    keys = Qt.Key
    steps: dict[int, int] = {
        keys.Key_Left: -1,
        keys.Key_Right: 1,
        keys.Key_Up: -across,
        keys.Key_Down: across,
    }
    return steps.get(event.key(), 0)
