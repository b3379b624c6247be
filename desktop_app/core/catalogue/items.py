"""Gear and spells: what a catalogue lists and a sheet copies."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Callable
from functools import cache, cached_property, lru_cache
from typing import Any, ClassVar, Self

from pydantic import model_validator

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.interning import Internable
from desktop_app.core.base.resources import RESOURCES, read_resource
from desktop_app.core.base.scores import Origin
from desktop_app.core.base.text import Label, Phrase, fold, phrase
from desktop_app.core.base.validation import Coins, Line, Prose, Title, unknown

HOMEBREW = "custom-"  # begins the id of every item that is not built in
_NOT_COPIED = ("origin", "origins", "about", "keywords", "body_part")


class Item(Internable):
    """Given in full, or as the id of a built-in item.

    Built-in items are in `resources/<system>/catalogue.json`, under `kind` and then their id. Beside
    its figures each may have an `origin` and, for figures whose origin differs, `origins`. Its `about`,
    the `keywords` that find it and `body_part` stay in the catalogue, and are not copied to a sheet.
    """

    system: ClassVar[str]
    kind: ClassVar[str]

    id: Line = ""  # its entry in the catalogue or the campaign's library, if it came from one
    name: Title
    about: Prose = ""

    @model_validator(mode="before")
    @classmethod
    def _look_up(cls, data: Any) -> Any:
        if not isinstance(data, str):
            return data
        if data not in cls.builtins():
            raise Refusal(unknown(data, cls.builtins()))
        return cls.builtins()[data].model_dump()

    @classmethod
    def builtins(cls) -> dict[str, Self]:
        items: dict[str, Self] = _builtins(cls)  # type: ignore[assignment]
        return items

    @cached_property
    def label(self) -> Label:
        builtin = self.builtins().get(self.id)
        return Phrase(self.name) if builtin and builtin.name == self.name else self.name

    @property
    def shipped(self) -> dict[str, Any]:
        """Its entry in the game's catalogue; empty if it has none."""
        return catalogue(self.system)[self.kind].get(self.id, {})

    @property
    def description(self) -> Label:
        """The GM's words for it, or else the catalogue's line."""
        return self.about or (Phrase(self.shipped["about"]) if "about" in self.shipped else "")

    @property
    def example(self) -> Label:
        """What its figures come to, such as "10 damage becomes 8", where that helps."""
        return ""

    @property
    def is_body_part(self) -> bool:
        """Such as fists or fangs, which nobody can drop, give or loot."""
        return "body_part" in self.shipped

    @property
    def keywords(self) -> list[str]:
        """Its other usual names, in both languages: "knife" for a dagger."""
        return list(self.shipped.get("keywords", ()))

    @cached_property
    def origins(self) -> dict[str, Origin]:
        """The origin of each figure; that of `name` is the item's own. What the GM changed is the GM's."""
        builtin = self.builtins().get(self.id)
        entry = self.shipped
        if self.id and not builtin and (own := _bestiary_gear(self.system).get(self.id)):
            # Its name was written in the language of the day, and a renamed item loses its id.
            builtin, entry = type(self)(**{**own, "name": self.name}), {"origin": Origin.HOUSE}
        return {
            key: Origin(entry.get("origins", {}).get(key, entry.get("origin", Origin.SOURCE)))
            if builtin and getattr(builtin, key) == getattr(self, key)
            else Origin.GM
            for key in type(self).model_fields
        }


class Priced(Item):
    """An item that can be bought. A built-in one that is given without its price has the catalogue's."""

    is_carried: ClassVar[bool] = True  # unlike a spell

    price: Coins = 0  # in the game's usual coin

    @property
    def is_offered(self) -> bool:
        """To a new hero, on paper. Gear with no price is for the GM to give, and may be a secret."""
        return bool(self.price) or not self.is_carried

    @model_validator(mode="before")
    @classmethod
    def _usual_price(cls, data: Any) -> Any:
        match data:
            case {"id": str(key)} if "price" not in data:
                return {**data, "price": catalogue(cls.system)[cls.kind].get(key, {}).get("price", 0)}
        return data

    @cached_property
    def origins(self) -> dict[str, Origin]:
        """No source gives prices."""
        origins = super().origins
        return origins | {"price": Origin.GM if origins["price"] == Origin.GM else Origin.HOUSE}


@cache
def catalogue(system: str) -> dict[str, dict[str, dict[str, Any]]]:
    """A game's built-in items, by kind and id. What belongs to no one game has none."""
    return defaultdict(dict, read_resource(system, "catalogue") if system else {})


@cache
def _builtins(model: type[Item]) -> dict[str, Item]:
    return {
        item_id: model(id=item_id, **{key: entry[key] for key in entry if key not in _NOT_COPIED})
        for item_id, entry in catalogue(model.system)[model.kind].items()
    }


@cache
def _bestiary_gear(system: str) -> dict[str, dict[str, Any]]:
    """The fangs, hides and the like that only a foe of the bestiary has, by id."""
    foes = read_resource(system, "bestiary").values() if system else ()
    held = (value if isinstance(value, list) else [value] for foe in foes for value in foe.values())
    return {item["id"]: item for items in held for item in items if isinstance(item, dict) and "id" in item}


def softened(absorbed: Callable[[int], int]) -> Label:
    """The example for an armour that takes this much from a blow."""
    return phrase("10 damage becomes {left}", left=max(0, 10 - absorbed(10)))


def gear_label(item_id: str, name: str) -> Label:
    """The name of an item of any game, which has a translation if it is built in."""
    return Phrase(name) if item_id and (item_id, name) in _shipped_names() else name


@cache
def _shipped_names() -> set[tuple[str, str]]:
    kinds = (
        kind for path in RESOURCES.glob("*/catalogue.json") for kind in catalogue(path.parent.name).values()
    )
    return {(key, entry["name"]) for kind in kinds for key, entry in kind.items()}


def effect_label(name: str) -> Label:
    """The name of an effect, which has a translation if some game ships one so named."""
    return Phrase(name) if name in _ready_effects().values() else name


@lru_cache(1024)
def effect_key(name: str) -> str:
    """The English name of the ready effect so named in either language, or else the name itself."""
    return _ready_effects().get(fold(name), name)


@cache
def _ready_effects() -> dict[str, str]:
    """By folded name. Not from the translation, since a fight must not depend on the language on show."""
    french = json.loads((RESOURCES / "effect_names.json").read_text(encoding="utf-8"))
    return {fold(name): english for english, names in french.items() for name in (english, *names)}
