"""One connection to one campaign file, and its transactions."""

import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from secrets import token_hex
from typing import Any, NamedTuple, Self, TypeAlias

from sqlalchemy import StaticPool, bindparam
from sqlmodel import Session, SQLModel, create_engine, select

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.files import OPEN_CAMPAIGNS, READ_ONLY, refusing_disk
from desktop_app.core.base.text import phrase
from desktop_app.home import CAMPAIGN_SUFFIX
from desktop_app.store import upgrades
from desktop_app.store.errors import Damaged, Moved, NoCampaign, Overwritten, refusing
from desktop_app.store.tables import Setting

Transaction: TypeAlias = Session  # for callers, which only hand it back to the store

BUSY_SECONDS = 5.0
FENCE = "undo_fence"  # a setting: how far back undo reaches in creation mode
# Below EXTRA a power cut can bring the journal back, which undoes the last change.
SYNCING = ("synchronous = EXTRA", "fullfsync = ON")
_SQLITE = b"SQLite format 3\0"
_APPLICATION = b"PdAr"  # SQLite's application id, at byte 68 of the file


# Each connection counts its writes in a setting of its own. Replacing a row makes it the table's last.
_NOTE_WRITE = "INSERT OR REPLACE INTO setting (key, value) VALUES (?, ?)"
_WRITES = "SELECT key, CAST(value AS INTEGER) FROM setting WHERE key GLOB 'writer/*' ORDER BY rowid DESC"
_FORGET_WRITERS = f"DELETE FROM setting WHERE key IN (SELECT key FROM ({_WRITES} LIMIT -1 OFFSET 100))"
_SETTING = select(Setting.value).where(Setting.key == bindparam("key"))


class Write(NamedTuple):
    """One transaction. A file that holds it also holds all those before it."""

    writer: str
    number: int

    def is_among(self, writes: "list[Write]") -> bool:
        return dict(writes).get(self.writer, 0) >= self.number


class Database:
    """It keeps SQLite's rollback journal, not its write-ahead log, so that a campaign is a single file."""

    def __init__(self, path: Path, last_write: Write | None = None) -> None:
        self._session: Session | None = None
        self._connect(path)
        self.last_write = last_write  # the latest that we know the file to have held

    def _connect(self, path: Path) -> None:
        with refusing(path):
            identity = path.stat()  # This also keeps SQLite from creating a missing file.
            # By path, as SQLite refuses the URI of a network share. The driver's own transactions leave
            # out reads and DDL, so we issue BEGIN ourselves.
            driver = sqlite3.connect(path.absolute(), timeout=BUSY_SECONDS, isolation_level=None)
        self.path, self._file, self._identity, self._driver = path, path.absolute(), identity, driver
        OPEN_CAMPAIGNS.add(self, identity)
        self._engine = create_engine("sqlite://", creator=lambda: driver, poolclass=StaticPool)
        self._own_write = Write(f"writer/{token_hex(8)}", 0)
        with self._closed_on_failure():
            for setting in ("foreign_keys = ON", *SYNCING):
                self.pragma(setting)

    def reconnect(self, path: Path) -> None:
        """Go on with the file that is now at this path."""
        old_engine, old_driver = self._engine, self._driver
        self._connect(path)
        old_engine.dispose()
        old_driver.close()
        self.last_write = None
        self.check_file()

    def go_on_in_memory(self) -> None:
        """Go on with a copy, and leave the file as it is."""
        copy = sqlite3.connect(":memory:", isolation_level=None)
        with refusing(self.path):
            self._driver.backup(copy, progress=_give_up_if_busy)
        self.close()
        self._driver = copy
        self._engine = create_engine("sqlite://", creator=lambda: copy, poolclass=StaticPool)
        self.pragma("foreign_keys = ON")

    @classmethod
    def create(cls, path: Path) -> Self:
        """Create the tables in an empty file."""
        database = cls(path)
        with database._closed_on_failure():
            database.pragma("auto_vacuum = INCREMENTAL")
            with database.transaction() as session:
                SQLModel.metadata.create_all(session.connection())
                database.pragma(f"application_id = {int.from_bytes(_APPLICATION)}")
                database.pragma(f"user_version = {upgrades.format_version()}")
        return database

    @classmethod
    def open(cls, path: Path, last_write: Write | None = None) -> Self:
        """Refuse, untouched, whatever is not a sound campaign of a version that we know."""
        if path not in OPEN_CAMPAIGNS:
            header = _header(path)
            if not header.startswith(_SQLITE) or header[68:] != _APPLICATION:
                raise NoCampaign(path)
        database = cls(path, last_write)
        with database._closed_on_failure():
            if database.version > upgrades.format_version():
                message = phrase("This campaign comes from a newer version of Passe d'armes. Update the app.")
                raise Refusal(message, str(path))
            if not database._is_sound():
                raise Damaged(path)
            database.check_file()
        return database

    def _is_sound(self) -> bool:
        if self.version == upgrades.format_version():
            with refusing(self.path):
                for name, table in SQLModel.metadata.tables.items():
                    self._driver.execute(f"SELECT {', '.join(table.columns.keys())} FROM {name} LIMIT 0")
        # quick_check would pass a damaged index, which hides rows.
        return self.version >= 1 and self.pragma("integrity_check(1)") == "ok"

    def check_file(self) -> None:
        """Raise `FileLost` unless our file is still at its path, and holds all that we know it held."""
        if not self._is_in_place():
            raise Moved(self.path)
        try:
            writes = self.writes()
        except Damaged:
            raise Overwritten(self.path) from None
        if self.last_write and not self.last_write.is_among(writes):
            raise Overwritten(self.path)
        self.last_write = writes[0] if writes else None

    def writes(self) -> list[Write]:
        """Each recent writer's last, the latest first."""
        # SQLite trusts its cache while the file's count of changes is the same, as a copy's may be.
        self.pragma("shrink_memory")
        with refusing(self.path):
            return list(map(Write._make, self._driver.execute(_WRITES)))

    def has_successor(self) -> bool:
        """Whether our file has been replaced by a sound one that holds all that ours did."""
        if self._is_in_place() or not self.last_write:
            return False
        try:
            with closing(Database(self._file, self.last_write)) as other:
                other.check_file()  # It is quick, and usually enough to say no.
            Database.open(self._file, self.last_write).close()
        except Refusal:
            return False
        return True

    def _is_in_place(self) -> bool:
        try:
            return os.path.samestat(self._file.stat(), self._identity)
        except OSError:
            return False

    def close(self) -> None:
        self._engine.dispose()
        self._driver.close()
        OPEN_CAMPAIGNS.remove(self)

    @contextmanager
    def _closed_on_failure(self) -> Iterator[None]:
        try:
            yield
        except BaseException:
            self.close()
            raise

    def pragma(self, statement: str) -> int | str:
        with refusing(self.path):
            rows = self._driver.execute(f"PRAGMA {statement}").fetchall()
        return rows[0][0] if rows else 0

    @property
    def version(self) -> int:
        return int(self.pragma("user_version"))

    @property
    def outside_changes(self) -> int:
        """A number that changes when another connection commits."""
        return int(self.pragma("data_version"))

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[Session]:
        """All or nothing. Inside another transaction, it is part of that one."""
        if self._session:
            with refusing(self.path):
                yield self._session
            return
        if write:
            self.check_file()
        with refusing(self.path), Session(self._engine, expire_on_commit=False) as session:
            session.connection().exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
            self._session, changes = session, self._driver.total_changes
            try:
                yield session
                session.flush()
                if wrote := self._driver.total_changes != changes:
                    self._own_write = self._own_write._replace(number=self._own_write.number + 1)
                    self._driver.execute(_NOTE_WRITE, self._own_write)
                session.commit()
                if wrote:
                    self.last_write = self._own_write
            finally:
                self._session = None
                # A commit that a reader holds up leaves the transaction open.
                self._driver.rollback()

    def upgrade(self) -> None:
        with self.transaction(write=True) as session:
            upgrades.upgrade(session.connection())

    def copy_to(self, target: Path, *, draft: bool = False) -> None:
        """A consistent copy, whatever other processes are doing to either file.

        A `draft` is flushed to disk only afterwards, so that writers wait for less.
        """
        with refusing(target), closing(sqlite3.connect(target, timeout=BUSY_SECONDS)) as copy:
            copy.execute(f"PRAGMA synchronous = {'OFF' if draft else 'EXTRA'}")
            self._driver.backup(copy, progress=_give_up_if_busy)
            if draft:
                with target.open("r+b") as file:
                    os.fsync(file.fileno())

    def release_space(self) -> None:
        with refusing(self.path):
            self._driver.executescript(f"{_FORGET_WRITERS}; PRAGMA incremental_vacuum")

    def setting(self, key: str, default: Any = None) -> Any:
        with self.transaction() as session:
            session.flush()
            value = session.connection().execute(_SETTING, {"key": key}).scalar()
        try:
            return json.loads(value) if value else default
        except ValueError:
            return default

    def set_setting(self, key: str, value: object) -> None:
        with self.transaction(write=True) as session:
            session.merge(Setting(key=key, value=json.dumps(value)))


def _give_up_if_busy(status: int, _remaining: int, _total: int) -> None:
    if status == sqlite3.SQLITE_BUSY:  # Left alone, a copy tries again for ever.
        error = sqlite3.OperationalError()
        error.sqlite_errorcode = status
        raise error


def check_writable(path: Path) -> None:
    """Refuse a file or a folder that can't be written: SQLite makes its journal beside the file."""
    if not all(
        os.access(place, os.W_OK) for place in (path, path.resolve().parent) if os.path.lexists(place)
    ):
        raise Refusal(READ_ONLY, str(path))


def is_database(path: Path) -> bool:
    """Whether it is meant as a campaign, and not as a character file. Opening it says if it is one."""
    return path.suffix == CAMPAIGN_SUFFIX or path in OPEN_CAMPAIGNS or _header(path).startswith(_SQLITE)


def _header(path: Path) -> bytes:
    with refusing_disk(path, reading=True), path.open("rb") as file:
        return file.read(72)
