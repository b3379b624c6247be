"""The keyboard's focus: tab order for widgets that come and go, and raising a window."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import shiboken6
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QLayout, QScrollArea, QWidget

_DIRECT = Qt.FindChildOption.FindDirectChildrenOnly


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
