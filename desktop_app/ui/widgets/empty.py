"""What stands in for content that is not there yet, and says what to do next."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from desktop_app.core.base.text import Label
from desktop_app.look.icons import paint_icon
from desktop_app.ui.theme import Ink, colour, px
from desktop_app.ui.widgets.labels import RichLabel
from desktop_app.ui.widgets.painting import CENTRE
from desktop_app.ui.widgets.panes import column, flowing, holding, row


class IconView(QWidget):
    def __init__(self, icon: str, side: int = 16, ink: Ink = "dim") -> None:
        super().__init__()
        self._icon, self._side, self._ink = icon, side, ink

    def sizeHint(self) -> QSize:
        return QSize(px(self._side), px(self._side))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            area = QRectF(0, (self.height() - px(self._side)) // 2, self.width(), px(self._side))
            paint_icon(painter, area, self._icon, colour(self._ink))


class EmptyState(QWidget):
    def __init__(self, icon: str, title: Label, text: Label = "", *buttons: QWidget) -> None:
        super().__init__()
        self.title, self.text = RichLabel(title, "title"), RichLabel(text, ink="dim")
        for label in (self.title, self.text):
            label.setAlignment(CENTRE)
        holder = holding(flowing(*buttons, spacing=8))
        picture, choices = IconView(icon, 44, "accent"), row(None, holder, None)
        self.setLayout(column(None, picture, self.title, self.text, choices, None, spacing=10, margin=20))
