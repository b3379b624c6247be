"""The journal's facts. Each belongs to a step, and holds unless that step is undone."""

from collections.abc import Collection
from functools import cache
from zlib import crc32

from sqlalchemy import ColumnElement, Executable, bindparam
from sqlalchemy.orm import aliased
from sqlmodel import Session, col, func, insert, select

from desktop_app.store.history import among
from desktop_app.store.tables import Fact, Step


def add(
    session: Session, step: int | None, key: str, entry_id: str | None, body: str, night: int | None
) -> None:
    """It replaces any earlier fact of the same key. Without an entry, it only withdraws that one."""
    session.exec(insert(Fact).values(step=step, key=key, entry=entry_id, body=body, night=night))


def _holding() -> ColumnElement[bool]:
    version = aliased(Fact)
    latest = select(func.max(version.id)).outerjoin(Step, col(Step.id) == version.step)
    return (
        col(Fact.id) == latest.where(version.key == Fact.key, col(Step.undone).is_not(True)).scalar_subquery()
    )


def of(session: Session, entry_id: str) -> list[tuple[str, str]]:
    """The keys and bodies of an entry's facts that hold, oldest first. A corrected one keeps its place."""
    version = aliased(Fact)
    first = select(func.min(version.id)).outerjoin(Step, col(Step.id) == version.step)
    is_here = func.coalesce(version.entry, "") == entry_id  # so that SQLite searches by key
    first = first.where(version.key == Fact.key, is_here, col(Step.undone).is_not(True))
    query = select(Fact.key, Fact.body).where(Fact.entry == entry_id, _holding())
    return list(session.exec(query.order_by(first.scalar_subquery())))


def nights(session: Session, entry_id: str | None) -> list[tuple[str, str, int]]:
    """The entries, keys and nights of the facts that hold: those of one entry, or else all."""
    rows = session.connection().execute(_nights(of_one=bool(entry_id)), {"entry": entry_id})
    return [(entry, key, night) for entry, key, night in rows]


@cache
def _nights(*, of_one: bool) -> Executable:
    """Every listing of the evenings runs this, and building it takes longer than running it."""
    query = select(Fact.entry, Fact.key, Fact.night).where(col(Fact.night).is_not(None), _holding())
    return query.where(Fact.entry == bindparam("entry")) if of_one else query


def digests(session: Session) -> dict[str | None, int]:
    """For each entry, a checksum of the facts that hold."""
    query = select(Fact.entry, func.group_concat(Fact.body)).where(_holding()).group_by(col(Fact.entry))
    return {entry: crc32(bodies.encode()) for entry, bodies in session.exec(query)}


def holds(session: Session, key: str) -> bool:
    query = select(Fact.id).outerjoin(Step).where(Fact.key == key, col(Step.undone).is_not(True))
    return session.exec(query).first() is not None


def keys_of(session: Session, steps: Collection[int]) -> set[str]:
    """The facts that these steps add, correct or withdraw."""
    return set(session.exec(select(Fact.key).where(among(Fact.step, steps))))


def entries_of(session: Session, keys: Collection[str]) -> set[str]:
    """The entries that hold these facts, or once did."""
    return set(filter(None, session.exec(select(Fact.entry).where(among(Fact.key, keys)))))
