"""An effect, and the gear that bears some."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, model_validator

from desktop_app.core.base import limits
from desktop_app.core.base.by_name import ByName
from desktop_app.core.base.errors import Fault, Refusal
from desktop_app.core.base.text import Label, fold, phrase
from desktop_app.core.base.validation import Bonus, Count, Line, Model, Several, T, Whole, unknown
from desktop_app.core.catalogue.items import Item, Priced, catalogue, effect_key, effect_label
from desktop_app.core.effects.amounts import Amount
from desktop_app.core.effects.vocabulary import Vocabulary

Rounds = Annotated[Whole, Field(ge=1, le=limits.ROUNDS)]
Effects = Annotated[tuple[T, ...], Field(max_length=limits.EFFECTS)]


class OnHit(Model):
    gives: AnyGamesEffect
    margin: Count = 1
    wound: bool = False
    rounds: Rounds | None = None  # None for the whole fight

    @model_validator(mode="after")
    def _gives_no_chain(self) -> Self:
        if self.gives.on_hit:
            raise Refusal(phrase("what a blow gives can't have an “on_hit” of its own"), "gives.on_hit")
        return self


class Effect(Item):
    """An effect of any game, as a fight holds it.

    Each game has a subclass with its `system` and `vocabulary`, which sheets, gear and the library hold. It
    checks the scores and words, and takes the id of a ready effect wherever it takes an effect.
    """

    system = ""
    kind = "effects"
    vocabulary: ClassVar[Vocabulary]

    when: Several[Line] = ()
    adds: ByName[Bonus] = Field(default_factory=dict)
    on_hit: OnHit | None = None
    each_round: Amount = 0
    no_action: bool = False

    @model_validator(mode="before")
    @classmethod
    def _look_up_gift(cls, data: Any) -> Any:
        match data:
            case {"on_hit": {"gives": str(key)} as on_hit} if cls.system:
                ready = catalogue(cls.system)[cls.kind]
                if key not in ready:
                    raise Refusal(unknown(key, ready), "on_hit.gives")
                gift = {name: value for name, value in ready[key].items() if name != "origin"}
                return {**data, "on_hit": {**on_hit, "gives": {"id": key, **gift}}}
        return data

    @model_validator(mode="after")
    def _in_the_games_words(self) -> Self:
        if self.system and (faults := list(self.faults(self.vocabulary))):
            raise Refusal.of(faults)
        return self

    def faults(self, vocabulary: Vocabulary, place: str = "") -> Iterator[Fault]:
        """The scores and words that this game does not have."""
        yield from vocabulary.score_faults(self.adds, f"{place}adds")
        yield from vocabulary.word_faults(self.when, f"{place}when")
        if self.on_hit:
            yield from self.on_hit.gives.faults(vocabulary, f"{place}on_hit.gives.")

    @cached_property
    def label(self) -> Label:
        return effect_label(self.name) if self.id else self.name

    @property
    def key(self) -> str:
        """Two conditions with one key are the same condition, and don't add up."""
        return effect_key(self.name)

    def answers_to(self, name: str) -> bool:
        """Whether this is its name, in either language and whatever the case and accents."""
        return fold(self.key) == fold(effect_key(name))

    @property
    def plain(self) -> Effect:
        """The same effect outside its game's subclass, as a fight stores it."""
        return self._plain_copy if self.system else self  # One that cached itself could not be compared.

    @cached_property
    def _plain_copy(self) -> Effect:
        return Effect(**{name: getattr(self, name) for name in Effect.model_fields})


def outlasts(rounds: int | None, other: int | None) -> bool:
    """Whether the first duration is the longer. None is for good."""
    return other is not None and (rounds is None or rounds > other)


# Pydantic resolves a forward reference late, and would take the name `Effect` for a game's subclass.
AnyGamesEffect = Effect


class Equipment(Priced):
    """A weapon, shield or armour. Each game declares `effects` again, with its own subclass."""

    effects: Effects[Effect] = ()
