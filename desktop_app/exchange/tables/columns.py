"""A spreadsheet's columns: their shape comes from a game's models, and their names from its forms."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from string import digits
from typing import NamedTuple, TypeAlias, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo
from pydantic_core import to_jsonable_python

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.catalogue.items import Item, Priced
from desktop_app.core.forms.fields import Field, Option, Rows, scalar_fields
from desktop_app.core.game import Game, ItemKind
from desktop_app.core.sheets.character import Character, Plan
from desktop_app.core.sheets.model_fields import Shown, options_of, shown_at
from desktop_app.exchange.lenient import choices, element, is_a, plain
from desktop_app.exchange.tables import cells
from desktop_app.exchange.tables.words import CHARACTERS, without_brackets
from desktop_app.exchange.vocabulary import Vocabulary, column_aliases

Library: TypeAlias = Callable[[type[Item]], Mapping[str, Item]]  # from an item's model to the items, by id

NAME, SYSTEM, KIND, PRICE = "name", "system", "kind", "price"
_PROSE = ("note", "description", "remarques", "remarks", "commentaire", "commentaires", "comment", "comments")
SHARED_NAMES: dict[str, tuple[Label, ...]] = {
    NAME: (phrase("Name"), "nom"),
    SYSTEM: (phrase("Game"), "système"),
    KIND: (phrase("Kind of item"),),
    "role": (phrase("Role"),),
    "tags": (phrase("Tags"), "tag", "mots-clés", "keywords"),
    "wounds": (phrase("Wounds"),),
    "dead": (phrase("dead"), "mort"),
    "tactic": (phrase("Usual tactic"), phrase("Tactic")),
    "plan": (phrase("Plan", "how a character fights"),),
    "flees_below": (phrase("Flees below"),),
    "items": (phrase("Items"), "équipement", "equipment", "possessions"),
    "notes": (phrase("Notes"), *_PROSE),
    "about": (phrase("Description"), "notes", *_PROSE),
    "gm_notes": (phrase("GM's notes"),),
    "awards": (phrase("Awards"),),
    "purchases": (phrase("Bought with points"),),
    "portrait": (phrase("Portrait"),),
    "emblem": (phrase("Emblem"),),
    "effects": (phrase("Effects"),),
    "own_specials": (phrase("Own special skills"),),
    "player": (phrase("Played by"), "joueur", "joué par"),
    "inventory": (phrase("Inventory"),),
    "purse": (phrase("Purse"),),
    PRICE: (phrase("Price"), "prix", "tarif"),
}
_TEXT = (str, "")
_ROLES: dict[object, list[Label]] = {
    "player": [phrase("Player"), "PJ", "PC", "héros", "hero"],
    "foe": [phrase("Foe"), "PNJ", "NPC", "monstre", "monster", "ennemi", "enemy", "créature"],
}


def no_homebrew(model: type[Item]) -> Mapping[str, Item]:
    return model.builtins()


class Column(NamedTuple):
    id: str
    path: str
    cell: cells.CellType
    default: object  # as JSON data


class Layout:
    """The columns of a game's characters, or of one kind of its items."""

    def __init__(self, game: Game, kind: ItemKind | None, library: Library) -> None:
        self.game, self.kind, self._library = game, kind, library
        self.model: type[Character | Item] = kind.model if kind else game.sheets.model
        self.holds = kind.model.kind if kind else CHARACTERS
        self.notes_key = "about" if kind else "notes"  # where the GM's own columns go
        self._fields = {field.key: field for field in (_item_fields(kind) if kind else _sheet_fields(game))}
        self._held = {} if kind else {held.key: held for held in game.items}
        leaves = dict(self._leaves(self.model, ""))
        leaves.pop("review", None)
        self._shared = shared = (Priced if kind else Character).model_fields.keys() - {NAME}
        leaves = dict(sorted(leaves.items(), key=lambda leaf: leaf[0] in shared))
        leaves |= {SYSTEM: _TEXT, KIND: _TEXT} if kind else {SYSTEM: _TEXT}
        # A word that two columns share goes to the plainer one: "strength" is the stat, not its tally.
        plainest_last = sorted(leaves, key=lambda path: path.count("."))[::-1]
        endings = {self._ending(path): path for path in plainest_last}
        ids = {path: ending for ending, path in endings.items()}
        self._owners = owners = {name: path for path in plainest_last for name in self._names(path)}
        self.columns = [
            Column(ids.get(path, path), path, self._cell(path, hint), default)
            for path, (hint, default) in leaves.items()
        ]
        self.headings = Vocabulary(
            (column.id, [name for name in self._names(column.path) if owners[name] == column.path], column)
            for column in self.columns
        )

    def column_for(self, heading: str) -> Column | None:
        """The column that a heading names. A list may be spread over several: "weapon", "weapon 2"."""
        for text in (heading, without_brackets(heading)):
            if text in self.headings:
                return self.headings.find(text)
            if (stem := text.rstrip(digits)) in self.headings:
                column = self.headings.find(stem)
                return column if isinstance(column.cell, cells.Many) else None
        return None

    def column_at(self, path: str) -> Column:
        """For "weapons.1" it is the list's column, and "other_skills.0.value" has one of its own."""
        match path.split("."):
            case [key, row] if row.isdecimal():
                path = key
            case [key, row, part] if row.isdecimal():
                entry = element(plain(self.model.model_fields[key].annotation))
                assert is_a(entry, BaseModel)
                info = entry.model_fields[part]
                return Column(path, path, self._part_cell(info), _default(info))
        return next(column for column in self.columns if column.path == path)

    def knows(self, heading: str) -> bool:
        return self._path(heading) is not None

    def knows_figure(self, heading: str) -> bool:
        """Whether it is one of the game's own columns, unlike the name or the notes."""
        path = self._path(heading)
        return path is not None and path not in self._shared and path not in (NAME, SYSTEM, KIND)

    def label(self, column: Column) -> Label:
        """The column's name for the GM, which no other column has."""
        names = [name for name in self._names(column.path) if self._owners[name] == column.path]
        return names[0] if names else column.id

    def group(self, column: Column) -> str:
        """A word that neighbouring columns share, such as "stats", by which to sort a long list of them."""
        if column.path in self._shared or column.path in (SYSTEM, KIND):
            return "shared"
        return column.path.rpartition(".")[0] or column.path

    def _path(self, heading: str) -> str | None:
        try:
            column = self.column_for(heading)
        except Refusal:  # It is ambiguous, which is told when the column is read.
            return heading
        return column.path if column else None

    def _leaves(self, model: type[BaseModel], prefix: str) -> Iterator[tuple[str, tuple[object, object]]]:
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
        names += (
            *SHARED_NAMES.get(path, ()),
            *column_aliases(self.game.id, self.kind.model.kind if self.kind else "", path),
        )
        return [name for name in (*names, self._ending(path), path) if name]

    def _cell(self, path: str, hint: object) -> cells.CellType:
        has_options = hasattr(self._fields.get(path), "options")
        return cells.CellType() if hint is str and not has_options else self._structured(path, hint)

    def _part_cell(self, info: FieldInfo) -> cells.CellType:
        labels = next((one.options for one in info.metadata if isinstance(one, Shown)), None)
        if isinstance(labels, Mapping):
            return cells.Word([(key, [label], key) for key, label in labels.items()])
        return self._cell("", plain(info.annotation))

    def _declared_options(self, path: str) -> tuple[Option, ...]:
        """For a value that a blank character's form leaves out."""
        labels = shown_at(self.model, path).options if "." in path else None
        return options_of(labels) if isinstance(labels, Mapping) else ()

    def _structured(self, path: str, hint: object) -> cells.Structured:
        hint = plain(hint)
        options = getattr(self._fields.get(path), "options", ()) or self._declared_options(path)
        labels = _ROLES if path == "role" else {option.id: [option.label] for option in options}
        if is_a(hint, Plan):
            return cells.PlanWords(
                self.game.combat.plan_form(self.game.sheets.model(name="?"), self.game.rules())
            )
        if element(hint):
            return cells.Many(self._structured(path, element(hint)))
        if choices(hint):
            return cells.Word([(str(value), labels.get(value, ()), value) for value in choices(hint)])
        if is_a(hint, Item):
            in_library = any(kind.model is hint for kind in self.game.items)
            return cells.Gear(hint, self._library(hint) if in_library else {})
        if is_a(hint, BaseModel):
            fields = hint.model_fields
            if [plain(info.annotation) for info in fields.values()][:2] == [str, int]:
                return cells.Ranked({name: _default(info) for name, info in fields.items()})
        if is_a(get_origin(hint) or hint, dict) or is_a(hint, BaseModel):
            return cells.Record()
        if hint is str:
            return cells.Suggested([(str(key), names, key) for key, names in labels.items() if key])
        return cells.yes_or_no() if hint is bool else cells.Whole() if hint is int else cells.Structured()


def _default(info: FieldInfo) -> object:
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
