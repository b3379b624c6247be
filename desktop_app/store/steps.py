"""Steps: all that one transaction changed. They are undone, redone and forgotten whole.

A document's revisions are in order: first those that no undo reaches, then those of done steps up to its
head, then those of undone steps. Every function here keeps that true of all documents.
"""

from collections.abc import Collection, Iterable
from functools import cache
from itertools import groupby
from typing import Any, NamedTuple

from pydantic_core import from_json
from sqlalchemy import Executable, bindparam
from sqlalchemy.orm import aliased
from sqlmodel import Session, col, delete, func, insert, select, update

from desktop_app.core.base.text import Label, phrase
from desktop_app.store import history
from desktop_app.store.decoding import UNREADABLE, Decoder
from desktop_app.store.encoding import Encoder
from desktop_app.store.history import Head, among
from desktop_app.store.tables import Document, Fact, LogRun, Revision, Step

KEPT_STEPS = 200  # for each document
_EARLIER = phrase("Earlier changes")
_LABELS = Decoder()

# Each typed die runs these, and building a statement takes longer than running it.
_CLOCK = select(func.coalesce(func.max(Step.moved), 0))
_ADD = insert(Step)
_CHANGE = update(Step).where(col(Step.id) == bindparam("key"))
_LATEST_FIRST = col(Step.moved).desc(), col(Step.id)
_LISTED = select(Step.id, Step.moved, Step.action)
_OF_SHOWN = _LISTED.join(Revision).join(Document).where(among(Document.id, bindparam("shown")))
_NEXT_OF_SHOWN = {
    False: _OF_SHOWN.where(Revision.number == Document.head).order_by(*_LATEST_FIRST).limit(1),
    True: _OF_SHOWN.where(Revision.number > Document.head).order_by(*_LATEST_FIRST).limit(1),
}
_NEXT_OF_ROSTER = (
    _LISTED.where(col(Step.roster).is_(True), Step.undone == bindparam("undone"))
    .order_by(*_LATEST_FIRST)
    .limit(1)
)
_FIND = _LISTED.where(among(Step.id, bindparam("ids")), Step.undone == bindparam("undone")).order_by(
    col(Step.moved), col(Step.id)
)
_OTHER = aliased(Revision)
_IS_SHARED = select(_OTHER.step).where(_OTHER.step == Step.id, _OTHER.document != bindparam("key")).exists()
_MERGEABLE = (
    select(Step.id)
    .join(Revision)
    .where(Revision.document == bindparam("key"), Revision.number == bindparam("at"), ~_IS_SHARED)
    .where(Step.merge == bindparam("merge"), Step.moved > bindparam("after"))
)
_DONE = col(Revision.document) == bindparam("key"), col(Revision.number) <= bindparam("at")
_COUNT = select(func.count(col(Revision.step).distinct())).where(*_DONE)


class Found(NamedTuple):
    id: int
    moved: int
    stored_action: str

    @property
    def action(self) -> Label:
        try:
            action: Label = _LABELS.decode(Label, from_json(self.stored_action))
        except UNREADABLE:
            return _EARLIER
        return action


def clock(session: Session) -> int:
    """A counter that goes up whenever a step is made, undone or redone."""
    return int(session.connection().execute(_CLOCK).scalar_one())


def begin(session: Session, action: Label, merge: str, now: int, *, roster: bool) -> int:
    row = {"action": Encoder().text(action), "merge": merge, "moved": now, "roster": roster, "undone": False}
    return int(session.connection().execute(_ADD, row).lastrowid)


def resume(session: Session, document: Head, action: Label, merge: str, now: int, after: int) -> int | None:
    """The document's last step, if it is its own alone, has this `merge` word and came `after`."""
    run = session.connection().execute
    wanted = {"key": document.id, "at": document.head, "merge": merge, "after": after}
    step: int | None = run(_MERGEABLE, wanted).scalar() if document.head == document.top else None
    if step:
        run(_CHANGE, {"key": step, "action": Encoder().text(action), "moved": now})
    return step


def next_step(session: Session, shown: Collection[str], *, forward: bool, roster: bool) -> Found | None:
    """The last step that was done, or for a redo undone, to one of these documents or to the roster."""
    run = session.connection().execute
    rows = [*run(_NEXT_OF_SHOWN[forward], {"shown": list(shown)})]
    if roster:
        rows += run(_NEXT_OF_ROSTER, {"undone": forward})
    return max(map(Found._make, rows), key=lambda step: (step.moved, -step.id), default=None)


def find(session: Session, ids: Collection[int], *, undone: bool) -> list[Found]:
    """Oldest first."""
    return list(map(Found._make, session.connection().execute(_FIND, {"ids": list(ids), "undone": undone})))


def moved_at(session: Session, moment: int) -> set[int]:
    """The steps that were undone together at this tick of the clock."""
    return set(session.exec(select(Step.id).where(Step.moved == moment)))


def with_needed(session: Session, ids: Iterable[int], *, later: bool, undone: bool) -> set[int]:
    """These steps, and the later or earlier ones that share a document with them, however indirectly."""
    found = new = set(ids)
    while new:
        rows = session.connection().execute(_neighbours(later), {"ids": list(new), "undone": undone})
        new = set(rows.scalars()) - found
        found = found | new
    return found


@cache
def _neighbours(later: bool) -> Executable:
    beyond = _OTHER.number > Revision.number if later else _OTHER.number < Revision.number
    return (
        select(Step.id)
        .select_from(Revision)
        .join(_OTHER, (col(_OTHER.document) == Revision.document) & beyond)
        .join(Step, col(Step.id) == _OTHER.step)
        .where(among(Revision.step, bindparam("ids")), Step.undone == bindparam("undone"))
        .distinct()
    )


def documents_of(session: Session, ids: Collection[int]) -> list[str]:
    query = select(Revision.document).where(among(Revision.step, ids))
    return list(dict.fromkeys(session.exec(query)))


def targets(session: Session, ids: Collection[int], *, forward: bool) -> dict[str, tuple[int, bool]]:
    """By document, its head once these steps are undone or redone, and whether it is then in the bin."""
    rows = session.connection().execute(_targets(forward), {"ids": list(ids)})
    return {key: (number, binned) for key, number, binned in rows}


@cache
def _targets(forward: bool) -> Executable:
    edge = (func.max if forward else func.min)(Revision.number).label("number")
    edges = select(Revision.document, edge).where(among(Revision.step, bindparam("ids")))
    ends = edges.group_by(Revision.document).subquery()
    within = Revision.number <= ends.c.number if forward else Revision.number < ends.c.number
    # SQLite takes `binned` from the row that has the greatest number.
    query = select(Revision.document, func.max(Revision.number), Revision.binned)
    return query.join(ends, (ends.c.document == Revision.document) & within).group_by(Revision.document)


def set_undone(session: Session, ids: Collection[int], now: int, *, undone: bool) -> None:
    """Steps that are undone together share a tick, so that they are redone together."""
    for place, step in enumerate(sorted(ids)):
        moved = now if undone else now + place
        session.connection().execute(_CHANGE, {"key": step, "undone": undone, "moved": moved})


def end_redo(session: Session, document: Head) -> None:
    """Delete the document's undone steps, and those that need them, from every document."""
    if document.head == document.top:
        return
    own = select(Revision.step).where(Revision.document == document.id, Revision.number > document.head)
    ids = with_needed(session, filter(None, session.exec(own)), later=True, undone=True)
    documents = documents_of(session, ids)
    session.exec(delete(Fact).where(among(Fact.step, ids)))
    session.exec(delete(Revision).where(among(Revision.step, ids)))
    session.exec(delete(Step).where(among(Step.id, ids)))
    last = select(func.max(Revision.number)).where(Revision.document == Document.id).scalar_subquery()
    session.exec(update(Document).where(among(Document.id, documents)).values(top=last))
    top = select(Document.top).where(Document.id == LogRun.document).scalar_subquery()
    session.exec(delete(LogRun).where(among(LogRun.document, documents), col(LogRun.revision) > top))
    document.top = document.head


def end_undo(session: Session, ids: Iterable[int]) -> None:
    """Make these done steps final, with all those that came before them. What they changed stays."""
    session.exec(delete(Step).where(among(Step.id, with_needed(session, ids, later=False, undone=False))))


def forget_all(session: Session) -> None:
    """Make every done step final."""
    session.exec(delete(Step).where(col(Step.undone).is_(False)))


def forget_documents(session: Session, documents: Collection[Head]) -> None:
    """Before they are erased: the steps that they shared can no longer be undone or redone whole."""
    for document in documents:
        end_redo(session, document)
    theirs = select(Revision.step).where(among(Revision.document, [document.id for document in documents]))
    end_undo(session, filter(None, session.exec(theirs.distinct())))


def trim(session: Session, document: Head) -> None:
    """Beyond `KEPT_STEPS`, the document's oldest steps become one or, if they are shared, final."""
    at_head, most = {"key": document.id, "at": document.head}, KEPT_STEPS + KEPT_STEPS // 10  # to trim seldom
    if document.head <= most or session.connection().execute(_COUNT, at_head).scalar_one() <= most:
        return
    done = _done(session, document)
    left = _join_own(session, document, done[: len(done) - KEPT_STEPS + 1])
    if len(left) > 1:
        end_undo(session, left[:-1])
        history.keep_last(session, document, None)


def keep_ends(session: Session, document_id: str) -> None:
    """Make one step of each run of steps that are this document's alone."""
    if document := history.find(session, document_id):
        _join_own(session, document, _done(session, document))


def _done(session: Session, document: Head) -> list[tuple[int, bool]]:
    """Its done steps, oldest first, each with whether it is this document's alone."""
    own: Any = ~(_IS_SHARED | col(Step.roster))
    query = select(Step.id, own).join(Revision).where(*_DONE).order_by(col(Revision.number))
    rows = session.connection().execute(query, {"key": document.id, "at": document.head})
    return list({step: bool(is_own) for step, is_own in rows}.items())


def _join_own(session: Session, document: Head, done: list[tuple[int, bool]]) -> list[int]:
    """Returns the steps that are left."""
    left = []
    for is_own, run in groupby(done, key=lambda step: step[1]):
        first, *rest = [step for step, _ in run]
        left += [first] if is_own else [first, *rest]
        if is_own and rest:
            for table in (Revision, Fact):
                session.exec(update(table).where(among(table.step, rest)).values(step=first))
            session.exec(delete(Step).where(among(Step.id, rest)))
            renamed = {"key": first, "action": Encoder().text(_EARLIER), "merge": ""}
            session.connection().execute(_CHANGE, renamed)
            history.keep_last(session, document, first)
    return left
