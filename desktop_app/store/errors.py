"""What can go wrong with a campaign file, in plain words."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.files import (
    DISK_FAILED,
    DISK_FULL,
    HELD,
    READ_ONLY,
    is_writable_file,
    refusing_disk,
)
from desktop_app.core.base.text import phrase

_BUSY = phrase("Another program is using this campaign. Nothing was changed; try again in a moment.")
_MOVED = phrase("The file was moved, deleted or replaced while it was open.")
_OVERWRITTEN = phrase("Another copy was written over the file while it was open.")
_DAMAGED = phrase("This campaign is damaged.")
_NO_CAMPAIGN = phrase("This file is not a Passe d'armes campaign.")

_BY_SQLITE_CODE = {
    sqlite3.SQLITE_FULL: DISK_FULL,
    sqlite3.SQLITE_BUSY: _BUSY,
    sqlite3.SQLITE_LOCKED: _BUSY,
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_PERM: READ_ONLY,
}
# Our statements are fixed, so these mean that a table is not as we made it.
_WRONG_SCHEMA = ("no such table", "no such column", "unsupported file format")


class Damaged(Refusal):
    """The file was a campaign, and a backup may mend it."""

    def __init__(self, path: Path) -> None:
        super().__init__(_DAMAGED, str(path))


class NoCampaign(Refusal):
    def __init__(self, path: Path) -> None:
        super().__init__(_NO_CAMPAIGN, str(path))


class FileLost(Refusal):
    """The file at an open campaign's path no longer holds what was saved, so it takes no more changes."""


class Moved(FileLost):
    """The campaign's file was moved or deleted. The open connection can still read it."""

    def __init__(self, path: Path) -> None:
        super().__init__(_MOVED, str(path))


class Overwritten(FileLost):
    def __init__(self, path: Path) -> None:
        super().__init__(_OVERWRITTEN, str(path))


@contextmanager
def refusing(path: Path) -> Iterator[None]:
    """Turn the failures of the database and of the disk into refusals that name the file."""
    try:
        with refusing_disk(path):
            yield
    except DBAPIError as error:
        raise _refusal(error.orig, path) from error
    except (sqlite3.Error, UnicodeDecodeError) as error:
        raise _refusal(error, path) from error


def _refusal(error: BaseException | None, path: Path) -> Refusal:
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_OK)  # The driver's own errors have none.
    family = code & 0xFF
    if code == sqlite3.SQLITE_READONLY_DBMOVED:
        return Moved(path)
    if (
        family in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        or isinstance(error, UnicodeDecodeError)
        or str(error).startswith((*_WRONG_SCHEMA, "Could not decode"))
    ):
        return Damaged(path)
    # Where another program has denied writing, SQLite falls back to reading.
    if family in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN) and is_writable_file(path):
        return Refusal(HELD, str(path))
    return Refusal(_BY_SQLITE_CODE.get(family) or DISK_FAILED.fill(cause=str(error)), str(path))
