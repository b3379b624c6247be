"""Writing a file whole or not at all, and the disk's failures in plain words."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from secrets import token_hex
from threading import Lock
from weakref import WeakKeyDictionary

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import phrase

READ_ONLY = phrase("The file or its folder is read-only. Nothing was changed.")
HELD = phrase("Another program is holding this file. Close it there, then open it again here.")
DISK_FULL = phrase("The disk is full. This was not saved; all that came before is safe.")
DISK_FAILED = phrase("The file can't be read or written ({cause}). Nothing was changed.")

_FOLDER = phrase("This is a folder, not a file.")
_NO_FILE = phrase("There is no such file.")
_NO_FOLDER = phrase("A file stands where a folder is needed.")
_READING = {
    errno.ENOENT: _NO_FILE,
    errno.ENOTDIR: _NO_FILE,
    errno.EISDIR: _FOLDER,
    errno.EACCES: phrase("You are not allowed to read this file."),
}
_WRITING = {
    errno.ENOSPC: DISK_FULL,
    errno.EDQUOT: DISK_FULL,
    errno.EROFS: READ_ONLY,
    errno.EACCES: READ_ONLY,
    errno.EPERM: READ_ONLY,
    errno.EISDIR: _FOLDER,
    errno.EEXIST: _NO_FOLDER,
    errno.ENOTDIR: _NO_FOLDER,
}


class _OpenCampaigns:
    """The files that SQLite has open in this process.

    Nothing else may open one: on Linux and macOS, closing a file drops all of the process's locks on it.
    """

    def __init__(self) -> None:
        self._files: WeakKeyDictionary[object, os.stat_result] = WeakKeyDictionary()
        self._lock = Lock()

    def add(self, connection: object, file: os.stat_result) -> None:
        with self._lock:
            self._files[connection] = file

    def remove(self, connection: object) -> None:
        with self._lock:
            self._files.pop(connection, None)

    def __contains__(self, path: Path) -> bool:
        """Whether it is one of them, under any name or link."""
        try:
            file = path.stat()
        except OSError:
            return False
        with self._lock:
            return any(os.path.samestat(file, other) for other in self._files.values())


OPEN_CAMPAIGNS = _OpenCampaigns()


def is_writable_file(path: Path) -> bool:
    """Whether it is there, and its permissions and its folder's let us change it."""
    return os.access(path, os.R_OK | os.W_OK) and os.access(path.parent, os.W_OK) and path.is_file()


@contextmanager
def refusing_disk(path: Path | str, *, reading: bool = False) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        # Windows denies a file that is open elsewhere just as it denies a read-only one.
        if error.errno == errno.EBUSY or (error.errno == errno.EACCES and is_writable_file(Path(path))):
            raise Refusal(HELD, str(path)) from error
        if error.errno == errno.EACCES and sys.platform == "win32" and Path(path).is_dir() and reading:
            raise Refusal(_FOLDER, str(path)) from error  # Windows denies a folder opened as a file
        known = (_READING if reading else _WRITING).get(error.errno or 0)
        raise Refusal(known or DISK_FAILED.fill(cause=error.strerror or str(error)), str(path)) from error


@contextmanager
def appearing_whole(path: Path) -> Iterator[Path]:
    """An empty file to fill, which takes this name only if all goes well. Missing folders are made."""
    draft = path.parent / f".{token_hex(4)}.part"
    with refusing_disk(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.touch()
        try:
            yield draft
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def write_file(path: Path, content: bytes) -> None:
    """A failure or a crash leaves whatever was there."""
    if path in OPEN_CAMPAIGNS:
        raise Refusal(phrase("This file is the open campaign. Choose another name."), str(path))
    with appearing_whole(path) as draft, draft.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
