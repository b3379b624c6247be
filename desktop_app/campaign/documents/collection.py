"""The base of each kind of document that the roster lists and the bin takes.

A new kind is one module, with a `DocumentKind` and a `Collection`, and one `_register` line in `Campaign`.
The window learns of it in `ui/kinds/`.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import ClassVar, Generic, NamedTuple, TypeVar

from desktop_app.campaign.documents.storage import DocumentKind, Documents
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Label, Name, Phrase, fold, natural_key, phrase
from desktop_app.store import history, steps
from desktop_app.store.history import Listed


class Status(NamedTuple):
    """A word or two on an entry's state, and the ink of its badge. Without an ink it gets no badge."""

    label: Label = ""
    ink: str = ""


class Line(NamedTuple):
    """A text of a document that the search looks in."""

    label: Label
    text: str
    secret: bool = False  # from the players


@dataclass
class Entry:
    """What the roster shows of a document, read without decoding it."""

    id: str
    kind: str
    name: str
    system: str  # empty if it belongs to no one game
    unreadable: bool
    tags: tuple[str, ...]

    @property
    def group(self) -> str:
        """Its heading in the roster: a key of its kind's `Place.headings`."""
        return self.kind

    @property
    def status(self) -> Status:
        return Status()

    @cached_property
    def search(self) -> str:
        return fold(" ".join((self.name, *self.tags)))

    @cached_property
    def order(self) -> list[str | int]:
        """Its sort key within its group. Those that tie stay oldest first."""
        return natural_key(self.name)


T = TypeVar("T")
E = TypeVar("E", bound=Entry, covariant=True)


class Collection(ABC, Generic[T, E]):
    kind: DocumentKind[T]
    noun: ClassVar[Phrase]  # for one of them, in the bin

    def __init__(self, documents: Documents) -> None:
        self._documents = documents

    def listing(self, system: str | None = None) -> list[E]:
        """Oldest first, without those in the bin. It decodes no document and loads no game."""
        return self._entries(system=system) if system else self._entries()

    def entry(self, document_id: str) -> E | None:
        """The document's entry, or None if it is in the bin or erased."""
        return next(iter(self._entries(id=document_id)), None)

    def get(self, document_id: str) -> T:
        return self._documents.read(self.kind, document_id)

    def lines(self, _document_id: str, /) -> Iterable[Line]:
        """What the search looks in, beyond its name and tags."""
        return ()

    @abstractmethod
    def rename(self, document_id: str, name: str, /) -> None: ...

    @abstractmethod
    def duplicate(self, document_id: str, /) -> str:
        """Returns the copy's id."""

    @abstractmethod
    def _entry(self, row: Listed) -> E:
        """Build it from `_basics(row)` and whatever else the kind keeps in its heading."""

    def _basics(self, row: Listed) -> tuple[str, str, str, str, bool, tuple[str, ...]]:
        """The fields of a plain `Entry`."""
        get, unreadable = (row.heading or {}).get, self._documents.is_unreadable(row)
        return row.id, row.kind, get("name", "?"), row.system, unreadable, tuple(get("tags", ()))

    def _entries(self, **columns: str) -> list[E]:
        return list(map(self._entry, self._documents.listing(binned=False, kind=self.kind.word, **columns)))


class Binned(NamedTuple):
    id: str
    kind: str  # a key of `Campaign.collections`
    name: str
    system: str
    binned: datetime


class Bin:
    """Deleted documents, which stay whole, history included, until the GM erases them."""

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
        """Delete documents for good. A step that changed them and others can no longer be undone."""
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
