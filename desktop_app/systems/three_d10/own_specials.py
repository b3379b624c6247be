"""Special skills that the GM invents."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from desktop_app.core.base import limits
from desktop_app.core.base.by_name import ByName
from desktop_app.core.base.errors import Fault, Refusal
from desktop_app.core.base.text import english, fold, phrase, render, tr
from desktop_app.core.base.validation import Bonus, Line, Several, unknown
from desktop_app.core.effects import model
from desktop_app.core.effects.sentences import listed, sentence
from desktop_app.core.sheets.model_fields import Shown
from desktop_app.systems.three_d10.gear import Effect
from desktop_app.systems.three_d10.names import GANGING_UP, OUTNUMBERED, SKILL_NAMES, Defence, Family
from desktop_app.systems.three_d10.specials import ATTACK, SPECIALS, Special, SpecialRank

Link = Literal["attack", Family, Defence]

_LINK_NAMES = {ATTACK: phrase("Attack"), **SKILL_NAMES}
_NEEDS = {
    word: clause for word, clause in Effect.vocabulary.words.items() if word not in (OUTNUMBERED, GANGING_UP)
}
_TAKEN_NAMES = {
    fold(name)
    for key, special in SPECIALS.items()
    for name in (key, render(special.label, translator=english))
}


class OwnSpecial(Effect):
    """An effect with a rank, which holds in a pass in which it is declared."""

    linked: Annotated[
        Link,
        Shown(
            phrase("Linked skill"), hint=phrase("Its rank is at most half this skill."), options=_LINK_NAMES
        ),
    ] = "attack"
    rank: SpecialRank = 0
    needs: Annotated[Several[Line], Shown(phrase("Can be declared only"), options=_NEEDS)] = ()
    per_rank: Annotated[ByName[Bonus], Shown(phrase("For each rank"))] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _fits_the_game(self) -> Self:
        faults = [Fault(unknown(word, _NEEDS), ("needs",)) for word in self.needs if word not in _NEEDS]
        faults += self.vocabulary.score_faults(self.per_rank, "per_rank")
        if fold(self.name) in _TAKEN_NAMES:
            faults.append(
                Fault(phrase("another special is already named “{name}”", name=self.name), ("name",))
            )
        if faults:
            raise Refusal.of(faults)
        return self

    @property
    def special(self) -> Special:
        """Its entry beside the game's own. Its figures count as an effect's, so it has no parts."""
        return Special(self.label, self.linked, self.about, needs_attack=False)

    def at_rank(self, rank: int) -> model.Effect:
        """The plain effect that it is at this rank."""
        adds = {
            score: max(
                -limits.FIGURE,
                min(limits.FIGURE, self.adds.get(score, 0) + rank * self.per_rank.get(score, 0)),
            )
            for score in (*self.adds, *self.per_rank)
        }
        return model.Effect(
            **{**{key: getattr(self, key) for key in model.Effect.model_fields}, "adds": adds}
        )

    def sentence(self, rank: int | None = None) -> str:
        """What it does at this rank, by default its own, and what it needs; in the present language."""
        rank = max(1, self.rank if rank is None else rank)
        said = sentence(self.at_rank(rank), self.vocabulary)
        if self.per_rank:
            said = tr("At rank {rank}: {effect}", rank=rank, effect=said)
        if self.needs:
            said = tr(
                "{effect} Only {needs}.", effect=said, needs=listed([_NEEDS[word] for word in self.needs])
            )
        return said
