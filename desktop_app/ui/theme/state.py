"""The theme in force. Widgets read it as they paint, so that a change needs only a repaint."""

from functools import cache
from typing import Literal, TypeAlias

from PySide6.QtCore import QObject, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QIcon, QIconEngine, QPainter, QPixmap

from desktop_app.look.fonts import SANS, SERIF, load_fonts
from desktop_app.look.icons import icon_svg, paint_icon
from desktop_app.look.palette import LIGHT, Palette

Ink: TypeAlias = str  # a colour's name in the palette, or a Tone
Role: TypeAlias = Literal["body", "strong", "small", "label", "heading", "title", "name", "display", "figure"]

# Family, size in pixels at 100%, and whether it is bold.
TYPE_SCALE: dict[Role, tuple[str, int, bool]] = {
    "body": (SANS, 14, False),
    "strong": (SANS, 15, True),
    "small": (SANS, 12, False),
    "label": (SANS, 12, True),
    "heading": (SERIF, 12, True),
    "title": (SERIF, 21, True),
    "name": (SERIF, 26, True),
    "display": (SERIF, 40, True),
    "figure": (SANS, 21, True),
}


class Theme(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.palette = LIGHT
        self.scale = 1.0


@cache
def theme() -> Theme:
    return Theme()


def colours() -> Palette:
    return theme().palette


def colour(ink: Ink, opacity: float = 1.0) -> QColor:
    result = QColor(colours().named(ink))
    result.setAlphaF(opacity)
    return result


def px(length: float) -> int:
    """A length that grows with the text size."""
    return round(length * theme().scale)


def font(role: Role = "body") -> QFont:
    return QFont(_font(role, theme().scale))


def metrics(role: Role = "body") -> QFontMetrics:
    return QFontMetrics(_font(role, theme().scale))


@cache
def _font(role: Role, scale: float) -> QFont:
    load_fonts()
    family, size, bold = TYPE_SCALE[role]
    result = QFont(family)
    result.setPixelSize(round(size * scale))
    result.setBold(bold)
    # Full hinting spaces these typefaces unevenly at small sizes.
    result.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    if role == "heading":
        result.setCapitalization(QFont.Capitalization.AllUppercase)
        result.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 0.8 * scale)
    return result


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
    """Icons for buttons and menus, which take the theme's colours each time that they are drawn."""
    icon_svg(name, colour(ink))  # a wrong name fails here, rather than in the middle of painting
    return QIcon(_Engine(name, ink))
