"""Widgets for the parts of a form that are only read: paragraphs, grids and tiles."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from desktop_app.core.base.scores import Figure, origin_hint
from desktop_app.core.forms.blocks import Block, Boxes, Cell, Grid, Lines, Paragraph, Pips, Tiles, Track
from desktop_app.ui.forms.cell_delegate import is_wordy
from desktop_app.ui.theme import colours, px
from desktop_app.ui.widgets.breakdown import FigureTile
from desktop_app.ui.widgets.focus import chain_focus
from desktop_app.ui.widgets.labels import RichLabel
from desktop_app.ui.widgets.panes import FlowLayout, discard
from desktop_app.ui.widgets.rich import Markup, aside, origin_html, tooltip

_DENSE_COLUMNS = 8
_LONGEST_CODE = 9


def block_html(block: Block, markup: Markup, in_rules: bool = False) -> str:
    match block:
        case Paragraph():
            title = f"<b>{markup.html(block.title)}</b>&nbsp; " if block.title else ""
            text = title + markup.html(block.text) + origin_html(block.origin, in_rules)
            return aside(text) if block.aside else text
        case Grid():
            return _grid_html(block, markup) + origin_html(block.origin, in_rules)
        case Tiles():
            return " · ".join(f"{markup.html(each.label)} {markup.html(each)}" for each in block.figures)
        case Pips():
            rows = tuple((line.label, _marks(line.value, line.top, line.top)) for line in block.lines)
            return _grid_html(Grid((), rows), markup)
        case Track():
            return f"{markup.html(block.label)} {_marks(block.ticked, block.boxes, block.group)}"
        case Boxes():
            return markup.html(block.labels)
        case Lines():
            return "<hr>" * block.amount


def _marks(filled: int, total: int, group: int) -> str:
    marks = "●" * min(filled, total) + "○" * (total - filled)
    return " ".join(marks[start : start + group] for start in range(0, total, max(1, group)))


def _grid_html(grid: Grid, markup: Markup) -> str:
    palette, width = colours(), max((len(grid.headings), *map(len, grid.rows)))
    columns = [[row[at] for row in grid.rows if at < len(row)] for at in range(width)]
    # Short codes line up like figures, even when they have letters.
    wordy = [
        not at or any(is_wordy(cell) and len(str(cell)) > _LONGEST_CODE for cell in cells)
        for at, cells in enumerate(columns)
    ]
    dense = width > _DENSE_COLUMNS
    base = f"padding:{px(3)}px {px(2 if dense else 5)}px; border-bottom:1px solid {palette.line};"
    base += f"font-size:{px(12)}px;" if dense else ""

    def line(cells: Sequence[Cell], row: int) -> str:
        html = ""
        for at, cell in enumerate(cells):
            style = base + ("" if wordy[at] else "white-space:nowrap;" * (row >= 0))
            if row < 0:
                style += f"color:{palette.dim}; font-size:{px(12)}px; vertical-align:bottom;"
            elif grid.highlight == (row, at):
                style += f"background:{palette.accent}; color:{palette.on_accent}; font-weight:bold;"
                cell = str(cell) if isinstance(cell, Figure) else cell
            elif grid.highlight and (row == grid.highlight[0] or at == grid.highlight[1]):
                style += f"background:{palette.well};"
            html += f'<td align="{"left" if wordy[at] else "right"}" style="{style}">{markup.html(cell)}</td>'
        return f"<tr>{html}</tr>"

    lines = [line(grid.headings, -1)] if grid.headings else []
    lines += [line(cells, row) for row, cells in enumerate(grid.rows)]
    return f'<table width="100%" cellspacing="0" style="border-collapse:collapse">{"".join(lines)}</table>'


class BlockView(RichLabel):
    def __init__(self, in_rules: bool = False) -> None:
        super().__init__()
        self._in_rules = in_rules

    def show_block(self, block: Block) -> None:
        self.show_html(lambda markup: block_html(block, markup, self._in_rules))
        self.setToolTip(tooltip(origin_hint(block.origin)) if isinstance(block, Paragraph | Grid) else "")


class TileRow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.tiles: list[FigureTile] = []
        self._flow = FlowLayout(8)
        self.setLayout(self._flow)

    def show_figures(self, figures: Sequence[Figure]) -> None:
        while len(self.tiles) > len(figures):
            discard(self.tiles.pop())
        for tile, figure in zip(self.tiles, figures, strict=False):
            tile.show_figure(figure)
        for figure in figures[len(self.tiles) :]:
            self.tiles.append(FigureTile(figure))
            self._flow.addWidget(self.tiles[-1])
            self.tiles[-1].show()
            chain_focus(self)
