"""The base of each kind of document that the roster lists and the bin takes.

A new kind is one module, with a `DocumentKind` and a `Collection`, and one `_register` line in `Campaign`.
The window learns of it in `ui/kinds.py`.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Generic, NamedTuple, TypeVar

from desktop_app.campaign.documents.storage import DocumentKind, Documents
from desktop_app.core.base.text import Label, Phrase, fold, natural_key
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
        """None if it is in the bin, or erased."""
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
