"""The search index of a campaign: an SQLite file of its own under the app's home.

It is kept out of the campaign, because it depends on the language, and would slow each save and backup.
Nothing in it is precious: one that fails is dropped, and the search goes on from memory.
"""

import sqlite3
import weakref
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from operator import add
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple, TypeVar

from sqlmodel import Session, select

from desktop_app import home
from desktop_app.store import backups, facts
from desktop_app.store.tables import Document

T = TypeVar("T")

_LAYOUT = 2  # of the index: raising it has every document read again
_TRIGRAM = 3  # FTS5 finds any part of a word from this length on.
_PAD = "\x1f"  # Shorter parts are indexed padded with it. Folded text never holds it.
_SCHEMA = """
PRAGMA synchronous = OFF;
PRAGMA secure_delete = ON;
CREATE TABLE IF NOT EXISTS document (number INTEGER PRIMARY KEY, id TEXT UNIQUE, version TEXT);
CREATE VIRTUAL TABLE IF NOT EXISTS words USING fts5(
    public, secret, lines UNINDEXED, tokenize = 'trigram case_sensitive 1'
);
"""
_JOINED = "FROM words JOIN document ON document.number = words.rowid"


class Texts(NamedTuple):
    id: str
    version: str
    public: str  # folded, as is `secret`
    secret: str
    lines: str  # JSON, from which a match is quoted


def versions(session: Session, edition: str) -> dict[str, tuple[str, str]]:
    """For each document outside the bin: its kind, and a word that changes whenever its texts may have."""
    rows = session.connection().execute(
        select(Document.id, Document.kind, Document.stamp).filter_by(binned=None)
    )
    held = facts.digests(session)
    return {key: (kind, f"{_LAYOUT}/{edition}/{stamp}/{held.get(key)}") for key, kind, stamp in rows.all()}


class Index:
    """Any thread may use it. Its file is opened when first needed."""

    def __init__(self, campaign: Path) -> None:
        self.path = home.search_folder() / f"{backups.folder_of(campaign).name}.sqlite"
        self.is_broken = False  # it has started again, empty, in memory
        self._lock = Lock()
        self._connection: sqlite3.Connection | None = None

    def versions(self) -> dict[str, str]:
        return dict(self._rows("SELECT id, version FROM document"))

    def having(self, word: str, *, secrets: bool) -> set[str]:
        """The ids of the documents whose texts hold this folded word, whole or as part of another."""
        word, columns = _storable(word), ("public", "secret") if secrets else ("public",)
        # Between double quotes, nothing else is syntax.
        word = '{{{}}}: "{}"'.format(" ".join(columns), word.ljust(_TRIGRAM, _PAD).replace('"', '""'))
        ((ids,),) = self._rows(f"SELECT group_concat(id, ' ') {_JOINED} WHERE words MATCH :word", word=word)
        return set(ids.split() if ids else ())

    def lines(self, document_id: str) -> str:
        rows = self._rows(f"SELECT lines {_JOINED} WHERE id = :id", id=document_id)
        return rows[0][0] if rows else "[]"

    def replace(self, ids: Iterable[str], texts: Sequence[Texts]) -> None:
        """Remove these documents, and add these texts."""
        keys = [(key,) for key in ids]
        rows = [one._replace(public=_indexed(one.public), secret=_indexed(one.secret)) for one in texts]

        def write(sql: sqlite3.Connection) -> None:
            sql.executemany(
                "DELETE FROM words WHERE rowid = (SELECT number FROM document WHERE id = ?)", keys
            )
            sql.executemany("DELETE FROM document WHERE id = ?", keys)
            for key, version, *columns in rows:
                number = sql.execute("INSERT INTO document VALUES (NULL, ?, ?)", (key, version)).lastrowid
                row = number, *map(_storable, columns)
                sql.execute("INSERT INTO words (rowid, public, secret, lines) VALUES (?, ?, ?, ?)", row)

        self._run(write)

    def close(self) -> None:
        with self._lock:
            self._disconnect()

    def _rows(self, query: str, **values: str) -> list[Any]:
        return self._run(lambda sql: sql.execute(query, values).fetchall())

    def _run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        with self._lock:
            if not self.is_broken:
                try:
                    return self._transact(work)
                except (sqlite3.Error, OSError):
                    self.is_broken = True
                    self._disconnect()
                    with suppress(OSError):
                        self.path.unlink()
            return self._transact(work)

    def _transact(self, work: Callable[[sqlite3.Connection], T]) -> T:
        if self._connection is None:
            if not self.is_broken:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            place = ":memory:" if self.is_broken else self.path
            self._connection = sqlite3.connect(place, timeout=1, check_same_thread=False)
            # A cancelled job may still write after `close`, which opens the file again.
            weakref.finalize(self, self._connection.close)
            self._connection.executescript(_SCHEMA)
        with self._connection:
            return work(self._connection)

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None


def _indexed(text: str) -> str:
    """The text, then each of its letters and pairs of letters, which would otherwise take a full scan."""
    words = " ".join(set(text.split()))
    parts = {*words, *map(add, words, words[1:])}
    return " ".join((text, *(part.ljust(_TRIGRAM, _PAD) for part in parts if " " not in part)))


def _storable(text: str) -> str:
    """SQLite takes no lone surrogate, and FTS5 stops at a NUL."""
    return text.encode(errors="replace").decode().replace("\0", "\ufffd")
