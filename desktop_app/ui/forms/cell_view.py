"""A table as tall as its lines and as wide as its place: the layout and the look of a `CellModel`."""

from collections.abc import Mapping

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QTableView

from desktop_app.core.base.scores import Tone
from desktop_app.core.base.text import Label
from desktop_app.ui.forms.cell_delegate import (
    PADDING,
    ROW_HEIGHT,
    CellDelegate,
    content_height,
    content_width,
    is_wordy,
    least_content_width,
)
from desktop_app.ui.forms.cells import CellModel, Content
from desktop_app.ui.theme import colour, font, metrics, px, theme
from desktop_app.ui.widgets.painting import paint_box, text_width

_ROOM_FOR_WORDS = 150
_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignBottom


class _Header(QHeaderView):
    def __init__(self, model: CellModel, delegate: CellDelegate) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._model, self._delegate = model, delegate
        self.setMinimumSectionSize(1)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)

    def sizeHint(self) -> QSize:
        small, heights = metrics("small"), [0]
        for column in range(self.count()):
            room = QRect(0, 0, self.sectionSize(column) - px(PADDING), 1000)
            heights.append(small.boundingRect(room, _WRAPPED, self._model.heading(column)).height())
        return QSize(0, max(heights) + 3)

    def paintSection(self, painter: QPainter, area: QRect, column: int) -> None:
        tone = self._model.column_tone(column)
        painter.setFont(font("small"))
        painter.setPen(colour("dim" if tone == Tone.PLAIN else tone))
        if self._delegate.wordy[column]:
            area, side = area.adjusted(px(PADDING), 0, 0, -2), Qt.AlignmentFlag.AlignLeft
        else:
            area, side = area.adjusted(0, 0, -px(PADDING), -2), Qt.AlignmentFlag.AlignRight
        painter.drawText(area, _WRAPPED | side, self._model.heading(column))


class CellView(QTableView):
    def __init__(self) -> None:
        super().__init__()
        self.cells = CellModel(self)
        self.delegate = CellDelegate(self.cells)
        self.marked_rows = range(0)
        self.wide_column: int | None = None  # if given, the one that takes all that is spare, and gives first
        self.usual_widths: Mapping[int, int] = {}  # by column, so that tables line up under each other
        self._widths: list[int] = []
        self._least: list[int] = []
        self.setHorizontalHeader(_Header(self.cells, self.delegate))
        self.setModel(self.cells)
        self.setItemDelegate(self.delegate)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.setShowGrid(False)
        self.setMouseTracking(True)
        self.setAutoScroll(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        theme().changed.connect(self._measure)

    def show_lines(self, headings: tuple[Label, ...], lines: tuple[tuple[Content, ...], ...]) -> None:
        if (headings, lines) != (self.cells.headings, self.cells.lines):
            self.cells.show_lines(headings, lines)
            self._measure()

    def sizeHint(self) -> QSize:
        header = self.horizontalHeader()
        top = 0 if header.isHidden() else header.sizeHint().height()
        return QSize(sum(self._widths), top + self.verticalHeader().length())

    def minimumSizeHint(self) -> QSize:
        return QSize(sum(self._least), self.sizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_width()
        super().resizeEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            for row, opacity in (*((row, 1.0) for row in self.marked_rows), (self.delegate.pointed_row, 0.6)):
                if 0 <= row < self.cells.rowCount():
                    area = QRect(0, self.rowViewportPosition(row), self.width(), self.rowHeight(row))
                    paint_box(painter, area, colour("well", opacity), radius=4)
        super().paintEvent(event)
        if self.hasFocus() and self.currentIndex().isValid():
            with QPainter(self.viewport()) as painter:
                paint_box(painter, self.visualRect(self.currentIndex()), None, colour("accent"), 5, 1.5)

    def _measure(self) -> None:
        columns = [self.cells.column(column) for column in range(self.cells.columnCount())]
        self.delegate.wordy = [any(map(is_wordy, contents)) for contents in columns]
        self._widths, self._least = [], []
        for column, contents in enumerate(columns):
            words = self.cells.heading(column).split(" ")
            heading = max(text_width(word, "small") for word in words) + px(PADDING + 5)
            self._widths.append(max((heading, *map(content_width, contents))))
            least = max(heading, *map(least_content_width, contents), 0)
            self._least.append(min(least, self._widths[-1]))
            self._widths[-1] = max(self._widths[-1], px(self.usual_widths.get(column, 0)))
        self.verticalHeader().setDefaultSectionSize(px(ROW_HEIGHT))
        self.horizontalHeader().setVisible(any(self.cells.headings))
        self._share_width()

    def _share_width(self) -> None:
        """Columns of words take what is spare, or give what is short, in proportion to their slack."""
        if len(self._widths) != self.cells.columnCount() or not self._widths:
            return
        spare = self.width() - sum(self._widths)
        wide = self.wide_column
        if wide is not None and self._widths[wide] + spare >= px(_ROOM_FOR_WORDS):
            shares = [int(column == wide) for column in range(len(self._widths))]
        elif spare < 0:
            shares = [width - least for width, least in zip(self._widths, self._least, strict=True)]
            spare = max(spare, -sum(shares))
        else:
            shares = [
                3 * wordy + (spare > px(60) and any(self.cells.headings)) for wordy in self.delegate.wordy
            ]
            shares = [share * (width > px(20)) for share, width in zip(shares, self._widths, strict=True)]
        if not any(shares):
            shares[0] = 1
        for column, width in enumerate(self._widths):
            self.setColumnWidth(column, width + spare * shares[column] // sum(shares))
        squeezed = [at for at, width in enumerate(self._widths) if self.columnWidth(at) < width]
        for row, line in enumerate(self.cells.lines):
            heights = (content_height(line[at], self.columnWidth(at)) for at in squeezed if at < len(line))
            self.setRowHeight(row, max(heights, default=px(ROW_HEIGHT)))
        self.updateGeometries()
        self.updateGeometry()
