"""What can go wrong with a campaign file, in plain words."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from desktop_app.core.errors import Refusal
from desktop_app.core.files import DISK_FAILED, DISK_FULL, READ_ONLY, refusing_disk
from desktop_app.core.text import phrase

_BUSY = phrase("Another program is using this campaign. Nothing was changed; try again in a moment.")
_MOVED = phrase("The file was moved or deleted while it was open. Nothing was changed.")
_DAMAGED = phrase("This campaign is damaged.")
_NO_CAMPAIGN = phrase("This file is not a Passe d'armes campaign.")

_BY_SQLITE_CODE = {
    sqlite3.SQLITE_FULL: DISK_FULL,
    sqlite3.SQLITE_BUSY: _BUSY,
    sqlite3.SQLITE_LOCKED: _BUSY,
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_PERM: READ_ONLY,
    sqlite3.SQLITE_READONLY_DBMOVED: _MOVED,
}


class Damaged(Refusal):
    """The file was a campaign, and a backup may mend it."""

    def __init__(self, path: Path) -> None:
        super().__init__(_DAMAGED, str(path))


class NoCampaign(Refusal):
    def __init__(self, path: Path) -> None:
        super().__init__(_NO_CAMPAIGN, str(path))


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
    # Python's own errors, such as text that is not UTF-8, have no code.
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT)
    family = code & 0xFF
    # Our statements are fixed, so a plain error means that a table is not as we made it.
    if family in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
        return Damaged(path)
    message = _BY_SQLITE_CODE.get(code) or _BY_SQLITE_CODE.get(family) or DISK_FAILED.fill(cause=str(error))
    return Refusal(message, str(path))
