"""When an open campaign is backed up, and how its last state is rescued if its file goes."""

import time
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import timedelta
from functools import partial
from pathlib import Path
from threading import Lock

from desktop_app.core.base.errors import Refusal
from desktop_app.store import backups
from desktop_app.store.backups import Backup, Reason
from desktop_app.store.database import Database, Write
from desktop_app.store.errors import FileLost, Moved

RECENT_INTERVAL = timedelta(seconds=30)  # Each of these backups replaces the one before.
PLAY_INTERVAL = timedelta(minutes=15)


class Backups:
    """Call it from the campaign's thread. Only the work that `prepare` returns may run on another."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._copying = Lock()
        self.failure: Refusal | None = None  # why the last automatic backup was not made
        self.rescued: Backup | None = None  # the last state that we have, while the file is lost
        self._recent: Backup | None = None
        self._opening_due = not backups.is_backed_up(database.path)
        self._last_write = database.last_write  # the last that a backup holds
        self._last_try = self._last_lasting = time.monotonic()

    def due(self) -> Reason | None:
        """The automatic backup to make now, if any."""
        if self._opening_due:
            return "opening"
        now = time.monotonic()
        if self.rescued or now - self._last_try < RECENT_INTERVAL.total_seconds():
            return None
        if self._database.last_write == self._last_write and not self.failure:
            return None
        return "play" if now - self._last_lasting >= PLAY_INTERVAL.total_seconds() else "recent"

    def prepare(self, reason: Reason) -> Callable[[], None]:
        """The slow work of one backup. A manual one may raise `Refusal`; the others set `failure`."""
        self._opening_due, self._last_try = False, time.monotonic()
        with suppress(FileLost):
            self.check_file()
        path = self._database.path
        if self.rescued:
            return partial(self._copy, reason, self.rescued.path, path, None)
        return partial(self._copy, reason, path, path, self._database.last_write)

    def make(self, reason: Reason) -> None:
        self.prepare(reason)()

    def ahead_of_file(self) -> Backup | None:
        """The newest backup, if it has changes that the file lacks and that no restore gave up."""
        for backup in backups.list_backups(self._database.path)[:1] if self._opening_due else ():
            with suppress(Refusal), closing(Database(backup.path)) as copy:
                last = copy.writes()[:1]
                if last and backup.reason != "restore" and not last[0].is_among(self._database.writes()):
                    return backup
        return None

    def check_file(self) -> None:
        """Raise `FileLost` if the file was moved or overwritten, after rescuing what can be."""
        try:
            self._database.check_file()
        except FileLost as loss:
            self.rescued = self.rescued or self._rescue(loss)
            raise
        self.rescued = None

    def _copy(self, reason: Reason, source: Path, campaign: Path, last_write: Write | None) -> None:
        try:
            with self._copying, closing(Database(source, last_write)) as database:
                backup = backups.back_up(database, reason, campaign)
                if self._recent:
                    with suppress(OSError):
                        self._recent.path.unlink()
                self._recent = backup if reason == "recent" else None
        except Refusal as refusal:
            if reason == "manual":
                raise
            self.failure = refusal
        else:
            self.failure, self._last_write = None, last_write
            if reason != "recent":
                self._last_lasting = time.monotonic()

    def _rescue(self, loss: FileLost) -> Backup | None:
        """Our connection can still read a file that has moved. Of one overwritten, only backups are left."""
        with self._copying:
            self._recent = None
            try:
                if isinstance(loss, Moved):
                    return backups.back_up(self._database, "rescue")
                latest = backups.last_good_backup(self._database.path)
                return latest and backups.keep_as_rescue(latest)
            except Refusal as refusal:
                self.failure = refusal
                return None
