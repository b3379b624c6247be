"""Where the journal's facts are kept, and which of them still hold.

A fact is pinned to its entry outside that entry's history, so undoing the GM's writing never loses one. Each
document that made it true bears a stamp at the revision that did, and the fact holds while all those stamps
do. Undoing a fight's last blow or an award therefore hides the fact, and redoing it shows it again.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from secrets import token_hex

from pydantic import ValidationError

from desktop_app.campaign.documents.storage import Documents
from desktop_app.core.base.validation import Model
from desktop_app.core.journal.facts import Earned, Fact, Happening
from desktop_app.store import history
from desktop_app.store.database import Transaction

_FACT = "fact:"


class _Pinned(Model):
    fact: Fact
    sources: tuple[str, ...]  # document ids
    subject: str  # a later stamp on the same subject overrules this one


class Facts:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents

    def pin(self, entry_id: str, parts: Iterable[tuple[Happening, Sequence[str]]], subject: str = "") -> None:
        """Record one fact. Each of its parts holds as long as the last steps of its own sources."""
        key = token_hex(8)
        with self._documents.writing() as session:
            entry = self._documents.current(session, entry_id)
            for what, sources in parts:
                pinned = _Pinned(fact=Fact(id=key, what=what), sources=tuple(sources), subject=subject or key)
                history.pin(session, entry, _FACT + pinned.model_dump_json())
                for source in sources:
                    self._stamp(source, pinned.subject, key)
            history.touch(session, entry)
            self._documents.forget(entry)

    def overrule(self, source: str, subject: str) -> None:
        """From the source's last step on, what was recorded on this subject no longer holds."""
        self._stamp(source, subject, token_hex(8))

    def of(self, entry_id: str) -> list[Fact]:
        """Those that hold, oldest first."""
        facts: dict[str, Fact] = {}
        with self._documents.database.transaction() as session:
            for pinned in _read(history.marks_of(session, entry_id, _FACT)):
                if all(_vouches(session, source, pinned) for source in pinned.sources):
                    facts[pinned.fact.id] = _joined(facts.get(pinned.fact.id), pinned.fact)
        return list(facts.values())

    def settle(self, source: str) -> None:
        """Before a source is erased: drop what it took back. The rest then holds for good."""
        with self._documents.writing() as session:
            for entry_id, word in history.marks_like(session, _FACT, source):
                for pinned in _read([word]):
                    if source in pinned.sources and not _vouches(session, source, pinned):
                        history.unpin(session, entry_id, word)

    def _stamp(self, source: str, subject: str, fact_id: str) -> None:
        with self._documents.writing() as session:
            history.mark(session, self._documents.current(session, source), _stamp(subject, fact_id))
            self._documents.report.listing = True


def _read(words: Iterable[str]) -> Iterator[_Pinned]:
    for word in words:
        with suppress(ValidationError):  # One that has gone bad must not hide the evening.
            yield _Pinned.model_validate_json(word.removeprefix(_FACT))


def _stamp(subject: str, fact_id: str = "") -> str:
    return f"told:{subject}:{fact_id}"


def _vouches(session: Transaction, source: str, pinned: _Pinned) -> bool:
    stamps = history.marks_of(session, source, _stamp(pinned.subject))
    return stamps[-1:] == [_stamp(pinned.subject, pinned.fact.id)] or history.find(session, source) is None


def _joined(first: Fact | None, second: Fact) -> Fact:
    """Points are pinned hero by hero, since each can undo them, and told together."""
    if first and isinstance(first.what, Earned) and isinstance(second.what, Earned):
        heroes = (*first.what.heroes, *second.what.heroes)
        return Fact(id=first.id, what=first.what.model_copy(update={"heroes": heroes}))
    return second
