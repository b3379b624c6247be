"""Lucide's icons, drawn as vectors in any colour."""

from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from threading import get_ident
from zipfile import ZipFile

from PySide6.QtCore import QByteArray, QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtSvg import QSvgRenderer

from desktop_app.core.base.scores import Tone

# A plain figure has no icon.
TONE_ICONS = {Tone.INIT: "zap", Tone.ATT: "sword", Tone.DEF: "shield", Tone.ALERT: "triangle-alert"}


@cache
def _archive() -> ZipFile:
    return ZipFile(BytesIO(files("lucide").joinpath("lucide.zip").read_bytes()))


def icon_svg(name: str, colour: QColor | str) -> bytes:
    return _archive().read(f"{name}.svg").replace(b"currentColor", QColor(colour).name().encode())


@lru_cache(maxsize=512)
def _renderer(name: str, colour: str, _thread: int) -> QSvgRenderer:
    """One for each thread, since a PDF is painted while the windows are."""
    return QSvgRenderer(QByteArray(icon_svg(name, colour)))


def paint_icon(painter: QPainter, area: QRectF, name: str, colour: QColor | str) -> None:
    """Draw an icon in the largest square at the centre of the area."""
    side = min(area.width(), area.height())
    square = QRectF(0, 0, side, side)
    square.moveCenter(area.center())
    _renderer(name, QColor(colour).name(), get_ident()).render(painter, square)
