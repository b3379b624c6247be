"""Reading and saving documents of any kind, and reporting what changed."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from secrets import token_hex
from typing import Any, Generic, NamedTuple, NoReturn, TypeVar, cast

from pydantic_core import from_json

from desktop_app.campaign.documents.typing_steps import merge_word
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.fight.log import LogEntry
from desktop_app.core.game import Game
from desktop_app.core.notebook.links import linked
from desktop_app.store import facts, history, log, steps
from desktop_app.store.database import FENCE, Database, Transaction
from desktop_app.store.decoding import UNREADABLE, Decoder
from desktop_app.store.encoding import Encoder, unpack
from desktop_app.store.history import Draft, Head, Listed
from desktop_app.systems import SYSTEMS, load_game

T = TypeVar("T")

CREATION_MODE = "creation_mode"  # a preference, so that a restart shows players no secret

NO_LONGER_THERE = phrase("This is no longer in the campaign.")
_CONFLICT = phrase(
    "Another program has just changed this. Its version is now shown, and your change was not saved."
)


class Conflict(Refusal):
    """Another process changed the document first. Listeners have been told to read it again."""


class Unreadable(Refusal):
    """One document can't be read. It can still be undone or put in the bin."""


@dataclass(frozen=True)
class Amending(Generic[T]):
    """How to store a small and frequent change without writing the whole document again."""

    stored_as: Any
    between: Callable[[T, T], object | None]  # None if more has changed than an amendment can say
    apply: Callable[[T, Any], T]


@dataclass(frozen=True)
class DocumentKind(Generic[T]):
    """How one kind of document is stored."""

    word: str  # its name in the file
    stored_as: type[T]  # `Character` and `HouseRules` stand for the game's own
    heading: Callable[[T], Mapping[str, object]] = lambda _: {}  # what a listing shows, as JSON
    default: Callable[[Game], T] | None = None  # if given, each game has one, made at its first change
    amending: Amending[T] | None = None
    notes: tuple[str, ...] = ()  # its fields of free text, which may hold [[links]]
    # In creation mode, from the old value and the new: what to save. It may refuse.
    by_a_player: Callable[[T, T], T] | None = None
    by_the_gm: Callable[[T, T], T] | None = None  # likewise, outside it

    def listed(self, value: T) -> Mapping[str, object]:
        """Its heading, with the names that its notes link to."""
        links = linked(getattr(value, field) for field in self.notes)
        return {**self.heading(value), "links": links} if links else self.heading(value)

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


@dataclass
class _OpenStep:
    """The step that the transaction in progress makes."""

    action: Label = ""
    roster: bool = False
    id: int | None = None  # until something is saved
    created: list[str] = field(default_factory=list)


def for_the_gm_alone(_before: object, _after: object) -> NoReturn:
    raise Refusal(phrase("Only the GM can change this. Leave creation mode first."))


def _name_of(value: object) -> tuple[str, str]:
    return str(getattr(value, "name", "")), getattr(value, "folder", "")


class Documents:
    """Reads and saves documents, remembers what it has read, and tells listeners what changed."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.listeners: list[Callable[[Report], None]] = []
        # Called within the step that renames or moves a document, with its id, old name and old folder.
        self.on_rename: Callable[[str, str, str], None] = lambda *_: None
        # Told of each move in or out, which they may refuse: the document, the step's name, if it went in.
        self.bin_listeners: list[Callable[[Head, Label, bool], None]] = []
        self._unreadable: set[str] = set()
        self._seen: dict[str, _Seen] = {}
        self._before: dict[str, _Seen | None] = {}  # what a failed transaction must put back
        self._report: Report | None = None
        self._step = _OpenStep()
        self._decoders: dict[str, Decoder] = {}
        self._encoder = Encoder()

    @contextmanager
    def writing(self, action: Label = "", *, roster: bool = False) -> Iterator[Transaction]:
        """One transaction, one step, and one report once it is safely on disk.

        The step is named by `action`, or else by its first save. One of the `roster` is undone from any page.
        """
        if self._report is not None:
            self._step.action, self._step.roster = self._step.action or action, self._step.roster or roster
            with self.database.transaction() as session:
                yield session
            return
        report = Report()
        self._report, self._before, self._step = report, {}, _OpenStep(action, roster)
        try:
            with self.database.transaction(write=True) as session:
                yield session
                self.end_step()
        except BaseException as error:
            self._report, self._step = None, _OpenStep()
            for document_id in self._before:
                self._seen.pop(document_id, None)
            self._seen.update({key: seen for key, seen in self._before.items() if seen})
            if isinstance(error, Conflict):
                self.reload()
            raise
        self._report = None
        if report != Report():
            self._tell(report)

    def end_step(self) -> None:
        """What the transaction in progress changes from now on is another step."""
        if self._step.created and self._step.action:
            with self.writing() as session:
                history.make_undoable(session, self._step.created, self._step_id(session, ""))
        self._step = _OpenStep()

    @property
    def fence(self) -> int:
        """Undo and redo leave alone the steps that last moved at this tick of the clock, or before."""
        return int(self.database.setting(FENCE, 0))

    @property
    def creation_mode(self) -> bool:
        return self.database.setting(f"preference/{CREATION_MODE}") is True

    def set_fence(self, *, up: bool) -> None:
        """Put the fence up or down. While it is up, undo and redo reach only what is done from now on."""
        with self.writing() as session:
            self.database.set_setting(FENCE, steps.clock(session) if up else 0)

    def reload(self) -> None:
        """Forget what another process has changed."""
        with self.database.transaction() as session:
            stamps = history.stamps(session)
        self._seen = {key: seen for key, seen in self._seen.items() if seen.stamp == stamps.get(key)}
        self._unreadable.clear()
        self._tell(Report(listing=True, settings=True, everything=True))

    @property
    def report(self) -> Report:
        """What the transaction in progress has changed so far."""
        assert self._report is not None
        return self._report

    def read(self, kind: DocumentKind[T], document_id: str) -> T:
        return cast(T, self._look(kind, document_id).value)

    def system(self, kind: DocumentKind[T], document_id: str) -> str:
        return self._look(kind, document_id).system

    def listing(self, *, binned: bool | None = False, **columns: str) -> list[Listed]:
        with self.database.transaction() as session:
            return history.listing(session, binned=binned, **columns)

    def is_unreadable(self, row: Listed) -> bool:
        """Whether the document is known to be unreadable. That is only found out by reading it."""
        return not row.heading or row.system not in ("", *SYSTEMS) or row.id in self._unreadable

    def create(
        self, kind: DocumentKind[T], values: Sequence[tuple[str, T]], *, undoable: bool = True
    ) -> list[str]:
        """New documents, each from its system, which may be empty, and its value.

        This alone is no step. If the transaction makes one, undoing it puts them in the bin.
        """
        ids = [kind.id_for(system) if kind.default else token_hex(8) for system, _ in values]
        drafts = [
            (key, system, Draft(Encoder().pack(value), kind.listed(value)))
            for key, (system, value) in zip(ids, values, strict=True)
        ]
        with self.writing() as session:
            stamps = history.create(session, kind.word, drafts)
            for key, stamp, (system, value) in zip(ids, stamps, values, strict=True):
                self._changed(kind.word, key, _Seen(stamp, system, value))
            if not kind.default:
                self.report.listing = True
                self._step.created += ids if undoable else []
        return ids

    def save(
        self,
        kind: DocumentKind[T],
        document_id: str,
        value: T,
        action: Label,
        merge: str = "",
        *,
        always: bool = False,
        imported: bool = False,
        entries: Sequence[LogEntry] = (),
        logged: int = 0,
    ) -> None:
        """One step, or part of the transaction's. Saves in a row with one `merge` word are one step.

        If nothing changes, nothing is saved, unless `always`. What is `imported` may be a player's work.
        """
        with self.writing() as session:
            if kind.default and self._find(session, document_id) is None:
                blank = self._look(kind, document_id)
                self.create(kind, [(blank.system, cast(T, blank.value))])
            document = self.current(session, document_id)
            seen = self._seen.get(document_id)
            if seen and seen.value == value and not (always or entries):
                return
            if kind.by_a_player and self.creation_mode:
                value = kind.by_a_player(self.read(kind, document_id), value)
            elif kind.by_the_gm and seen and not imported:
                value = kind.by_the_gm(cast(T, seen.value), value)
            amending = kind.amending
            amendment = amending.between(cast(T, seen.value), value) if amending and seen else None
            content = self._encoder.pack(value) if amendment is None else Encoder().text(amendment)
            for note in kind.notes if merge and seen else ():
                if (old := getattr(seen and seen.value, note)) != (new := getattr(value, note)):
                    merge = merge and merge_word(merge, old, new)
            step = self._join_step(session, document, action, merge)
            history.append(session, document, Draft(content, kind.listed(value)), step)
            log.write(session, document, entries, logged)
            steps.trim(session, document)
            self._changed(kind.word, document_id, _Seen(document.stamp, document.system, value))
            if seen and _name_of(seen.value) != _name_of(value):
                self.on_rename(document_id, *_name_of(seen.value))

    def set_binned(self, document: Head, action: Label, *, binned: bool) -> None:
        with self.writing(action, roster=True) as session:
            history.set_binned(session, document, self._join_step(session, document, action), binned=binned)
            steps.trim(session, document)
            self.forget(document)
            self.report.listing = True
            for listener in self.bin_listeners:
                listener(document, action, binned)

    def record(self, key: str, entry_id: str | None, body: str, night: int | None = None) -> None:
        """Add a fact of the journal to the step in progress."""
        with self.writing() as session:
            step = self._step_id(session, "") if self._step.action else None
            facts.add(session, step, key, entry_id, body, night)
            self._report_entries(session, facts.entries_of(session, [key]))

    def move(self, step_ids: Collection[int], *, forward: bool) -> None:
        """Undo or redo these steps, which must include all that they need."""
        with self.writing() as session:
            for key, (number, binned) in steps.targets(session, step_ids, forward=forward).items():
                document = self.current(session, key)
                self.report.listing |= binned != (document.binned is not None)
                history.move_head(session, document, number, binned=binned)
                self.forget(document)
            steps.set_undone(session, step_ids, self._tick(session, self.fence), undone=not forward)
            self._report_entries(session, facts.entries_of(session, facts.keys_of(session, step_ids)))

    def current(self, session: Transaction, document_id: str) -> Head:
        """The document's row, provided that nobody else has changed it since we read it."""
        document = self._find(session, document_id)
        if document is None:
            raise Refusal(NO_LONGER_THERE)
        return document

    def forget(self, document: Head) -> None:
        """Report a change that was made to the row itself."""
        self._changed(document.kind, document.id, None)

    def _join_step(self, session: Transaction, document: Head, action: Label, merge: str = "") -> int:
        step = self._step
        if merge and step.id is None and not (step.action or step.created):
            fence = self.fence
            step.id = steps.resume(session, document, action, merge, self._tick(session, fence), fence)
        steps.end_redo(session, document)
        step.action = step.action or action
        return self._step_id(session, merge)

    def _step_id(self, session: Transaction, merge: str) -> int:
        step = self._step
        if step.id is None:
            step.id = steps.begin(
                session, step.action, merge, self._tick(session, self.fence), roster=step.roster
            )
        return step.id

    def _tick(self, session: Transaction, fence: int) -> int:
        return max(steps.clock(session), fence) + 1  # Deleting steps may have set the clock back.

    def _report_entries(self, session: Transaction, entry_ids: Collection[str]) -> None:
        for entry in filter(None, (history.find(session, key) for key in entry_ids)):
            self._changed(entry.kind, entry.id, self._seen.get(entry.id))
            self.report.listing = True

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

    def _look(self, kind: DocumentKind[T], document_id: str) -> _Seen:
        if document_id not in self._seen:
            self._seen[document_id] = self._load(kind, document_id)
        return self._seen[document_id]

    def _load(self, kind: DocumentKind[T], document_id: str) -> _Seen:
        with self.database.transaction() as session:
            document = history.find(session, document_id)
            if document is None and kind.default:
                system = document_id.partition("/")[2]
                return _Seen(None, system, kind.default(load_game(system)))
            if document is None or document.kind != kind.word:
                raise Refusal(NO_LONGER_THERE)
            try:
                body, amendments = history.content(session, document)
                decode = self._decoder(document.system).decode
                value = decode(kind.stored_as, unpack(body))
                if amending := kind.amending:
                    for amendment in amendments:
                        value = amending.apply(value, decode(amending.stored_as, from_json(amendment)))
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
