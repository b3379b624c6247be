"""An effect read back in plain words."""

from collections.abc import Iterator, Sequence
from typing import Protocol, runtime_checkable

from desktop_app.core.base.text import Label, Phrase, capitalised, labelled, phrase, signed
from desktop_app.core.effects.amounts import roll_of
from desktop_app.core.effects.model import Effect, OnHit
from desktop_app.core.effects.vocabulary import Vocabulary
from desktop_app.core.forms.blocks import Paragraph


def sentence(effect: Effect, vocabulary: Vocabulary) -> str:
    """In the present language: A wound gives “Poisoned” for 2 passes: −1 ATT and 2 wounds a pass."""
    said: list[Phrase] = []
    if parts := list(_parts(effect, vocabulary)):
        said.append(_while(effect, vocabulary, listed(parts)))
    if effect.on_hit:
        said.append(_while(effect, vocabulary, _gift(effect.on_hit, vocabulary)))
    return " ".join(f"{capitalised(text)}." for text in said or [phrase("changes no figure")])


@runtime_checkable
class _WithOwnSentence(Protocol):
    def sentence(self) -> str: ...


def describe(effect: Effect) -> str:
    """The sentence of an effect of a game's own class, which may word it itself."""
    return effect.sentence() if isinstance(effect, _WithOwnSentence) else sentence(effect, effect.vocabulary)


def paragraph(effect: Effect, vocabulary: Vocabulary, bearer: Label = "") -> Paragraph:
    """For a sheet or a card: its name, the item that bears it if any, and its sentence."""
    title = phrase("{name} ({item})", name=effect.label, item=bearer) if bearer else effect.label
    return Paragraph(sentence(effect, vocabulary), title)


def listed(parts: Sequence[Label]) -> Phrase:
    if len(parts) == 1:
        return phrase("{list}", list=parts[0])
    return phrase("{others} and {last}", others=tuple(parts[:-1]), last=parts[-1])


def _parts(effect: Effect, vocabulary: Vocabulary) -> Iterator[Label]:
    for score, label in vocabulary.scores.items():
        if amount := effect.adds.get(score):
            yield phrase("{amount} {score}", amount=signed(amount), score=label)
    if effect.each_round:
        roll = roll_of(effect.each_round)
        size = roll.opposite() if roll.heals else roll
        if size.dice:
            wounds = phrase("{dice} wounds", dice=str(size))
        else:
            wounds = phrase("%n wound(s)", "", size.bonus)
        text = phrase("heals {wounds} {each}") if roll.heals else phrase("{wounds} {each}")
        yield text.fill(wounds=wounds, each=vocabulary.rounds.each)
    if effect.no_action:
        yield phrase("no action")


def _while(effect: Effect, vocabulary: Vocabulary, what: Phrase) -> Phrase:
    if not effect.when:
        return what
    return phrase("{when}, {what}", when=listed([vocabulary.clause(word) for word in effect.when]), what=what)


def _gift(on_hit: OnHit, vocabulary: Vocabulary) -> Phrase:
    gift, blow = on_hit.gives, phrase("a wound") if on_hit.wound else phrase("a hit")
    if on_hit.margin > 1:
        blow = phrase("{blow} by a margin of {margin} or more", blow=blow, margin=on_hit.margin)
    text = phrase(
        "{blow} gives “{gift}” {duration}",
        blow=blow,
        gift=gift.label,
        duration=vocabulary.rounds.duration(on_hit.rounds),
    )
    if parts := list(_parts(gift, vocabulary)):
        return labelled(text, _while(gift, vocabulary, listed(parts)))
    return text
