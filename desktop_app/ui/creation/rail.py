"""The left of a hero's steps: their list, and what is left to spend."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from desktop_app.core.base.scores import Figure
from desktop_app.core.base.text import Label, render, tr
from desktop_app.look.icons import paint_icon
from desktop_app.ui.theme import Role, colour, px
from desktop_app.ui.widgets.index import Index
from desktop_app.ui.widgets.labels import RichLabel, TextLabel
from desktop_app.ui.widgets.painting import paint_box, paint_text, text_width
from desktop_app.ui.widgets.panes import row
from desktop_app.ui.widgets.rich import tooltip

_ROW = 30


class Line(NamedTuple):
    title: str
    summary: str
    is_done: bool


class _LineDelegate(QStyledItemDelegate):
    lines: Sequence[Line] = ()

    def sizeHint(self, _option: QStyleOptionViewItem, _index: Index) -> QSize:
        return QSize(px(60), px(_ROW))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line, area, states = self.lines[index.row()], option.rect, QStyle.StateFlag
        is_current = bool(option.state & states.State_Selected)
        if is_current or option.state & states.State_MouseOver:
            ring = colour("accent") if option.state & states.State_HasFocus else None
            paint_box(painter, area.adjusted(1, 1, -1, -1), colour("well"), ring, 6)
        mark = "circle-check" if line.is_done else "circle-dot" if is_current else "circle"
        box = QRectF(area.left() + px(7), area.top(), px(16), area.height())
        paint_icon(painter, box, mark, colour("good" if line.is_done else "text" if is_current else "dim"))
        role: Role = "strong" if is_current else "body"
        words = QRect(area).adjusted(px(29), 0, -px(4), 0)
        paint_text(painter, words, line.title, role)
        words.setLeft(words.left() + text_width(line.title, role) + px(5))
        if words.width() > px(24):
            paint_text(painter, words, line.summary, "small", "dim")


class StepList(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self._delegate = _LineDelegate(self)
        self.setItemDelegate(self._delegate)
        self.setAccessibleName(tr("Steps", "of a hero"))
        self.setMouseTracking(True)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    @property
    def lines(self) -> Sequence[Line]:
        return self._delegate.lines

    def show_lines(self, lines: Sequence[Line]) -> None:
        self._delegate.lines = lines
        for place, line in enumerate(lines):
            item = self.item(place) or QListWidgetItem(self)
            item.setText(f"{line.title} ✓" if line.is_done else line.title)
            item.setToolTip(tooltip(line.summary))
        self.updateGeometry()
        self.viewport().update()

    def sizeHint(self) -> QSize:
        return QSize(px(100), self.count() * px(_ROW) + 2)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class Amount(QWidget):
    """What is left, and of how much."""

    def __init__(self) -> None:
        super().__init__()
        self.figure, self.words = RichLabel("", "figure"), TextLabel("", "body", "dim")
        self.figure.setWordWrap(False)
        self.setLayout(row(self.figure, self.words, None, spacing=8))

    def show_amount(self, figure: Figure | None, words: Label) -> None:
        self.setVisible(figure is not None)
        self.figure.show_label(figure or "")
        self.words.setText(render(words))
        self.setAccessibleName(f"{figure.label} {figure}" if figure else "")
