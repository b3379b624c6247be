"""The strokes of the melee picture: a token with its label, and an arrow."""

import re
from collections.abc import Sequence
from math import hypot
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPen, QPolygonF

from desktop_app.core.base.text import signed
from desktop_app.core.play.melee import Member
from desktop_app.ui.game_widgets.token import Token, paint_token
from desktop_app.ui.theme import Ink, Role, colour, font
from desktop_app.ui.widgets.painting import CENTRE, LEFT, paint_box


class Sizes(NamedTuple):
    """In pixels. With no size for `words`, a label is only a name and a thin gauge."""

    cell_width: float
    cell_height: float
    token: float
    name: float
    words: float
    stroke: float

    def times(self, zoom: float) -> "Sizes":
        return Sizes(*(size * zoom for size in self))


SMALL = Sizes(58, 62, 32, 12, 0, 1.5)
LARGE = Sizes(180, 196, 96, 25, 19, 3)


def sized_font(role: Role, size: float) -> QFont:
    result = font(role)
    result.setPixelSize(max(1, round(size)))
    return result


def shortened(name: str, metrics: QFontMetricsF, room: float) -> str:
    """Such as "Alweg… 2" for "Alweg raider 2"."""
    if metrics.horizontalAdvance(name) <= room:
        return name
    words = re.sub(r"(\s×)?\s\d+$", "", name)
    number = name[len(words) :]
    start = metrics.elidedText(words, Qt.TextElideMode.ElideRight, room - metrics.horizontalAdvance(number))
    return re.sub(r"\s\w{0,2}…$", "…", start) + number


class Figurine(NamedTuple):
    """A member where it stands."""

    member: Member
    centre: QPointF  # of its token
    room: float  # the width that its label may take
    sizes: Sizes
    ink: Ink

    @property
    def disc(self) -> QRectF:
        side = self.sizes.token
        return QRectF(self.centre.x() - side / 2, self.centre.y() - side / 2, side, side)

    @property
    def label(self) -> QRectF:
        sizes, (name, letters) = self.sizes, self.name()
        lines = sizes.words * (2.9 if self.member.conditions else 1.4) if sizes.words else sizes.name * 0.7
        width = max(QFontMetricsF(letters).horizontalAdvance(name), sizes.token * (1.6 if sizes.words else 1))
        return QRectF(self.centre.x() - width / 2, self.disc.bottom(), width, sizes.name * 1.35 + lines)

    def name(self) -> tuple[str, QFont]:
        """A long name shrinks a little, then loses its end, but never its number."""
        member, sizes = self.member, self.sizes
        name = str(member.name) if sizes.words or len(member.ids) == 1 else f"{member.name} {member.state}"
        role: Role = "title" if sizes.words else "small"
        width = QFontMetricsF(sized_font(role, sizes.name)).horizontalAdvance(name)
        shrunk = max(0.7 if sizes.words else 0.9, min(1.0, 0.95 * self.room / max(1.0, width)))
        letters = sized_font(role, sizes.name * shrunk)
        letters.setStrikeOut(not member.standing)
        return shortened(name, QFontMetricsF(letters), self.room), letters

    def paint(self, painter: QPainter, ground: Ink) -> None:
        member, sizes = self.member, self.sizes
        paint_token(painter, self.disc, Token(str(member.name), member.face, self.ink, not member.standing))
        name, letters = self.name()
        line = QRectF(self.centre.x() - self.room / 2, self.disc.bottom(), self.room, sizes.name * 1.35)
        _write(painter, line, name, letters, "text" if member.standing else "dim", ground)
        line = QRectF(line.left(), line.bottom(), line.width(), sizes.words * 1.4 or sizes.name * 0.5)
        if member.health:
            self._paint_gauge(painter, line)
        elif sizes.words:
            ink = "accent" if member.standing else "dim"
            _write(painter, line, str(member.state), sized_font("body", sizes.words), ink, ground)
        if sizes.words:
            self._paint_conditions(painter, line.translated(0, sizes.words * 1.5), ground)

    def paint_wounds(self, painter: QPainter) -> None:
        """What the blow that is being told has cost it."""
        if lost := self.member.lost:
            side = self.sizes.token
            area = QRectF(self.disc.left() - side, self.disc.top() - side * 0.42, side * 1.14, side * 0.6)
            painter.setFont(sized_font("title", side * 0.55))
            painter.setPen(colour("attack" if lost > 0 else "good"))
            painter.drawText(area, Qt.AlignmentFlag.AlignRight | Qt.TextFlag.TextDontClip, signed(-lost))

    def _paint_gauge(self, painter: QPainter, line: QRectF) -> None:
        assert self.member.health
        (wounds, vitality), sizes = self.member.health, self.sizes
        left, full = max(0, vitality.full - wounds), max(1, vitality.full)
        letters, text = sized_font("body", sizes.words), f"{left}/{full}" if sizes.words else ""
        beside = QFontMetricsF(letters).horizontalAdvance(text) + sizes.words * 0.45 if text else 0
        width, height = min(sizes.token * 1.15, line.width() - beside), sizes.stroke * 2.5
        bar = QRectF(line.center().x() - (width + beside) / 2, line.center().y() - height / 2, width, height)
        health = "good" if 2 * left > full else "initiative" if 4 * left > full else "attack"
        parts = (
            (full, colour("line")),
            (left + max(0, self.member.lost), colour("attack", 0.6)),
            (left, colour(health)),
        )
        for amount, fill in parts:
            if amount:
                part = QRectF(bar.left(), bar.top(), max(height, width * min(1, amount / full)), height)
                paint_box(painter, part, fill, radius=height / 2)
        painter.setFont(letters)
        painter.setPen(colour("accent"))
        painter.drawText(
            QRectF(bar.right() + sizes.words * 0.45, line.top(), line.width(), line.height()), LEFT, text
        )

    def _paint_conditions(self, painter: QPainter, line: QRectF, ground: Ink) -> None:
        """As many pills as fit, and a count of the rest."""
        letters, pad = sized_font("body", self.sizes.words * 0.9), self.sizes.words
        words = [str(word) for word in self.member.conditions]

        def widths(texts: Sequence[str]) -> list[float]:
            return [QFontMetricsF(letters).horizontalAdvance(text) + 1.3 * pad for text in texts]

        shown, kept = words, len(words)
        while kept > 1 and sum(widths(shown)) > line.width():
            kept -= 1
            shown = [*words[:kept], f"+{len(words) - kept}"]
        spans = widths(shown)
        if spans:
            spans[0] = min(spans[0], line.width() - sum(spans[1:]))
        left = line.center().x() - sum(spans) / 2
        for text, span in zip(shown, spans, strict=True):
            pill = QRectF(left + 0.1 * pad, line.top(), span - 0.2 * pad, line.height())
            paint_box(painter, pill, colour(ground), colour("dim"), pill.height() / 2)
            _write(painter, pill, text, letters, "dim")
            left += span


def paint_arrow(painter: QPainter, line: QLineF, ink: Ink, stroke: float, *, dashed: bool = False) -> None:
    if line.length() < 1:
        return
    along = (line.p2() - line.p1()) / line.length()
    across, head = QPointF(-along.y(), along.x()), min(3 + stroke * 3.4, line.length() * 0.7)
    neck = line.p2() - along * head
    painter.setPen(
        QPen(
            colour(ink),
            stroke,
            Qt.PenStyle.DotLine if dashed else Qt.PenStyle.SolidLine,
            Qt.PenCapStyle.FlatCap,
        )
    )
    painter.drawLine(line.p1(), neck)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour(ink))
    painter.drawPolygon(QPolygonF([line.p2(), neck + across * head * 0.45, neck - across * head * 0.45]))


def arrow_line(source: Figurine, target: Figurine, *, answered: bool) -> QLineF:
    """From token to token, clear of their labels. Two fighters who strike each other get a lane each."""
    gap = target.centre - source.centre
    length = hypot(gap.x(), gap.y()) or 1
    along = gap / length
    lane = QPointF(along.y(), -along.x()) * (source.sizes.token * 0.14 * answered)
    start, end = _clearance(source, along, lane), _clearance(target, -along, lane)
    if start + end > length - source.sizes.token * 0.3:
        start = end = min(source.sizes.token * 0.56, length / 2)
    return QLineF(source.centre + lane + along * start, target.centre + lane - along * end)


def _clearance(figurine: Figurine, along: QPointF, lane: QPointF) -> float:
    """How far from the token's centre a line is past both the token and its label."""
    reach = figurine.sizes.token * 0.62
    if along.y() > 0:
        label, start = figurine.label, figurine.centre + lane
        down = (label.bottom() - start.y()) / along.y()
        side = label.right() if along.x() > 0 else label.left()
        leaves = min(down, (side - start.x()) / along.x()) if along.x() else down
        if start.y() + along.y() * leaves > label.top() + figurine.sizes.name * 0.2:
            return max(reach, leaves + figurine.sizes.stroke)
    return reach


def _write(painter: QPainter, area: QRectF, text: str, letters: QFont, ink: Ink, ground: Ink = "") -> None:
    """Centred, on a patch of the `ground` so that it reads over an arrow."""
    metrics = QFontMetricsF(letters)
    text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, area.width() + 1)
    if ground:
        spare, edge = (area.width() - metrics.horizontalAdvance(text)) / 2, area.height() * 0.15
        painter.fillRect(area.adjusted(spare, edge, -spare, -edge), colour(ground, 0.85))
    painter.setFont(letters)
    painter.setPen(colour(ink))
    painter.drawText(area, CENTRE | Qt.TextFlag.TextSingleLine | Qt.TextFlag.TextDontClip, text)
