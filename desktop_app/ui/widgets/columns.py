"""The key that jumps from one column of a window to the next."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

_COLUMN = "column"


def mark_column(widget: QWidget) -> None:
    """Make it a stop of its own inside its pane. Every pane is one already."""
    widget.setProperty(_COLUMN, True)


def jump(window: QWidget, *, forward: bool = True) -> None:
    """Give the focus to the first field of the next column, or of the one before."""
    firsts: dict[QWidget, QWidget] = {}
    for widget in _tab_stops(window):
        if column := _column_of(widget):
            firsts.setdefault(column, widget)
    if columns := list(firsts):
        here = _column_of(window.focusWidget())
        place = columns.index(here) + (1 if forward else -1) if here in firsts else 0
        firsts[columns[place % len(columns)]].setFocus(Qt.FocusReason.TabFocusReason)


def _tab_stops(window: QWidget) -> Iterator[QWidget]:
    widget = window.nextInFocusChain()
    while widget and widget is not window:
        if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and widget.isVisible() and widget.isEnabled():
            yield widget
        widget = widget.nextInFocusChain()


def _column_of(widget: QWidget | None) -> QWidget | None:
    while widget and not (widget.property(_COLUMN) or widget.property("pane") in ("true", True)):
        widget = widget.parentWidget()
    return widget
