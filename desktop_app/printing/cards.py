"""Foe cards, six to a page, between cut marks."""

from collections.abc import Iterator, Sequence
from itertools import islice

from desktop_app.core.base.text import phrase, tr
from desktop_app.core.forms.blocks import Panel
from desktop_app.core.game import Game
from desktop_app.core.sheets.character import Character, HouseRules
from desktop_app.core.sheets.effect_panels import effect_panels
from desktop_app.printing.conduct import usual_conduct
from desktop_app.printing.layout import style
from desktop_app.printing.layout.grids import tables_fit
from desktop_app.printing.layout.marks import Box, Group, Mark, Rule
from desktop_app.printing.layout.pages import Page, PaperSize, page
from desktop_app.printing.layout.panels import panel_strips
from desktop_app.printing.layout.strips import Galley, Strip, pencil_line, stack, text_strips
from desktop_app.printing.layout.style import tinted
from desktop_app.printing.layout.typeset import natural_width, plain
from desktop_app.printing.sheets import portrait, prose

ACROSS, DOWN = 2, 3
_BLEED = 5.0  # from the cut to the card's frame
_PAD = 7.0
_PORTRAIT = 26.0
_SCALES = (1.12, 1.0, 0.92, 0.84, 0.76)
_MARK_GAP, _MARK_LENGTH = 2.0, 7.0


def foe_cards(
    game: Game,
    sheets: Sequence[Character],
    rules: HouseRules,
    paper: PaperSize,
    *,
    gm_notes: bool = False,
) -> Iterator[Page]:
    width, height = paper.text_width / ACROSS, (paper.text_height - 4) / DOWN
    cards = (
        card for sheet in sheets for card in _cards(game, sheet, rules, width, height, gm_notes=gm_notes)
    )
    for number, batch in enumerate(iter(lambda: list(islice(cards, ACROSS * DOWN)), []), 1):
        marks: list[Mark] = [
            Group(index % ACROSS * width, index // ACROSS * height, card) for index, card in enumerate(batch)
        ]
        marks += _cut_marks(width, height, -(-len(batch) // ACROSS))
        yield page(game, paper, marks, tr("Page {number}", number=number))


def _cards(
    game: Game,
    sheet: Character,
    rules: HouseRules,
    width: float,
    height: float,
    *,
    gm_notes: bool,
) -> Iterator[tuple[Mark, ...]]:
    """Return one card, in smaller print if need be; failing that, as many as it takes."""
    edge = _BLEED + _PAD
    inner = width - 2 * edge
    panels = (
        *tinted(game, game.paper.card(sheet, rules)),
        Panel("", (usual_conduct(game, sheet, rules),)),
        *effect_panels(sheet),
        Panel(phrase("Items"), prose(sheet.items)),
    )
    if gm_notes:
        panels += (Panel(phrase("GM's notes"), prose(sheet.gm_notes)),)
    top = _name_band(sheet.name, sheet.face, inner)
    room = height - edge - _BLEED - top.height - 9

    def galley_at(scale: float) -> Galley:
        return Galley(
            [strip for panel in panels for strip in panel_strips(panel, inner / scale, compact=True)]
        )

    roomy = [scale for scale in _SCALES if all(tables_fit(panel, inner / scale) for panel in panels)]
    for scale in (*(roomy or _SCALES), 1.0):
        galley = galley_at(scale)
        if galley.height(0, len(galley)) * scale <= room:
            break
    start = 0
    while True:
        end = galley.cut(start, room / scale, must=True)
        column = galley.column(start, end)
        line = pencil_line(inner / scale)
        column += [line] * int((room / scale - stack(column).height - 2) // line.height)
        outline = width - 2 * _BLEED
        yield (
            Box(_BLEED, _BLEED, outline, top.height + 1, fill=style.WASH, radius=5),
            Box(_BLEED, _BLEED + top.height - 5, outline, 6, fill=style.WASH),
            Rule(_BLEED, _BLEED + top.height + 1, outline, 0, style.ACCENT, 0.6),
            Box(_BLEED, _BLEED, outline, height - 2 * _BLEED, style.ACCENT, radius=5, weight=1.1),
            Group(edge, _BLEED + 1, top.marks),
            Group(edge, _BLEED + top.height + 6, stack(column).marks, scale),
        )
        if (start := end) >= len(galley):
            return
        top = _name_band(tr("{title} (continued)", title=sheet.name), "", inner)
        room = height - edge - _BLEED - top.height - 9


def _name_band(name: str, picture: str, width: float) -> Strip:
    room = width - (_PORTRAIT + 5 if picture else 0)
    look = style.CARD_NAME
    if natural_width(plain(name, look)) > room:
        look = look._replace(size=9)
    words = stack(text_strips(plain(name, look), room))
    height = max(words.height, _PORTRAIT if picture else 0) + 5
    marks: list[Mark] = [Group(0, (height - words.height) / 2, words.marks)]
    if picture:
        marks.append(Group(width - _PORTRAIT, 2, portrait(picture, _PORTRAIT)))
    return Strip(height, tuple(marks))


def _cut_marks(width: float, height: float, rows: int) -> Iterator[Mark]:
    before = -_MARK_GAP - _MARK_LENGTH
    for column in range(ACROSS + 1):
        for y in (before, rows * height + _MARK_GAP):
            yield Rule(column * width, y, 0, _MARK_LENGTH, style.INK)
    for row in range(rows + 1):
        for x in (before, ACROSS * width + _MARK_GAP):
            yield Rule(x, row * height, _MARK_LENGTH, 0, style.INK)
