"""From a file or standard input to text, in whatever encoding it was saved."""

import codecs
import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from desktop_app.core import limits
from desktop_app.core.errors import Refusal, placed
from desktop_app.core.files import refusing_disk
from desktop_app.core.text import Label, phrase
from desktop_app.exchange.json_text import parse_json, position

STANDARD_INPUT = "-"

# UTF-32 first: its little-endian mark begins like UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_FENCE = "```"  # around text copied from a forum
_OPENING_FENCE = re.compile(rf"\s*+{_FENCE}\w*+(?=[\r\n])")
_SAMPLE_BYTES = 100_000


def source_name(source: Path | str) -> Label:
    """What messages call it."""
    return phrase("standard input") if source == STANDARD_INPUT else str(source)


def read_bytes(source: Path | str) -> bytes:
    """A file, or standard input for the string "-"."""
    with refusing_disk(source, reading=True):
        if source == STANDARD_INPUT:
            content = sys.stdin.buffer.read(limits.FILE_BYTES + 1) if sys.stdin else b""
        else:
            with Path(source).open("rb") as file:
                content = file.read(limits.FILE_BYTES + 1)
    if len(content) > limits.FILE_BYTES:
        message = phrase("The file is larger than {limit} MB.", limit=limits.FILE_BYTES // 2**20)
        raise Refusal(message, source_name(source))
    return content


def read_json(source: Path | str) -> Any:
    """Its refusals name the source."""
    content = read_bytes(source)
    with placed(source_name(source)):
        return parse_json(decode(content))


def decode(content: bytes) -> str:
    """By its mark if it has one; else UTF-16 if it looks it, UTF-8 if it can be, or a Western code page."""
    marked = [encoding for mark, encoding in _MARKS.items() if content.startswith(mark)]
    for encoding in marked[:1] or _likely_encodings(content):
        with suppress(UnicodeError):
            text = content.decode(encoding).lstrip("\ufeff").rstrip("\0\x1a")
            if "\0" not in text:
                return _unfenced(text)
    raise Refusal(phrase("This is not a text file."))


def _unfenced(text: str) -> str:
    opening = _OPENING_FENCE.match(text)
    inside = text[opening.end() :].rstrip() if opening else ""
    return inside.removesuffix(_FENCE) if inside.endswith(_FENCE) else text


def _likely_encodings(content: bytes) -> list[str]:
    head = content[:200].rstrip(b"\0")
    if head.count(0) > len(head) / 4:
        return ["utf-16-be" if head[::2].count(0) > head[1::2].count(0) else "utf-16-le"]
    try:
        content.decode()
    except UnicodeDecodeError as error:
        _refuse_mixed(content)
        sample = content[max(0, error.start - 1) : error.start + _SAMPLE_BYTES]
        return sorted(("cp1252", "mac-roman", "cp850"), key=lambda page: -_french_letters(sample, page))
    return ["utf-8"]


def _french_letters(content: bytes, page: str) -> int:
    """Excel offers all three code pages, and they differ in where they put the accents."""
    return len(re.findall(r"[éèêëàâçîïôùûœÉ]|(?<=\w)’(?=\w)", content.decode(page, "replace")))


def _refuse_mixed(content: bytes) -> None:
    """Read in one code page, lines pasted from a UTF-8 file would be garbled in silence."""
    if re.search(rb"\xc3[\xa0-\xbc]", content) and b"\0" not in content:
        text = content.decode(errors="replace")
        message = phrase("The file mixes two encodings. Retype this letter, and save it as UTF-8.")
        raise Refusal(message, position(text, text.index("\ufffd")))
