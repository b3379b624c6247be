"""`[[Links]]` in a text, and what each name leads to."""

import posixpath
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import takewhile
from operator import eq
from typing import NamedTuple

from desktop_app.core.base.text import fold
from desktop_app.core.notebook.page import joined

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".svg")
# In a table, the bar before the words is escaped.
LINK = re.compile(r"(!?)\[\[([^\[\]|#\n]*?)(?:#([^\[\]|\n]*?))?(?:\\?\|([^\[\]\n]*))?\]\]")
_CODE_OR_LINK = re.compile(rf"{LINK.pattern}|^```.*?^```|`[^`\n]+`", re.DOTALL | re.MULTILINE)
_WORD = re.compile(r"[\w\u0300-\u036f]+")
_UNWRITABLE = str.maketrans(dict.fromkeys("[]|#", " "))
_folded = lru_cache(maxsize=20_000)(fold)


class Reference(NamedTuple):
    """A link, where it is written."""

    start: int
    stop: int
    name: str  # with any folders before it
    heading: str = ""
    label: str = ""  # the words after the bar
    is_embedded: bool = False

    @classmethod
    def of(cls, match: re.Match[str]) -> "Reference":
        name, heading, label = ((part or "").strip() for part in match.groups()[1:])
        return cls(*match.span(), name, heading, label, bool(match[1]))

    @property
    def words(self) -> str:
        return self.label or self.name.rpartition("/")[2].removesuffix(".md") or self.heading

    @property
    def is_picture(self) -> bool:
        return is_picture(self.name)


def is_picture(name: str) -> bool:
    return name.lower().endswith(PICTURE_SUFFIXES)


def writable(name: str) -> str:
    """A name as a link can hold it."""
    return " ".join(name.translate(_UNWRITABLE).split())


@lru_cache(maxsize=50_000)
def key_of(name: str) -> str:
    """What a name or a path is compared by."""
    return fold(name.translate(_UNWRITABLE)).removesuffix(".md")


def references(text: str) -> Iterator[Reference]:
    """The links of a text, but for those in code."""
    for match in _CODE_OR_LINK.finditer(text) if "[[" in text else ():
        if match[2] or match[3]:
            yield Reference.of(match)


def linked(texts: Iterable[str]) -> list[str]:
    """The keys of all that these texts link to."""
    names = (one.name for text in texts for one in references(text) if one.name and not one.is_picture)
    return list(dict.fromkeys(map(key_of, names)))


def rewritten(text: str, write: Callable[[Reference], str | None]) -> str:
    """The text with each link as `write` gives it, or unchanged for None."""
    pieces: list[str] = []
    at = 0
    for link in references(text):
        if (new := write(link)) is not None:
            pieces += text[at : link.start], new
            at = link.stop
    return "".join((*pieces, text[at:]))


def words_only(text: str) -> str:
    """A note as the players read it: each link is only its words."""
    return rewritten(text, lambda link: "" if link.is_embedded else link.words)


class Target(NamedTuple):
    id: str
    name: str
    kind: str = ""
    folder: str = ""
    aliases: tuple[str, ...] = ()
    system: str = ""

    @property
    def path(self) -> str:
        return joined(self.folder, self.name)


class Names:
    """Finds what a name means: the nearest of that name, or else of that alias. Ties go to the first."""

    def __init__(self, targets: Iterable[Target] = ()) -> None:
        self.targets = {target.id: target for target in targets}
        self._named: dict[str, list[Target]] = {}
        self._aliased: dict[str, list[Target]] = {}
        for target in self.targets.values():
            self._named.setdefault(key_of(target.name), []).append(target)
            for alias in target.aliases:
                self._aliased.setdefault(key_of(alias), []).append(target)

    def find(self, name: str, folder: str = "", system: str = "") -> Target | None:
        """`folder` and `system` are those of the document in which the name is written."""
        key, here = key_of(name), key_of(folder)
        found = self._named.get(key) or self._aliased.get(key) or self._by_path(key, here)
        if len(found) < 2:
            return found[0] if found else None

        def distance(target: Target) -> tuple[bool, int, int]:
            ours, theirs = ([*filter(None, one.split("/"))] for one in (here, key_of(target.folder)))
            shared = sum(takewhile(bool, map(eq, ours, theirs)))
            return bool(system) and target.system not in ("", system), -shared, len(theirs)

        return min(found, key=distance)

    def namesakes(self, target_id: str) -> list[Target]:
        """All that bear its name or one of its aliases."""
        target = self.targets.get(target_id)
        keys = map(key_of, (target.name, *target.aliases)) if target else ()
        return [one for key in keys for one in (*self._named.get(key, ()), *self._aliased.get(key, ()))]

    def shortest(self, target: Target, folder: str = "") -> str:
        """How to write a link to it from this folder."""
        is_plain = self.find(target.name, folder) == target or target.kind not in ("page", "picture")
        return writable(target.name if is_plain else target.path if target.folder else f"/{target.name}")

    def bare(self, text: str) -> Iterator[Reference]:
        """The names that a text holds without brackets. Where two overlap, the first and longest wins."""
        by_words, longest = self._by_words
        found = list(_WORD.finditer(LINK.sub(lambda link: " " * len(link[0]), text)))
        words, at = tuple(_folded(word[0]) for word in found), 0
        while at < len(words):
            ends = range(min(len(words), at + longest.get(words[at], 0)), at, -1)
            if end := next((end for end in ends if words[at:end] in by_words), 0):
                start, stop = found[at].start(), found[end - 1].end()
                yield Reference(start, stop, by_words[words[at:end]], label=text[start:stop])
            at = end or at + 1

    @cached_property
    def _by_words(self) -> tuple[dict[tuple[str, ...], str], dict[str, int]]:
        """Each name by its words, and the most words of any name by its first."""
        by_words = {tuple(_WORD.findall(key)): key for key in (*self._aliased, *self._named)}
        return by_words, {words[0]: len(words) for words in sorted(by_words, key=len) if words}

    def _by_path(self, key: str, here: str) -> list[Target]:
        if "/" not in key:
            return []
        named = self._named.get(key.rpartition("/")[2], [])
        exact = (key.lstrip("/"), posixpath.normpath(posixpath.join(here, key)))
        return [one for one in named if key_of(one.path) in exact] or [
            one for one in named if key_of(one.path).endswith(f"/{key}")
        ]
