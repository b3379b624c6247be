"""What all operations stand on: documents as values, saved at once, and reports of what changed."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from secrets import token_hex
from typing import Any, NamedTuple

from desktop_app.core.errors import Refusal
from desktop_app.core.fight.log import LogEntry
from desktop_app.core.game import Game
from desktop_app.core.text import Label, phrase
from desktop_app.store import history, log
from desktop_app.store.database import Database, Transaction
from desktop_app.store.decoding import UNREADABLE, Decoder
from desktop_app.store.encoding import Encoder, unpack
from desktop_app.store.history import Draft, Head, Listed, Steps
from desktop_app.systems import SYSTEMS, load_game

_GONE = phrase("This is no longer in the campaign.")
_CONFLICT = phrase(
    "Another program has just changed this. Its version is now shown, and your change was not saved."
)


class Conflict(Refusal):
    """Another process changed the document first. Listeners have been told to read it again."""


class Unreadable(Refusal):
    """One document can't be read. It can still be undone or put in the bin."""


class Report(NamedTuple):
    """What one transaction changed: ids of documents, or of games for house rules and libraries."""

    characters: frozenset[str] = frozenset()
    encounters: frozenset[str] = frozenset()
    rules: frozenset[str] = frozenset()
    libraries: frozenset[str] = frozenset()
    listing: bool = False  # a document was added, binned, restored or erased
    settings: bool = False  # the name or a preference
    everything: bool = False  # by another process or a restore: read it all again


class Kind(NamedTuple):
    word: str  # in the file
    reported: str  # its field in a report
    type_in: Callable[[Game], Any]
    heading: Callable[[Any], dict[str, Any]]
    default: Callable[[Game], Any] | None = None  # if given, each game has one, made at its first change

    def id_for(self, system: str) -> str:
        return f"{self.word}/{system}"


class _Seen(NamedTuple):
    stamp: int | None  # None for a default that was never saved
    system: str
    value: Any


class Documents:
    def __init__(self, database: Database, kinds: Sequence[Kind]) -> None:
        self.database = database
        self.listeners: list[Callable[[Report], None]] = []
        self._unreadable: set[str] = set()
        self._kinds = {kind.word: kind for kind in kinds}
        self._seen: dict[str, _Seen] = {}
        self._before: dict[str, _Seen | None] = {}  # what a failed transaction must put back
        self._report: dict[str, Any] | None = None
        self._decoders: dict[str, Decoder] = {}
        self._encoder = Encoder()

    @contextmanager
    def writing(self) -> Iterator[Transaction]:
        """One transaction, and one report once it is safely on disk."""
        if self._report is not None:
            with self.database.transaction() as session:
                yield session
            return
        report: dict[str, Any] = {}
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
        if report:
            report |= {field: frozenset(ids) for field, ids in report.items() if isinstance(ids, set)}
            self._tell(Report(**report))

    def reload(self) -> None:
        """Forget what another process has changed."""
        with self.database.transaction() as session:
            stamps = history.stamps(session)
        self._seen = {key: seen for key, seen in self._seen.items() if seen.stamp == stamps.get(key)}
        self._unreadable.clear()
        self._tell(Report(listing=True, settings=True, everything=True))

    def flag(self, field: str) -> None:
        assert self._report is not None
        self._report[field] = True

    def read(self, kind: Kind, document_id: str) -> Any:
        return self._look(kind, document_id).value

    def system(self, kind: Kind, document_id: str) -> str:
        return self._look(kind, document_id).system

    def listing(self, *, binned: bool | None = False, **columns: str) -> list[Listed]:
        with self.database.transaction() as session:
            return history.listing(session, binned=binned, **columns)

    def is_unreadable(self, row: Listed) -> bool:
        """As far as is known: a body is only checked when it is read."""
        return not row.heading or row.system not in SYSTEMS or row.id in self._unreadable

    def create(self, kind: Kind, values: Sequence[tuple[str, Any]]) -> list[str]:
        """New documents, each from its system and value."""
        ids = [kind.id_for(system) if kind.default else token_hex(8) for system, _ in values]
        drafts = [
            (key, system, Draft(Encoder().pack(value), kind.heading(value)))
            for key, (system, value) in zip(ids, values, strict=True)
        ]
        with self.writing() as session:
            stamps = history.create(session, kind.word, drafts)
            for key, stamp, (system, value) in zip(ids, stamps, values, strict=True):
                self._changed(kind, key, system, _Seen(stamp, system, value))
            if not kind.default:
                self.flag("listing")
        return ids

    def save(
        self,
        kind: Kind,
        document_id: str,
        value: Any,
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
                self.create(kind, [(blank.system, blank.value)])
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
            self._changed(kind, document_id, document.system, _Seen(document.stamp, document.system, value))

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
        self._changed(self._kinds[document.kind], document.id, document.system, None)

    def _find(self, session: Transaction, document_id: str) -> Head | None:
        document, seen = history.find(session, document_id), self._seen.get(document_id)
        if seen and seen.stamp != (document.stamp if document else None):
            raise Conflict(_CONFLICT)
        return document

    def _changed(self, kind: Kind, document_id: str, system: str, seen: _Seen | None) -> None:
        assert self._report is not None
        self._before.setdefault(document_id, self._seen.pop(document_id, None))
        if seen:
            self._seen[document_id] = seen
        self._unreadable.discard(document_id)
        self._report.setdefault(kind.reported, set()).add(system if kind.default else document_id)
        if kind.reported == "libraries":  # The house rules take their bare hands from it.
            self._report.setdefault("rules", set()).add(system)

    def _look(self, kind: Kind, document_id: str) -> _Seen:
        if document_id not in self._seen:
            self._seen[document_id] = self._load(kind, document_id)
        return self._seen[document_id]

    def _load(self, kind: Kind, document_id: str) -> _Seen:
        with self.database.transaction() as session:
            document = history.find(session, document_id)
            if document is None and kind.default:
                system = document_id.partition("/")[2]
                return _Seen(None, system, kind.default(load_game(system)))
            if document is None or document.kind != kind.word:
                raise Refusal(_GONE)
            try:
                data = unpack(history.head_body(session, document))
                value = self._decoder(document.system).decode(kind.type_in(load_game(document.system)), data)
            except UNREADABLE as error:
                self._unreadable.add(document_id)
                heading = history.listing(session, binned=None, id=document_id)[0].heading or {}
                message = phrase("This can't be read. Undo its last change, or restore a backup.")
                raise Unreadable(message, *filter(None, [heading.get("name")])) from error
            return _Seen(document.stamp, document.system, value)

    def _decoder(self, system: str) -> Decoder:
        if system not in self._decoders:
            self._decoders[system] = Decoder(load_game(system), self._blob)
        return self._decoders[system]

    def _blob(self, digest: str) -> bytes:
        with self.database.transaction() as session:
            return history.blob(session, digest)

    def _tell(self, report: Report) -> None:
        for listener in list(self.listeners):
            listener(report)
