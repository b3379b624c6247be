"""From a game's panels and blocks to strips of a given width."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from desktop_app.core.base.scores import Origin
from desktop_app.core.base.text import Label, Phrase, capitalised, labelled, tr
from desktop_app.core.forms.blocks import Block, Boxes, Grid, Lines, Panel, Paragraph, Pips, Tiles, Track
from desktop_app.printing.layout import style
from desktop_app.printing.layout.gauges import box_strips, pip_strips, tile_strips, track_strips
from desktop_app.printing.layout.grids import grid_strips
from desktop_app.printing.layout.marks import Box, Rule
from desktop_app.printing.layout.strips import Strip, pencil_line, spaced, stack, text_strips, together
from desktop_app.printing.layout.typeset import Spans, marked, plain, rich, wrap

PANEL_GAP = 8.0
_UNBROKEN = 70.0  # a panel this short is kept whole


def panel_strips(panel: Panel, width: float, *, compact: bool = False) -> list[Strip]:
    body = blocks_strips(panel.blocks, width, compact=compact, in_rules=panel.in_rules)
    return titled(panel.title, body, width, compact=compact)


def blocks_strips(
    blocks: Iterable[Block], width: float, *, compact: bool = False, in_rules: bool = False
) -> list[Strip]:
    strips: list[Strip] = []
    for before, block in pairwise((Lines(0), *blocks)):
        if strips and _clings(before, block):
            strips[-1] = strips[-1]._replace(keep=True)
        gap = 0 if isinstance(block, Lines) else 2 if compact or isinstance(block, Paragraph) else 3.5
        strips += spaced(gap, _block_strips(block, width, compact, in_rules))
    return strips


def _clings(before: Block, block: Block) -> bool:
    """Text stays with what it introduces, and a footnote with its table. Ruled lines never start a page."""
    if isinstance(block, Paragraph):
        return block.aside and isinstance(before, Grid)
    return block.amount > 0 if isinstance(block, Lines) else isinstance(before, Paragraph)


def titled(title: Label, body: Sequence[Strip], width: float, *, compact: bool = False) -> list[Strip]:
    """Put strips under a title, which is repeated wherever they go on to another column."""
    if not body:
        return []
    strips = list(body)
    if title := _title_text(title):
        look = style.SMALL_TITLE if compact else style.TITLE
        again = _title(tr("{title} (continued)", title=title), look, width)
        strips = [strip._replace(repeat=(again, *strip.repeat)) for strip in spaced(0, strips)]
        strips.insert(0, _title(title, look, width))
    if sum(strip.height for strip in strips) < _UNBROKEN:
        strips = together(strips)
    return [strips[0]._replace(gap=3 if compact else PANEL_GAP, opens=True), *strips[1:]]


@lru_cache(maxsize=256)
def _title(title: str, look: style.Style, width: float) -> Strip:
    """Return the words, then a rule to the end of the line."""
    spans = plain(title, look)
    words = stack(text_strips(spans, width))
    left, y = wrap(spans, width)[-1].width + 5, words.height - look.leading + look.baseline - look.size * 0.25
    if left < width - 10:
        rule = Rule(left, y, width - left - 2, 0, style.ACCENT, 0.6)
        stud = Box(width - 2.6, y - 1.3, 2.6, 2.6, fill=style.ACCENT, radius=2)
        words = words._replace(marks=(*words.marks, rule, stud))
    return words._replace(height=words.height + 1.5, keep=True)


def _block_strips(block: Block, width: float, compact: bool, in_rules: bool) -> list[Strip]:
    if isinstance(block, Paragraph | Grid) and not block.origin.is_marked(in_rules):
        block = block._replace(origin=Origin.SOURCE)
    match block:
        case Paragraph():
            return text_strips(_paragraph(block), width)
        case Grid():
            strips = grid_strips(block, width)
            return strips if compact else _with_origin(strips, block.origin, width)
        case Tiles():
            return tile_strips(block, width, compact=compact)
        case Pips():
            return pip_strips(block, width)
        case Track():
            return track_strips(block, width)
        case Boxes():
            return box_strips(block, width)
        case Lines():
            return together([pencil_line(width, block.blanks)] * block.amount)


def _paragraph(paragraph: Paragraph) -> Spans:
    look = style.ASIDE if paragraph.aside else style.BODY
    spans = rich(marked(paragraph.text, paragraph.origin), look)
    if not (title := _title_text(paragraph.title)):
        return spans
    text = str(paragraph.text)
    if text and title[-1] not in ".:!?…]":
        title = str(labelled(title, "")) if text[0].islower() else f"{title}."
    return plain(f"{title.rstrip(' ')} ", style.strong(look)) + spans


def _title_text(label: Label) -> str:
    """Our own words only: a user's text prints as typed."""
    return capitalised(label) if isinstance(label, Phrase) else str(label)


def _with_origin(strips: list[Strip], origin: Origin, width: float) -> list[Strip]:
    if origin == Origin.SOURCE or not strips:
        return strips
    mark = wrap(rich(origin, style.ORIGIN))[0]
    note = Strip(style.ORIGIN.leading, (mark.at(width - mark.width),))
    return [*strips[:-1], strips[-1]._replace(keep=True), note]
