"""The characters and items that an import adds or updates, matched with those of the campaign."""

from collections.abc import Callable, Collection, Mapping, Sequence
from hashlib import blake2b
from typing import NamedTuple

from pydantic import BaseModel

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import changed
from desktop_app.core.base.text import Label, fold, phrase
from desktop_app.core.base.validation import brief, parse
from desktop_app.core.catalogue.items import HOMEBREW, Item
from desktop_app.core.sheets.character import Character, HouseRules
from desktop_app.exchange.lenient import normalised
from desktop_app.exchange.tables.columns import Library, no_homebrew
from desktop_app.systems import load_game


def _no_sheet(character_id: str) -> Character:
    raise KeyError(character_id)


class Holdings(NamedTuple):
    """What an import needs to know of a campaign. The defaults are those of an empty one."""

    library: Library = no_homebrew
    names: Mapping[tuple[str, str], Sequence[str]] = {}  # characters' ids, by game and folded name
    sheet: Callable[[str], Character] = _no_sheet
    rules: Callable[[str], HouseRules] = lambda system: load_game(system).rules()


class Arrival(NamedTuple):
    """One character or item to import."""

    value: Character | Item
    source: Label  # its file, and its row
    updates: str = ""  # the id of the character that it replaces
    has_namesake: bool = False  # in the campaign: a character of its name, or an item of its id
    is_unchanged: bool = False  # from what it replaces


def updated(old: Character, given: Mapping[str, object], but: Collection[str] = ()) -> Character:
    """The old sheet with the keys that a file gives, as they were typed."""
    data = normalised(type(old), dict(given))
    assert isinstance(data, dict)
    return parse(type(old), _laid_over(old, {key: data[key] for key in data if key not in but}))


def _laid_over(old: BaseModel, given: Mapping[str, object]) -> dict[str, object]:
    data = old.model_dump(mode="json")
    for key, value in given.items():
        part = getattr(old, key) if key in data else None
        is_group = isinstance(part, BaseModel) and not isinstance(part, Item)
        data[key] = _laid_over(part, value) if part and is_group and isinstance(value, dict) else value
    return data


class Arrivals:
    """The characters and items read so far."""

    def __init__(self, holdings: Holdings, update: bool) -> None:
        self.holdings, self._update = holdings, update
        self.all: list[Arrival] = []
        self._updated: set[str] = set()
        self._new_items: dict[type[Item], dict[str, Item]] = {}
        self._libraries: dict[type[Item], tuple[Mapping[str, Item], dict[str, str]]] = {}

    def library(self, model: type[Item]) -> Mapping[str, Item]:
        """The campaign's items, with those of this import."""
        return {**self._stored(model)[0], **self._new_items.get(model, {})}

    def character_to_update(self, system: str, name: str) -> str:
        """The id of the character that a row of this name changes, if it changes one."""
        ids = self.holdings.names.get((system, fold(name)), ()) if self._update else ()
        if len(ids) > 1:
            message = phrase("Several characters are named “{name}”. Rename all but the one to update.")
            raise Refusal(message.fill(name=brief(name)))
        if ids and ids[0] in self._updated:
            raise Refusal(phrase("“{key}” is given twice", key=brief(name)))
        return ids[0] if ids else ""

    def item_to_update(self, model: type[Item], item_id: str, name: str) -> Item | None:
        return self._stored(model)[0].get(item_id or self._item_id(model, name)) if self._update else None

    def add_character(self, sheet: Character, source: Label, updates: str = "") -> Arrival:
        has_namesake = (sheet.system, fold(sheet.name)) in self.holdings.names
        is_unchanged = bool(updates) and self.holdings.sheet(updates) == sheet
        self._updated.add(updates)
        self.all.append(Arrival(sheet, source, updates, has_namesake, is_unchanged))
        return self.all[-1]

    def add_item(self, item: Item, source: Label) -> Arrival:
        model = type(item)
        key, new = item.id or self._item_id(model, item.name), self._new_items.setdefault(model, {})
        if key in new:
            raise Refusal(phrase("“{key}” is given twice", key=brief(item.id or item.name)))
        new[key], old = changed(item, "id", key), self._stored(model)[0].get(key)
        self.all.append(Arrival(new[key], source, "", old is not None, old == new[key]))
        return self.all[-1]

    def _item_id(self, model: type[Item], name: str) -> str:
        """An item without an id replaces the GM's own of that name, and never a built-in one."""
        name = fold(name)
        return (
            self._stored(model)[1].get(name) or HOMEBREW + blake2b(name.encode(), digest_size=6).hexdigest()
        )

    def _stored(self, model: type[Item]) -> tuple[Mapping[str, Item], dict[str, str]]:
        """The campaign's items by id, and the ids of its homebrew by name."""
        if model not in self._libraries:
            items = self.holdings.library(model)
            homebrew = {fold(item.name): key for key, item in items.items() if key.startswith(HOMEBREW)}
            self._libraries[model] = items, homebrew
        return self._libraries[model]
