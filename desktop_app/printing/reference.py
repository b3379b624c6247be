"""A GM's reference: a game's rules, the campaign's house rules, and its catalogue."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from desktop_app.core.base.scores import ORIGIN_MEANINGS, ORIGIN_NAMES, Origin
from desktop_app.core.base.text import Label, phrase, tr
from desktop_app.core.catalogue.items import Item
from desktop_app.core.forms.blocks import Block, Grid, Panel, Paragraph
from desktop_app.core.forms.field_text import cell_of, value_text
from desktop_app.core.forms.fields import Field, Rows, Section
from desktop_app.core.game import Game
from desktop_app.core.sheets.character import HouseRules
from desktop_app.printing.catalogue import catalogue_panel
from desktop_app.printing.layout import style
from desktop_app.printing.layout.flow import Flow
from desktop_app.printing.layout.grids import tables_fit
from desktop_app.printing.layout.marks import Box, Group
from desktop_app.printing.layout.pages import Page, PaperSize, document, heading, underlined
from desktop_app.printing.layout.strips import Strip, stack, text_strips
from desktop_app.printing.layout.style import tinted
from desktop_app.printing.layout.typeset import followed, marked, plain

_BRIEF = 200  # letters


def gm_reference(game: Game, rules: HouseRules, library: Sequence[Item], paper: PaperSize) -> list[Page]:
    """The pages of a GM's reference. `library` has the items to list, of every kind."""
    chapters: dict[str, list[Panel]] = {}
    topics = game.reference(rules)
    for topic in topics:
        chapters.setdefault(str(topic.chapter), []).append(Panel(topic.title, topic.blocks))
    shown = {_outline(block) for topic in topics for block in topic.blocks if isinstance(block, Grid)}
    chapters.setdefault(tr("Catalogue"), []).extend(
        catalogue_panel(game, kind, [item for item in library if isinstance(item, kind.model)], origins=True)
        for kind in game.library_kinds
    )
    chapters.setdefault(tr("House rules"), []).extend(_house_rules(game, rules, shown))

    def pour(flow: Flow) -> None:
        for title, panels in chapters.items():
            filled = [
                panel._replace(wide=panel.wide or not tables_fit(panel, flow.column_width))
                for panel in panels
                if panel.blocks
            ]
            if filled:
                marking = (panel._replace(in_rules=True) for panel in _run_in(filled))
                ordered = sorted(marking, key=lambda panel: panel.wide)
                flow.chapter(_chapter(title, flow.width), tinted(game, ordered))

    subtitle = " · ".join((tr("GM’s reference"), str(game.credit)))
    top = underlined(heading(game.title, subtitle, paper.text_width), paper.text_width)
    return document(game, paper, f"{game.title} · " + tr("GM’s reference"), top, pour)


def _run_in(panels: Sequence[Panel]) -> list[Panel]:
    """Many topics of a line or two read better as one list than each under its own heading."""
    merged: list[Panel] = []
    for brief, run in ((brief, list(run)) for brief, run in groupby(panels, _is_brief)):
        title = "" if len(run) == len(panels) else phrase("In brief")
        merged += [Panel(title, tuple(map(_as_entry, run)))] if brief and len(run) > 5 else run
    return merged


def _is_brief(panel: Panel) -> bool:
    texts = [str(block.text) for block in panel.blocks if isinstance(block, Paragraph) and not block.title]
    return 0 < len(texts) == len(panel.blocks) and sum(map(len, texts)) < _BRIEF


def _as_entry(panel: Panel) -> Paragraph:
    text: Label = ""
    for block in panel.blocks:
        if isinstance(block, Paragraph):
            sentence = marked(block.text, block.origin)
            text = followed(text, sentence) if text else sentence
    return Paragraph(text, panel.title)


def _chapter(title: Label, width: float) -> Strip:
    words = stack(text_strips(plain(title, style.CARD_NAME), width - 16))
    height = words.height + 4
    band = Box(0, 0, width, height, fill=style.WASH), Box(0, 0, 3, height, fill=style.ACCENT)
    return Strip(height, (*band, Group(9, 2, words.marks)))


def _outline(grid: Grid) -> tuple[str, ...]:
    """Return a key by which to recognise a table."""
    return tuple(str(cell) for cell in (*grid.headings, *(row[0] for row in grid.rows)))


def _house_rules(game: Game, rules: HouseRules, shown: set[tuple[str, ...]]) -> Iterator[Panel]:
    """Leave out the tables that the rules have already `shown`."""
    if rules.budget:
        yield Panel(phrase("New characters"), (Paragraph(phrase("%n point(s) to spend", "", rules.budget)),))
    for section in game.rules_form(rules):
        blocks = [
            block
            for block in _section_blocks(section)
            if not (isinstance(block, Grid) and _outline(block) in shown)
        ]
        if any(isinstance(block, Grid) for block in blocks):
            yield Panel(section.title, tuple(blocks))
    meanings = (
        Paragraph(ORIGIN_MEANINGS[origin], f"[{ORIGIN_NAMES[origin]}]", aside=True) for origin in Origin
    )
    yield Panel(phrase("Where a rule comes from"), tuple(meanings)[1:])


def _section_blocks(section: Section) -> Iterator[Block]:
    options = [entry for entry in section.entries if isinstance(entry, Field) and not isinstance(entry, Rows)]
    if options:
        yield Grid((), tuple((marked(field.label, field.origin), value_text(field)) for field in options))
    for entry in section.entries:
        if isinstance(entry, Rows):
            if str(entry.label) not in ("", str(section.title)):
                yield Paragraph("", entry.label)
            rows = tuple(tuple(map(cell_of, row)) for row in entry.value)
            yield Grid(entry.headings, rows, origin=entry.origin)
        elif not isinstance(entry, Field):
            yield entry
