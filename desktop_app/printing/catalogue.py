"""Items as tables and lists, for the GM's reference and the creation kit."""

from collections.abc import Sequence

from desktop_app.core.base.scores import Origin
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.catalogue.items import Item
from desktop_app.core.effects.model import Effect, Equipment
from desktop_app.core.effects.sentences import describe, paragraph
from desktop_app.core.forms.blocks import Block, Cell, Grid, Panel, Paragraph
from desktop_app.core.forms.field_text import NOTHING, value_text
from desktop_app.core.game import Game, ItemKind
from desktop_app.core.sheets.inventory import Thing
from desktop_app.printing.layout.typeset import marked

_EFFECT = phrase("Effect")
_OTHER_ORIGIN = phrase("* This figure has another origin than its item: see the library.")


def catalogue_panel(game: Game, kind: ItemKind, items: Sequence[Item], *, origins: bool) -> Panel:
    """With `origins`, it says where each item and figure comes from."""
    if issubclass(kind.model, Effect):
        effects = (one for one in items if isinstance(one, Effect))
        lines = (Paragraph(describe(one), one.label, _origin(one, origins)) for one in effects)
        return Panel(kind.plural, tuple(lines), in_rules=origins)
    labels: dict[str, Label] = {}
    entries = [_cells(game, kind, item, labels, origins=origins) for item in items]
    order = [*(field.key for item in items[:1] for field in kind.form(item)), "price", "use"]
    keys = [key for key in order if key in labels]
    rows = tuple(
        (marked(item.label, _origin(item, origins)), *(cells.get(key, NOTHING) for key in keys))
        for item, cells in zip(items, entries, strict=True)
    )
    blocks: list[Block] = [Grid((kind.label, *map(labels.__getitem__, keys)), rows)] if rows else []
    if origins and any(str(cell).endswith("*") for cells in entries for cell in cells.values()):
        blocks.append(Paragraph(_OTHER_ORIGIN, aside=True))
    for item in items:
        borne = item.effects if isinstance(item, Equipment) else ()
        blocks += (paragraph(one, one.vocabulary, item.label)._replace(aside=True) for one in borne)
    return Panel(kind.plural, tuple(blocks), wide=len(labels) > 4)


def _origin(item: Item, shown: bool) -> Origin:
    return item.origins["name"] if shown else Origin.SOURCE


def _cells(
    game: Game, kind: ItemKind, item: Item, labels: dict[str, Label], *, origins: bool
) -> dict[str, Cell]:
    """By key. A figure that the item has is added to `labels`, so that no column is all empty."""
    cells: dict[str, Cell] = {}
    origin = item.origins["name"]
    for field in kind.form(item):
        text = value_text(field)
        if field.value and field.value != "none":
            labels[field.key] = field.label
        if text != NOTHING and field.value is not False:
            is_other = origins and item.origins.get(field.key, origin) != origin
            cells[field.key] = f"{text}*" if is_other else text
    if price := getattr(item, "price", 0):
        labels["price"], cells["price"] = phrase("Price"), price
    if isinstance(item, Thing) and item.use:
        labels["use"], cells["use"] = _EFFECT, item.use.sentence(game.combat.effects.vocabulary)
    elif item.description and (isinstance(item, Thing) or not getattr(item, "is_carried", True)):
        labels["use"], cells["use"] = _EFFECT, item.description
    return cells
