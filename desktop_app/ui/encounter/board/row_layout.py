"""Where the parts of a row go: on one line if they fit, and else on as many as they need.

All rows of a board share one plan, so that their columns line up. Long names are shortened first.
"""

from itertools import zip_longest
from typing import NamedTuple

from PySide6.QtCore import QRect

from desktop_app.ui.theme import px

ABSENT_HEIGHT = 32
FULL, LOW, LOWEST = 56, 48, 40  # heights of a row on one line
_UPPER_LINE, _LINE = 36, 30
_EDGE, _GAP, _TOKEN, _MENU, _MORE = 8, 5, 34, 24, 26
_IDENTITY, _WIDEST_NAME, _BRIEF_DICE = 138, 250, 100


class Needs(NamedTuple):
    """The widths below which something would be cut."""

    name: int = 0
    scores: int = 0  # the chips, or the figures
    fields: tuple[int, ...] = ()
    cut_fields: tuple[int, ...] = ()  # the same, with the names in them shortened
    more: bool = False
    dice: int = 0

    def widened(self, other: "Needs") -> "Needs":
        return Needs(
            max(self.name, other.name),
            max(self.scores, other.scores),
            tuple(map(max, zip_longest(self.fields, other.fields, fillvalue=0))),
            tuple(map(max, zip_longest(self.cut_fields, other.cut_fields, fillvalue=0))),
            self.more or other.more,
            max(self.dice, other.dice),
        )


class RowPlan(NamedTuple):
    height: int
    identity: QRect  # with the token
    scores: QRect
    fields: tuple[QRect, ...]
    more: QRect
    dice: QRect
    menu: QRect
    on_one_line: bool
    is_brief: bool = False  # it leaves out the fields


def token_width() -> int:
    """The width of a fighter's token, with the gap after it."""
    return px(_TOKEN + 7)


def plan_row(width: int, needs: Needs, height: int) -> RowPlan:
    """Place a row's parts on one line of this height if they fit, and else on several."""
    gap, left, right = px(_GAP), px(_EDGE), width - px(_MENU + 3)
    identity = token_width() + max(px(_IDENTITY), min(needs.name + px(4), px(_WIDEST_NAME)))
    more = px(_MORE) * needs.more
    cells = [identity, needs.scores, *needs.fields, more, needs.dice]
    least = [token_width() + px(_IDENTITY), needs.scores, *needs.cut_fields, more, needs.dice]
    room = right - left - sum(gap for cell in cells if cell)
    if sum(least) > room:
        return _plan_lines(left, right, identity, needs)
    while sum(cells) > room:  # Whatever can give the most gives first.
        cells[max(range(len(cells)), key=lambda at: cells[at] - least[at])] -= 1
    spare = room - sum(cells)
    # The last round's story is served first, then the badges, then the lists.
    for index, most in ((-1, 56), (0, 50), *((2 + at, 24) for at in range(len(needs.fields))), (0, 60)):
        cells[index] += (share := min(spare, px(most)))
        spare -= share
    cells[-1] += spare
    identity_area, scores, *fields, more_area, dice = _side_by_side(cells, left, 0, height)
    menu = QRect(right, 0, px(_MENU), height)
    return RowPlan(height, identity_area, scores, tuple(fields), more_area, dice, menu, True)


def plan_brief_row(width: int, needs: Needs) -> RowPlan:
    """A low row of only the name, the scores and the dice."""
    brief = Needs(needs.name, needs.scores, dice=min(needs.dice, px(_BRIEF_DICE)))
    return plan_row(width, brief, px(LOWEST))._replace(is_brief=True)


def _side_by_side(widths: list[int], left: int, top: int, height: int) -> list[QRect]:
    areas = []
    for width in widths:
        areas.append(QRect(left, top, width, height))
        left += width + px(_GAP) * bool(width)
    return areas


def _plan_lines(left: int, right: int, identity: int, needs: Needs) -> RowPlan:
    """The scores and the dice, then the fields. They go beside the name if they can, and else under it."""
    gap, top, upper = px(_GAP), px(3), px(_UPPER_LINE)
    wrapped = [*needs.fields, px(_MORE) * needs.more]
    spare = right - left - identity - needs.scores - needs.dice - 3 * gap
    if spare >= 0:
        lower_needs = sum(wrapped) + gap * len(wrapped) - needs.scores - needs.dice - 2 * gap
        identity += max(0, min(px(80), spare // 2, spare - lower_needs))
        identity_area = QRect(left, top, identity, upper + px(_LINE - 2))
        left += identity + gap
        scores, dice = _side_by_side([needs.scores, right - left - needs.scores - 2 * gap], left, top, upper)
        areas = _wrap(wrapped, left, right, top + upper)
    else:
        identity = max(token_width(), min(identity, right - left - needs.dice - gap))
        identity_area, dice = _side_by_side([identity, right - left - identity - gap], left, top, px(44))
        scores, *areas = _wrap([needs.scores, *wrapped], left, right + px(_MENU), top + px(44), upper)
    height = areas[-1].bottom() + px(4)
    menu = QRect(right, top, px(_MENU), upper)
    return RowPlan(height, identity_area, scores, tuple(areas[:-1]), areas[-1], dice, menu, False)


def _wrap(widths: list[int], left: int, right: int, top: int, first_height: int = 0) -> list[QRect]:
    areas, start, height = [], left, first_height or px(_LINE)
    for width in widths:
        if width and left > start and left + width > right:
            left, top, height = start, top + height, px(_LINE)
        areas.append(QRect(left, top, min(width, right - start), height))
        left += width + px(_GAP)
    return areas
