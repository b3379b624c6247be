"""What is left of someone's health, at a glance."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop_app.core.base.text import tr
from desktop_app.core.fight.combat import Vitality
from desktop_app.ui.theme import colour, px
from desktop_app.ui.widgets.painting import paint_box, paint_text, text_width


class WoundGauge(QWidget):
    """Segments that empty as wounds come, and the figures."""

    def __init__(self, bar_width: int = 86) -> None:
        super().__init__()
        self._bar_width = bar_width
        self._wounds, self._vitality, self._just_lost = 0, Vitality(1), 0
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def show_wounds(self, wounds: int, vitality: Vitality, just_lost: int = 0) -> None:
        shown = wounds, vitality, just_lost
        if self.accessibleName() and shown == (self._wounds, self._vitality, self._just_lost):
            return
        self._wounds, self._vitality, self._just_lost = shown
        if vitality.counts_wounds:
            name = tr("Wounds: {taken} of {full}", taken=wounds, full=vitality.full)
        else:
            name = tr("Health: {left} of {full}", left=self._left(), full=vitality.full)
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.updateGeometry()
        self.update()

    def text(self) -> str:
        return f"{self._left()}/{self._vitality.full}"

    def sizeHint(self) -> QSize:
        widest = text_width(f"{self._vitality.full}/{self._vitality.full}", "small")
        return QSize(px(self._bar_width + 8) + widest, px(16))

    def paintEvent(self, _event: QPaintEvent) -> None:
        segments, share = max(1, self._vitality.segments), self._left() / max(1, self._vitality.full)
        share_before = share + self._just_lost / max(1, self._vitality.full) if self._just_lost > 0 else 0
        step, height = (px(self._bar_width) + 2) / segments, self.height()
        ink = colour("good" if share > 0.5 else "initiative" if share > 0.25 else "attack")
        with QPainter(self) as painter:
            for index in range(segments):
                area = QRectF(index * step, (height - px(7)) // 2, step - 2, px(7))
                paint_box(painter, area, colour("line"), radius=2)
                for part, fill in ((share_before, colour("attack", 0.36)), (share, ink)):
                    if (filled := min(1.0, part * segments - index)) > 1e-9:
                        area.setWidth(max(2.0, (step - 2) * filled))
                        paint_box(painter, area, fill, radius=2)
            paint_text(painter, QRectF(px(self._bar_width + 8), 0, px(200), height), self.text(), "small")

    def _left(self) -> int:
        return max(0, self._vitality.full - self._wounds)
