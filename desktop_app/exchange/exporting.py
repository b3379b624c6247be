"""Characters and encounters out to a file each, under names that are safe everywhere."""

import re
import unicodedata
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.files import refusing_disk, write_file
from desktop_app.core.base.text import fold
from desktop_app.core.sheets.character import Character
from desktop_app.exchange.character_files import character_bytes, read_character
from desktop_app.exchange.encounter_files import Prepared, script_bytes
from desktop_app.exchange.reading import read_bytes
from desktop_app.exchange.scripts import read_script

_FORBIDDEN = re.compile(r'[<>:"/\\|?*]')
_RESERVED = re.compile(r"(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]|conin\$|conout\$) *(?=\.|$)", re.IGNORECASE)
_STEM_BYTES = 120
_WRITERS = 16  # A disk flushes many files at once about as fast as one.


def file_name(name: str, suffix: str) -> str:
    """A name that is safe on Windows, macOS and Linux, and as near to this one as can be."""
    stem = "".join(letter for letter in " ".join(name.split()) if letter.isprintable())
    stem = unicodedata.normalize("NFC", _FORBIDDEN.sub("_", stem))
    stem = stem.encode()[:_STEM_BYTES].decode(errors="ignore").lstrip(". -~").rstrip(". ") or "_"
    return ("_" if _RESERVED.match(stem) else "") + stem + suffix


def export_characters(sheets: Iterable[Character], folder: Path) -> list[Path]:
    """Each to a file of its own. Only an earlier export of a character of the same name is written over."""
    return _write_each(
        ((one.name, character_bytes(one), partial(_is_export_of, one)) for one in sheets), folder
    )


def _write_each(files: Iterable[tuple[str, bytes, Callable[[Path], bool]]], folder: Path) -> list[Path]:
    """Each file comes as a name, its content, and a test of whether it may replace another."""
    with refusing_disk(folder):
        folder.mkdir(parents=True, exist_ok=True)
        # Many disks see no difference of case or of accents' encoding.
        present = {fold(path.name): path for path in folder.iterdir()}
    written: dict[str, Path] = {}
    numbers: dict[str, count[int]] = {}
    pending: deque[Future[None]] = deque()
    with ThreadPoolExecutor(_WRITERS) as writers:
        for title, content, may_replace in files:
            stem = file_name(title, "")
            for number in numbers.setdefault(fold(stem), count(1)):
                name = f"{stem}.json" if number == 1 else f"{stem} ({number}).json"
                key = fold(name)
                if key in written:
                    continue
                path = present.get(key, folder / name)
                is_there = key in present and _holds(path, content)
                if is_there or key not in present or may_replace(path):
                    written[key] = path
                    if not is_there:
                        pending.append(writers.submit(write_file, path, content))
                    break
            if len(pending) > 4 * _WRITERS:
                pending.popleft().result()
        for write in pending:
            write.result()
    return list(written.values())


def _holds(path: Path, content: bytes) -> bool:
    with suppress(Refusal):
        return path.is_file() and read_bytes(path) == content
    return False


def export_encounters(encounters: Iterable[Prepared], folder: Path) -> list[Path]:
    """Each as a script. Only an earlier export of an encounter of the same name is written over."""
    files = ((one.name, script_bytes(one), partial(_is_script_of, one)) for one in encounters)
    return _write_each(files, folder)


def _is_script_of(encounter: Prepared, path: Path) -> bool:
    with suppress(Refusal):
        return path.is_file() and read_script(path).data.get("name") == encounter.name
    return False


def _is_export_of(sheet: Character, path: Path) -> bool:
    with suppress(Refusal):
        other = read_character(path) if path.is_file() else None
        return other is not None and (other.system, other.name) == (sheet.system, sheet.name)
    return False
