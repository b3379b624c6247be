"""Finds clipped text and sideways scrolling in any window: `assert misfits(window, 1366, 768) == []`."""

from unittest.mock import patch

from PySide6.QtCore import QEvent
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QApplication,
    QHeaderView,
    QLabel,
    QLineEdit,
    QScrollArea,
    QStyledItemDelegate,
    QTabBar,
    QWidget,
)

from desktop_app.ui.widgets.labels import TextLabel


def misfits(window, width, height, inside=None):
    """Give a visible window this size, and describe all that does not fit, even if scrolled out of view."""
    for _ in range(2):  # once it has folded, it may be able to shrink further
        window.resize(width, height)
        for _ in range(4):  # a layout's change reaches its parent's at the next turn
            QApplication.processEvents()
    for _ in range(8):  # A job may have changed a text in the last turn. These let no other job in.
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
    found = []
    if window.width() > width or window.height() > height:
        found.append(f"the window needs {window.width()} × {window.height()}")
    parts = [inside, *inside.findChildren(QWidget)] if inside else window.findChildren(QWidget)
    widgets = [each for each in parts if each.isVisible() and each.window() is window]
    for widget in widgets:
        found += (f"{type(widget).__name__} {fault}" for fault in _faults(widget))
    pages = [area.widget() for area in widgets if isinstance(area, QScrollArea) and area.widget()]
    return sorted({*found, *(f"elided: {text}" for text in _elided([inside or window, *pages]))})


def _faults(widget):
    parent = widget.parentWidget()
    is_scrolled = isinstance(parent.parentWidget(), QAbstractScrollArea)
    if not is_scrolled and (widget.x() < 0 or widget.x() + widget.width() > parent.width()):
        yield f"sticks out: {widget.accessibleName()}"
    if isinstance(widget, QAbstractScrollArea) and not isinstance(widget, QHeaderView):
        if widget.horizontalScrollBar().maximum():
            yield f"scrolls sideways: {widget.accessibleName()}"
        if isinstance(widget, QAbstractItemView):
            yield from (f"cuts: {text}" for text in _cut_cells(widget))
    elif isinstance(widget, QTabBar) and widget.sizeHint().width() > widget.width():
        yield f"hides tabs: {widget.accessibleName()}"
    elif _is_cut(widget):
        yield f"cuts: {widget.text()[:80]}"


def _is_cut(widget):
    if isinstance(widget, QLabel) and not isinstance(widget, TextLabel):
        if widget.wordWrap():
            is_narrow = QLabel.minimumSizeHint(widget).width() > widget.width()
            return is_narrow or widget.heightForWidth(widget.width()) > widget.height()
        return widget.sizeHint().width() > widget.width()
    if isinstance(widget, QLineEdit):
        frame = 2 if isinstance(widget.parent(), QAbstractSpinBox) else 8
        return widget.fontMetrics().horizontalAdvance(widget.text()) > widget.width() - frame
    return (
        isinstance(widget, QAbstractButton) and widget.text() and widget.sizeHint().width() > widget.width()
    )


def _cut_cells(view):
    """Of those that Qt draws. Our own delegates elide, which is seen as they paint."""
    if type(view.itemDelegate()) is QStyledItemDelegate and (model := view.model()):
        columns = range(view.horizontalHeader().count() if hasattr(view, "horizontalHeader") else 1)
        for index in (model.index(row, column) for row in range(model.rowCount()) for column in columns):
            area, wanted = view.visualRect(index), view.sizeHintForIndex(index)
            if (
                area.width()
                and wanted.width() > area.width()
                and area.height() < 1.5 * view.fontMetrics().height()
            ):
                yield index.data()


def _elided(widgets):
    texts, elide = [], QFontMetrics.elidedText

    def spy(metrics, text, *how):
        shown = elide(metrics, text, *how)
        texts.extend([text] * (shown != text))
        return shown

    with patch.object(QFontMetrics, "elidedText", spy):
        for widget in widgets:
            widget.grab()
    return texts
