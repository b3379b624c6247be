"""A fight's log, kept outside its revisions so that it grows linearly."""

from collections.abc import Sequence

from sqlmodel import Session, col, insert, select

from desktop_app.core.base.text import phrase
from desktop_app.core.fight.log import LogEntry, LogKind
from desktop_app.store.decoding import UNREADABLE, Decoder
from desktop_app.store.encoding import Encoder, unpack
from desktop_app.store.history import Head
from desktop_app.store.tables import LogRun

_LOST = LogEntry(LogKind.NOTE, phrase("This entry of the log can't be read."))
_ENTRIES = Decoder()
_ADD = insert(LogRun)


def write(session: Session, document: Head, entries: Sequence[LogEntry], stop: int) -> None:
    """The head's entries, which end at `stop`. They cover older ones in the same places until undone."""
    if entries:
        body, start = Encoder().pack(tuple(entries)).body, stop - len(entries)
        row = {"document": document.id, "revision": document.head, "start": start, "stop": stop, "body": body}
        session.connection().execute(_ADD, row)


def read(session: Session, document: Head, start: int, stop: int) -> list[LogEntry]:
    entries = [_LOST] * (stop - start)
    missing = set(range(start, stop))
    query = select(LogRun.start, LogRun.stop, LogRun.body).where(
        LogRun.document == document.id,
        LogRun.revision <= document.head,
        LogRun.start < stop,
        LogRun.stop > start,
    )
    for first, last, body in session.exec(query.order_by(col(LogRun.id).desc())).all():
        places = missing.intersection(range(first, last))
        missing -= places
        try:
            stored = unpack(body) if places else []
            for place in places:
                entries[place - start] = _ENTRIES.decode(LogEntry, stored[place - first])
        except UNREADABLE:
            continue
    return entries
