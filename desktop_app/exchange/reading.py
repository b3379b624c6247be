"""From a file or standard input to text, in whatever encoding it was saved."""

import re
import sys
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import Any

from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal, placed
from desktop_app.core.base.files import OPEN_CAMPAIGNS, refusing_disk
from desktop_app.core.base.text import Label, phrase
from desktop_app.exchange.json_text import parse_json

STANDARD_INPUT = "-"
TOO_LARGE = phrase("The file is larger than {limit} MB.", limit=limits.FILE_BYTES // 2**20)
_CAMPAIGN = phrase("This looks like a campaign. Export its characters first.")

# Those in which Notepad and Excel save French and English.
_ENCODINGS = (
    "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac-roman", "cp850"
)  # fmt: skip
_FENCE = "```"  # around text copied from a forum
_OPENING_FENCE = re.compile(rf"\s*+{_FENCE}\w*+(?=[\r\n])")


def source_name(source: Path | str) -> Label:
    """The name that messages give to a file or to standard input."""
    return phrase("standard input") if source == STANDARD_INPUT else str(source)


def read_bytes(source: Path | str) -> bytes:
    """The content of a file, or of standard input for the string "-"."""
    with refusing_disk(source, reading=True):
        if source == STANDARD_INPUT:
            content = sys.stdin.buffer.read(limits.FILE_BYTES + 1) if sys.stdin else b""
        elif Path(source) in OPEN_CAMPAIGNS:
            raise Refusal(_CAMPAIGN, str(source))
        else:
            with Path(source).open("rb") as file:
                content = file.read(limits.FILE_BYTES + 1)
    if content.startswith(b"SQLite format 3\0"):
        raise Refusal(_CAMPAIGN, source_name(source))
    if len(content) > limits.FILE_BYTES:
        raise Refusal(TOO_LARGE, source_name(source))
    return content


def read_json(source: Path | str) -> Any:
    """The data of a JSON file. Refusals name the file."""
    content = read_bytes(source)
    with placed(source_name(source)):
        return parse_json(decode(content))


def decode(content: bytes) -> str:
    """The text of a file, with composed accents, and without a byte order mark or a forum's fence."""
    import chardet  # slow to import, and the window starts without it

    found = chardet.detect(content, include_encodings=_ENCODINGS, max_bytes=limits.FILE_BYTES)["encoding"]
    with suppress(UnicodeError):
        if found and "\0" not in (text := content.decode(found).lstrip("\ufeff").rstrip("\0\x1a")):
            return unicodedata.normalize("NFC", _unfenced(text))
    raise Refusal(phrase("This is not a text file."))


def _unfenced(text: str) -> str:
    opening = _OPENING_FENCE.match(text)
    inside = text[opening.end() :].rstrip() if opening else ""
    return inside.removesuffix(_FENCE) if inside.endswith(_FENCE) else text
