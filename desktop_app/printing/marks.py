"""What a page is made of. Marks are placed first and painted later, so one layout serves any device."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple, Protocol

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen, QTextLayout, QTextLine

from desktop_app.look.icons import paint_icon

DOTS = 10  # to the point. Qt's font sizes are whole numbers of dots, so the painter works in tenths.


class Mark(Protocol):
    def paint(self, painter: QPainter, x: float, y: float) -> None:
        """Draw the mark, measured from this origin."""


class TextLine(NamedTuple):
    x: float
    y: float
    layout: QTextLayout  # keeps `line` alive
    line: QTextLine
    colour: str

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
        area = _area(self, x, y)
        painter.setPen(_pen(self.colour, self.weight))
        painter.drawLine(QLineF(area.topLeft(), area.bottomRight()))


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
        for mark in self.marks:
            if isinstance(mark, Group):
                yield from mark.texts()
            elif isinstance(mark, TextLine) and mark.line.lineNumber() == 0:
                yield mark.layout.text()


def _area(mark: Rule | Box | Icon | Picture, x: float, y: float) -> QRectF:
    return QRectF((x + mark.x) * DOTS, (y + mark.y) * DOTS, mark.width * DOTS, mark.height * DOTS)


@cache
def _pen(colour: str, weight: float) -> QPen:
    return QPen(QColor(colour), weight * DOTS) if colour else QPen(Qt.PenStyle.NoPen)


@cache
def _brush(colour: str) -> QBrush:
    return QBrush(QColor(colour)) if colour else QBrush()
