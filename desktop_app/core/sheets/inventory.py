"""What a character carries: things with a count, some of which can be used, and coins."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Self

from pydantic import Field, model_validator

from desktop_app.core.base import limits
from desktop_app.core.base.by_name import ByName
from desktop_app.core.base.errors import Fault, Refusal
from desktop_app.core.base.paths import changed
from desktop_app.core.base.text import Label, capitalised, fold, phrase
from desktop_app.core.base.validation import Count, Model, Prose, Several, Title, Whole
from desktop_app.core.catalogue.items import effect_label
from desktop_app.core.effects.amounts import Amount, roll_of
from desktop_app.core.effects.model import Effect, Rounds
from desktop_app.core.effects.sentences import listed, sentence
from desktop_app.core.effects.vocabulary import Vocabulary

Coins = Annotated[Whole, Field(ge=0, le=limits.COINS)]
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


class Belonging(Model):
    """An entry of an inventory."""

    name: Title
    count: Count = 1
    about: Prose = ""
    use: Use | None = None

    def is_like(self, other: "Belonging") -> bool:
        """Whether the two can be one entry."""
        return (fold(self.name), self.about, self.use) == (fold(other.name), other.about, other.use)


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
        elif like or not (new.use or new.about):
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
