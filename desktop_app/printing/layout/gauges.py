"""The blocks that are drawn rather than written: tiles, pips, tracks and boxes."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TypeVar

from desktop_app.core.base.scores import Figure, total
from desktop_app.core.base.text import number
from desktop_app.core.forms.blocks import Blank, Boxes, PipLine, Pips, Tiles, Track
from desktop_app.look.icons import TONE_ICONS
from desktop_app.printing.layout import style
from desktop_app.printing.layout.marks import Box, FieldArea, Group, Icon, Mark, Rule, Shapes
from desktop_app.printing.layout.strips import Strip, kept, stack, text_strips, without_strays
from desktop_app.printing.layout.style import tone_of
from desktop_app.printing.layout.typeset import longest_word, natural_width, one_line, plain, wrap

T = TypeVar("T")

_GAP = 5.0
_ICON = 8.0
_PIP, _PIP_STEP, _MOST_PIPS = 6.0, 8.0, 20
_VALUE_WIDTH = 14.0
_TICK_BOXES = (12.0, 11.0, 10.0, 9.0)
_DICE_BOX = 52.0


def tile_strips(tiles: Tiles, width: float, *, compact: bool) -> list[Strip]:
    return _framed(tiles.figures, width, style.SMALL_FIGURE if compact else style.FIGURE)


def box_strips(boxes: Boxes, width: float) -> list[Strip]:
    return _framed(
        [Figure(label, total(), tone_of(label)) for label in boxes.labels], width, None, boxes.blanks
    )


def _framed(
    figures: Sequence[Figure], width: float, look: style.Style | None, blanks: Sequence[Blank] = ()
) -> list[Strip]:
    """Return rows of frames, each with a label at the top and then a figure, or else room."""
    if not figures:
        return []
    labels = [plain(figure.label, style.toned(style.TABLE_HEADING, figure.tone)) for figure in figures]
    icons = [_ICON + 2 if figure.tone in TONE_ICONS else 0 for figure in figures]
    least = min(
        90, max(30, *(longest_word(label) + icon + 5 for label, icon in zip(labels, icons, strict=True)))
    )
    rows = _even_rows(range(len(figures)), int((width + _GAP) // (least + _GAP)))
    step = (width + _GAP) / len(rows[0])
    inner, middle = step - _GAP - 4, (step - _GAP) / 2
    strips = []
    for row in rows:
        heads = [wrap(labels[index], inner - icons[index]) for index in row]
        top = 2.5 + max(map(len, heads)) * style.TABLE_HEADING.leading
        values = [_value(figures[index], look, inner) if look else Strip(_DICE_BOX - top) for index in row]
        height = top + max(value.height for value in values) + 1
        groups: list[Mark] = []
        for place, (index, head, value) in enumerate(zip(row, heads, values, strict=True)):
            tone, icon = figures[index].tone, icons[index]
            edge = labels[index][0].style.colour
            marks: list[Mark] = [Box(0, 0, step - _GAP, height, edge, radius=4, weight=0.8)]
            for depth, line in enumerate(head):
                marks.append(line.centred(middle + icon / 2, 2.5 + depth * style.TABLE_HEADING.leading))
            if icon:
                marks.append(
                    Icon(middle - (head[0].width + icon) / 2, 3.3, _ICON, _ICON, TONE_ICONS[tone], edge)
                )
            marks += (FieldArea(2, top, inner, height - top - 2, one) for one in blanks if one.row == index)
            groups.append(Group(place * step, 0, (*marks, Group(middle, top, value.marks))))
        strips.append(Strip(height, tuple(groups), gap=_GAP))
    return strips


def _value(figure: Figure, look: style.Style, width: float) -> Strip:
    text = plain(figure, style.toned(look, figure.tone))
    if natural_width(text) > width:
        text = plain(figure, style.toned(style.strong(style.BODY), figure.tone))
    return stack(Strip(text[0].style.leading, (line.centred(0),)) for line in wrap(text, width))


def _even_rows(items: Sequence[T], most: int) -> list[Sequence[T]]:
    rows = -(-len(items) // max(1, most))
    size = -(-len(items) // rows)
    return [items[first : first + size] for first in range(0, len(items), size)]


def pip_strips(pips: Pips, width: float) -> list[Strip]:
    """Lay them out in as many columns as fit, read downwards."""
    if not pips.lines:
        return []
    reach = max(line.top if line.top <= _MOST_PIPS else 0 for line in pips.lines) * _PIP_STEP + _VALUE_WIDTH
    label = max(natural_width(plain(line.label, style.strong(style.BODY))) or 70 for line in pips.lines)
    across = max(1, int((width + 12) // (label + 4 + reach + 12)))
    depth = -(-len(pips.lines) // across)
    step = (width + 12) / across
    strips = []
    for row in range(depth):
        cells = [
            _pip_line(line._replace(label=str(line.label)), step - 12, reach)
            for line in pips.lines[row::depth]
        ]
        groups = tuple(Group(place * step, 0, cell.marks) for place, cell in enumerate(cells))
        height = max(cell.height for cell in cells)
        fields = tuple(
            FieldArea((place + 1) * step - 12 - reach, 0, reach, height, blank, ends_right=True)
            for blank in pips.blanks
            for place, index in enumerate(range(row, len(pips.lines), depth))
            if blank.row == index
        )
        strips.append(Strip(height, groups + fields))
    return without_strays(strips)


@lru_cache(maxsize=1024)
def _pip_line(line: PipLine, width: float, reach: float) -> Strip:
    bold = style.strong(style.BODY)
    label = stack(text_strips(plain(line.label, bold if line.value else style.BODY), width - reach - 3))
    height = label.height + 1.6
    marks: list[Mark] = [Group(0, 0.8, label.marks), Rule(0, height, width, 0, style.HAIRLINE, 0.25)]
    lefts = [width - reach + index * _PIP_STEP for index in range(line.top if line.top <= _MOST_PIPS else 0)]
    held = max(0, line.value)
    allowed = max(held, line.top if line.cap is None else line.cap)
    for places, side, colour, fill in (
        (lefts[:held], _PIP, style.INK, style.INK),
        (lefts[held:allowed], _PIP, style.DIM, ""),
        (lefts[allowed:], _PIP / 2, style.FAINT, ""),
    ):
        if places:
            inset = (_PIP - side) / 2
            marks.append(
                Shapes.of(((x + inset, 3.2 + inset) for x in places), side, colour, fill, discs=True)
            )
    if line.value:
        value = one_line(number(line.value), bold)
        marks.append(value.at(width - value.width - 1, 0.8))
    return Strip(height, tuple(marks))


def track_strips(track: Track, width: float) -> list[Strip]:
    """Fit the boxes on one line if any size allows it: beside the label, or else under it."""
    label = plain(track.label, style.strong(style.BODY))
    indent = natural_width(label) + 6 if str(track.label) else 0
    for side in _TICK_BOXES:
        if indent + side <= width and 0 < track.boxes <= _boxes_across(track, width - indent, side):
            (row,) = _tick_rows(track, width - indent, side)
            return [Strip(row.height, (wrap(label)[0].at(0, (side - 8.5) / 2), Group(indent, 0, row.marks)))]
    side = next((side for side in _TICK_BOXES if track.boxes <= _boxes_across(track, width, side)), 10.0)
    strips = [*(text_strips(label, width) if indent else ()), *_tick_rows(track, width, side)]
    return kept(strips, 7)


def _boxes_across(track: Track, width: float, side: float) -> int:
    """Break rows between whole groups, unless all the boxes fit, or not even one group does."""
    group = max(1, track.group)
    if _box_left(track.boxes - 1, group, side) + side <= width:
        return max(1, track.boxes)
    return int((width + 3) // _box_left(group, group, side)) * group or max(1, int(width // (side + 1.4)))


def _box_left(index: int, group: int, side: float) -> float:
    return index * (side + 1.4) + index // group * 3


def _tick_rows(track: Track, width: float, side: float) -> Iterator[Strip]:
    """The last box of each group shows its number, faintly enough to be ticked over."""
    group, across = max(1, track.group), _boxes_across(track, width, side)
    for first in range(0, track.boxes, across):
        indexes = range(first, min(first + across, track.boxes))
        corners = [(_box_left(index - first, group, side), 1.0) for index in indexes]
        ticked = corners[: max(0, track.ticked - first)]
        marks: list[Mark] = [Shapes.of(corners, side, style.INK)]
        if ticked:
            marks.append(Shapes.of(ticked, side, style.INK, style.WATERMARK))
            marks += [Rule(x + 2, side - 1, side - 4, 4 - side, style.INK, 1) for x, _ in ticked]
        for count, (x, _) in enumerate(corners[len(ticked) :], first + len(ticked) + 1):
            if (count % group == 0 or count == track.boxes) and track.boxes > 1 and count < 1000:
                marks.append(one_line(count, style.BOX_NUMBER).centred(x + side / 2, side / 2 - 2.4))
        yield Strip(side + 2.5, tuple(marks))
