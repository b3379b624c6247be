"""Pouring strips into pages, across the width or through two columns."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from desktop_app.core.forms.blocks import Panel
from desktop_app.printing.layout.marks import Group, Mark
from desktop_app.printing.layout.panels import PANEL_GAP, panel_strips
from desktop_app.printing.layout.strips import Galley, Strip, pencil_line, stack

GUTTER = 14.0
_CHAPTER_START = 70.0  # the least that is worth having under its band
_COST_OF_A_BREAK = 30.0  # the height that splitting a panel must save; more if ruled lines fill the gap


def column_width(width: float) -> float:
    return (width - GUTTER) / 2


class Flow:
    """The bodies of a document's pages. Under a `scale` of 1, more fits and all is printed smaller."""

    def __init__(self, width: float, first_height: float, later_height: float, scale: float = 1) -> None:
        self.width = width / scale
        self.column_width = column_width(self.width)
        self.scale = scale
        self._height, self._later_height = first_height / scale, later_height / scale
        self._pages: list[list[Mark]] = [[]]
        self._y = 0.0

    @property
    def room(self) -> float:
        return self._height - self._y

    @property
    def on_first_page(self) -> bool:
        return len(self._pages) == 1

    def holds(self, strips: Sequence[Strip]) -> bool:
        """Whether they fit in two columns, on what is left of this page."""
        galley = Galley(strips)
        middle = galley.cut(0, self.room, must=False)
        return galley.cut(middle, self.room, must=False) == len(galley)

    def bodies(self) -> list[Group]:
        return [Group(0, 0, tuple(marks), self.scale) for marks in self._pages]

    def chapter(self, band: Strip, panels: Sequence[Panel]) -> None:
        """Place panels under a band, which is never left at the foot of a page."""
        first = Galley(panel_strips(panels[0], self.width if panels[0].wide else self.column_width))
        opening = first.height(0, next(filter(first.may_end, range(1, len(first) + 1)), 0))
        if self._y and self.room < band.height + PANEL_GAP + max(opening, _CHAPTER_START):
            self._turn_page()
        self.across([band])
        self.panels(panels)

    def panels(self, panels: Iterable[Panel], *, pencil: bool = False) -> None:
        for wide, run in groupby(panels, lambda panel: panel.wide):
            width = self.width if wide else self.column_width
            strips = [strip for panel in run for strip in panel_strips(panel, width)]
            if wide:
                self.across(strips)
            else:
                self.columns(strips, pencil=pencil)

    def across(self, strips: Sequence[Strip]) -> None:
        galley, start = Galley(strips), 0
        while start < len(galley):
            end = galley.cut(start, self.room, must=not self._y)
            self._place(galley.column(start, end))
            if (start := end) < len(galley):
                self._turn_page()

    def columns(self, strips: Sequence[Strip], *, pencil: bool = False, to_foot: bool = False) -> None:
        """Fill columns, balancing the last two. With `pencil`, ruled lines even them or run `to_foot`."""
        galley, start = Galley(strips), 0
        while start < len(galley):
            middle = galley.cut(start, self.room, must=not self._y)
            end = galley.cut(middle, self.room, must=not self._y)
            if end < len(galley):
                self._place(galley.column(start, middle), galley.column(middle, end))
                self._turn_page()
            else:
                middle = self._balance(galley, start, middle, _COST_OF_A_BREAK * (3 if pencil else 1))
                pair = [galley.column(start, middle), galley.column(middle, end)]
                if pencil:
                    tallest = max(galley.height(start, middle), galley.height(middle, end))
                    pair = [self._ruled(column, self.room if to_foot else tallest) for column in pair]
                self._place(*pair)
            start = end

    def _balance(self, galley: Galley, start: int, latest: int, cost_of_a_break: float) -> int:
        def cost(middle: int) -> float:
            whole = middle == len(galley) or galley.strips[middle].opens
            tallest = max(galley.height(start, middle), galley.height(middle, len(galley)))
            return tallest + (0 if whole else cost_of_a_break)

        earlier = (
            middle
            for middle in range(latest - 1, start, -1)
            if galley.may_end(middle) and galley.height(middle, len(galley)) <= self.room
        )
        return min((latest, *earlier), key=cost)

    def _ruled(self, column: list[Strip], height: float) -> list[Strip]:
        stretches = bool(column) and column[-1].stretches
        line = column[-1]._replace(gap=0) if stretches else pencil_line(self.column_width)
        amount = int((height - stack(column).height + 0.01) // line.height)
        return column + [line] * amount if stretches or amount > 1 else column

    def _place(self, *columns: list[Strip]) -> None:
        stacks = [stack(column) for column in columns]
        for index, column in enumerate(stacks):
            self._pages[-1].append(Group(index * (self.column_width + GUTTER), self._y, column.marks))
        self._y += max(column.height for column in stacks) + PANEL_GAP

    def _turn_page(self) -> None:
        self._pages.append([])
        self._y, self._height = 0, self._later_height
