"""Finding words in the texts of a campaign's documents."""

import json
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from desktop_app import __version__
from desktop_app.campaign.campaign import Campaign
from desktop_app.campaign.characters.sheets import goods_lines
from desktop_app.campaign.documents.collection import Entry, Line
from desktop_app.campaign.stash import STASH
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import fold, language
from desktop_app.store import search
from desktop_app.store.database import Database

_WORDS_BEFORE, _WORDS_AFTER = 1, 14
_BATCH = 50  # documents written to the index at a time, while searches wait


class Match(NamedTuple):
    label: str
    excerpt: str  # of its line, from just before the first word that matches


class Search:
    """The index records which version of each document it has read, and so follows any change at all."""

    def __init__(self, campaign: Campaign, index: search.Index | None = None) -> None:
        self._campaign, self._index = campaign, index or search.Index(campaign.path)
        self._wanted: dict[str, tuple[str, str]] = {}  # each document's kind and version
        self.outdated: set[str] = set()  # The search ignores their texts until they are read again.

    def compare(self) -> None:
        """Find out which documents are `outdated`."""
        with self._campaign.documents.database.transaction() as session:
            versions = search.versions(session, f"{__version__}/{language()}")
        kinds = {STASH.word, *self._campaign.collections}
        self._wanted = {key: one for key, one in versions.items() if one[0] in kinds}
        known = self._index.versions()
        self.outdated = known.keys() - self._wanted.keys()
        self.outdated |= {key for key, (_, version) in self._wanted.items() if known.get(key) != version}

    def update(self, check: Callable[[], object] = lambda: None) -> None:
        """Read the outdated documents. `check` is called often, and may raise to stop."""
        ids = list(self.outdated)
        for start in range(0, len(ids), _BATCH):
            batch, texts = ids[start : start + _BATCH], []
            for key in batch:
                texts += [self._texts(key)] if key in self._wanted else []
                check()
            self._index.replace(batch, texts)
            self.outdated.difference_update(batch)

    def prepare_update(self) -> Callable[[Callable[[], object]], None]:
        """The work of `update`, as a function to run on another thread."""
        return partial(_update_aside, self._campaign.path, self._index)

    def having(self, word: str, *, secrets: bool) -> set[str]:
        """The ids of the documents with this folded word in their texts."""
        return self._index.having(word, secrets=secrets) - self.outdated

    def match(self, entry: Entry, words: Sequence[str], *, secrets: bool) -> Match | None:
        """The line with the most of those words that its name and tags lack."""
        wanted = [word for word in words if word not in entry.search]
        if not wanted or entry.id in self.outdated:
            return None
        best, best_count = None, 0
        for label, text, folded, secret in json.loads(self._index.lines(entry.id)):
            count = sum(word in folded for word in wanted)
            if count > best_count and (secrets or not secret):
                best, best_count = (label, text), count
        return best and Match(best[0], _excerpt(best[1], wanted))

    @property
    def is_in_memory(self) -> bool:
        """Whether the index's file has failed. It then started again empty, so `compare` again."""
        return self._index.is_broken

    def close(self) -> None:
        self._index.close()

    def _texts(self, document_id: str) -> search.Texts:
        kind, version = self._wanted[document_id]
        lines = []
        with suppress(Refusal):  # One that can't be read is still found by its name.
            lines = [
                (str(line.label), text, fold(text), line.secret)
                for line in self._lines(kind, document_id)
                for text in line.text.splitlines()
            ]
        public, secret = (
            " ".join(line[2] for line in lines if line[3] == hidden) for hidden in (False, True)
        )
        return search.Texts(document_id, version, public, secret, json.dumps(lines, ensure_ascii=False))

    def _lines(self, kind: str, document_id: str) -> Iterable[Line]:
        if kind == STASH.word:
            return goods_lines(self._campaign.party.stash(document_id.partition("/")[2]))
        return self._campaign.collections[kind].lines(document_id)


def _update_aside(path: Path, index: search.Index, check: Callable[[], object]) -> None:
    with closing(Database(path)) as database:
        reader = Search(Campaign(database), index)
        reader.compare()
        reader.update(check)


def _excerpt(line: str, wanted: Sequence[str]) -> str:
    words = line.split()
    at = next((at for at, word in enumerate(map(fold, words)) if any(one in word for one in wanted)), 0)
    start = max(0, at - _WORDS_BEFORE)
    return "…" * (start > 0) + " ".join(words[start : at + _WORDS_AFTER])
