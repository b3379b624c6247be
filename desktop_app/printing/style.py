"""Inks and type. Print is always dark on white, and nothing is told by colour alone."""

from functools import cache
from typing import NamedTuple

from PySide6.QtGui import QFont

from desktop_app.core.base.scores import Tone
from desktop_app.look.fonts import SANS, SERIF, load_fonts
from desktop_app.look.palette import LIGHT
from desktop_app.printing.marks import DOTS

INK = LIGHT.text
ACCENT = "#74490a"  # darker than on screen, to hold its own in greyscale
DIM = "#59544b"
FAINT = "#8f897d"
HAIRLINE = "#b9b2a3"
WATERMARK = "#e4dfd3"
WASH = "#f4f1ea"

PENCIL_HEIGHT = 14.5


class Style(NamedTuple):
    size: float
    colour: str = INK
    bold: bool = False
    italic: bool = False
    family: str = SANS

    @property
    def leading(self) -> float:
        return self.size * 1.22

    @property
    def baseline(self) -> float:
        return self.size * 0.94


BODY = Style(8.5)
ASIDE = Style(7.5, DIM)
ORIGIN = Style(7, DIM, italic=True)
TABLE_HEADING = Style(7.5, DIM, bold=True)
BOX_NUMBER = Style(5.5, FAINT)
FIGURE = Style(17, bold=True)
SMALL_FIGURE = Style(12, bold=True)
NAME = Style(25, bold=True, family=SERIF)
CARD_NAME = Style(13, bold=True, family=SERIF)
TITLE = Style(10.5, ACCENT, bold=True, family=SERIF)
SMALL_TITLE = TITLE._replace(size=9)
SUBTITLE = Style(9.5, DIM, italic=True)
FOOT = Style(7, DIM)


@cache
def strong(style: Style) -> Style:
    return style._replace(bold=True)


@cache
def toned(style: Style, tone: Tone) -> Style:
    return style if tone == Tone.PLAIN else style._replace(colour=LIGHT.tone(tone))


@cache
def font(style: Style) -> QFont:
    load_fonts()
    result = QFont(style.family)
    result.setPixelSize(round(style.size * DOTS))
    result.setBold(style.bold)
    result.setItalic(style.italic)
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # A PDF can't tell which letters a ligature stands for, so a search would miss the word.
    for feature in ("liga", "clig", "calt"):
        result.setFeature(QFont.Tag(feature), 0)
    return result
