"""A campaign's pictures: files named by their content, in a folder beside it.

Inside the campaign's file they would slow each start, which checks it, and fill each backup.
"""

import re
from collections.abc import Iterable
from pathlib import Path

from desktop_app.core.base.files import refusing_disk, write_file
from desktop_app.core.notebook.page import digest

_KEY = re.compile(r"[0-9a-f]{32}\.[a-z]{3,4}")


def beside(campaign: Path) -> Path:
    return campaign.with_name(f"{campaign.stem}.pictures")


def shared_by(backups_folder: Path) -> Path:
    """The one copy that all the backups of a folder have."""
    return backups_folder / "pictures"


def key_for(content: bytes, suffix: str) -> str:
    return digest(content) + suffix.lower()


def store(campaign: Path, content: bytes, suffix: str) -> str:
    """Gives the picture's key, once it is safely on disk."""
    key = key_for(content, suffix)
    if _read(beside(campaign), key) is None:
        write_file(beside(campaign) / key, content)
    return key


def read(key: str, *folders: Path) -> bytes | None:
    """From the first of these folders that has it sound."""
    return next((content for folder in folders if (content := _read(folder, key)) is not None), None)


def copy_missing(source: Path, target: Path) -> None:
    with refusing_disk(target):
        lacking = _keys(source) - _keys(target)
    for key in lacking:
        if (content := _read(source, key)) is not None:
            write_file(target / key, content)


def fetch(keys: Iterable[str], campaign: Path, folders: Iterable[Path]) -> None:
    """Bring these beside the campaign, from its neighbours' pictures or from these backups' folders."""
    sources = [*campaign.parent.glob(f"*{beside(campaign).suffix}"), *map(shared_by, folders)]
    for key in keys:
        if (content := read(key, *sources)) is not None:
            write_file(beside(campaign) / key, content)


def missing(keys: Iterable[str], campaign: Path) -> set[str]:
    with refusing_disk(campaign):
        return set(keys) - _keys(beside(campaign))


def _keys(folder: Path) -> set[str]:
    return {path.name for path in folder.iterdir()} if folder.is_dir() else set()


def _read(folder: Path, key: str) -> bytes | None:
    try:
        content = (folder / key).read_bytes() if _KEY.fullmatch(key) else None
    except OSError:
        return None
    return content if content is not None and key.startswith(digest(content)) else None
