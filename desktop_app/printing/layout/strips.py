"""Content is cut into strips, which never break. Columns and pages break between them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from desktop_app.core.forms.blocks import Blank
from desktop_app.printing.layout.marks import FieldArea, Group, Mark, Rule
from desktop_app.printing.layout.style import HAIRLINE, PENCIL_HEIGHT
from desktop_app.printing.layout.typeset import Spans, wrap


class Strip(NamedTuple):
    height: float
    marks: tuple[Mark, ...] = ()
    gap: float = 0  # above it, unless it starts a column
    keep: bool = False  # with the next strip, if at all possible
    repeat: tuple[Strip, ...] = ()  # the headings to show again if it starts a column
    opens: bool = False  # a panel, so it is the best place to start a column
    stretches: bool = False  # room for pencil, of which more can fill a column


def text_strips(spans: Spans, width: float, indent: float = 0) -> list[Strip]:
    lines = wrap(spans, width - indent)
    return kept([Strip(spans[0].style.leading, (line.at(indent),)) for line in lines], 5)


def pencil_line(width: float, blanks: Iterable[Blank] = ()) -> Strip:
    fields = (FieldArea(0, 0, width, PENCIL_HEIGHT, blank) for blank in blanks)
    return Strip(PENCIL_HEIGHT, (Rule(0, PENCIL_HEIGHT, width, 0, HAIRLINE), *fields), stretches=True)


def without_strays(strips: list[Strip]) -> list[Strip]:
    """Never leave the first or the last one alone in a column."""
    if len(strips) > 1:
        strips[0], strips[-2] = strips[0]._replace(keep=True), strips[-2]._replace(keep=True)
    return strips


def together(strips: Sequence[Strip]) -> list[Strip]:
    return [*(strip._replace(keep=True) for strip in strips[:-1]), *strips[-1:]]


def kept(strips: list[Strip], most: int) -> list[Strip]:
    """Keep the strips in one column if there are no more than `most`."""
    return together(strips) if len(strips) <= most else without_strays(strips)


def spaced(gap: float, strips: Sequence[Strip]) -> list[Strip]:
    return [*(strip._replace(gap=gap) for strip in strips[:1]), *strips[1:]]


def stack(strips: Iterable[Strip]) -> Strip:
    """Join several strips into one."""
    groups: list[Mark] = []
    y = 0.0
    for strip in strips:
        y += strip.gap if groups else 0
        groups.append(Group(0, y, strip.marks))
        y += strip.height
    return Strip(y, tuple(groups))


class Galley:
    """A run of strips, from which columns are cut."""

    def __init__(self, strips: Sequence[Strip]) -> None:
        self.strips = strips
        self._bottoms = [0.0, *accumulate(strip.gap + strip.height for strip in strips)]

    def __len__(self) -> int:
        return len(self.strips)

    def column(self, start: int, end: int) -> list[Strip]:
        return [*self.strips[start].repeat, *spaced(0, self.strips[start:end])] if start < end else []

    def height(self, start: int, end: int) -> float:
        if start == end:
            return 0
        first = self.strips[start]
        headings = sum(strip.height for strip in first.repeat)
        return headings + self._bottoms[end] - self._bottoms[start] - first.gap

    def may_end(self, end: int) -> bool:
        return end == len(self) or not self.strips[end - 1].keep

    def cut(self, start: int, room: float, *, must: bool) -> int:
        """Return where a column of this height ends. It may be empty, unless it `must` take something."""
        last = start
        while last < len(self) and self.height(start, last + 1) <= room:
            last += 1
        end = next((end for end in range(last, start, -1) if self.may_end(end)), start)
        return min(max(last, start + 1), len(self)) if must and end == start else end
