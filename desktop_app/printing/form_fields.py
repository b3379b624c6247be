"""The fields of a blank sheet: where each one is on its page, and what it offers."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from desktop_app.core.base.text import natural_key
from desktop_app.core.catalogue.items import Item, Priced
from desktop_app.core.game import Game
from desktop_app.exchange.pdf.forms import row_label
from desktop_app.exchange.tables.cells import Gear, Many, PlanWords, Whole, Word
from desktop_app.exchange.tables.columns import Layout, no_homebrew
from desktop_app.printing.layout.marks import FieldArea
from desktop_app.printing.layout.pages import FormField, Page
from desktop_app.systems import load_game

_LIST_HEIGHT = 12.0
_PLAIN = str.maketrans("’›", "'>")  # Chromium draws those badly in a field.


def with_fields(game: Game, pages: Sequence[Page], library: Sequence[Item]) -> list[Page]:
    """The pages as one form, in the language of the moment."""
    met: Counter[str] = Counter()

    def fields(page: Page) -> Iterator[FormField]:
        for area, lines in _joined(page.content.field_areas()):
            row = met[area.blank.path]
            met[area.blank.path] += 1
            if "*" in area.blank.path or not row:  # Ruled lines may go on in another column.
                yield _field(game, area, row, lines, library)

    first, *others = (page._replace(fields=tuple(fields(page))) for page in pages)
    return [first._replace(form_of=game.id), *others]


def _joined(areas: Iterable[FieldArea]) -> list[tuple[FieldArea, int]]:
    """The ruled lines of one text make one area. Each comes with its number of lines."""
    joined: list[tuple[FieldArea, int]] = []
    for area in areas:
        last, lines = joined[-1] if joined else (area, 0)
        if lines and "*" not in area.blank.path and (last.blank, last.x) == (area.blank, area.x):
            joined[-1] = last._replace(height=area.y + area.height - last.y), lines + 1
        else:
            joined.append((area, 1))
    return joined


@cache
def _layout(system: str) -> Layout:
    return Layout(load_game(system), None, no_homebrew)


def _field(game: Game, area: FieldArea, row: int, lines: int, library: Sequence[Item]) -> FormField:
    path = area.blank.path.replace("*", str(row))
    column = _layout(game.id).column_at(area.blank.names or path)
    cell = column.cell.each if isinstance(column.cell, Many) else column.cell
    options: Iterable[object] = ()
    if isinstance(cell, Gear):
        model = next(kind.model for kind in game.items if kind.key == column.path)
        options = (
            one.label
            for one in library
            if isinstance(one, model) and isinstance(one, Priced) and one.is_offered
        )
    elif isinstance(cell, Word | PlanWords):
        options = cell.labels
    if words := tuple(sorted({str(one).translate(_PLAIN) for one in options}, key=natural_key)):
        spare = max(0, area.height - _LIST_HEIGHT)
        area = area._replace(y=area.y + spare / 2, height=area.height - spare)
    elif lines > 1:  # to cover the ends of the ruled lines
        area = area._replace(x=area.x - 1, width=area.width + 2)
    is_figure = isinstance(cell, Whole)
    return FormField(path, str(row_label(area.blank, row)), area, words, is_figure, lines > 1)
