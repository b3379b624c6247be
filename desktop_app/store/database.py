"""One connection to one campaign file, and its transactions."""

import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, Self, TypeAlias

from sqlalchemy import StaticPool
from sqlmodel import Session, SQLModel, create_engine

from desktop_app.core.errors import Refusal
from desktop_app.core.files import READ_ONLY, refusing_disk
from desktop_app.core.text import phrase
from desktop_app.home import CAMPAIGN_SUFFIX
from desktop_app.store import upgrades
from desktop_app.store.errors import Damaged, NoCampaign, refusing
from desktop_app.store.tables import Setting

Transaction: TypeAlias = Session  # for callers, which only hand it back to the store

BUSY_SECONDS = 5.0
_SQLITE = b"SQLite format 3\0"
_APPLICATION = b"PdAr"  # SQLite's application id, at byte 68 of the file


class Database:
    """It keeps SQLite's rollback journal, not its write-ahead log, so that a campaign is a single file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._session: Session | None = None
        with refusing(path):
            # The driver's own transactions leave out reads and DDL, so we issue BEGIN ourselves.
            self._driver = sqlite3.connect(
                f"{path.absolute().as_uri()}?mode=rw", timeout=BUSY_SECONDS, isolation_level=None, uri=True
            )
            self._driver.execute("PRAGMA foreign_keys = ON")
        self._engine = create_engine("sqlite://", creator=lambda: self._driver, poolclass=StaticPool)

    @classmethod
    def create(cls, path: Path) -> Self:
        """Lay the tables in an empty file."""
        database = cls(path)
        with database._closed_on_failure():
            database.pragma("auto_vacuum = INCREMENTAL")
            with database.transaction(write=True) as session:
                SQLModel.metadata.create_all(session.connection())
                database.pragma(f"application_id = {int.from_bytes(_APPLICATION)}")
                database.pragma(f"user_version = {upgrades.format_version()}")
        return database

    @classmethod
    def open(cls, path: Path) -> Self:
        """Refuse, untouched, whatever is not a sound campaign of a version that we know."""
        header = _header(path)
        if not header.startswith(_SQLITE) or header[68:] != _APPLICATION:
            raise NoCampaign(path)
        database = cls(path)
        with database._closed_on_failure():
            if database.version > upgrades.format_version():
                message = phrase("This campaign comes from a newer version of Passe d'armes. Update the app.")
                raise Refusal(message, str(path))
            if not database._is_sound():
                raise Damaged(path)
        return database

    def _is_sound(self) -> bool:
        if self.version == upgrades.format_version():
            with refusing(self.path):
                for name, table in SQLModel.metadata.tables.items():
                    self._driver.execute(f"SELECT {', '.join(table.columns.keys())} FROM {name} LIMIT 0")
        return self.version >= 1 and self.pragma("quick_check(1)") == "ok"

    def close(self) -> None:
        self._engine.dispose()
        self._driver.close()

    @contextmanager
    def _closed_on_failure(self) -> Iterator[None]:
        try:
            yield
        except BaseException:
            self.close()
            raise

    def pragma(self, statement: str) -> Any:
        with refusing(self.path):
            rows = self._driver.execute(f"PRAGMA {statement}").fetchall()
        return rows[0][0] if rows else None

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
        with refusing(self.path), Session(self._engine, expire_on_commit=False) as session:
            session.connection().exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
            self._session = session
            try:
                yield session
                session.commit()
            finally:
                self._session = None
                # A commit that a reader holds up leaves the transaction open.
                self._driver.rollback()

    def upgrade(self) -> None:
        with self.transaction(write=True) as session:
            upgrades.upgrade(session.connection())

    def copy_to(self, target: Path) -> None:
        """A consistent copy, whatever other processes are doing to either file."""

        def give_up_if_busy(status: int, _remaining: int, _total: int) -> None:
            if status == sqlite3.SQLITE_BUSY:  # Left alone, the driver tries again for ever.
                error = sqlite3.OperationalError()
                error.sqlite_errorcode = status
                raise error

        with refusing(target), closing(sqlite3.connect(target, timeout=BUSY_SECONDS)) as copy:
            self._driver.backup(copy, progress=give_up_if_busy)

    def release_space(self) -> None:
        with refusing(self.path):
            self._driver.executescript("PRAGMA incremental_vacuum")

    def setting(self, key: str, default: Any = None) -> Any:
        with self.transaction() as session:
            row = session.get(Setting, key)
        try:
            return json.loads(row.value) if row else default
        except ValueError:
            return default

    def set_setting(self, key: str, value: Any) -> None:
        with self.transaction(write=True) as session:
            session.merge(Setting(key=key, value=json.dumps(value)))


def check_writable(path: Path) -> None:
    """The folder counts too: the journal is made beside the file."""
    if not all(
        os.access(place, os.W_OK) for place in (path, path.resolve().parent) if os.path.lexists(place)
    ):
        raise Refusal(READ_ONLY, str(path))


def is_database(path: Path) -> bool:
    """Whether it is meant as a campaign, and not as a character file. Opening it says if it is one."""
    return path.suffix == CAMPAIGN_SUFFIX or _header(path).startswith(_SQLITE)


def _header(path: Path) -> bytes:
    with refusing_disk(path, reading=True), path.open("rb") as file:
        return file.read(72)
