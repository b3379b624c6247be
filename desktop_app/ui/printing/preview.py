"""Pages on screen, painted by the code that prints them."""

from PySide6.QtCore import QPoint, QRect, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea

from desktop_app.core.base.text import tr
from desktop_app.printing.output import paint_page
from desktop_app.printing.pages import Page
from desktop_app.ui.theme import colour

_GAP = 14


class Preview(QAbstractScrollArea):
    """A scrolling column of pages. Only those in view are painted."""

    moved = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.pages: list[Page] = []
        self._whole = False
        self.setAccessibleName(tr("Preview"))
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(40)
        self.verticalScrollBar().valueChanged.connect(self.moved)

    def show_pages(self, pages: list[Page]) -> None:
        self.pages = pages
        self._fit()

    def show_whole_pages(self, whole: bool) -> None:
        """Fit whole pages in the view, or else only their width."""
        current, self._whole = self.current(), whole
        self._fit()
        if self.pages:
            self.verticalScrollBar().setValue(self._area(current).top() - _GAP)

    def current(self) -> int:
        """Return the index of the page at the middle of the view."""
        if not self.pages:
            return 0
        middle = self.verticalScrollBar().value() + self.viewport().height() // 2
        return min(middle // (self._area(0).height() + _GAP), len(self.pages) - 1)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        shift = QPoint(0, -self.verticalScrollBar().value())
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), colour("ground"))
            for index in range(max(0, self.current() - 3), min(self.current() + 4, len(self.pages))):
                area = self._area(index).translated(shift)
                if area.adjusted(-1, -1, 1, 1).intersects(event.rect()):
                    painter.fillRect(area.adjusted(-1, -1, 1, 1), colour("line"))
                    painter.fillRect(area, QColor("white"))
                    painter.translate(area.topLeft())
                    paint_page(painter, self.pages[index], area.width(), area.height())
                    painter.translate(-area.topLeft())

    def _area(self, index: int) -> QRect:
        paper, view = self.pages[0].paper, self.viewport()
        scale = (view.width() - 2 * _GAP) / paper.width
        if self._whole:
            scale = min(scale, (view.height() - 2 * _GAP) / paper.height)
        width, height = max(1, int(paper.width * scale)), max(1, int(paper.height * scale))
        return QRect((view.width() - width) // 2, _GAP + index * (height + _GAP), width, height)

    def _fit(self) -> None:
        bottom = self._area(len(self.pages)).top() if self.pages else 0
        self.verticalScrollBar().setRange(0, max(0, bottom - self.viewport().height()))
        self.verticalScrollBar().setPageStep(self.viewport().height() - _GAP)
        self.viewport().update()
        self.moved.emit()
