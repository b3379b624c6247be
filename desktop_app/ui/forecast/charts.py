"""The forecast's three small charts."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QLineF, QRectF, QSize
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from desktop_app.core.base.text import Label, Phrase, percent, tr
from desktop_app.core.forecast.estimate import SCALE, Chance, Verdict
from desktop_app.ui.theme import Ink, colour, px
from desktop_app.ui.widgets.painting import CENTRE, RIGHT, paint_box, paint_text, text_width
from desktop_app.ui.widgets.rich import tooltip

VERDICT_INKS = dict(zip(SCALE, ("good", "defence", "accent", "alert"), strict=True))
_ROW = 24


class _Chart(QWidget):
    """Its tool tips are also what a screen reader says."""

    def __init__(self, name: Label) -> None:
        super().__init__()
        self._tips: list[str] = []
        self.setAccessibleName(str(name))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip and self._tips:
            index = min(int(self._along(event) * len(self._tips)), len(self._tips) - 1)
            QToolTip.showText(event.globalPos(), tooltip(self._tips[index]), self)
            return True
        return super().event(event)

    def _along(self, event: QHelpEvent) -> float:
        return event.pos().x() / self.width()

    def _describe(self, tips: list[str]) -> None:
        self._tips = tips
        self.setAccessibleDescription("\n".join(tips))
        self.updateGeometry()
        self.update()


class VerdictScale(_Chart):
    def __init__(self) -> None:
        super().__init__(tr("Verdict"))
        self._verdict: Verdict | None = None

    def show_verdict(self, verdict: Verdict | None) -> None:
        self._verdict = verdict
        self._describe([str(step.meaning) for step in SCALE])
        self.setAccessibleDescription(str(verdict.label) if verdict else "")

    def sizeHint(self) -> QSize:
        return QSize(px(280), px(30))

    def paintEvent(self, _event: QPaintEvent) -> None:
        step = (self.width() + 4) / len(SCALE)
        with QPainter(self) as painter:
            for index, verdict in enumerate(SCALE):
                area, label = QRectF(index * step, 0, step - 4, self.height()), str(verdict.label)
                if verdict == self._verdict:
                    paint_box(painter, area, colour(VERDICT_INKS[verdict]))
                    paint_text(painter, area, label, "strong", "on_accent", CENTRE)
                else:
                    paint_box(painter, area, colour("well"))
                    paint_text(painter, area, label, "body", "dim", CENTRE)


class ChanceBar(NamedTuple):
    label: Label
    chance: Chance
    ink: Ink
    note: str = ""


class ChanceBars(_Chart):
    """A bar for each chance, with a whisker over its margin of error."""

    def __init__(self, name: Label) -> None:
        super().__init__(name)
        self.bars: Sequence[ChanceBar] = ()

    def show_bars(self, bars: Sequence[ChanceBar]) -> None:
        self.bars = bars
        lines = [f"{bar.label}  {bar.chance} {bar.chance.margin_text()}  {bar.note}" for bar in bars]
        self._describe([line.strip() for line in lines])

    def sizeHint(self) -> QSize:
        return QSize(px(280), px(_ROW) * len(self.bars))

    def paintEvent(self, _event: QPaintEvent) -> None:
        names = min(max((text_width(str(bar.label)) for bar in self.bars), default=0), self.width() * 0.45)
        names = max(names, px(90))
        margin = self.width() - px(52)
        figure = margin - px(50)
        with QPainter(self) as painter:
            for index, bar in enumerate(self.bars):
                top, height = index * px(_ROW), px(_ROW)
                paint_text(painter, QRectF(0, top, names, height), str(bar.label))
                self._paint_bar(painter, QRectF(names + 8, top + px(7), figure - names - 10, px(10)), bar)
                paint_text(
                    painter, QRectF(figure, top, px(50), height), str(bar.chance), "strong", align=RIGHT
                )
                area = QRectF(margin, top, px(52), height)
                paint_text(painter, area, bar.chance.margin_text(), "small", "dim", RIGHT)

    def _along(self, event: QHelpEvent) -> float:
        return event.pos().y() / self.height()

    def _paint_bar(self, painter: QPainter, area: QRectF, bar: ChanceBar) -> None:
        paint_box(painter, area, colour("well"), radius=3)
        filled = QRectF(area.left(), area.top(), area.width() * bar.chance.value, area.height())
        paint_box(painter, filled, colour(bar.ink), radius=3)
        low, high = (area.left() + area.width() * end for end in bar.chance.interval)
        if high - low > 5:
            y = area.center().y()
            painter.setPen(QPen(colour("text"), 1.2))
            painter.drawLines([QLineF(low, y, high, y), *(QLineF(x, y - 3, x, y + 3) for x in (low, high))])


class LengthChart(_Chart):
    def __init__(self, name: Label) -> None:
        super().__init__(name)
        self._bins: list[tuple[str, float]] = []

    def show_endings(self, bins: list[tuple[str, float]], round_name: Phrase) -> None:
        self._bins = bins
        self._describe([f"{round_name.fill(number=label)}  {percent(share)}" for label, share in bins])

    def sizeHint(self) -> QSize:
        return QSize(px(280), px(104) if self._bins else 0)

    def paintEvent(self, _event: QPaintEvent) -> None:
        if not self._bins:
            return
        step, text = self.width() / len(self._bins), px(16)
        floor = self.height() - text
        peak = max(range(len(self._bins)), key=lambda index: self._bins[index][1])
        stride = int(max(text_width(label, "small") + 4 for label, _ in self._bins) // step) + 1
        with QPainter(self) as painter:
            for index, (label, share) in enumerate(self._bins):
                height = (floor - text) * share / self._bins[peak][1]
                bar = QRectF(index * step + 1.5, floor - height, step - 3, height)
                paint_box(painter, bar, colour("accent", 1 if index == peak else 0.6), radius=2)
                if index == peak:
                    self._caption(painter, bar.center().x(), bar.top() - text, percent(share), "text")
                if (len(self._bins) - 1 - index) % stride == 0:
                    self._caption(painter, bar.center().x(), floor, label, "dim")
            painter.setPen(colour("line"))
            painter.drawLine(0, floor, self.width(), floor)

    def _caption(self, painter: QPainter, middle: float, top: float, text: str, ink: Ink) -> None:
        width = text_width(text, "small")
        left = min(max(0, middle - width / 2), self.width() - width)
        paint_text(painter, QRectF(left, top, width, px(16)), text, "small", ink, CENTRE)
