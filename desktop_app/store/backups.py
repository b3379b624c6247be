"""Dated copies of a campaign, in a folder of its own under the app's home."""

import os
import re
import shutil
import sys
import time
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from hashlib import blake2b
from pathlib import Path
from typing import Literal, NamedTuple

from desktop_app import home
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.files import appearing_whole, refusing_disk, write_file
from desktop_app.core.base.text import Phrase, phrase
from desktop_app.store import pictures
from desktop_app.store.database import Database, check_writable
from desktop_app.store.errors import Damaged, NoCampaign, Overwritten

Reason = Literal["opening", "recent", "play", "rescue", "closing", "upgrade", "restore", "manual"]
_REASONS = {
    "opening": phrase("On opening"),
    "play": phrase("During play"),
    "recent": phrase("Latest changes"),
    "rescue": phrase("When the file was lost"),
    "closing": phrase("On closing"),
    "upgrade": phrase("Before an upgrade"),
    "restore": phrase("Before a restore"),
    "manual": phrase("On request"),
}
_STAMP = "%Y-%m-%d_%H-%M-%S.%f"  # in UTC
_LATEST = 8
# Beside the latest: one an hour, a day, a week and a month, of the last so many that have any.
_PERIODS = {"%Y %j %H": 6, "%Y %j": 7, "%G %V": 5, "%Y %m": 12}


class Backup(NamedTuple):
    path: Path
    made: datetime  # in local time
    reason: str
    size: int  # in bytes

    @property
    def label(self) -> Phrase:
        return _REASONS[self.reason]


def folder_of(campaign: Path) -> Path:
    """The folder of a campaign's backups. It is found from the path alone, so it works for a ruined file."""
    campaign = campaign.resolve()
    digest = blake2b(os.fsencode(campaign), digest_size=4).hexdigest()
    stem = re.sub(r"[^\w-]+", "_", campaign.stem)[:40]
    return home.backups_folder() / f"{stem}-{digest}"


def list_backups(campaign: Path) -> list[Backup]:
    """Newest first."""
    return _backups_in(folder_of(campaign))


def _backups_in(folder: Path) -> list[Backup]:
    backups = []
    with suppress(OSError):
        for path in folder.glob(f"*{home.CAMPAIGN_SUFFIX}"):
            stamp, _, reason = path.stem.rpartition("_")
            with suppress(ValueError, OSError):
                made = datetime.strptime(stamp, _STAMP).replace(tzinfo=UTC).astimezone()
                if reason in _REASONS:
                    backups.append(Backup(path, made, reason, path.stat().st_size))
    return sorted(backups, key=lambda backup: backup.made, reverse=True)


def last_good_backup(campaign: Path) -> Backup | None:
    for backup in list_backups(campaign):
        with suppress(Refusal):
            Database.open(backup.path).close()
            return backup
    return None


def is_backed_up(campaign: Path) -> bool:
    """Whether the newest backup is of the file as it now stands: a backup bears its original's date."""
    with suppress(OSError):
        for backup in list_backups(campaign)[:1]:
            ours, theirs = campaign.stat(), backup.path.stat()
            return (ours.st_mtime_ns, ours.st_size) == (theirs.st_mtime_ns, theirs.st_size)
    return False


def folders() -> list[Path]:
    """Those of every campaign."""
    with suppress(OSError):
        return sorted(home.backups_folder().iterdir())
    return []


def left_behind(database: Database) -> list[Backup]:
    """The backups that a campaign had under another path, if it has been moved, renamed or copied since."""
    if is_backed_up(database.path):
        return []
    writes, own = database.writes(), folder_of(database.path)
    everyones = filter(None, map(_backups_in, folders()))
    for backups in sorted(everyones, key=lambda one: one[0].made, reverse=True):
        with suppress(Refusal), closing(Database(backups[0].path)) as latest:
            if any(last.is_among(writes) for last in latest.writes()[:1]):
                return [] if backups[0].path.parent == own else backups
    return []


def inherit(campaign: Path, backups: Iterable[Backup]) -> None:
    """They also stay where they are, since the campaign's original may still exist."""
    for backup in backups:
        with suppress(Refusal), appearing_whole(folder_of(campaign) / backup.path.name) as draft:
            shutil.copy2(backup.path, draft)


def back_up(database: Database, reason: Reason, campaign: Path | None = None) -> Backup:
    """Add one to the backups of this campaign, by default the database's own, then thin them out."""
    campaign = campaign or database.path
    made = _copy(database, reason, campaign)
    backups = list_backups(campaign)
    with suppress(OSError):
        for backup in set(backups) - worth_keeping(backups):
            backup.path.unlink()
        for leftover in folder_of(campaign).glob(".*.part*"):
            if time.time() - leftover.stat().st_mtime > timedelta(days=1).total_seconds():
                leftover.unlink()
    if reason != "rescue":  # which nothing else may make fail
        pictures.copy_missing(pictures.beside(campaign), pictures.shared_by(folder_of(campaign)))
    return made


def _copy(database: Database, reason: Reason, campaign: Path) -> Backup:
    made = datetime.now(UTC)
    path = folder_of(campaign) / f"{made.strftime(_STAMP)}_{reason}{home.CAMPAIGN_SUFFIX}"
    with appearing_whole(path) as draft:
        original = None if reason == "rescue" else database.path.stat()
        database.copy_to(draft, draft=True)
        try:  # A bad copy must not push out a good one.
            Database.open(draft, database.last_write).close()
        except (Damaged, NoCampaign, Overwritten) as fault:
            raise type(fault)(campaign) from None
        if original:
            os.utime(draft, ns=(original.st_atime_ns, original.st_mtime_ns))
        return Backup(path, made.astimezone(), reason, draft.stat().st_size)


def keep_as_rescue(backup: Backup) -> Backup:
    """Mark a backup as a rescue, so that the next few backups don't thin it out."""
    path = backup.path.with_stem(backup.path.stem.removesuffix(backup.reason) + "rescue")
    with refusing_disk(path):
        return backup._replace(path=backup.path.replace(path), reason="rescue")


def worth_keeping(newest_first: Iterable[Backup]) -> set[Backup]:
    """Periods without play don't count, so a campaign left for a year keeps as many backups as it had."""
    backups = list(newest_first)
    rescues = [backup for backup in backups if backup.reason == "rescue"]
    kept = {*backups[:_LATEST], *rescues[:_LATEST], *(one for one in backups if one.reason == "upgrade")}
    for pattern, amount in _PERIODS.items():
        newest: dict[str, Backup] = {}
        for backup in backups:
            newest.setdefault(backup.made.strftime(pattern), backup)
        kept.update(list(newest.values())[:amount])
    return kept


def restore_backup(campaign: Path, backup: Backup) -> Path | None:
    """Put a backup in the campaign's place.

    A sound campaign is backed up first. A damaged one is kept under another name, which is returned.
    """
    with closing(Database.open(backup.path)) as source:
        kept = replace_campaign(campaign, source)
    bring_pictures(campaign, pictures.shared_by(backup.path.parent))
    return kept


def bring_pictures(campaign: Path, folder: Path) -> None:
    """The campaign is in place by now, so a failure here must not pass for its own."""
    with suppress(Refusal):
        pictures.copy_missing(folder, pictures.beside(campaign))


def replace_campaign(campaign: Path, source: Database) -> Path | None:
    """As `restore_backup` does, from any open database."""
    check_writable(campaign)
    try:
        current = Database.open(campaign) if campaign.exists() else None
    except (Damaged, NoCampaign):
        current = None
    if current:
        with closing(current):
            _copy(current, "restore", campaign)
        source.copy_to(campaign)  # In place and under SQLite's lock, for it may be open elsewhere.
        return None
    if sys.platform == "win32" and campaign.exists():  # where our own connection keeps it from being renamed
        with refusing_disk(campaign):
            kept = _set_aside(campaign, _copy_and_empty)
        source.copy_to(campaign)
        return kept
    with appearing_whole(campaign) as draft:
        source.copy_to(draft, draft=True)
        return _set_aside(campaign, Path.rename)


def _copy_and_empty(file: Path, copy: Path) -> None:
    write_file(copy, file.read_bytes())
    file.write_bytes(b"")


def _set_aside(campaign: Path, move: Callable[[Path, Path], object]) -> Path | None:
    kept = campaign.with_stem(f"{campaign.stem}.damaged-{datetime.now().strftime(_STAMP)}")
    # A journal left behind would be played into the restored file.
    for ending in ("-journal", ""):
        with suppress(FileNotFoundError):
            move(Path(f"{campaign}{ending}"), Path(f"{kept}{ending}"))
    return kept if kept.exists() else None
