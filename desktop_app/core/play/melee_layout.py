"""Where each token stands, in cells: those who fight each other face one another, in knots."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple, TypeAlias

from desktop_app.core.play.melee import Melee

Places: TypeAlias = dict[str, tuple[float, float]]  # by token: its cell's column and row, maybe between two

LEAST_ZOOM = 0.85  # of a picture that scrolls rather than shrink further
_TALLEST_UPRIGHT = 3
_TURNED_GAP = 1.35  # rows between two ranks that lie flat, so that arrows clear the labels


class Layout(NamedTuple):
    places: Places
    columns: float
    rows: float
    awkward: int = 0  # knots in three columns or lying flat, which are harder to read


class _Knot(NamedTuple):
    """Tokens joined by arrows, in two ranks that face each other."""

    left: list[str]
    right: list[str]


def layouts(melee: Melee) -> Iterator[Layout]:
    """Ways to lay a melee out, from flat to tall, for a view to take the one that fills it best."""
    knots = _knots(melee)
    tallest = max((max(len(knot.left), len(knot.right)) for knot in knots), default=0)
    for height, turned in product(range(1, tallest + 1), (False, True)):
        shapes = [_shape(knot, height) for knot in knots]
        if turned:
            shapes = [_turned(shape) if shape.rows > _TALLEST_UPRIGHT else shape for shape in shapes]
        widest = max(shape.columns for shape in shapes)
        for width in range(int(widest), int(sum(shape.columns for shape in shapes)) + 1):
            yield _on_shelves(shapes, width)


def best_layout(melee: Melee, columns: float, rows: float, *, scrolls: bool = False) -> Layout:
    """For an area with room for so many cells at full size. One that `scrolls` may be taller, never wider."""

    def merit(layout: Layout) -> tuple[bool, float, int, float]:
        zoom = min(columns / layout.columns, rows / layout.rows)
        fits = not scrolls or layout.columns * LEAST_ZOOM <= columns
        return fits, min(zoom, LEAST_ZOOM if scrolls else 0.8), -layout.awkward, zoom

    return max(layouts(melee), key=merit, default=Layout({}, 1, 1))


def rows_needed(melee: Melee, columns: float) -> float:
    """The room, in cells at full size, in which a picture of this width need not scroll."""
    fitting = (one for one in layouts(melee) if one.columns * LEAST_ZOOM <= columns)
    best = min(fitting, key=lambda one: one.rows + one.awkward / 2, default=Layout({}, 0, 0))
    return best.rows * LEAST_ZOOM


def _knots(melee: Melee) -> list[_Knot]:
    neighbours: dict[str, list[str]] = {one.id: [] for one in melee.members}
    for one, other in melee.links():
        neighbours[one].append(other)
        neighbours[other].append(one)
    order = {key: place for place, key in enumerate(neighbours)}
    knots, placed = [], set()
    for first in sorted(melee.members, key=lambda one: not one.hero):
        if first.id in placed:
            continue
        on_the_right = {first.id: False}
        reached = [first.id]
        for key in reached:
            for other in sorted(set(neighbours[key]) - on_the_right.keys(), key=order.__getitem__):
                on_the_right[other] = not on_the_right[key]
                reached.append(other)
        placed.update(reached)
        left, right = ([key for key in reached if on_the_right[key] == side] for side in (False, True))
        for rank, facing in ((right, left), (left, right), (right, left)):
            _untangle(rank, facing, neighbours)
        knots.append(_Knot(left, right))
    return knots


def _untangle(rank: list[str], facing: list[str], neighbours: dict[str, list[str]]) -> None:
    """Put each token opposite the middle of those that it fights."""

    def middle(key: str) -> float:
        places = [facing.index(other) for other in set(neighbours[key]) if other in facing]
        return sum(places) / max(1, len(places))

    rank.sort(key=middle)


def _shape(knot: _Knot, height: int) -> Layout:
    """Place a knot's two ranks in columns. A rank that is too tall stands on both sides of the other."""
    few, many = sorted(knot, key=len)
    if len(many) > max(height, len(few), 2):
        columns = [many[1::2], few, many[::2]]
    else:
        columns = [rank for rank in knot if rank]
    rows = max(map(len, columns))
    places = {
        key: (float(column), row + (rows - len(keys)) / 2)
        for column, keys in enumerate(columns)
        for row, key in enumerate(keys)
    }
    return Layout(places, len(columns), rows, len(columns) > 2)


def _turned(shape: Layout) -> Layout:
    places = {key: (row, column * _TURNED_GAP) for key, (column, row) in shape.places.items()}
    return Layout(places, shape.rows, 1 + (shape.columns - 1) * _TURNED_GAP, shape.awkward + 1)


def _on_shelves(shapes: Sequence[Layout], width: int) -> Layout:
    """Each knot goes under the last if their stack has room, or else beside it, or else on a new shelf."""
    shelves: list[list[list[Layout]]] = []
    for shape in shapes:
        shelf = shelves[-1] if shelves else []
        if (
            shelf
            and shape.columns <= shelf[-1][0].columns
            and _rows(shelf[-1]) + shape.rows <= max(map(_rows, shelf))
        ):
            shelf[-1].append(shape)
        elif shelf and _columns(shelf) + shape.columns <= width:
            shelf.append([shape])
        else:
            shelves.append([[shape]])
    places: Places = {}
    widest, top = max(map(_columns, shelves)), 0.0
    for shelf in shelves:
        left, height = (widest - _columns(shelf)) / 2, max(map(_rows, shelf))
        for stack in shelf:
            down = top + (height - _rows(stack)) / 2
            for shape in stack:
                places |= {key: (left + column, down + row) for key, (column, row) in shape.places.items()}
                down += shape.rows
            left += stack[0].columns
        top += height
    return Layout(places, widest, top, sum(shape.awkward for shape in shapes))


def _rows(stack: Sequence[Layout]) -> float:
    return sum(shape.rows for shape in stack)


def _columns(shelf: Sequence[Sequence[Layout]]) -> float:
    return sum(stack[0].columns for stack in shelf)
