"""What a character carries: things with a count, some of which can be used, and coins."""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, ClassVar, Self

from pydantic import ConfigDict, field_validator, model_validator

from desktop_app.core.base.by_name import ByName
from desktop_app.core.base.errors import Fault, Refusal, placed
from desktop_app.core.base.paths import changed
from desktop_app.core.base.text import Label, capitalised, fold, phrase
from desktop_app.core.base.validation import Coins, Count, Line, Model, Prose, Several, Title, parse, unknown
from desktop_app.core.catalogue.items import Priced, effect_label, gear_label
from desktop_app.core.effects.amounts import Amount, roll_of
from desktop_app.core.effects.model import Effect, Equipment, Rounds
from desktop_app.core.effects.sentences import listed, sentence
from desktop_app.core.effects.vocabulary import Vocabulary

Purse = ByName[Coins]  # by the GM's own names


class Use(Model):
    heals: Amount = 0
    lifts: Several[Title] = ()  # conditions, by name
    gives: Effect | None = None
    rounds: Rounds | None = None  # of what it gives; None for the whole fight

    @model_validator(mode="after")
    def _does_no_harm(self) -> Self:
        if roll_of(self.heals).heals:
            raise Refusal(phrase("must be at least {ge}, not {value}", ge=0, value=self.heals), "heals")
        return self

    def sentence(self, vocabulary: Vocabulary) -> str:
        """In the present language: Heals 1d4+1 and lifts “Poisoned”."""
        parts: list[Label] = [phrase("heals {amount}", amount=str(roll_of(self.heals)))] if self.heals else []
        parts += (phrase("lifts “{effect}”", effect=effect_label(name)) for name in self.lifts)
        if self.gives:
            lasts = vocabulary.rounds.duration(self.rounds)
            parts.append(phrase("gives “{gift}” {duration}", gift=self.gives.label, duration=lasts))
        text = capitalised(listed(parts) if parts else phrase("changes no figure"))
        return f"{text}." + (f" {sentence(self.gives, vocabulary)}" if self.gives else "")


def with_ready_effect(data: Any, key: str, effects: type[Effect]) -> Any:
    """The data may name a ready effect by its id under this key, which only the game can look up."""
    if not (isinstance(data, dict) and isinstance(name := data.get(key), str)):
        return data
    if name not in effects.builtins():
        raise Refusal(unknown(name, effects.builtins()), key)
    return {**data, key: effects.builtins()[name].plain}


class Packed(Model):
    """A weapon, shield or armour of any game, as an inventory holds it: its kind, and that kind's keys."""

    model_config = ConfigDict(extra="allow")

    kind: Line = ""  # as in the catalogue; if blank, its keys tell

    @model_validator(mode="before")
    @classmethod
    def _by_id(cls, data: Any) -> Any:
        return {"id": data} if isinstance(data, str) else data

    @property
    def figures(self) -> dict[str, Any]:
        return self.model_extra or {}

    def __hash__(self) -> int:
        return hash(json.dumps(self.figures, sort_keys=True))


class Belonging(Model):
    """An entry of an inventory."""

    name: Title
    count: Count = 1
    about: Prose = ""
    use: Use | None = None
    price: Coins = 0  # of one
    gear: Packed | None = None

    @model_validator(mode="before")
    @classmethod
    def _named_after_its_gear(cls, data: Any) -> Any:
        match data:
            case {"gear": str(name) | {"name": name}} if "name" not in data:
                return {**data, "name": name}
        return data

    @property
    def label(self) -> Label:
        return gear_label(str(self.gear.figures.get("id", "")), self.name) if self.gear else self.name

    def is_like(self, other: "Belonging") -> bool:
        """Whether the two can be one entry."""
        own, others = ((fold(one.name), one.about, one.use, one.gear) for one in (self, other))
        return own == others

    def times(self, count: int) -> "Belonging":
        return changed(self, "count", count)


class Thing(Priced):
    """A potion, a rope or the like, in the library. Each game has a subclass."""

    kind = "things"
    effects: ClassVar[type[Effect]]

    use: Use | None = None

    @field_validator("use", mode="before")
    @classmethod
    def _look_up_gift(cls, use: Any) -> Any:
        return with_ready_effect(use, "gives", cls.effects)

    @model_validator(mode="after")
    def _in_the_games_words(self) -> Self:
        gift = self.use.gives if self.use else None
        if gift and (faults := list(gift.faults(self.effects.vocabulary, "use.gives."))):
            raise Refusal.of(faults)
        return self

    @property
    def use_sentence(self) -> str:
        return self.use.sentence(self.effects.vocabulary) if self.use else ""


def packed(item: Priced) -> Belonging:
    """An item as an entry of an inventory. A thing's words are copied in the present language."""
    if isinstance(item, Thing):
        return Belonging(name=str(item.label), about=str(item.description), use=item.use, price=item.price)
    gear = Packed(kind=item.kind, **item.model_dump(mode="json"))
    return Belonging(name=item.name, about=item.about, price=item.price, gear=gear)


def unpacked(entry: Belonging, models: Mapping[str, type[Equipment]]) -> tuple[str, Equipment]:
    """An entry's gear as an item, under the entry's name, and the key of `models` where a sheet holds it."""
    if entry.gear is None:
        raise Refusal(phrase("{item} is no weapon, shield or armour.", item=entry.name))
    figures = entry.gear.figures
    with placed("gear"):
        key = _place_for(entry.gear, models)
        item = parse(
            models[key], figures["id"] if figures.keys() == {"id"} else {"name": entry.name, **figures}
        )
    own: dict[str, object] = {"about": entry.about or item.about, "price": entry.price or item.price}
    if fold(entry.name) not in map(fold, (item.name, item.id, str(item.label))):
        own |= {"name": entry.name, "id": ""}  # Under another name, the library's updates leave it alone.
    is_same = all(getattr(item, name) == value for name, value in own.items())
    return key, item if is_same else parse(type(item), item.model_dump(mode="json") | own)


def _place_for(gear: Packed, models: Mapping[str, type[Equipment]]) -> str:
    if gear.kind:
        kinds = {name: key for key, model in models.items() for name in (model.kind[:-1], model.kind)}
        if gear.kind not in kinds:
            raise Refusal(unknown(gear.kind, (model.kind for model in models.values())), "kind")
        return kinds[gear.kind]

    def fit(key: str) -> tuple[int, bool]:
        known = gear.figures.keys() & models[key].model_fields.keys()
        return len(known), str(gear.figures.get("id")) in models[key].builtins()

    best = [key for key in models if fit(key) == max(map(fit, models))]
    if len(best) > 1 and gear.figures.keys() != {"id"} and best[0] != next(iter(models)):
        names = tuple(models[key].kind for key in best)
        raise Refusal(phrase("could be one of: {kinds}. Say which with “kind”", kinds=names))
    return best[0]


def with_gear_checked(
    inventory: Iterable[Belonging], models: Mapping[str, type[Equipment]]
) -> tuple[Belonging, ...]:
    """The inventory with each piece of gear spelled out in full, so that two alike are equal."""
    entries = []
    for place, entry in enumerate(inventory):
        with placed(str(place)):
            full = packed(unpacked(entry, models)[1]) if entry.gear else None
        entries.append(full.model_copy(update={"count": entry.count, "use": entry.use}) if full else entry)
    return tuple(entries)


Inventory = Several[Belonging]


def use_faults(inventory: Iterable[Belonging], vocabulary: Vocabulary) -> Iterator[Fault]:
    """The scores and words that these items give, and that the game does not have."""
    for place, entry in enumerate(inventory):
        if entry.use and entry.use.gives:
            yield from entry.use.gives.faults(vocabulary, f"inventory.{place}.use.gives.")


def with_added(inventory: Iterable[Belonging], added: Iterable[Belonging]) -> tuple[Belonging, ...]:
    """The inventory with these too. Each is counted with its like, or else refills a used-up namesake."""
    entries = list(inventory)
    for new in added:
        namesakes = [place for place, entry in enumerate(entries) if fold(entry.name) == fold(new.name)]
        like = [place for place in namesakes if entries[place].is_like(new)]
        used_up = [place for place in namesakes if not entries[place].count]
        if not (like or used_up):
            entries.append(new)
        elif like or not (new.use or new.about or new.gear):
            place = (like or used_up)[0]
            entries[place] = changed(entries[place], "count", entries[place].count + new.count)
        else:
            entries[used_up[0]] = new
    return tuple(entries)


def without(inventory: Iterable[Belonging], used: Mapping[str, int]) -> tuple[Belonging, ...]:
    """The inventory less so many usable things of each name. An entry that is used up stays, at 0."""
    left, entries = dict(used), []
    for entry in inventory:
        taken = min(entry.count, left.get(entry.name, 0)) if entry.use else 0
        left[entry.name] = left.get(entry.name, 0) - taken
        entries.append(entry.model_copy(update={"count": entry.count - taken}) if taken else entry)
    return tuple(entries)
