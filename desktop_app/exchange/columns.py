"""A spreadsheet's columns: their shape comes from a game's models, and their names from its forms."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from string import digits
from typing import Any, NamedTuple, TypeAlias

from pydantic import BaseModel
from pydantic.fields import FieldInfo
from pydantic_core import to_jsonable_python

from desktop_app.core.character import Character
from desktop_app.core.fields import Field, Option, Rows, scalar_fields
from desktop_app.core.game import Game, ItemKind
from desktop_app.core.items import Item
from desktop_app.core.text import Label, phrase
from desktop_app.exchange import cells
from desktop_app.exchange.aliases import column_aliases
from desktop_app.exchange.annotations import choices, element, is_a, plain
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
        # A word that two columns share goes to the plainer one: "strength" is the stat, not its tally.
        plainest_last = sorted(leaves, key=lambda path: path.count("."))[::-1]
        endings = {self._ending(path): path for path in plainest_last}
        ids = {path: ending for ending, path in endings.items()}
        owners = {name: path for path in plainest_last for name in self._names(path)}
        self.columns = [
            Column(ids.get(path, path), path, self._cell(path, hint), default)
            for path, (hint, default) in leaves.items()
        ]
        self.headings = Vocabulary(
            (column.id, [name for name in self._names(column.path) if owners[name] == column.path], column)
            for column in self.columns
        )

    def column_for(self, heading: str) -> Column:
        """A list may be spread over several columns: "weapon", "weapon 2"."""
        stem = heading.rstrip(digits)
        if heading not in self.headings and stem in self.headings:
            column = self.headings.find(stem)
            if isinstance(column.cell, cells.Many):
                return column
        return self.headings.find(heading)

    def knows(self, heading: str) -> bool:
        return heading in self.headings or heading.rstrip(digits) in self.headings

    def _leaves(self, model: type[BaseModel], prefix: str) -> Iterator[tuple[str, tuple[Any, Any]]]:
        """The path of each value that takes a cell, with its type and its default."""
        for name, info in model.model_fields.items():
            if is_a(info.annotation, BaseModel) and not is_a(info.annotation, Item):
                yield from self._leaves(info.annotation, f"{prefix}{name}.")
            else:
                yield prefix + name, (info.annotation, _default(info))

    def _ending(self, path: str) -> str:
        ending = path.rpartition(".")[2]
        return ending.removesuffix("s") if path in self._held else ending

    def _names(self, path: str) -> list[Label]:
        held, field = self._held.get(path), self._fields.get(path)
        names = [*((held.label, held.plural) if held else ()), *((field.label,) if field else ())]
        names += (*SHARED_NAMES.get(path, ()), *(() if self.kind else column_aliases(self.game.id, path)))
        return [name for name in (*names, self._ending(path), path) if name]

    def _cell(self, path: str, hint: Any) -> cells.CellType:
        has_options = hasattr(self._fields.get(path), "options")
        return cells.CellType() if hint is str and not has_options else self._structured(path, hint)

    def _structured(self, path: str, hint: Any) -> cells.Structured:
        hint = plain(hint)
        options = _ROLES if path == "role" else getattr(self._fields.get(path), "options", ())
        labels = {option.id: [option.label] for option in options}
        if element(hint):
            return cells.Many(self._structured(path, element(hint)))
        if choices(hint):
            return cells.Word([(str(value), labels.get(value, ()), value) for value in choices(hint)])
        if is_a(hint, Item):
            return cells.Gear(hint, self._library(hint))
        if is_a(hint, BaseModel):
            fields = hint.model_fields
            if [plain(info.annotation) for info in fields.values()][:2] == [str, int]:
                return cells.Ranked({name: _default(info) for name, info in fields.items()})
        if hint is str:
            return cells.Suggested([(key, names, key) for key, names in labels.items() if key])
        return cells.yes_or_no() if hint is bool else cells.Whole() if hint is int else cells.Structured()


def _default(info: FieldInfo) -> Any:
    return None if info.is_required() else to_jsonable_python(info.get_default(call_default_factory=True))


def _sheet_fields(game: Game) -> Iterable[Field]:
    form = game.sheets.form(game.sheets.model(name="?"), game.rules())
    tables = [
        replace(entry, label=entry.label or section.title)
        for section in form.sections
        for entry in section.entries
        if isinstance(entry, Rows)
    ]
    return (*tables, *scalar_fields((*form.header, *form.sections)))


def _item_fields(kind: ItemKind) -> Iterable[Field]:
    return [field for item in kind.model.builtins().values() for field in scalar_fields(kind.form(item))]
