"""Finding words in the texts of a campaign's documents."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from desktop_app.campaign.campaign import Campaign
from desktop_app.campaign.characters.sheet_lines import goods_lines
from desktop_app.campaign.documents.collection import Entry, Line
from desktop_app.campaign.documents.storage import Report
from desktop_app.campaign.party.heroes import STASH
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Label, fold

_WORDS_BEFORE, _WORDS_AFTER = 1, 14


class Match(NamedTuple):
    label: Label
    excerpt: str  # of its line, from just before the first word that matches


class SearchIndex:
    """Starts empty. Its owner has it `read` documents a few at a time, so that no key waits for it."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        # By document id: each line with its folded form; then all of it as one text, with its name and tags.
        self._lines: dict[str, tuple[tuple[Line, str], ...]] = {}
        self._public: dict[str, str] = {}
        self._whole: dict[str, str] = {}

    def __contains__(self, document_id: str) -> bool:
        return document_id in self._lines

    def read(self, entry: Entry) -> None:
        lines: tuple[tuple[Line, str], ...] = ()
        with suppress(Refusal):  # One that can't be read is still found by its name.
            lines = tuple(
                (line._replace(text=text), fold(text))
                for line in self._read_lines(entry)
                for text in line.text.splitlines()
            )
        public, secret = (
            " ".join(folded for line, folded in lines if line.secret == hidden) for hidden in (False, True)
        )
        self._lines[entry.id] = lines
        self._public[entry.id] = f"{entry.search} {public}"
        self._whole[entry.id] = f"{entry.search} {public} {secret}"

    def forget(self, report: Report, entries: Iterable[Entry]) -> None:
        """Drop what this change has outdated."""
        stale = list(self._lines) if report.everything else []
        stale += (key for keys in report.changed.values() for key in keys)
        stale += map(STASH.id_for, report.of(STASH.word))
        if report.listing:  # Facts come and go as other documents are undone.
            stale += (entry.id for entry in entries if entry.kind == self._campaign.journal.kind.word)
        for key in stale:
            for texts in (self._lines, self._public, self._whole):
                texts.pop(key, None)

    def having(self, word: str, entries: Iterable[Entry], *, secrets: bool) -> list[Entry]:
        """Those with this folded word in their name, their tags or their texts."""
        text_of = (self._whole if secrets else self._public).get
        return [entry for entry in entries if word in (text_of(entry.id) or entry.search)]

    def match(self, entry: Entry, words: Sequence[str], *, secrets: bool) -> Match | None:
        """The line with the most of those words that its name and tags lack."""
        wanted = [word for word in words if word not in entry.search]
        best, best_count = None, 0
        for line, folded in self._lines.get(entry.id, ()):
            if best_count == len(wanted):
                break
            count = sum(word in folded for word in wanted)
            if count > best_count and (secrets or not line.secret):
                best, best_count = line, count
        return best and Match(best.label, _excerpt(best.text, wanted))

    def _read_lines(self, entry: Entry) -> Iterable[Line]:
        if entry.kind == STASH.word:
            return goods_lines(self._campaign.party.stash(entry.system))
        return self._campaign.collections[entry.kind].lines(entry.id)


def _excerpt(line: str, wanted: Sequence[str]) -> str:
    words = line.split()
    at = next((at for at, word in enumerate(map(fold, words)) if any(one in word for one in wanted)), 0)
    start = max(0, at - _WORDS_BEFORE)
    return "…" * (start > 0) + " ".join(words[start : at + _WORDS_AFTER])
