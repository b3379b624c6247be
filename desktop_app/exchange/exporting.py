"""Characters and items out to files that an import reads back unchanged."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from desktop_app.core import limits
from desktop_app.core.character import Character
from desktop_app.core.errors import Refusal
from desktop_app.core.files import refusing_disk, write_file
from desktop_app.core.items import Item
from desktop_app.core.paths import value_at
from desktop_app.core.text import fold, language, phrase
from desktop_app.exchange.character_files import character_bytes, read_character
from desktop_app.exchange.columns import KIND, SYSTEM, Column, Layout, Library, no_homebrew
from desktop_app.systems import load_game

_FORBIDDEN = re.compile(r'[<>:"/\\|?*]')
_RESERVED = re.compile(r"(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]|conin\$|conout\$) *(?=\.|$)", re.IGNORECASE)
_STEM_BYTES = 120
_ONLY_IF_USED = ("awards", "portrait")


def file_name(name: str, suffix: str) -> str:
    """A name that is safe on Windows, macOS and Linux, and as near to this one as can be."""
    stem = "".join(letter for letter in " ".join(name.split()) if letter.isprintable())
    stem = unicodedata.normalize("NFC", _FORBIDDEN.sub("_", stem))
    stem = stem.encode()[:_STEM_BYTES].decode(errors="ignore").lstrip(". -~").rstrip(". ") or "_"
    return ("_" if _RESERVED.match(stem) else "") + stem + suffix


def export_character(sheet: Character, path: Path) -> None:
    write_file(path, character_bytes(sheet))


def export_characters(sheets: Iterable[Character], folder: Path) -> list[Path]:
    """Each to a file of its own. Only an earlier export of a character of the same name is written over."""
    with refusing_disk(folder):
        folder.mkdir(parents=True, exist_ok=True)
        # Many disks see no difference of case or of accents' encoding.
        present = {fold(path.name): path for path in folder.iterdir()}
    written: dict[str, Path] = {}
    numbers: dict[str, count[int]] = {}
    for sheet in sheets:
        stem = file_name(sheet.name, "")
        for number in numbers.setdefault(fold(stem), count(1)):
            name = f"{stem}.json" if number == 1 else f"{stem} ({number}).json"
            key = fold(name)
            if key not in written and (key not in present or _is_export_of(present[key], sheet)):
                written[key] = present.get(key, folder / name)
                export_character(sheet, written[key])
                break
    return list(written.values())


def _is_export_of(path: Path, sheet: Character) -> bool:
    with suppress(Refusal):
        other = read_character(path) if path.is_file() else None
        return other is not None and (other.system, other.name) == (sheet.system, sheet.name)
    return False


def export_characters_csv(sheets: Iterable[Character], path: Path, library: Library = no_homebrew) -> None:
    """Of one game. An item that the library has changed is written in full."""
    sheets = list(sheets)
    _check_alike(sheets)
    _write_csv(Layout(load_game(sheets[0].system), None, library), sheets, path)


def export_items_csv(items: Iterable[Item], path: Path) -> None:
    """Of one kind."""
    items = list(items)
    _check_alike(items)
    game = load_game(items[0].system)
    kind = next(kind for kind in game.items if kind.model is type(items[0]))
    _write_csv(Layout(game, kind, no_homebrew), items, path)


def _check_alike(values: Sequence[object]) -> None:
    if not values:
        raise Refusal(phrase("There is nothing to export."))
    if len(set(map(type, values))) > 1:
        raise Refusal(phrase("A spreadsheet holds the characters of one game, or one kind of item."))


def _write_csv(layout: Layout, values: Sequence[Character | Item], path: Path) -> None:
    constants = {SYSTEM: layout.game.id} | ({KIND: layout.kind.model.kind} if layout.kind else {})
    records = [value.model_dump(mode="json") | constants for value in values]
    columns = [
        column
        for column in layout.columns
        if column.path not in _ONLY_IF_USED or any(record[column.path] for record in records)
    ]
    text = io.StringIO()
    # Excel splits at semicolons where the comma is the decimal mark, and reads UTF-8 only after its mark.
    writer = csv.writer(text, delimiter="," if language() == "en" else ";")
    writer.writerow(layout.headings.word_for(column.id) for column in columns)
    writer.writerows([_cell(column, record) for column in columns] for record in records)
    content = text.getvalue().encode("utf-8-sig")
    if len(values) > limits.SPREADSHEET_ROWS or len(content) > limits.FILE_BYTES:
        raise Refusal(phrase("This spreadsheet would be too large to import again. Export fewer at a time."))
    write_file(path, content)


def _cell(column: Column, record: dict[str, Any]) -> str:
    """An empty cell means the default, so only an empty default may be written as one."""
    value = value_at(record, column.path)
    return "" if value == column.default and value in (None, [], "") else column.cell.write(value)
