"""Tab order for widgets that come and go."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget


def chain_focus(root: QWidget) -> None:
    """Have Tab follow the layout inside this widget, at the place that the widget has in its window."""
    policy = root.focusPolicy()
    root.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # Qt orders only what can take the focus
    for first, second in pairwise((root, *_stops(root.layout()))):
        QWidget.setTabOrder(first, second)
    root.setFocusPolicy(policy)


def _stops(layout: QLayout | None) -> Iterator[QWidget]:
    for index in range(layout.count() if layout else 0):
        item = layout and layout.itemAt(index)
        widget = item.widget() if item else None
        if isinstance(widget, QScrollArea):
            widget = widget.widget()
        if widget is None:
            yield from _stops(item.layout() if item else None)
        elif widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
            yield widget
        else:
            yield from _stops(widget.layout())
