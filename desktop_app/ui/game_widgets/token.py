"""A fighter's token: its portrait, its emblem, or its initial in its side's colour."""

import re
from collections.abc import Collection
from functools import lru_cache
from itertools import cycle
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.play.melee import Member
from desktop_app.core.sheets.character import Character
from desktop_app.core.sheets.emblems import emblem_of
from desktop_app.look.icons import paint_icon
from desktop_app.look.pictures import face, picture
from desktop_app.ui.theme import Ink, colour, font, px
from desktop_app.ui.widgets.labels import TextLabel
from desktop_app.ui.widgets.painting import CENTRE
from desktop_app.ui.widgets.panes import column, row

_OTHER_SIDES = ("attack", "good", "initiative", "alert")
_ARTICLE = re.compile(r"(?:(?:the|le|la|les) |l['’])(?=\w)", re.IGNORECASE)


class Token(NamedTuple):
    name: str
    face: str  # a sheet's, or empty
    ink: Ink
    faded: bool = False


def side_inks(fighters: Collection[Fighter | Member]) -> dict[str, Ink]:
    """Blue for the first hero's side, and another colour for each of the others."""
    party = [one.side for one in fighters if one.hero][:1]
    others = dict.fromkeys(one.side for one in fighters if one.side not in party)
    return dict.fromkeys(party, "defence") | dict(zip(others, cycle(_OTHER_SIDES)))


def side_ink(fight: Fight, side: str) -> Ink:
    return side_inks(fight.everyone())[side]


def token_of(fight: Fight, fighter: Fighter) -> Token:
    return Token(fighter.name, fighter.sheet.face, side_ink(fight, fighter.side), not fighter.present)


def hero_token(sheet: Character) -> Token:
    """Outside a fight, where there is no side to tell, the ring takes the emblem's colour."""
    emblem = emblem_of(sheet.emblem)
    return Token(sheet.name, sheet.face, emblem.ink if emblem else "defence", sheet.dead)


def initials(name: str) -> str:
    """V for The Viper, and B2 for Bandit 2."""
    if article := _ARTICLE.match(name):
        name = name[article.end() :]
    return next((letter.upper() for letter in name if letter.isalnum()), name[:1]) + _number(name)


def paint_token(painter: QPainter, area: QRect | QRectF, token: Token) -> None:
    """In a square area. A face shows the fighter's number, since several may share it."""
    ring = max(1.5, area.width() / 20)
    disc = QRectF(area).adjusted(ring / 2, ring / 2, -ring / 2, -ring / 2)
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    painter.setOpacity(painter.opacity() * (0.5 if token.faded else 1))
    dots = round(disc.width() * painter.device().devicePixelRatioF())
    emblem = emblem_of(token.face)
    face = _face(token.face, dots) if token.face and not emblem else QImage()
    if emblem:
        _paint_disc(painter, disc, "", token.ink, ring)
        margin = disc.width() * 0.21
        paint_icon(painter, disc.adjusted(margin, margin, -margin, -margin), emblem.icon, colour(emblem.ink))
    elif face.isNull():
        _paint_disc(painter, disc, initials(token.name), token.ink, ring)
    else:
        outline = QPainterPath()
        outline.addEllipse(disc)
        painter.save()
        painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
        painter.drawImage(disc, face)
        painter.restore()
        painter.setPen(QPen(colour(token.ink), ring))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(disc)
    if (emblem or not face.isNull()) and (number := _number(token.name)):
        half = disc.width() / 2
        _paint_disc(painter, disc.adjusted(half, half, 0, 0), number, token.ink, 1, share=0.7)
    painter.restore()


class TokenView(QWidget):
    def __init__(self, size: int) -> None:
        super().__init__()
        self._size, self.token = size, Token("", "", "dim")
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def show_token(self, token: Token) -> None:
        if token != self.token:
            self.token = token
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(self._size), px(self._size))

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_token(painter, self.rect(), self.token)


def _number(name: str) -> str:
    found = re.search(r" (\d{1,3})$", name)
    return found[1] if found else ""


def _paint_disc(
    painter: QPainter, disc: QRectF, text: str, ink: Ink, ring: float, share: float = 0.48
) -> None:
    painter.setPen(QPen(colour(ink), ring))
    painter.setBrush(colour("well"))
    painter.drawEllipse(disc)
    letters = font("title")
    letters.setPixelSize(max(1, round(disc.width() * share * min(1, 1.15 - 0.14 * len(text)))))
    painter.setFont(letters)
    painter.drawText(disc, CENTRE, text)


@lru_cache(maxsize=128)
def _face(portrait: str, dots: int) -> QImage:
    return face(picture(portrait), dots)


class HeroHeading(QWidget):
    """A hero's token, its name, who plays it and what it is."""

    def __init__(self, *, small: bool = False) -> None:
        super().__init__()
        self._token = TokenView(32 if small else 46)
        self.name = TextLabel("", "strong" if small else "title")
        self._about = TextLabel("", "small" if small else "body", "dim")
        words = column(None, self.name, self._about, None, spacing=0)
        line = row(self._token, words, spacing=8 if small else 10)
        line.setStretch(1, 1)
        self.setLayout(line)

    def show_sheet(self, sheet: Character) -> None:
        about = " · ".join(filter(None, (sheet.player, sheet.concept)))
        self._token.show_token(hero_token(sheet))
        self.name.setText(sheet.name)
        self._about.setText(about)
        self._about.setVisible(bool(about))
