"""A spreadsheet's columns: their shape comes from a game's models, and their names from its forms."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from desktop_app.core.character import Character
from desktop_app.core.fields import Field, Option, Rows, scalar_fields
from desktop_app.core.game import Game, ItemKind
from desktop_app.core.items import Item
from desktop_app.core.text import Label, english, phrase, render
from desktop_app.exchange import cells
from desktop_app.exchange.vocabulary import Vocabulary

Library: TypeAlias = Callable[[Any], Mapping[str, Item]]  # from an item's model to the items, by id

NAME, SYSTEM, KIND = "name", "system", "kind"
SHARED_NAMES: dict[str, tuple[Label, ...]] = {
    NAME: (phrase("Name"), "nom"),
    SYSTEM: (phrase("Game"), "système"),
    KIND: (phrase("Kind of item"),),
    "role": (phrase("Role"),),
    "tags": (phrase("Tags"),),
    "wounds": (phrase("Wounds"),),
    "dead": (phrase("dead"),),
    "items": (phrase("Items"),),
    "notes": (phrase("Notes"),),
    "gm_notes": (phrase("GM's notes"),),
    "awards": (phrase("Awards"),),
    "portrait": (phrase("Portrait"),),
}
_TEXT = (str, "")
_ROLES = (Option("player", phrase("Player")), Option("foe", phrase("Foe")))


def no_homebrew(model: type[Item]) -> Mapping[str, Item]:
    return model.builtins()


class Column(NamedTuple):
    id: str
    path: str
    cell: cells.CellType
    default: Any  # as JSON data


class Layout:
    """The columns of a game's characters, or of one kind of its items."""

    def __init__(self, game: Game, kind: ItemKind | None, library: Library) -> None:
        self.game, self.kind, self._library = game, kind, library
        self.model: type[BaseModel] = kind.model if kind else game.sheets.model
        self._fields = {field.key: field for field in (_item_fields(kind) if kind else _sheet_fields(game))}
        self._held = {} if kind else {held.key: held for held in game.items}
        leaves = dict(self._leaves(self.model, ""))
        shared = (Item if kind else Character).model_fields.keys() - {NAME}
        leaves = dict(sorted(leaves.items(), key=lambda leaf: leaf[0] in shared))
        leaves |= {SYSTEM: _TEXT, KIND: _TEXT} if kind else {SYSTEM: _TEXT}
        endings = Counter(map(self._ending, leaves))
        self.columns = [
            Column(ending if endings[ending] == 1 else path, path, self._cell(path, hint), default)
            for path, (hint, default) in leaves.items()
            for ending in [self._ending(path)]
        ]
        self.headings = Vocabulary((column.id, self._names(column.path), column) for column in self.columns)

    def column_for(self, heading: str) -> Column:
        """A list may be spread over several columns: "weapon", "weapon 2"."""
        stem = re.sub(r"\d+$", "", heading)
        if heading not in self.headings and stem in self.headings:
            column = self.headings.find(stem)
            if isinstance(column.cell, cells.Many):
                return column
        return self.headings.find(heading)

    def knows(self, heading: str) -> bool:
        return heading in self.headings or re.sub(r"\d+$", "", heading) in self.headings

    def _leaves(self, model: type[BaseModel], prefix: str) -> Iterator[tuple[str, tuple[Any, Any]]]:
        """The path of each value that takes a cell, with its type and its default."""
        for name, info in model.model_fields.items():
            hint = _plain(info.annotation, optional=False)
            if _is(hint, BaseModel) and not _is(hint, Item):
                yield from self._leaves(hint, f"{prefix}{name}.")
            else:
                default = None if info.is_required() else info.get_default(call_default_factory=True)
                yield prefix + name, (hint, to_jsonable_python(default))

    def _ending(self, path: str) -> str:
        if path in self._held and path.endswith("s"):
            singular = render(self._held[path].label, translator=english).lower().replace(" ", "_")
            return singular if path.startswith(singular) else path
        return path.rpartition(".")[2]

    def _names(self, path: str) -> list[Label]:
        held, field = self._held.get(path), self._fields.get(path)
        names = [*((held.label, held.plural) if held else ()), *((field.label,) if field else ())]
        return [name for name in (*names, *SHARED_NAMES.get(path, ()), self._ending(path), path) if name]

    def _cell(self, path: str, hint: Any) -> cells.CellType:
        has_options = hasattr(self._fields.get(path), "options")
        return cells.CellType() if hint is str and not has_options else self._structured(path, hint)

    def _structured(self, path: str, hint: Any) -> cells.Structured:
        hint = _plain(hint, optional=True)
        options = _ROLES if path == "role" else getattr(self._fields.get(path), "options", ())
        labels = {option.id: [option.label] for option in options}
        if get_origin(hint) is tuple and get_args(hint)[-1] is ...:
            return cells.Many(self._structured(path, get_args(hint)[0]))
        if get_origin(hint) is Literal or _is(hint, Enum):
            values = get_args(hint) or [member.value for member in hint]
            return cells.Word([(str(value), labels.get(value, ()), value) for value in values])
        if _is(hint, Item):
            return cells.Gear(hint, self._library(hint))
        if _is(hint, BaseModel):
            shape = {
                name: _plain(info.annotation, optional=False) for name, info in hint.model_fields.items()
            }
            return cells.Ranked(*shape) if list(shape.values()) == [str, int] else cells.Structured()
        if hint is str and labels:
            return cells.Word([(key, names, key) for key, names in labels.items() if key])
        return cells.yes_or_no() if hint is bool else cells.Whole() if hint is int else cells.Structured()


def _is(hint: Any, kind: type) -> bool:
    return isinstance(hint, type) and issubclass(hint, kind)


def _plain(hint: Any, *, optional: bool) -> Any:
    """The type without its constraints and, if asked, without None."""
    if get_origin(hint) is Annotated:
        return _plain(get_args(hint)[0], optional=optional)
    arms = [arm for arm in get_args(hint) if arm is not NoneType]
    if optional and get_origin(hint) in (Union, UnionType) and len(arms) == 1:
        return _plain(arms[0], optional=optional)
    return hint


def _sheet_fields(game: Game) -> Iterable[Field]:
    form = game.sheets.form(game.sheets.model(name="?"), game.rules())
    tables = [entry for section in form.sections for entry in section.entries if isinstance(entry, Rows)]
    return (*tables, *scalar_fields((*form.header, *form.sections)))


def _item_fields(kind: ItemKind) -> Iterable[Field]:
    return [field for item in kind.model.builtins().values() for field in scalar_fields(kind.form(item))]
