"""Reading and saving documents of any kind, and reporting what changed."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from secrets import token_hex
from typing import Generic, NamedTuple, TypeVar, cast

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.fight.log import LogEntry
from desktop_app.core.game import Game
from desktop_app.store import history, log
from desktop_app.store.database import Database, Transaction
from desktop_app.store.decoding import UNREADABLE, Decoder
from desktop_app.store.encoding import Encoder, unpack
from desktop_app.store.history import Draft, Head, Listed, Steps
from desktop_app.systems import SYSTEMS, load_game

T = TypeVar("T")

_GONE = phrase("This is no longer in the campaign.")
_CONFLICT = phrase(
    "Another program has just changed this. Its version is now shown, and your change was not saved."
)


class Conflict(Refusal):
    """Another process changed the document first. Listeners have been told to read it again."""


class Unreadable(Refusal):
    """One document can't be read. It can still be undone or put in the bin."""


@dataclass(frozen=True)
class Kind(Generic[T]):
    """How one kind of document is stored."""

    word: str  # its name in the file
    stored_as: type[T]  # `Character` and `HouseRules` stand for the game's own
    heading: Callable[[T], Mapping[str, object]] = lambda _: {}  # what a listing shows, as JSON
    default: Callable[[Game], T] | None = None  # if given, each game has one, made at its first change

    def id_for(self, system: str) -> str:
        return f"{self.word}/{system}"


@dataclass
class Report:
    """What one transaction changed."""

    # By kind's word: ids of documents, or of games for the kinds of which each game has one.
    changed: dict[str, set[str]] = field(default_factory=dict)
    listing: bool = False  # a document was added, binned, restored or erased
    settings: bool = False  # the name or a preference
    everything: bool = False  # by another process or a restore: read it all again

    def of(self, word: str) -> frozenset[str]:
        return frozenset(self.changed.get(word, ()))

    @property
    def characters(self) -> frozenset[str]:
        return self.of("character")

    @property
    def encounters(self) -> frozenset[str]:
        return self.of("encounter")

    @property
    def libraries(self) -> frozenset[str]:
        return self.of("library")

    @property
    def rules(self) -> frozenset[str]:
        """House rules take their bare hands from the library."""
        return self.of("rules") | self.libraries


class _Seen(NamedTuple):
    stamp: int | None  # None for a default that was never saved
    system: str
    value: object


class Documents:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.listeners: list[Callable[[Report], None]] = []
        self._unreadable: set[str] = set()
        self._seen: dict[str, _Seen] = {}
        self._before: dict[str, _Seen | None] = {}  # what a failed transaction must put back
        self._report: Report | None = None
        self._decoders: dict[str, Decoder] = {}
        self._encoder = Encoder()

    @contextmanager
    def writing(self) -> Iterator[Transaction]:
        """One transaction, and one report once it is safely on disk."""
        if self._report is not None:
            with self.database.transaction() as session:
                yield session
            return
        report = Report()
        self._report, self._before = report, {}
        try:
            with self.database.transaction(write=True) as session:
                yield session
        except BaseException as error:
            self._report = None
            for document_id in self._before:
                self._seen.pop(document_id, None)
            self._seen.update({key: seen for key, seen in self._before.items() if seen})
            if isinstance(error, Conflict):
                self.reload()
            raise
        self._report = None
        if report != Report():
            self._tell(report)

    def reload(self) -> None:
        """Forget what another process has changed."""
        with self.database.transaction() as session:
            stamps = history.stamps(session)
        self._seen = {key: seen for key, seen in self._seen.items() if seen.stamp == stamps.get(key)}
        self._unreadable.clear()
        self._tell(Report(listing=True, settings=True, everything=True))

    @property
    def report(self) -> Report:
        """That of the transaction in progress."""
        assert self._report is not None
        return self._report

    def read(self, kind: Kind[T], document_id: str) -> T:
        return cast(T, self._look(kind, document_id).value)

    def system(self, kind: Kind[T], document_id: str) -> str:
        return self._look(kind, document_id).system

    def listing(self, *, binned: bool | None = False, **columns: str) -> list[Listed]:
        with self.database.transaction() as session:
            return history.listing(session, binned=binned, **columns)

    def is_unreadable(self, row: Listed) -> bool:
        """As far as is known: a body is only checked when it is read."""
        return not row.heading or row.system not in ("", *SYSTEMS) or row.id in self._unreadable

    def create(self, kind: Kind[T], values: Sequence[tuple[str, T]]) -> list[str]:
        """New documents, each from its system, which may be empty, and its value."""
        ids = [kind.id_for(system) if kind.default else token_hex(8) for system, _ in values]
        drafts = [
            (key, system, Draft(Encoder().pack(value), kind.heading(value)))
            for key, (system, value) in zip(ids, values, strict=True)
        ]
        with self.writing() as session:
            stamps = history.create(session, kind.word, drafts)
            for key, stamp, (system, value) in zip(ids, stamps, values, strict=True):
                self._changed(kind.word, key, _Seen(stamp, system, value))
            if not kind.default:
                self.report.listing = True
        return ids

    def save(
        self,
        kind: Kind[T],
        document_id: str,
        value: T,
        action: Label,
        merge: str = "",
        *,
        mark: str = "",
        entries: Sequence[LogEntry] = (),
        logged: int = 0,
    ) -> None:
        """One undo step, unless nothing changes."""
        with self.writing() as session:
            if kind.default and self._find(session, document_id) is None:
                blank = self._look(kind, document_id)
                self.create(kind, [(blank.system, cast(T, blank.value))])
            document = self.current(session, document_id)
            seen = self._seen.get(document_id)
            if seen and seen.value == value and not (mark or entries):
                return
            history.append(
                session, document, Draft(self._encoder.pack(value), kind.heading(value), action, merge)
            )
            log.write(session, document, entries, logged)
            if mark:
                history.mark(session, document, mark)
            self._changed(kind.word, document_id, _Seen(document.stamp, document.system, value))

    def move_head(self, document_id: str, *, forward: bool) -> Label | None:
        with self.writing() as session:
            document = self._find(session, document_id)
            action = history.move_head(session, document, forward=forward) if document else None
            if document and action is not None:
                self.forget(document)
            return action

    def steps(self, document_id: str) -> Steps:
        with self.database.transaction() as session:
            document = history.find(session, document_id)
            return history.steps(session, document) if document else Steps()

    def current(self, session: Transaction, document_id: str) -> Head:
        """The document's row, provided that nobody else has changed it since we read it."""
        document = self._find(session, document_id)
        if document is None:
            raise Refusal(_GONE)
        return document

    def forget(self, document: Head) -> None:
        """Report a change that was made to the row itself."""
        self._changed(document.kind, document.id, None)

    def _find(self, session: Transaction, document_id: str) -> Head | None:
        document, seen = history.find(session, document_id), self._seen.get(document_id)
        if seen and seen.stamp != (document.stamp if document else None):
            raise Conflict(_CONFLICT)
        return document

    def _changed(self, word: str, document_id: str, seen: _Seen | None) -> None:
        self._before.setdefault(document_id, self._seen.pop(document_id, None))
        if seen:
            self._seen[document_id] = seen
        self._unreadable.discard(document_id)
        self.report.changed.setdefault(word, set()).add(document_id.removeprefix(f"{word}/"))

    def _look(self, kind: Kind[T], document_id: str) -> _Seen:
        if document_id not in self._seen:
            self._seen[document_id] = self._load(kind, document_id)
        return self._seen[document_id]

    def _load(self, kind: Kind[T], document_id: str) -> _Seen:
        with self.database.transaction() as session:
            document = history.find(session, document_id)
            if document is None and kind.default:
                system = document_id.partition("/")[2]
                return _Seen(None, system, kind.default(load_game(system)))
            if document is None or document.kind != kind.word:
                raise Refusal(_GONE)
            try:
                data = unpack(history.head_body(session, document))
                value = self._decoder(document.system).decode(kind.stored_as, data)
            except UNREADABLE as error:
                self._unreadable.add(document_id)
                heading = history.listing(session, binned=None, id=document_id)[0].heading or {}
                message = phrase("This can't be read. Undo its last change, or restore a backup.")
                raise Unreadable(message, *filter(None, [heading.get("name")])) from error
            return _Seen(document.stamp, document.system, value)

    def _decoder(self, system: str) -> Decoder:
        if system not in self._decoders:
            self._decoders[system] = Decoder(load_game(system) if system else None, self._blob)
        return self._decoders[system]

    def _blob(self, digest: str) -> bytes:
        with self.database.transaction() as session:
            return history.blob(session, digest)

    def _tell(self, report: Report) -> None:
        for listener in list(self.listeners):
            listener(report)
