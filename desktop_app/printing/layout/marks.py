"""What a page is made of. Marks are placed first and painted later, so one layout serves any device."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple, Protocol

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QPen, QTextLayout, QTextLine

from desktop_app.core.forms.blocks import Blank
from desktop_app.look.icons import paint_icon

DOTS = 10  # to the point. Qt's font sizes are whole numbers of dots, so the painter works in tenths.


class Mark(Protocol):
    def paint(self, painter: QPainter, x: float, y: float) -> None:
        """Draw the mark, measured from this origin."""


class ShapedText(threading.local):
    """A paragraph broken into lines. Each thread makes its own, as Qt's font engines belong to one thread."""

    def __init__(self, shape: Callable[[], QTextLayout]) -> None:
        self.layout = shape()


class TextLine(NamedTuple):
    x: float
    y: float
    paragraph: ShapedText
    number: int  # of the line in its paragraph
    colour: str
    text: str  # that of the whole paragraph, on its first line only

    @property
    def line(self) -> QTextLine:
        return self.paragraph.layout.lineAt(self.number)

    def paint(self, painter: QPainter, x: float, y: float) -> None:
        painter.setPen(_pen(self.colour, 1))
        self.line.draw(painter, QPointF((x + self.x) * DOTS, (y + self.y) * DOTS))


class Rule(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    colour: str
    weight: float = 0.4

    def paint(self, painter: QPainter, x: float, y: float) -> None:
        x, y = (x + self.x) * DOTS, (y + self.y) * DOTS
        painter.setPen(_pen(self.colour, self.weight))
        painter.drawLine(QLineF(x, y, x + self.width * DOTS, y + self.height * DOTS))


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    colour: str = ""
    fill: str = ""
    radius: float = 0
    weight: float = 0.6

    def paint(self, painter: QPainter, x: float, y: float) -> None:
        painter.setPen(_pen(self.colour, self.weight))
        painter.setBrush(_brush(self.fill))
        if 2 * self.radius >= self.width:
            painter.drawEllipse(_area(self, x, y))
        else:
            painter.drawRoundedRect(_area(self, x, y), self.radius * DOTS, self.radius * DOTS)


class Shapes(NamedTuple):
    """Many small squares or discs in one stroke, which a PDF takes far faster than one by one."""

    path: QPainterPath
    colour: str
    fill: str

    @classmethod
    def of(
        cls,
        corners: Iterable[tuple[float, float]],
        side: float,
        colour: str,
        fill: str = "",
        *,
        discs: bool = False,
    ) -> Shapes:
        path = QPainterPath()
        for x, y in corners:
            area = QRectF(x * DOTS, y * DOTS, side * DOTS, side * DOTS)
            if discs:
                path.addEllipse(area)
            else:
                path.addRect(area)
        return cls(path, colour, fill)

    def paint(self, painter: QPainter, x: float, y: float) -> None:
        painter.setPen(_pen(self.colour, 0.5))
        painter.setBrush(_brush(self.fill))
        painter.drawPath(self.path.translated(x * DOTS, y * DOTS))


class Icon(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    name: str
    colour: str

    def paint(self, painter: QPainter, x: float, y: float) -> None:
        paint_icon(painter, _area(self, x, y), self.name, self.colour)


class Picture(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    image: QImage

    def paint(self, painter: QPainter, x: float, y: float) -> None:
        painter.drawImage(_area(self, x, y), self.image)


class FieldArea(NamedTuple):
    """Where a PDF has the field of a blank."""

    x: float
    y: float
    width: float
    height: float
    blank: Blank
    ends_right: bool = False  # as a figure does after its pips

    def paint(self, painter: QPainter, x: float, y: float) -> None:
        """Nothing shows on paper."""


class Group(NamedTuple):
    x: float
    y: float
    marks: tuple[Mark, ...]
    scale: float = 1

    def paint(self, painter: QPainter, x: float, y: float) -> None:
        x, y = x + self.x, y + self.y
        if self.scale != 1:
            painter.save()
            painter.scale(self.scale, self.scale)
        for mark in self.marks:
            mark.paint(painter, x / self.scale, y / self.scale)
        if self.scale != 1:
            painter.restore()

    def texts(self) -> Iterator[str]:
        waiting: list[Mark] = [self]
        while waiting:
            mark = waiting.pop()
            if isinstance(mark, Group):
                waiting += mark.marks
            elif isinstance(mark, TextLine):
                yield mark.text

    def field_areas(self) -> Iterator[FieldArea]:
        """In reading order, measured as the group itself is."""
        for mark in self.marks:
            inner = mark.field_areas() if isinstance(mark, Group) else [mark]
            for area in inner:
                if isinstance(area, FieldArea):
                    x, y, width, height = (length * self.scale for length in area[:4])
                    yield area._replace(x=self.x + x, y=self.y + y, width=width, height=height)


def _area(mark: Box | Icon | Picture, x: float, y: float) -> QRectF:
    return QRectF((x + mark.x) * DOTS, (y + mark.y) * DOTS, mark.width * DOTS, mark.height * DOTS)


@cache
def _pen(colour: str, weight: float) -> QPen:
    return QPen(QColor(colour), weight * DOTS) if colour else QPen(Qt.PenStyle.NoPen)


@cache
def _brush(colour: str) -> QBrush:
    return QBrush(QColor(colour)) if colour else QBrush()
