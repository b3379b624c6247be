"""A die as one box: its first face, then any that it showed when rolled again."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from desktop_app.core.fight.log import Roll
from desktop_app.look.icons import paint_icon
from desktop_app.ui.theme import Ink, colour, px
from desktop_app.ui.widgets.painting import CENTRE, LEFT, paint_box, paint_text, text_width


class Face(NamedTuple):
    text: str
    ink: Ink
    mark: str = ""  # for a later face, the icon before it


def face_mark(sides: int, before: int, face: int | None) -> str:
    """A die adds to its top face unless it then shows a 1. Any other face is rolled anew."""
    return "plus" if before == sides and face != 1 else "rotate-cw"


def face_areas(faces: Sequence[Face], sides: int, left: int, top: int, height: int) -> list[QRect]:
    """Side by side. Their widths depend on the die alone, so that nothing moves as faces are typed."""
    areas = []
    for face in faces:
        width = text_width(str(max(10, sides)), "label" if face.mark else "strong") + px(
            13 if face.mark else 8
        )
        areas.append(QRect(left, top, width, height))
        left += width
    return areas


def paint_face(painter: QPainter, area: QRect, face: Face) -> None:
    if face.mark:
        paint_icon(
            painter, QRectF(area.left(), area.top(), px(10), area.height()), face.mark, colour(face.ink)
        )
        paint_text(painter, area.adjusted(px(11), 0, 0, 0), face.text, "label", face.ink, LEFT)
    else:
        paint_text(painter, area, face.text, "strong", face.ink, CENTRE)


class DieView(QWidget):
    """A die that has been rolled."""

    def __init__(self, roll: Roll) -> None:
        super().__init__()
        self._sides, self._faces = roll.sides, [Face(str(roll.faces[0]), "text")]
        for before, face in pairwise(roll.faces):
            self._faces.append(Face(str(face), "accent", face_mark(roll.sides, before, face)))
        self.setAccessibleName(" ".join(map(str, roll.faces)))

    def sizeHint(self) -> QSize:
        return QSize(self._areas()[-1].right() + 1, px(24))

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_box(painter, self.rect(), colour("pane"), colour("line"), 5)
            for area, face in zip(self._areas(), self._faces, strict=True):
                paint_face(painter, area, face)

    def _areas(self) -> list[QRect]:
        return face_areas(self._faces, self._sides, 0, 0, px(24))
