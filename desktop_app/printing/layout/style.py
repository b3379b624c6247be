"""Inks and type. Print is always dark on white, and nothing is told by colour alone."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from PySide6.QtGui import QFont

from desktop_app.core.base.scores import Tone
from desktop_app.core.base.text import Label
from desktop_app.core.forms.blocks import Block, Boxes, Grid, Panel
from desktop_app.core.game import Game
from desktop_app.look.fonts import SANS, SERIF, load_fonts
from desktop_app.look.palette import LIGHT
from desktop_app.printing.layout.marks import DOTS
from desktop_app.systems import load_game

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


class Tinted(str):
    tone = Tone.PLAIN


def tone_of(label: Label) -> Tone:
    return label.tone if isinstance(label, Tinted) else Tone.PLAIN


@cache
def _tones(system: str) -> dict[Label, Tone]:
    game = load_game(system)
    totals = game.sheets.totals(game.sheets.blank("?", game.rules()), game.rules())
    scores = {label: Tone(score) for score, label in game.combat.scores.items() if score in list(Tone)}
    return scores | {figure.label: figure.tone for figure in totals}


def tinted(game: Game, panels: Iterable[Panel]) -> list[Panel]:
    """Give a score its colour and icon even in a heading with no figure under it, as on a blank sheet."""

    tones = _tones(game.id)

    def tint(label: Label) -> Label:
        if label not in tones:
            return label
        text = Tinted(label)
        text.tone = tones[label]
        return text

    def tint_block(block: Block) -> Block:
        # A lone match, such as "Bonus", is more likely a homonym than a score.
        if isinstance(block, Grid) and sum(label in tones for label in block.headings) > 1:
            return block._replace(headings=tuple(map(tint, block.headings)))
        return block._replace(labels=tuple(map(tint, block.labels))) if isinstance(block, Boxes) else block

    return [panel._replace(blocks=tuple(map(tint_block, panel.blocks))) for panel in panels]
