"""The notebook on paper: a page for the GM, and what it has for the players."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeAlias

from PySide6.QtCore import QSize, Qt

from desktop_app.campaign import Campaign
from desktop_app.core.base.text import capitalised, tr
from desktop_app.core.forms.blocks import Grid
from desktop_app.core.notebook import markup
from desktop_app.core.notebook.handouts import passage, public_words, without_callouts
from desktop_app.core.notebook.markup import Block
from desktop_app.core.notebook.page import Page as NotebookPage
from desktop_app.look.pictures import image_of, size_of
from desktop_app.printing.layout import style
from desktop_app.printing.layout.flow import Flow
from desktop_app.printing.layout.grids import grid_strips
from desktop_app.printing.layout.marks import Group, Icon, Mark, Picture, Rule
from desktop_app.printing.layout.pages import MARGIN, Page, PaperSize, document, heading, underlined
from desktop_app.printing.layout.strips import Strip, spaced, text_strips, together
from desktop_app.printing.layout.style import Style
from desktop_app.printing.layout.typeset import Span, one_line, plain, printable

Pictures: TypeAlias = Callable[[str], bytes | None]  # by the name that the page gives them

_BODY, _HANDOUT = Style(10), Style(14, family=style.NAME.family)
_INDENT = 16.0
_DOTS_A_POINT = 2.5  # of a picture: 180 to the inch


def page_part(campaign: Campaign, page_id: str) -> Callable[[PaperSize], list[Page]]:
    """The whole page, for the GM."""
    return pages_part(campaign, [page_id])


def pages_part(
    campaign: Campaign, page_ids: Sequence[str], name: str = ""
) -> Callable[[PaperSize], list[Page]]:
    """Whole pages, one under the other. If there are several, later sheets bear this name."""
    return partial(_whole_pages, [_read(campaign, page_id) for page_id in page_ids], name)


def handout_part(campaign: Campaign, page_id: str) -> Callable[[PaperSize], list[Page]]:
    """What it has for the players, which may be nothing."""
    return partial(_handout, *_read(campaign, page_id))


def _read(campaign: Campaign, page_id: str) -> tuple[NotebookPage, Pictures]:
    """The pictures are read later, on the thread that lays the page out."""
    page = campaign.pages.get(page_id)
    keys, read = campaign.pages.pictures_of(page), campaign.pictures.read
    return page, lambda name: read(keys.get(name, ""))


def _whole_pages(pages: Sequence[tuple[NotebookPage, Pictures]], name: str, paper: PaperSize) -> list[Page]:
    def title(page: NotebookPage) -> Strip:
        words = heading(page.name, " · ".join(filter(None, (page.folder, *page.tags))), paper.text_width)
        return underlined(words, paper.text_width)

    def pour(flow: Flow) -> None:
        strips: list[Strip] = []
        for place, (page, pictures) in enumerate(pages):
            strips += [title(page)._replace(gap=_INDENT, keep=True)] if place else []
            setter = _Setter(pictures, _BODY, paper.text_height * 0.4)
            strips += setter.blocks(markup.blocks(page.text), flow.width)
        flow.across(strips)

    first = pages[0][0]
    return document(None, paper, name if pages[1:] else first.name, title(first), pour)


def _handout(page: NotebookPage, pictures: Pictures, paper: PaperSize) -> list[Page]:
    """Each passage starts a sheet, as it is handed over alone. It bears no name, number or date."""
    setter, sheets = _Setter(pictures, _HANDOUT, paper.text_height * 0.85, is_public=True), []
    for block in (one for one in markup.blocks(page.text) if one.for_players):
        flow, said = Flow(paper.text_width, paper.text_height, paper.text_height), passage(block)
        title = together(text_strips(plain(said.title, style.NAME), flow.width)) if said.title else []
        words = spaced(10, list(setter.blocks(without_callouts(block.children), flow.width)))
        if strips := [
            *title,
            *words,
            *(one for name in said.pictures for one in setter.picture(name, flow.width)),
        ]:
            flow.across(strips)
            sheets += [Page(paper, Group(MARGIN, MARGIN, (body,))) for body in flow.bodies()]
    return sheets


def _shifted(strips: Sequence[Strip], by: float) -> list[Strip]:
    return [strip._replace(marks=(Group(by, 0, strip.marks),), repeat=()) for strip in strips]


class _Setter:
    def __init__(self, pictures: Pictures, look: Style, tallest: float, *, is_public: bool = False) -> None:
        self._pictures, self._look, self._tallest, self._is_public = pictures, look, tallest, is_public

    def blocks(self, blocks: Sequence[Block], width: float) -> Iterator[Strip]:
        for block in blocks:
            gap = {"item": 0.2, "heading": 1.1}.get(block.kind, 0.6) * self._look.size
            yield from spaced(gap, self._block(block, width))

    def picture(self, name: str, width: float) -> list[Strip]:
        content = self._pictures(name)
        if not content or (size := size_of(content)).isEmpty():
            missing = plain(tr("Missing picture: {name}", name=name), style.ASIDE)
            return [] if self._is_public else text_strips(missing, width)
        room = size.boundedTo(QSize(int(width), int(self._tallest)))
        shown = size.scaled(room, Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))
        image = image_of(content, size.boundedTo(shown * _DOTS_A_POINT))
        mark = Picture((width - shown.width()) / 2, 0, shown.width(), shown.height(), image)
        return [Strip(shown.height(), (mark,), gap=8)]

    def _block(self, block: Block, width: float) -> list[Strip]:
        look = self._look
        match block.kind:
            case "heading":
                look = style.TITLE._replace(size=look.size * (1.5 if block.number == 1 else 1.25))
                return [strip._replace(keep=True) for strip in self._text(block.text, look, width)]
            case "code":
                return text_strips(plain(block.text, look._replace(colour=style.DIM)), width)
            case "rule":
                return [Strip(4, (Rule(0, 2, width, 0, style.HAIRLINE),))]
            case "list":
                return list(self.blocks(block.children, width))
            case "item":
                return self._item(block, width)
            case "quote":
                return self._quote(block, width)
            case "table":
                words = public_words if self._is_public else markup.plain
                head, *rows = (tuple(words(cell.text) for cell in row.children) for row in block.children)
                return grid_strips(Grid(head, tuple(rows) or (("",) * len(head),)), width)
        return self._text(block.text, look, width)

    def _item(self, item: Block, width: float) -> list[Strip]:
        look, indent = self._look, self._look.size * 1.8
        inside = [*self._text(item.text, look, width - indent), *self.blocks(item.children, width - indent)]
        first, *rest = _shifted(inside, indent) or [Strip(look.leading)]
        mark: Mark = one_line("•" if item.number is None else f"{item.number}.", look).at(0)
        if item.ticked is not None:
            mark = Icon(0, 1, look.size, look.size, "square-check" if item.ticked else "square", style.DIM)
        return [first._replace(marks=(mark, *first.marks)), *rest]

    def _quote(self, quote: Block, width: float) -> list[Strip]:
        kind = tr("For the players") if quote.for_players else "" if quote.text else quote.callout
        title = " · ".join(filter(None, (capitalised(kind or ""), markup.plain(quote.text))))
        head = text_strips(plain(title, style.SMALL_TITLE), width - _INDENT) if title else []
        inside = [*(one._replace(keep=True) for one in head), *self.blocks(quote.children, width - _INDENT)]
        ink = style.ACCENT if quote.for_players else style.HAIRLINE
        return [
            strip._replace(marks=(Rule(2, -strip.gap, 0, strip.height + strip.gap, ink, 1.6), *strip.marks))
            for strip in _shifted(spaced(0, inside), _INDENT)
        ]

    def _text(self, text: str, look: Style, width: float) -> list[Strip]:
        pieces = [one for one in markup.spans(text) if not (self._is_public and one.is_embedded)]
        words = [self._span(one, look) for one in pieces if one.kind != "picture"]
        while words and not words[-1].text.strip():
            words.pop()
        strips = text_strips(tuple(words), width) if words else []
        return strips + [
            strip for one in pieces if one.kind == "picture" for strip in self.picture(one.target, width)
        ]

    def _span(self, span: markup.Span, look: Style) -> Span:
        is_marked = span.kind in ("link", "test") and not self._is_public
        is_bold = look.bold or "bold" in span.styles or (is_marked and span.kind == "test")
        ink = style.ACCENT if is_marked else style.DIM if "struck" in span.styles else look.colour
        text = "\n".join(map(printable, span.words.split("\n")))
        return Span(text, look._replace(bold=is_bold, italic="italic" in span.styles, colour=ink))
