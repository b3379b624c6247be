"""Laying widgets out: the rounded pane, rows, columns, scroll areas, and a layout that wraps."""

from collections.abc import Iterable
from typing import Literal, TypeVar

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLayout,
    QLayoutItem,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from desktop_app.core.base.text import Label
from desktop_app.ui.widgets.labels import Heading

GAP = 10  # between panes, and around them

PaneKind = Literal["true", "well", "notice", "alert"]
_Box = TypeVar("_Box", bound=QBoxLayout)


class Pane(QFrame):
    """A rounded surface. Its content goes in `body`, under the heading."""

    def __init__(self, title: Label = "", kind: PaneKind = "true") -> None:
        super().__init__()
        self.setProperty("pane", kind)
        self.heading = Heading()
        self.body = column(self.heading)
        self.body.setContentsMargins(12, 10, 12, 10)
        self.setLayout(self.body)
        self.set_title(title)

    def set_kind(self, kind: PaneKind) -> None:
        self.setProperty("pane", kind)
        self.style().polish(self)
        self.update()

    def set_title(self, title: Label) -> None:
        self.heading.setText(str(title))
        self.heading.setVisible(bool(title))
        self.setAccessibleName(str(title))


class ScrollPane(Pane):
    """A pane whose content scrolls, with the bar against its edge."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        content.setContentsMargins(10, 8, 10, 8)
        self.area = scrolling(content)
        self.body.setContentsMargins(1, 2, 1, 2)
        self.body.addWidget(self.area)


class Bar(QFrame):
    """A strip along the top or the bottom of a window. Its content goes in `row`."""

    def __init__(self, edge: Literal["top", "bottom"] = "top") -> None:
        super().__init__()
        self.setProperty("bar", edge)
        self.row = row(spacing=8)
        self.row.setContentsMargins(14, 7, 14, 7)
        self.setLayout(self.row)


def row(*parts: QWidget | QLayout | None, spacing: int = 6, margin: int = 0) -> QHBoxLayout:
    """Side by side; None takes up the spare room."""
    return _fill(QHBoxLayout(), parts, spacing, margin)


def column(*parts: QWidget | QLayout | None, spacing: int = 6, margin: int = 0) -> QVBoxLayout:
    """One under the other; None takes up the spare room."""
    return _fill(QVBoxLayout(), parts, spacing, margin)


def _fill(box: _Box, parts: tuple[QWidget | QLayout | None, ...], spacing: int, margin: int) -> _Box:
    box.setSpacing(spacing)
    box.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if part is None:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part)
        else:
            box.addWidget(part)
    return box


def flowing(*widgets: QWidget, spacing: int = 6) -> "FlowLayout":
    """Side by side, and on more lines if need be."""
    layout = FlowLayout(spacing)
    for widget in widgets:
        layout.addWidget(widget)
    return layout


def fill_grid(grid: QGridLayout, widgets: Iterable[QWidget], across: int) -> None:
    """Place them, or place them again, in so many columns of one width."""
    for place, widget in enumerate(widgets):
        grid.removeWidget(widget)
        grid.addWidget(widget, *divmod(place, across))
    for place in range(grid.columnCount()):
        grid.setColumnStretch(place, int(place < across))


def framed(*widgets: QWidget, kind: PaneKind = "true") -> Pane:
    """A pane without a title around these widgets, one under the other."""
    pane = Pane(kind=kind)
    for widget in widgets:
        pane.body.addWidget(widget)
    return pane


def holding(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def scrolling(content: QWidget) -> QScrollArea:
    """A see-through area that scrolls only when its content can't fit."""
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    content.setProperty("scrolled", True)
    area.setWidget(content)
    return area


def below(widget: QWidget) -> QPoint:
    """The point of the screen at which a menu or a pop-up opens under this widget."""
    return widget.mapToGlobal(widget.rect().bottomLeft())


def resize_within_screen(window: QWidget, width: int, height: int) -> None:
    """As large as that, but with room left on the screen for the window's frame."""
    room = window.screen().availableSize()
    window.resize(min(width, room.width() - 20), min(height, room.height() - 50))


def discard(widget: QWidget) -> None:
    """Take a widget away, even from inside one of its own signals."""
    widget.blockSignals(True)
    widget.hide()
    widget.deleteLater()


class FlowLayout(QLayout):
    """A layout that wraps its widgets like words."""

    def __init__(self, spacing: int = 6) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self.setSpacing(spacing)
        self.setContentsMargins(0, 0, 0, 0)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((area.bottom() + 1 for _, area in self._arrange(width)), default=0)

    def sizeHint(self) -> QSize:
        whole = QRect()
        for _, area in self._arrange(1 << 20):
            whole |= area
        return whole.size()

    def minimumSize(self) -> QSize:
        size = QSize(0, 0)
        for item in self._items:
            size = size.expandedTo(item.minimumSize())
        return size

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, area in self._arrange(rect.width()):
            item.setGeometry(area.translated(rect.topLeft()))

    def _arrange(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        placed, left, top, bottom = [], 0, 0, 0
        for item in self._items:
            if item.isEmpty():
                continue
            size = item.sizeHint()
            size.setWidth(min(size.width(), width))
            if item.hasHeightForWidth():
                size.setHeight(item.heightForWidth(size.width()))
            if left and left + size.width() > width:
                left, top = 0, bottom + self.spacing()
            placed.append((item, QRect(QPoint(left, top), size)))
            left, bottom = left + size.width() + self.spacing(), max(bottom, top + size.height())
        return placed
