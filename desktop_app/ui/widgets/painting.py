"""Painting and measuring helpers for self-painted widgets and delegates."""

from functools import lru_cache

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from desktop_app.core.base.scores import Figure, Tone
from desktop_app.look.icons import TONE_ICONS, paint_icon
from desktop_app.ui.theme import Ink, Role, colour, font, metrics, px, theme

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter


def text_width(text: str, role: Role = "body") -> int:
    return _text_width(text, role, theme().scale)


@lru_cache(maxsize=4096)
def _text_width(text: str, role: Role, _scale: float) -> int:
    # One more, or text whose true width has a fraction is elided in its own size hint.
    return metrics(role).horizontalAdvance(text) + 1 if text else 0


def paint_text(
    painter: QPainter,
    area: QRect | QRectF,
    text: str,
    role: Role = "body",
    ink: Ink = "text",
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """One line of plain text, elided to fit."""
    painter.setFont(font(role))
    painter.setPen(colour(ink))
    if text_width(text, role) > area.width():
        text = metrics(role).elidedText(text, Qt.TextElideMode.ElideRight, int(area.width()))
    painter.drawText(area, align | Qt.TextFlag.TextSingleLine, text)


def wrapped_size(text: str, width: int, role: Role = "body") -> QSize:
    return metrics(role).boundingRect(QRect(0, 0, width, 0), Qt.TextFlag.TextWordWrap, text).size()


def paint_wrapped(
    painter: QPainter,
    area: QRect,
    text: str,
    ink: Ink = "text",
    align: Qt.AlignmentFlag = LEFT,
    role: Role = "body",
) -> None:
    """Plain text on several lines if the area is tall enough for them all, and else on one."""
    has_lines = area.height() >= 2 * metrics(role).height()
    if has_lines and (size := wrapped_size(text, area.width(), role)).boundedTo(area.size()) == size:
        painter.setFont(font(role))
        painter.setPen(colour(ink))
        painter.drawText(area, align | Qt.TextFlag.TextWordWrap, text)
    else:
        paint_text(painter, area, text, role, ink, align)


def paint_box(
    painter: QPainter,
    area: QRect | QRectF,
    fill: QColor | None,
    border: QColor | None = None,
    radius: float = 6,
    width: float = 1,
) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen if border is None else QPen(border, width))
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else fill)
    inset = 0 if border is None else width / 2
    painter.drawRoundedRect(QRectF(area).adjusted(inset, inset, -inset, -inset), radius, radius)


def badge_width(text: str) -> int:
    return text_width(text, "small") + px(14)


def paint_badge(painter: QPainter, area: QRect, text: str, ink: Ink = "dim") -> None:
    """A pill as wide as the area, centred in its height."""
    pill = QRectF(area.left(), area.top() + (area.height() - px(17)) // 2, area.width(), px(17))
    paint_box(painter, pill, None, colour(ink), pill.height() / 2 - 0.5)
    paint_text(painter, pill.adjusted(px(4), -1, -px(4), 0), text, "small", ink, CENTRE)


def caption_width(figure: Figure) -> int:
    return text_width(str(figure.label), "label") + (px(15) if figure.tone in TONE_ICONS else 0)


def paint_caption(painter: QPainter, area: QRectF, figure: Figure) -> None:
    """A figure's label, centred, after its tone's icon: a tone never differs by colour alone."""
    if figure.tone == Tone.PLAIN:
        paint_text(painter, area, str(figure.label), "small", "dim", CENTRE)
        return
    line = area.adjusted(max(0, (area.width() - caption_width(figure)) // 2), 0, 0, 0)
    icon_area = QRectF(line.left(), line.top(), px(12), line.height())
    paint_icon(painter, icon_area, TONE_ICONS[figure.tone], colour(figure.tone))
    paint_text(painter, line.adjusted(px(15), 0, 0, 0), str(figure.label), "label", figure.tone)
