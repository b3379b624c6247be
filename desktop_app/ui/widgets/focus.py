"""Tab order for widgets that come and go."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QLayout, QScrollArea, QWidget


def chain_focus(root: QWidget) -> None:
    """Have Tab follow the layout inside this widget, at the place that the widget has in its window.

    Containers are put in order too, so that what they come to hold later falls in the right place.
    """
    widgets = [root, *_inside(root.layout())]
    unfocusable = [widget for widget in widgets if widget.focusPolicy() == Qt.FocusPolicy.NoFocus]
    for widget in unfocusable:
        widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # Qt orders only what can take the focus
    for first, second in pairwise(widgets):
        _put_right_after(first, second)
    for widget in unfocusable:
        widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)


def _put_right_after(first: QWidget, second: QWidget) -> None:
    """Qt moves nothing if only unfocusable widgets lie between, though those may be filled later."""
    between = first.nextInFocusChain()
    if between and between.focusPolicy() == Qt.FocusPolicy.NoFocus and not between.focusProxy():
        between.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        QWidget.setTabOrder(first, second)
        between.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    else:
        QWidget.setTabOrder(first, second)


def _inside(layout: QLayout | None) -> Iterator[QWidget]:
    items = [layout.itemAt(index) for index in range(layout.count())] if layout else []
    for item in filter(None, items):
        widget = item.widget()
        if isinstance(widget, QScrollArea):
            widget = widget.widget()
        if widget is None:
            yield from _inside(item.layout())
        elif not isinstance(widget, QLabel):
            yield widget
            yield from _inside(widget.layout())
