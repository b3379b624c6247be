"""A character as a JSON file that stands alone."""

import base64
import io
import json
from pathlib import Path
from typing import Annotated

from pydantic import Field

from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal, placed
from desktop_app.core.base.text import phrase
from desktop_app.core.base.validation import Line, Model, Whole, parse
from desktop_app.core.sheets.character import Character
from desktop_app.exchange.lenient import normalised, parse_as_typed
from desktop_app.exchange.reading import read_json, source_name
from desktop_app.systems import load_game

FORMAT = "passe-darmes/character"
VERSION = 1
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP")
_MOST_PIXELS = 25_000_000


class _Envelope(Model):
    format: str = FORMAT
    version: Annotated[Whole, Field(ge=1)]
    system: Line


def read_character(source: Path | str) -> Character:
    """The character of a file. Refusals name the file and the field."""
    data = read_json(source)
    with placed(source_name(source)):
        return character_from(data)


def character_from(data: object) -> Character:
    return parse_as_typed(*unwrapped(data))


def unwrapped(data: object) -> tuple[type[Character], dict[str, object]]:
    """The model of a character file's game, and the keys of the character itself."""
    data = normalised(_Envelope, data)
    if not isinstance(data, dict) or str(data.pop("format", "")).strip().lower() != FORMAT:
        raise Refusal(phrase("This is not a character file: its “format” must be “{format}”.", format=FORMAT))
    envelope = parse(_Envelope, {key: data.pop(key) for key in _Envelope.model_fields if key in data})
    if envelope.version > VERSION:
        message = phrase("This file comes from a newer version of Passe d'armes. Update the app.")
        raise Refusal(message, "version")
    return load_game(envelope.system.lower()).sheets.model, data


def character_bytes(sheet: Character) -> bytes:
    """Items are written in full, so that the file means the same wherever it goes."""
    figures = sheet.model_dump(mode="json", exclude={"review"})
    portrait = figures.pop("portrait")
    data = {"format": FORMAT, "version": VERSION, "system": sheet.system, **figures}
    if portrait:  # Last, out of the way of whoever edits the file.
        data["portrait"] = portrait
    return f"{json.dumps(data, ensure_ascii=False, indent=2)}\n".encode()


def checked_portrait(encoded: str) -> str:
    """The portrait, upright. Refuses one that was cut short, of which Qt would show half without a word."""
    if not encoded or len(encoded) > limits.PORTRAIT_LENGTH:  # The sheet's own check names that limit.
        return encoded
    from PIL import ExifTags, Image, ImageOps

    try:
        with Image.open(io.BytesIO(base64.b64decode(f"{encoded}==")), formats=_FORMATS) as image:
            if image.width * image.height > _MOST_PIXELS:
                raise Refusal(phrase("is a picture of more than {limit} pixels", limit=_MOST_PIXELS))
            image.load()
            if image.getexif().get(ExifTags.Base.Orientation, 1) == 1:
                return encoded
            content, quality = io.BytesIO(), getattr(image, "quantization", None)
            ImageOps.exif_transpose(image).save(content, image.format, qtables=quality, exif=b"")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise Refusal(phrase("is not a whole picture; it may have been cut short")) from None
    upright = base64.b64encode(content.getvalue()).decode()
    return upright if len(upright) <= limits.PORTRAIT_LENGTH else encoded  # It is also turned when shown.


def with_checked_portrait(sheet: Character) -> Character:
    with placed("portrait"):
        return (
            sheet.model_copy(update={"portrait": checked_portrait(sheet.portrait)})
            if sheet.portrait
            else sheet
        )
