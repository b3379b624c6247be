"""Documents and their revisions. All of it runs in the caller's transaction."""

import secrets
import time
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json
from sqlalchemy import JSON, BindParameter, ColumnElement, bindparam, literal, type_coerce
from sqlalchemy.dialects.sqlite import insert
from sqlmodel import Session, col, delete, func, select, text, update

from desktop_app.store.decoding import UNREADABLE
from desktop_app.store.encoding import Packed
from desktop_app.store.tables import Blob, Document, Fact, LogRun, Revision

_CREATION = text("document.rowid")

# Each typed die runs these, and building a statement takes longer than running it.
_ONE_DOCUMENT = col(Document.id) == bindparam("key")
_OF_DOCUMENT = col(Revision.document) == bindparam("key")
_ONE_REVISION = _OF_DOCUMENT & (col(Revision.number) == bindparam("at"))
_UP_TO = _OF_DOCUMENT & (col(Revision.number) <= bindparam("at"))
_FIND = select(Document).where(_ONE_DOCUMENT)
_MOVE = update(Document).where(_ONE_DOCUMENT)
_LAST_BODY = (
    select(Revision.number, Revision.step, Revision.blobs)
    .where(_UP_TO, col(Revision.body).is_not(None))
    .order_by(col(Revision.number).desc())
    .limit(1)
)
_BACKWARDS = select(Revision.body, Revision.amendment).where(_UP_TO).order_by(col(Revision.number).desc())
_HEADING = select(Revision.heading).where(_ONE_REVISION)
_REPLACE = update(Revision).where(_ONE_REVISION)
_ADD = insert(Revision)


@dataclass(slots=True)
class Head:
    """A document's row, which `touch` writes back."""

    id: str
    kind: str
    system: str
    head: int
    top: int
    stamp: int
    binned: float | None


class Draft(NamedTuple):
    """A revision that has not been stored yet."""

    content: Packed | str  # the whole value, or an amendment as JSON
    heading: Mapping[str, object]


class Listed(NamedTuple):
    id: str
    kind: str
    system: str
    binned: float | None
    made: float | None
    heading: dict[str, Any] | None  # None if it can't be read


def among(column: Any, values: Collection[object] | BindParameter[Any]) -> ColumnElement[bool]:
    """Like `IN`, for any number of values."""
    listed = type_coerce(values if isinstance(values, BindParameter) else list(values), JSON)
    return col(column).in_(select(func.json_each(listed).table_valued("value").c.value))


def create(session: Session, kind: str, drafts: Sequence[tuple[str, str, Draft]]) -> list[int]:
    """New documents, each from its id, system and first revision. Gives their stamps."""
    stamps = [_new_stamp() for _ in drafts]
    documents = [
        {"id": key, "kind": kind, "system": system, "head": 1, "top": 1, "stamp": stamp}
        for (key, system, _), stamp in zip(drafts, stamps, strict=True)
    ]
    if documents:
        session.exec(insert(Document), params=documents)
        session.exec(_ADD, params=[_row(key, 1, draft) for key, _, draft in drafts])
        _store_blobs(session, {key: body for *_, draft in drafts for key, body in _blobs(draft).items()})
    return stamps


def make_undoable(session: Session, document_ids: Collection[str], step: int) -> None:
    """Make the creation of these documents part of a step. Undoing it puts them in the bin."""
    first = among(Revision.document, document_ids) & (col(Revision.number) == 1)
    copied: Any = Revision.document, Revision.made, Revision.heading, Revision.blobs, Revision.body
    copied += literal(0).label("number"), literal(True).label("binned")
    session.exec(insert(Revision).from_select([one.key for one in copied], select(*copied).where(first)))
    session.exec(update(Revision).where(first).values(step=step))
    logged = among(LogRun.document, document_ids), col(LogRun.revision) == 1
    session.exec(update(LogRun).where(*logged).values(revision=0))


def append(session: Session, document: Head, draft: Draft, step: int) -> None:
    """Make this the head, as part of a step. The document must have nothing to redo."""
    run, at_head = session.connection().execute, {"key": document.id, "at": document.head}
    replaces = False
    if isinstance(draft.content, Packed):
        number, its_step, held = run(_LAST_BODY, at_head).first() or (None, None, "")
        _store_blobs(session, {key: body for key, body in _blobs(draft).items() if key not in held})
        replaces = (number, its_step) == (document.head, step)
    document.head = document.top = document.head + (not replaces)
    row = _row(document.id, document.head, draft) | {"step": step, "binned": document.binned is not None}
    run(_REPLACE, at_head | row) if replaces else run(_ADD, row)
    touch(session, document)


def set_binned(session: Session, document: Head, step: int, *, binned: bool) -> None:
    """A revision that only puts the document in the bin, or takes it out."""
    run = session.connection().execute
    heading = run(_HEADING, {"key": document.id, "at": document.head}).scalar() or ""
    document.head = document.top = document.head + 1
    document.binned = time.time() if binned else None
    place = {"document": document.id, "number": document.head, "step": step}
    run(_ADD, place | {"made": time.time(), "binned": binned, "heading": heading})
    touch(session, document)


def move_head(session: Session, document: Head, number: int, *, binned: bool) -> None:
    document.head, document.binned = number, (document.binned or time.time()) if binned else None
    touch(session, document)


def keep_last(session: Session, document: Head, step: int | None) -> None:
    """Of the document's revisions in this step, or in none, delete those that its last one does not need."""
    within = col(Revision.document) == document.id, col(Revision.step) == step
    last = session.exec(
        select(func.max(Revision.number)).where(*within, col(Revision.body).is_not(None))
    ).one()
    if last is not None:
        session.exec(delete(Revision).where(*within, col(Revision.number) < last))


def find(session: Session, document_id: str) -> Head | None:
    row = session.connection().execute(_FIND, {"key": document_id}).first()
    return Head(**row._mapping) if row else None


def touch(session: Session, document: Head) -> None:
    document.stamp = _new_stamp()
    changes = {"head": document.head, "top": document.top, "stamp": document.stamp, "binned": document.binned}
    session.connection().execute(_MOVE, {"key": document.id, **changes})


def erase(session: Session, document_ids: Collection[str]) -> None:
    # An erased entry's facts stay as blanks, so that what they corrected does not come back.
    session.exec(update(Fact).where(among(Fact.entry, document_ids)).values(body=""))
    session.exec(delete(Document).where(among(Document.id, document_ids)))


def stamps(session: Session) -> dict[str, int]:
    return dict(session.exec(select(Document.id, Document.stamp)).all())


def binned(session: Session) -> set[str]:
    return set(session.exec(select(Document.id).where(col(Document.binned).is_not(None))))


def content(session: Session, document: Head) -> tuple[bytes, list[str]]:
    """The latest body up to the head, and the amendments since, oldest first."""
    amendments: list[str] = []
    with session.connection().execute(_BACKWARDS, {"key": document.id, "at": document.head}) as rows:
        for body, amendment in rows:
            if body is not None:
                return body, amendments[::-1]
            if amendment is not None:
                amendments.append(amendment)
    return b"", []


def blob(session: Session, digest: str) -> bytes:
    return session.exec(select(Blob.body).where(Blob.digest == digest)).first() or b""


def systems(session: Session) -> set[str]:
    """The games of all documents that are not in the bin."""
    return set(session.exec(select(Document.system).where(col(Document.binned).is_(None)).distinct()))


def listing(session: Session, *, binned: bool | None = False, **columns: str) -> list[Listed]:
    """In the order of their creation, those whose id, kind or system is as given."""
    at_head = (col(Revision.document) == Document.id) & (col(Revision.number) == Document.head)
    shown: Any = Document.id, Document.kind, Document.system, Document.binned, Revision.made, Revision.heading
    query = select(*shown).select_from(Document).filter_by(**columns)
    if binned is not None:
        query = query.where(col(Document.binned).is_not(None) if binned else col(Document.binned).is_(None))
    rows = session.connection().execute(query.outerjoin(Revision, at_head).order_by(_CREATION)).all()
    return [
        Listed(key, kind, system, when_binned, made, _heading(heading))
        for key, kind, system, when_binned, made, heading in rows
    ]


def moment(seconds: float | None) -> datetime:
    """A stored time, in local time. A corrupt one raises nothing, so that it can't hide a whole listing."""
    try:
        return datetime.fromtimestamp(seconds or 0)
    except (TypeError, ValueError, OverflowError, OSError):
        return datetime.fromtimestamp(0)


def _heading(stored: str | None) -> dict[str, Any] | None:
    try:
        heading = from_json(stored or "")
    except UNREADABLE:
        return None
    return heading if isinstance(heading, dict) else None


def _blobs(draft: Draft) -> dict[str, bytes]:
    return draft.content.blobs if isinstance(draft.content, Packed) else {}


def _row(document_id: str, number: int, draft: Draft) -> dict[str, Any]:
    return {
        "document": document_id,
        "number": number,
        "made": time.time(),
        "heading": to_json(draft.heading).decode(),
        "blobs": " ".join(_blobs(draft)),
        "amendment": None if isinstance(draft.content, Packed) else draft.content,
        "body": draft.content.body if isinstance(draft.content, Packed) else None,
    }


def sweep_blobs(session: Session) -> None:
    """Delete the blobs that no revision refers to."""
    lists = session.exec(select(Revision.blobs).distinct())
    session.exec(delete(Blob).where(~among(Blob.digest, {one for listed in lists for one in listed.split()})))


def _store_blobs(session: Session, blobs: dict[str, bytes]) -> None:
    if blobs:
        # Writing over the same content mends a blob that had gone bad.
        statement = insert(Blob)
        legal = {"body": statement.excluded.body}
        statement = statement.on_conflict_do_update(index_elements=["digest"], set_=legal)
        session.exec(statement, params=[{"digest": digest, "body": body} for digest, body in blobs.items()])


def _new_stamp() -> int:
    return secrets.randbits(63)
