"""The scores and the words of `when` that a game's effects may use."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from desktop_app.core.base.errors import Fault
from desktop_app.core.base.round_names import RoundNames
from desktop_app.core.base.text import Label, fold, phrase
from desktop_app.core.base.validation import unknown

TAKEN = "taken"
WOUNDED, MELEE, SHOOTING = "wounded", "melee", "shooting"
AGAINST = "against:"

_SHARED_WORDS = {
    WOUNDED: phrase("when badly wounded"),
    MELEE: phrase("in melee"),
    SHOOTING: phrase("when shooting"),
}

# The tags that ready effects and loot go by. A sheet and an effect may have been made in different languages.
_ENGLISH_TAGS = {
    "mort-vivant": "undead",
    "bete": "beast",
    "vermine": "vermin",
    "monstre": "monster",
    "esprit": "spirit",
}


def has_tag(tags: Iterable[str], wanted: str) -> bool:
    return _tag_key(wanted) in map(_tag_key, tags)


def _tag_key(tag: str) -> str:
    folded = fold(tag)
    return _ENGLISH_TAGS.get(folded, folded)


@dataclass(frozen=True, kw_only=True)
class Vocabulary:
    rounds: RoundNames
    own_scores: Mapping[str, Label]
    """As a sentence names them after a figure: "+1 ATT", "+1 damage"."""
    margin: Label
    """What a blow's margin is in this game, for the editor's hint."""
    own_words: Mapping[str, Label] = field(default_factory=dict)
    """Each as a clause: "when parrying"."""
    low_is_good: frozenset[str] = frozenset({TAKEN})
    step: Mapping[str, int] = field(default_factory=dict)
    """A usual size for a score's term, where it is not 1: 10 for a percentage."""

    @cached_property
    def scores(self) -> dict[str, Label]:
        return {**self.own_scores, TAKEN: phrase("damage taken")}

    @cached_property
    def words(self) -> dict[str, Label]:
        return {**_SHARED_WORDS, **self.own_words}

    def clause(self, word: str) -> Label:
        if word.startswith(AGAINST):
            return phrase("against “{tag}”", tag=word.removeprefix(AGAINST))
        return self.words[word]

    def score_faults(self, scores: Iterable[str], place: str) -> Iterator[Fault]:
        return (Fault(unknown(score, self.scores), (place,)) for score in scores if score not in self.scores)

    def word_faults(self, words: Iterable[str], place: str) -> Iterator[Fault]:
        for word in words:
            if word not in self.words and not (word.startswith(AGAINST) and word != AGAINST):
                _, colon, tag = word.partition(":")
                yield Fault(
                    unknown(word, [*self.words, AGAINST + (tag if colon and tag else "TAG")]), (place,)
                )
