"""A fighter's scores, in the games whose row has no chips."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, QSize
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from desktop_app.core.base.scores import Figure, Tone, spell_out
from desktop_app.ui.theme import colour, px
from desktop_app.ui.widgets.breakdown import show_breakdown
from desktop_app.ui.widgets.painting import (
    CENTRE,
    caption_width,
    paint_box,
    paint_caption,
    paint_text,
    text_width,
)


class FigureStrip(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.figures: Sequence[Figure] = ()

    def show_figures(self, figures: Sequence[Figure]) -> None:
        if figures != self.figures:
            self.figures = figures
            self.setAccessibleName(", ".join(f"{figure.label} {figure}" for figure in figures))
            self.setAccessibleDescription("; ".join(spell_out(figure.score) for figure in figures))
            self.update()

    def sizeHint(self) -> QSize:
        needs = [max(caption_width(one), text_width(str(one), "strong")) + px(12) for one in self.figures]
        return QSize(len(needs) * max([px(58), *needs]), px(42))

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for index, figure in enumerate(self.figures):
                area = QRectF(self._area(index))
                half = area.height() / 2
                paint_box(
                    painter,
                    area,
                    colour("well"),
                    colour("line" if figure.tone == Tone.PLAIN else figure.tone),
                )
                paint_caption(painter, area.adjusted(2, 2, -2, -half), figure)
                paint_text(
                    painter, area.adjusted(0, half - 2, 0, -1), str(figure), "strong", figure.tone, CENTRE
                )

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            self._explain(event.pos())
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._explain(event.position().toPoint())
        event.ignore()

    def _area(self, index: int) -> QRect:
        step = self.width() // len(self.figures)
        return QRect(index * step, 0, step - px(4), self.height())

    def _explain(self, point: QPoint) -> None:
        for index, figure in enumerate(self.figures):
            if self._area(index).contains(point):
                show_breakdown(figure, self, self._area(index))
