"""Other names that an import accepts, such as a rulebook's abbreviations.

A game may list them in `resources/<system>/aliases.json`: headings under `columns` (or `weapons.columns`
and so on) by path, and items under their kind by id.
"""

from functools import cache

from desktop_app.core.base.resources import read_resource
from desktop_app.core.base.text import Label
from desktop_app.core.catalogue.items import Item


def column_aliases(system: str, kind: str, path: str) -> list[str]:
    """Other headings for a column of characters, or of this kind of item."""
    return _aliases(system).get(f"{kind}.columns" if kind else "columns", {}).get(path, [])


def item_names(item: Item) -> list[Label]:
    return [item.label, *_aliases(item.system).get(item.kind, {}).get(item.id, [])]


@cache
def _aliases(system: str) -> dict[str, dict[str, list[str]]]:
    try:
        return dict(read_resource(system, "aliases"))
    except FileNotFoundError:
        return {}
