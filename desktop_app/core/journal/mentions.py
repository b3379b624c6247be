"""Finding known names in free text."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from desktop_app.core.base.text import fold
from desktop_app.core.journal.facts import Link

_WORD = re.compile(r"[\w\u0300-\u036f]+")
_folded = lru_cache(maxsize=20_000)(fold)


class Mention(NamedTuple):
    start: int
    stop: int
    link: Link


class KnownNames:
    """Matches whole words, whatever their case and accents. Of two who share a name, the last counts."""

    def __init__(self, named: Iterable[tuple[str, str]] = ()) -> None:
        """Take the names to look for, as pairs of an id and a name."""
        self._by_words = {tuple(map(_folded, _WORD.findall(name))): (key, name) for key, name in named}
        self._longest: dict[str, int] = {}  # by first word
        for words in filter(None, self._by_words):
            self._longest[words[0]] = max(len(words), self._longest.get(words[0], 0))

    def mentions(self, text: str) -> Iterator[Mention]:
        """Where two names overlap, the first and longest wins."""
        found = list(_WORD.finditer(text))
        words, at = tuple(_folded(word[0]) for word in found), 0
        while at < len(words):
            ends = range(min(len(words), at + self._longest.get(words[at], 0)), at, -1)
            if end := next((end for end in ends if words[at:end] in self._by_words), 0):
                key, name = self._by_words[words[at:end]]
                yield Mention(found[at].start(), found[end - 1].end(), Link(id=key, name=name))
            at = end or at + 1
