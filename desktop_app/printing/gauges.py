"""The blocks that are drawn rather than written: tiles, pips, tracks and boxes."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from desktop_app.core.blocks import Boxes, PipLine, Pips, Tiles, Track
from desktop_app.core.scores import Figure, total
from desktop_app.core.text import number
from desktop_app.look.icons import TONE_ICONS
from desktop_app.printing import style
from desktop_app.printing.marks import Box, Group, Icon, Mark, Rule
from desktop_app.printing.strips import Strip, stack, text_strips, together, without_strays
from desktop_app.printing.typeset import longest_word, natural_width, one_line, plain, wrap

T = TypeVar("T")

_GAP = 5.0
_ICON = 8.0
_PIP, _PIP_STEP, _MOST_PIPS = 6.0, 8.0, 20
_VALUE_WIDTH = 14.0
_TICK_BOX = 10.5
_DICE_BOX = 52.0


def tile_strips(tiles: Tiles, width: float, *, compact: bool) -> list[Strip]:
    return _framed(tiles.figures, width, style.SMALL_FIGURE if compact else style.FIGURE)


def box_strips(boxes: Boxes, width: float) -> list[Strip]:
    return _framed([Figure(label, total()) for label in boxes.labels], width, None)


def _framed(figures: Sequence[Figure], width: float, look: style.Style | None) -> list[Strip]:
    """Rows of frames, each with a label at the top and then a figure, or else room."""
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
    """In as many columns as fit, read downwards."""
    if not pips.lines:
        return []
    reach = max(line.top if line.top <= _MOST_PIPS else 0 for line in pips.lines) * _PIP_STEP + _VALUE_WIDTH
    label = max(natural_width(plain(line.label, style.strong(style.BODY))) or 70 for line in pips.lines)
    across = max(1, int((width + 12) // (label + 4 + reach + 12)))
    depth = -(-len(pips.lines) // across)
    step = (width + 12) / across
    strips = []
    for row in range(depth):
        cells = [_pip_line(line, step - 12, reach) for line in pips.lines[row::depth]]
        groups = tuple(Group(place * step, 0, cell.marks) for place, cell in enumerate(cells))
        strips.append(Strip(max(cell.height for cell in cells), groups))
    return without_strays(strips)


def _pip_line(line: PipLine, width: float, reach: float) -> Strip:
    bold = style.strong(style.BODY)
    label = stack(text_strips(plain(line.label, bold if line.value else style.BODY), width - reach - 3))
    height = label.height + 1.6
    marks: list[Mark] = [Group(0, 0.8, label.marks), Rule(0, height, width, 0, style.HAIRLINE, 0.25)]
    for index in range(line.top if line.top <= _MOST_PIPS else 0):
        x, y = width - reach + index * _PIP_STEP, 3.2
        if index < line.value:
            marks.append(Box(x, y, _PIP, _PIP, style.INK, style.INK, _PIP))
        elif line.cap is None or index < line.cap:
            marks.append(Box(x, y, _PIP, _PIP, style.DIM, radius=_PIP, weight=0.5))
        else:
            marks.append(Box(x + 1.5, y + 1.5, _PIP / 2, _PIP / 2, style.FAINT, radius=_PIP, weight=0.4))
    if line.value:
        value = one_line(number(line.value), bold)
        marks.append(value.at(width - value.width - 1, 0.8))
    return Strip(height, tuple(marks))


def track_strips(track: Track, width: float) -> list[Strip]:
    label = plain(track.label, style.strong(style.BODY))
    indent = natural_width(label) + 6 if str(track.label) else 0
    beside = list(_tick_rows(track, width - indent, indent)) if indent < width / 2 else []
    if len(beside) == 1 or (beside and not indent):
        return [beside[0]._replace(marks=(*beside[0].marks, wrap(label)[0].at(0, 1))), *beside[1:]]
    strips = [*text_strips(label, width), *_tick_rows(track, width, 0)]
    return together(strips) if len(strips) < 8 else without_strays(strips)


def _tick_rows(track: Track, width: float, indent: float) -> Iterator[Strip]:
    """The last box of each group shows its number, faintly enough to be ticked over."""
    group = max(1, track.group)
    step = _TICK_BOX + 1.2
    stride = group * step + 3.5
    across = int((width + 4.7) // stride) * group or max(1, int(width // step))
    for first in range(0, track.boxes, across):
        marks: list[Mark] = []
        for index in range(first, min(first + across, track.boxes)):
            groups, place = divmod(index - first, group)
            x = indent + groups * stride + place * step
            marks.append(Box(x, 1, _TICK_BOX, _TICK_BOX, style.INK, radius=1.5, weight=0.5))
            if index < track.ticked:
                side = _TICK_BOX - 4
                marks += [
                    Rule(x + 2, 3, side, side, style.INK, 1),
                    Rule(x + 2, 3 + side, side, -side, style.INK, 1),
                ]
            elif ((index + 1) % group == 0 or index + 1 == track.boxes) and track.boxes > 1 and index < 999:
                marks.append(one_line(index + 1, style.BOX_NUMBER).centred(x + _TICK_BOX / 2, 2.8))
        yield Strip(_TICK_BOX + 2.5, tuple(marks))
