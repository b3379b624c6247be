"""A document's pages: the paper, the heading of each page, and its foot."""

import datetime
import os
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QLocale
from PySide6.QtGui import QPageSize

from desktop_app.core.base.text import Label, tr
from desktop_app.core.game import Game
from desktop_app.core.sheets.character import Character
from desktop_app.printing.layout import style
from desktop_app.printing.layout.flow import Flow
from desktop_app.printing.layout.marks import Box, FieldArea, Group, Mark, Rule
from desktop_app.printing.layout.strips import Strip, stack, text_strips
from desktop_app.printing.layout.typeset import natural_width, one_line, plain
from desktop_app.translation import long_date

MARGIN = 30.0  # clear of what any desk printer can't reach
FOOT = 14.0
_BELOW_HEADING = 7.0


class PaperSize(NamedTuple):
    id: QPageSize.PageSizeId
    width: float
    height: float

    @property
    def text_width(self) -> float:
        return self.width - 2 * MARGIN

    @property
    def text_height(self) -> float:
        return self.height - 2 * MARGIN - FOOT


PAPERS = {
    "a4": PaperSize(QPageSize.PageSizeId.A4, 595, 842),
    "letter": PaperSize(QPageSize.PageSizeId.Letter, 612, 792),
}
_LETTER_COUNTRIES = ("US", "CA", "MX", "PR", "PH", "CL", "CO", "VE", "CR", "GT", "PA", "SV", "NI", "BZ")


def local_paper() -> str:
    """Return the paper of the user's country, which `LC_PAPER` overrides where it exists."""
    name = os.environ.get("LC_ALL") or os.environ.get("LC_PAPER")
    locale = QLocale(name) if name else QLocale.system()
    return "letter" if QLocale.territoryToCode(locale.territory()) in _LETTER_COUNTRIES else "a4"


class FormField(NamedTuple):
    path: str
    label: str
    area: FieldArea
    options: tuple[str, ...]  # of its list, if it has one
    is_figure: bool
    is_long: bool  # a text of several lines


class Page(NamedTuple):
    paper: PaperSize
    content: Group
    # These three only count in a PDF that is saved.
    carries: Callable[[], Character] | None = None  # on a sheet's first page, the character to attach
    form_of: str = ""  # on a blank sheet's first page, its game
    fields: tuple[FormField, ...] = ()


def heading(title: Label, subtitle: Label, width: float) -> Strip:
    """Return a large title, which gets smaller before it takes a second line."""
    sizes = (style.NAME, style.NAME._replace(size=18), style.NAME._replace(size=14))
    look = next((look for look in sizes if natural_width(plain(title, look)) <= width), sizes[-1])
    lines = text_strips(plain(title, look), width) + text_strips(plain(subtitle, style.SUBTITLE), width)
    return stack(lines)


def underlined(strip: Strip, width: float) -> Strip:
    """Add the double rule that closes the heading of a first page."""
    y = strip.height + 5
    rules = Box(0, y, width, 1.6, fill=style.ACCENT), Rule(0, y + 3.2, width, 0, style.ACCENT)
    return Strip(y + 3.5, (*strip.marks, *rules))


def document(
    game: Game | None,
    paper: PaperSize,
    name: Label,
    first_heading: Strip,
    pour: Callable[[Flow], None],
    *,
    scales: Sequence[float] = (),
    most: int = 1,
    dated: bool = True,
) -> list[Page]:
    """Return pages that each bear the name, at the first of the `scales` that takes `most` or fewer."""
    words = stack(text_strips(plain(name, style.TITLE._replace(colour=style.INK)), paper.text_width))
    rule = Rule(0, words.height + 2, paper.text_width, 0, style.ACCENT, 0.9)
    headings = first_heading, Strip(words.height + 2, (*words.marks, rule))
    first_top, later_top = (strip.height + _BELOW_HEADING for strip in headings)

    def poured(scale: float) -> list[Group]:
        flow = Flow(paper.text_width, paper.text_height - first_top, paper.text_height - later_top, scale)
        pour(flow)
        return flow.bodies()

    for scale in scales:
        if len(bodies := poured(scale)) <= most or len(bodies) > most + 1:
            break
    if not scales or len(bodies) > most:
        bodies = poured(1)
    pages = []
    for index, body in enumerate(bodies):
        marks = (*headings[index > 0].marks, body._replace(y=later_top if index else first_top))
        numbered = tr("Page {number} of {total}", number=index + 1, total=len(bodies))
        pages.append(page(game, paper, marks, numbered, dated=dated))
    return pages


def page(
    game: Game | None, paper: PaperSize, marks: Sequence[Mark], numbered: str, *, dated: bool = True
) -> Page:
    width, y = paper.text_width, paper.text_height + 9
    folio = one_line(numbered, style.FOOT)
    foot = [one_line(f"Passe d’armes · {game.title}" if game else "Passe d’armes", style.FOOT).at(0, y)]
    if dated:
        foot.append(one_line(long_date(datetime.date.today()), style.FOOT).centred(width / 2, y))
    foot.append(folio.at(width - folio.width, y))
    return Page(paper, Group(MARGIN, MARGIN, (*marks, *foot)))
