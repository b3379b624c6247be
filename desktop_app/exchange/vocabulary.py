"""Finding what a word stands for, by id or by name, in English or French, whatever its case and accents."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, lru_cache
from typing import Generic, TypeVar

from desktop_app import translation
from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.resources import read_resource
from desktop_app.core.base.text import Label, english, fold, language, phrase, render
from desktop_app.core.base.validation import brief, unknown
from desktop_app.core.catalogue.items import Item

T = TypeVar("T")

_JOINERS = re.compile(r"[\s_.:*()'’\u200b\u2010-\u2015-]+")


def bare(word: str) -> str:
    """The word without all that people vary: "Min. strength" and "min_strength" come to the same."""
    return _bare(word) if len(word) <= 2 * limits.NAME_LENGTH else word


@lru_cache(maxsize=4096)
def _bare(word: str) -> str:
    return _JOINERS.sub("", fold(word)) or word


def spellings(label: Label) -> list[str]:
    found = [render(label, translator=english)]
    with suppress(ImportError):  # Without Qt's system libraries there is no French, but ids still work.
        found.append(render(label, translator=translation.french()))
    return found


class Vocabulary(Generic[T]):
    """An id wins over a name. A name that two entries share is refused as ambiguous."""

    def __init__(self, entries: Iterable[tuple[str, Iterable[Label], T]]) -> None:
        self._values: dict[str, T] = {}
        self._names: dict[str, list[Label]] = {}
        self._meanings: dict[str, list[str]] = {}
        self._spellings: list[tuple[str, T]] = []
        for key, names, value in entries:
            self._values[key], self._names[key] = value, list(names)
            words = [word for name in self._names[key] for word in spellings(name)]
            self._spellings += ((word, value) for word in words)
            for word in dict.fromkeys(map(bare, words)):
                self._meanings.setdefault(word, []).append(key)
        self._meanings |= {bare(key): [key] for key in self._values}

    def __contains__(self, word: str) -> bool:
        return bare(word) in self._meanings

    def words(self) -> list[tuple[str, T]]:
        """Every id and name, with what it stands for."""
        return [*self._values.items(), *self._spellings]

    def find(self, word: str) -> T:
        keys = [word] if word in self._values else self._meanings.get(bare(word), [])
        if not keys:
            raise Refusal(unknown(word, [*(name for name, _ in self._spellings), *self._values]))
        if len(keys) > 1:
            message = phrase(
                "“{word}” is ambiguous; use one of: {known}", word=brief(word), known=tuple(keys)
            )
            raise Refusal(message)
        return self._values[keys[0]]

    def word_for(self, key: str) -> str:
        """What to write: the id in English, else a name in the user's language that can be read back."""
        names = [] if language() == "en" else map(str, self._names.get(key, ()))
        return next((name for name in names if self._meanings.get(bare(name)) == [key]), key)


def column_aliases(system: str, kind: str, path: str) -> list[str]:
    """Other headings for a column of characters, or of this kind of item."""
    return _aliases(system).get(f"{kind}.columns" if kind else "columns", {}).get(path, [])


def item_names(item: Item) -> list[Label]:
    """An item's name, and those that its game's `aliases.json` adds."""
    return [item.label, *_aliases(item.system).get(item.kind, {}).get(item.id, [])]


@cache
def _aliases(system: str) -> dict[str, dict[str, list[str]]]:
    """Headings under `columns` (or `weapons.columns`…) by path, and items under their kind by id."""
    try:
        return dict(read_resource(system, "aliases"))
    except FileNotFoundError:
        return {}
