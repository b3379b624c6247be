"""Each game's gear and spells: its catalogue, under what the GM has added, changed or deleted.

Sheets hold copies, so nothing done here alters a sheet until `update_sheets` is asked to. Bare
hands are on no sheet, and follow the library at once.
"""

from collections.abc import Iterable, Mapping
from secrets import token_hex
from typing import Any, TypeVar

from desktop_app.campaign.characters.sheets import Characters
from desktop_app.campaign.documents.storage import Documents
from desktop_app.campaign.house_rules import LIBRARY
from desktop_app.campaign.stash import STASH, holder_kind, is_stash
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import changed
from desktop_app.core.base.text import Label, fold, phrase
from desktop_app.core.base.validation import Model, parse
from desktop_app.core.belongings.goods import Goods
from desktop_app.core.catalogue.bare_hands import NO_EFFECTS
from desktop_app.core.catalogue.items import HOMEBREW, Item, Priced
from desktop_app.core.effects.model import Equipment
from desktop_app.core.sheets.character import Character
from desktop_app.core.sheets.inventory import Belonging, packed
from desktop_app.core.sheets.model_fields import held_at
from desktop_app.systems import load_game

T = TypeVar("T", bound=Item)


class Library:
    """A kind of item is named by its model, which knows its game."""

    def __init__(self, documents: Documents, characters: Characters) -> None:
        self._documents, self._characters = documents, characters

    def id(self, system: str) -> str:
        """The id of the document that stores this for a game, to pass to undo and redo."""
        return LIBRARY.id_for(system)

    def items(self, model: type[T]) -> dict[str, T]:
        """By id: the built-in ones, then the GM's."""
        own = {key: data and parse(model, data) for key, data in self._own(model).items()}
        return {key: item for key, item in {**model.builtins(), **own}.items() if item}

    def offered(self, model: type[T], sheet: Character | None) -> list[T]:
        """What a picker lists for this sheet: fangs and claws are for foes."""
        items, is_foe = self.items(model).values(), sheet and sheet.role == "foe"
        return [one for one in items if is_foe or not one.is_body_part or is_bare_hands(one)]

    def deleted(self, model: type[T]) -> dict[str, T]:
        """The built-in items that `reset` would bring back."""
        own = self._own(model)
        return {key: item for key, item in model.builtins().items() if key in own and own[key] is None}

    def add(self, item: T) -> T:
        """A new homebrew item, which is given back with its id."""
        item = changed(item, "id", HOMEBREW + token_hex(6))
        self._put(type(item), {item.id: item}, phrase("Add {name}", name=item.label))
        return item

    def save(self, item: Item, merge: str = "") -> None:
        """Replace the item that has this id, built in or not."""
        self._get(type(item), item.id)
        self._put(type(item), {item.id: item}, phrase("Edit {name}", name=item.label), merge)

    def edit(self, model: type[T], item_id: str, path: str, value: object, merge: str = "") -> T:
        item = changed(self._get(model, item_id), path, value)
        self.save(item, merge)
        return item

    def delete(self, model: type[Item], item_id: str) -> None:
        self._put(model, {item_id: None}, phrase("Delete {name}", name=self._get(model, item_id).label))

    def reset(self, model: type[Item], item_id: str) -> None:
        """Put a built-in item back as the game ships it."""
        item = parse(model, item_id)
        self._put(model, {item_id: item}, phrase("Reset {name}", name=item.label))

    def import_items(self, items: Iterable[Item]) -> None:
        """Each replaces the item that has its id, if there is one. One step in each game's library."""
        by_model: dict[type[Item], dict[str, Item]] = {}
        for item in items:
            by_model.setdefault(type(item), {})[item.id] = item
        step = token_hex(4)
        with self._documents.writing():
            for model, arrivals in by_model.items():
                self._put(model, arrivals, phrase("Import items"), step)

    def holders(self, model: type[Item], item_id: str, *, outdated: bool = False) -> list[str]:
        """The characters that hold this item, then the stash; if `outdated`, only where the copy differs."""
        item = self.items(model).get(item_id) or model.builtins().get(item_id)
        sheets, _ = self._characters.read_all(model.system)
        stash = STASH.id_for(model.system)
        holders: dict[str, Character | Goods] = {**sheets, stash: self._documents.read(STASH, stash)}
        return [
            key
            for key, holder in holders.items()
            if item and any(old != new or not outdated for old, new in _copies(holder, item).values())
        ]

    def update_sheets(self, model: type[Item], item_id: str, holder_ids: Iterable[str]) -> None:
        """Give these characters, or the stash, the library's version of the item, in one step."""
        item, edit = self._get(model, item_id), load_game(model.system).sheets.edit
        action = phrase("Update {name}", name=item.label)
        with self._documents.writing():
            for key in holder_ids:
                holder: Any = self._documents.read(holder_kind(key), key)
                for path, (_, new) in _copies(holder, item).items():
                    data = new.model_dump(mode="json")
                    holder = changed(holder, path, data) if is_stash(key) else edit(holder, path, data)[0]
                if is_stash(key):
                    self._documents.save(STASH, key, holder, action)
                else:
                    self._characters.replace(key, holder, action)

    def _get(self, model: type[T], item_id: str) -> T:
        item = self.items(model).get(item_id)
        if item is None:
            raise Refusal(phrase("This item is no longer in the library."))
        return item

    def _own(self, model: type[Item]) -> dict[str, Any]:
        own: dict[str, Any] = self._documents.read(LIBRARY, self.id(model.system)).get(model.kind, {})
        return own

    def _put(
        self, model: type[Item], items: Mapping[str, Item | None], action: Label, merge: str = ""
    ) -> None:
        own = dict(self._own(model))
        for key, item in items.items():
            if isinstance(item, Equipment) and item.effects and is_bare_hands(item):
                raise Refusal(NO_EFFECTS)
            if item == model.builtins().get(key):
                own.pop(key, None)
            else:
                own[key] = item and item.model_dump(mode="json")
        document_id = self.id(model.system)
        library = {**self._documents.read(LIBRARY, document_id), model.kind: own}
        library = {kind: entries for kind, entries in library.items() if entries}
        self._documents.save(LIBRARY, document_id, library, action, merge)


def is_bare_hands(item: Item) -> bool:
    kinds = load_game(item.system).items
    return any(kind.model is type(item) and kind.bare_hands == item.id != "" for kind in kinds)


def _copies(sheet: Character | Goods, item: Item) -> dict[str, tuple[Model, Model]]:
    """The sheet's copies of an item, by path: each as it is, and as the library's version would make it."""
    kind = next(kind for kind in load_game(item.system).library_kinds if kind.model is type(item))
    value: Any = held_at(sheet, kind.key) if kind.key and isinstance(sheet, Character) else None
    many = isinstance(value, tuple)
    held = {f"{kind.key}.{index}": one for index, one in enumerate(value)} if many else {kind.key: value}
    copies: dict[str, tuple[Model, Model]] = {
        path: (one, item) for path, one in held.items() if one and one.id == item.id
    }
    if sheet.inventory and isinstance(item, Priced) and item.is_carried:
        fresh = packed(item)
        for place, entry in enumerate(sheet.inventory):
            if _source(entry) == _source(fresh):
                new = changed(fresh, "use", entry.use) if entry.gear else fresh
                copies[f"inventory.{place}"] = entry, new.times(entry.count)
    return copies


def _source(entry: Belonging) -> tuple[str, object]:
    """What ties an entry to the library: its gear's kind and id, or else its name."""
    return (entry.gear.kind, entry.gear.figures.get("id")) if entry.gear else ("", fold(entry.name))
