"""Deleted documents, which stay whole, history included, until the GM erases them."""

from datetime import datetime
from typing import NamedTuple

from desktop_app.campaign.documents.storage import Documents
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Name, Phrase, phrase
from desktop_app.store import history, steps


class Binned(NamedTuple):
    id: str
    kind: str  # a key of `Campaign.collections`
    name: str
    system: str
    binned: datetime


class Bin:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents

    def listing(self) -> list[Binned]:
        """The latest first."""
        entries = [
            Binned(key, kind, (heading or {}).get("name", "?"), system, history.moment(binned))
            for key, kind, system, binned, _, heading in self._documents.listing(binned=True)
        ]
        return sorted(entries, key=lambda entry: entry.binned, reverse=True)

    def put(self, *document_ids: str) -> None:
        self._move(document_ids, phrase("Put in the bin: {what}"), binned=True)

    def restore(self, *document_ids: str) -> None:
        self._move(document_ids, phrase("Taken out of the bin: {what}"), binned=False)

    def erase(self, *document_ids: str) -> None:
        """For good: only a backup has them after this. Undo ends at the steps that they shared."""
        with self._documents.writing() as session:
            self._documents.end_step()
            documents = [self._documents.current(session, key) for key in dict.fromkeys(document_ids)]
            if any(document.binned is None for document in documents):
                raise Refusal(phrase("Only what is in the bin can be erased."))
            steps.forget_documents(session, documents)
            history.erase(session, document_ids)
            for document in documents:
                self._documents.forget(document)
                self._documents.report.listing = True

    def _move(self, document_ids: tuple[str, ...], action: Phrase, *, binned: bool) -> None:
        with self._documents.writing() as session:
            found = (self._documents.current(session, key) for key in dict.fromkeys(document_ids))
            moving = [document for document in found if (document.binned is not None) != binned]
            if len(moving) == 1:
                heading = self._documents.listing(binned=None, id=moving[0].id)[0].heading or {}
                action = action.fill(what=Name(heading.get("name", "?")))
            else:
                action = action.fill(what=phrase("%n item(s)", "in the bin", len(moving)))
            for document in moving:
                self._documents.set_binned(document, action, binned=binned)
