"""Icons for buttons and menus, which take the theme's colours each time that they are drawn."""

from functools import cache

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QIconEngine, QPainter, QPixmap

from desktop_app.look.icons import icon_svg, paint_icon
from desktop_app.ui.theme.state import Ink, colour


class _Engine(QIconEngine):
    def __init__(self, name: str, ink: Ink) -> None:
        super().__init__()
        self._name, self._ink = name, ink

    def clone(self) -> QIconEngine:
        return _Engine(self._name, self._ink)

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, _state: QIcon.State) -> None:
        disabled = mode == QIcon.Mode.Disabled
        painter.save()
        painter.setOpacity(0.55 if disabled else 1.0)
        paint_icon(painter, QRectF(rect), self._name, colour("dim" if disabled else self._ink))
        painter.restore()

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        pixmap = QPixmap(size)
        if not pixmap.isNull():
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                self.paint(painter, pixmap.rect(), mode, state)
        return pixmap


@cache
def icon(name: str, ink: Ink = "text") -> QIcon:
    icon_svg(name, colour(ink))  # a wrong name fails here, rather than in the middle of painting
    return QIcon(_Engine(name, ink))
