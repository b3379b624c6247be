"""A large figure under its label."""

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop_app.core.base.scores import Figure, Tone, spell_out
from desktop_app.ui.theme import Role, colour, px
from desktop_app.ui.widgets.breakdown import show_breakdown
from desktop_app.ui.widgets.painting import (
    CENTRE,
    caption_width,
    paint_box,
    paint_caption,
    paint_text,
    text_width,
)

TILE_HEIGHT = 56


class FigureTile(QWidget):
    """A figure in a box. Hovering, a click or Space shows its terms."""

    def __init__(self, figure: Figure) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.show_figure(figure)

    def show_figure(self, figure: Figure) -> None:
        self.figure = figure
        self.setAccessibleName(f"{figure.label} {figure}")
        self.setAccessibleDescription(spell_out(figure.score))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        content = max(caption_width(self.figure), text_width(str(self.figure), self._role()))
        return QSize(max(px(74), content + px(16)), px(TILE_HEIGHT))

    def paintEvent(self, _event: QPaintEvent) -> None:
        tone = self.figure.tone
        border = colour("accent" if self.hasFocus() else "line" if tone == Tone.PLAIN else tone)
        with QPainter(self) as painter:
            paint_box(painter, self.rect(), colour("well"), border, 7, 2 if self.hasFocus() else 1)
            paint_caption(painter, QRectF(0, px(5), self.width(), px(18)), self.figure)
            value = QRectF(0, px(22), self.width(), px(30))
            paint_text(painter, value, str(self.figure), self._role(), tone, CENTRE)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip:
            show_breakdown(self.figure, self)
            return True
        return super().event(event)

    def mousePressEvent(self, _event: QMouseEvent) -> None:
        show_breakdown(self.figure, self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            show_breakdown(self.figure, self)
        else:
            super().keyPressEvent(event)

    def _role(self) -> Role:
        return "figure" if len(str(self.figure)) <= 7 else "strong"
