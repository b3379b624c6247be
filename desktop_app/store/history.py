"""Documents, their revisions, and what belongs to a revision. All of it runs in the caller's transaction."""

import secrets
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json
from sqlalchemy import bindparam
from sqlalchemy.dialects.sqlite import insert
from sqlmodel import Session, col, delete, func, select, text, update

from desktop_app.core.base.text import Label, phrase
from desktop_app.store.decoding import UNREADABLE, Decoder
from desktop_app.store.encoding import Encoder, Packed
from desktop_app.store.tables import Blob, Document, LogRun, Mark, Revision

KEPT_REVISIONS = 200
_EARLIER = phrase("Earlier changes")
_CREATION = text("document.rowid")
_LABELS = Decoder()

# Each typed die runs these, and building a statement takes longer than running it.
_ONE_DOCUMENT = col(Document.id) == bindparam("key")
_ONE_REVISION = (col(Revision.document) == bindparam("key")) & (col(Revision.number) == bindparam("at"))
_FIND = select(Document).where(_ONE_DOCUMENT)
_MOVE = update(Document).where(_ONE_DOCUMENT)
_MERGE_AND_BLOBS = select(Revision.merge, Revision.blobs).where(_ONE_REVISION)
_ACTION = select(Revision.action).where(_ONE_REVISION)
_REPLACE = update(Revision).where(_ONE_REVISION)
_ADD = insert(Revision)
_FORGET = delete(Revision).where(
    col(Revision.document) == bindparam("key"), col(Revision.number).between(2, bindparam("last"))
)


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
    """A revision to be."""

    packed: Packed
    heading: Mapping[str, object]
    action: Label = ""
    merge: str = ""


class Steps(NamedTuple):
    """The names of what can be undone and redone; None where there is nothing."""

    undo: Label | None = None
    redo: Label | None = None


class Listed(NamedTuple):
    id: str
    kind: str
    system: str
    binned: float | None
    made: float | None
    heading: dict[str, Any] | None  # None if it can't be read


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
        _store_blobs(session, {key: body for *_, draft in drafts for key, body in draft.packed.blobs.items()})
    return stamps


def append(session: Session, document: Head, draft: Draft) -> None:
    """Make this the head. Whatever could be redone is gone."""
    here = col(Revision.document) == document.id
    run, at_head = session.connection().execute, {"key": document.id, "at": document.head}
    merge, held = run(_MERGE_AND_BLOBS, at_head).first() or ("", "")
    _store_blobs(session, {key: body for key, body in draft.packed.blobs.items() if key not in held})
    if draft.merge and draft.merge == merge and document.head == document.top:
        run(_REPLACE, at_head | _row(document.id, document.head, draft))
    else:
        if document.head < document.top:
            session.exec(delete(Revision).where(here, col(Revision.number) > document.head))
            for table in (LogRun, Mark):
                undone = (col(table.document) == document.id) & (col(table.revision) > document.head)
                session.exec(delete(table).where(undone))
        document.head = document.top = document.head + 1
        run(_ADD, _row(document.id, document.head, draft))
        forget_before(session, document, document.head - KEPT_REVISIONS + 1)
    touch(session, document)


def forget_before(session: Session, document: Head, number: int) -> None:
    """Drop the revisions between the first and this one, whose step now stands for them all."""
    if number <= 2:
        return
    run = session.connection().execute
    if run(_FORGET, {"key": document.id, "last": number - 1}).rowcount:
        run(_REPLACE, {"key": document.id, "at": number, "action": _action_text(_EARLIER), "merge": ""})


def move_head(session: Session, document: Head, *, forward: bool) -> Label | None:
    """Undo or redo, and name the step; None if there is none."""
    target = _neighbour(session, document, forward=forward)
    if target is None:
        return None
    action = _action(session, document, max(target, document.head))
    document.head = target
    touch(session, document)
    return action


def next_move(session: Session, document: Head, *, forward: bool) -> tuple[int, list[str]]:
    """How many steps one undo or redo would cross, and the marks that they bear, oldest first."""
    low, high = sorted((document.head, _neighbour(session, document, forward=forward) or document.head))
    crossed = select(Mark.word).where(Mark.document == document.id, col(Mark.revision).between(low + 1, high))
    return high - low, list(session.exec(crossed.order_by(col(Mark.revision))))


def steps(session: Session, document: Head) -> Steps:
    following = _neighbour(session, document, forward=True) if document.head < document.top else None
    return Steps(
        _action(session, document, document.head) if document.head > 1 else None,
        _action(session, document, following) if following else None,
    )


def find(session: Session, document_id: str) -> Head | None:
    row = session.connection().execute(_FIND, {"key": document_id}).first()
    return Head(**row._mapping) if row else None


def touch(session: Session, document: Head) -> None:
    document.stamp = _new_stamp()
    changes = {"head": document.head, "top": document.top, "stamp": document.stamp, "binned": document.binned}
    session.connection().execute(_MOVE, {"key": document.id, **changes})


def erase(session: Session, document: Head) -> None:
    session.exec(delete(Document).where(col(Document.id) == document.id))


def stamps(session: Session) -> dict[str, int]:
    return dict(session.exec(select(Document.id, Document.stamp)).all())


def head_body(session: Session, document: Head) -> bytes:
    at_head = (Revision.document == document.id, Revision.number == document.head)
    return session.exec(select(Revision.body).where(*at_head)).first() or b""


def blob(session: Session, digest: str) -> bytes:
    return session.exec(select(Blob.body).where(Blob.digest == digest)).first() or b""


def mark(session: Session, document: Head, word: str) -> None:
    session.add(Mark(document=document.id, word=word, revision=document.head))


def pin(session: Session, document: Head, word: str) -> None:
    """A mark that no undo takes back."""
    session.add(Mark(document=document.id, word=word, revision=1))


def unpin(session: Session, document_id: str, word: str) -> None:
    session.exec(delete(Mark).where(col(Mark.document) == document_id, col(Mark.word) == word))


def marks_of(session: Session, document_id: str, prefix: str) -> list[str]:
    """Those that a document bears at its head and that begin so, oldest first."""
    query = (
        select(Mark.word).join(Document).where(Mark.document == document_id, Mark.revision <= Document.head)
    )
    query = query.where(col(Mark.word).startswith(prefix, autoescape=True))
    return list(session.exec(query.order_by(text("mark.rowid"))))


def marks_like(session: Session, prefix: str, part: str) -> list[tuple[str, str]]:
    """The documents and words of all the marks that begin so and hold this part."""
    word = col(Mark.word)
    wanted = word.startswith(prefix, autoescape=True), word.contains(part, autoescape=True)
    return list(session.exec(select(Mark.document, Mark.word).where(*wanted)))


def systems(session: Session) -> set[str]:
    """The games of all documents that are not in the bin."""
    return set(session.exec(select(Document.system).where(col(Document.binned).is_(None)).distinct()))


def marked(session: Session, word: str) -> set[str]:
    """The documents that bear this mark at their head."""
    query = select(Mark.document).join(Document).where(Mark.word == word, Mark.revision <= Document.head)
    return set(session.exec(query))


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
    """In local time. A date that has gone bad must not hide a whole listing."""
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


def _neighbour(session: Session, document: Head, *, forward: bool) -> int | None:
    number = col(Revision.number)
    query = (
        select(func.min(number)).where(number > document.head)
        if forward
        else select(func.max(number)).where(number < document.head)
    )
    return session.exec(query.where(Revision.document == document.id)).one()


def _action(session: Session, document: Head, number: int) -> Label:
    stored = session.connection().execute(_ACTION, {"key": document.id, "at": number}).scalar()
    try:
        action: Label = _LABELS.decode(Label, from_json(stored or ""))
    except UNREADABLE:
        return _EARLIER
    return action


def _action_text(action: Label) -> str:
    return Encoder().text(action)


def _row(document_id: str, number: int, draft: Draft) -> dict[str, Any]:
    return {
        "document": document_id,
        "number": number,
        "made": time.time(),
        "heading": to_json(draft.heading).decode(),
        "action": _action_text(draft.action),
        "merge": draft.merge,
        "blobs": " ".join(draft.packed.blobs),
        "body": draft.packed.body,
    }


def _store_blobs(session: Session, blobs: dict[str, bytes]) -> None:
    if blobs:
        # Writing over the same content mends a blob that had gone bad.
        statement = insert(Blob)
        legal = {"body": statement.excluded.body}
        statement = statement.on_conflict_do_update(index_elements=["digest"], set_=legal)
        session.exec(statement, params=[{"digest": digest, "body": body} for digest, body in blobs.items()])


def _new_stamp() -> int:
    return secrets.randbits(63)
