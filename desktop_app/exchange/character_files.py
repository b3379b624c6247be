"""A character as a JSON file that stands alone."""

import json
from pathlib import Path
from typing import Any

from desktop_app.core.character import Character
from desktop_app.core.errors import Refusal, placed
from desktop_app.core.text import phrase
from desktop_app.core.validation import parse
from desktop_app.exchange.reading import read_json, source_name
from desktop_app.systems import load_game

FORMAT = "passe-darmes/character"
VERSION = 1
_MISSING = phrase("is missing")


def read_character(source: Path | str) -> Character:
    """Its refusals name the file and the field."""
    data = read_json(source)
    with placed(source_name(source)):
        return character_from(data)


def character_from(data: Any) -> Character:
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise Refusal(phrase("This is not a character file: its “format” must be “{format}”.", format=FORMAT))
    data = dict(data)
    del data["format"]
    for key in ("version", "system"):
        if key not in data:
            raise Refusal(_MISSING, key)
    version, system = data.pop("version"), data.pop("system")
    if type(version) not in (int, float) or version < 1 or version % 1:
        raise Refusal(phrase("must be a whole number"), "version")
    if version > VERSION:
        message = phrase("This file comes from a newer version of Passe d'armes. Update the app.")
        raise Refusal(message, "version")
    return parse(load_game(str(system)).sheets.model, data)


def character_bytes(sheet: Character) -> bytes:
    """Items are written in full, so that the file means the same wherever it goes."""
    figures = sheet.model_dump(mode="json")
    portrait = figures.pop("portrait")
    data = {"format": FORMAT, "version": VERSION, "system": sheet.system, **figures}
    if portrait:  # Last, out of the way of whoever edits the file.
        data["portrait"] = portrait
    return f"{json.dumps(data, ensure_ascii=False, indent=2)}\n".encode()
