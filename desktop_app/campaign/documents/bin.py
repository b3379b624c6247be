"""Deleted documents, which stay whole, history included, until the GM erases them."""

import time
from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from desktop_app.campaign.documents.storage import Documents
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import phrase
from desktop_app.store import history


class Binned(NamedTuple):
    id: str
    kind: str  # a key of `Campaign.collections`
    name: str
    system: str
    binned: datetime


class Bin:
    def __init__(self, documents: Documents, before_erasing: Callable[[str], None]) -> None:
        self._documents, self._before_erasing = documents, before_erasing

    def listing(self) -> list[Binned]:
        """The latest first."""
        entries = [
            Binned(key, kind, (heading or {}).get("name", "?"), system, history.moment(binned))
            for key, kind, system, binned, _, heading in self._documents.listing(binned=True)
        ]
        return sorted(entries, key=lambda entry: entry.binned, reverse=True)

    def put(self, *document_ids: str) -> None:
        self._move(document_ids, time.time())

    def restore(self, *document_ids: str) -> None:
        self._move(document_ids, None)

    def erase(self, *document_ids: str) -> None:
        """For good: only a backup has them after this."""
        with self._documents.writing() as session:
            for document_id in dict.fromkeys(document_ids):
                document = self._documents.current(session, document_id)
                if document.binned is None:
                    raise Refusal(phrase("Only what is in the bin can be erased."))
                self._before_erasing(document_id)
                history.erase(session, document)
                self._documents.forget(document)
                self._documents.report.listing = True

    def _move(self, document_ids: tuple[str, ...], binned: float | None) -> None:
        with self._documents.writing() as session:
            for document_id in document_ids:
                document = self._documents.current(session, document_id)
                document.binned = binned
                history.touch(session, document)
                self._documents.forget(document)
                self._documents.report.listing = True
