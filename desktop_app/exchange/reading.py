"""From a file or standard input to text, in whatever encoding it was saved."""

import codecs
import re
import sys
import unicodedata
from pathlib import Path
from typing import Any

from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal, placed
from desktop_app.core.base.files import OPEN_CAMPAIGNS, refusing_disk
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.base.validation import unknown
from desktop_app.exchange.json_text import parse_json, position

STANDARD_INPUT = "-"
TOO_LARGE = phrase("The file is larger than {limit} MB.", limit=limits.FILE_BYTES // 2**20)
_CAMPAIGN = phrase("This looks like a campaign. Export its characters first.")

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_GARBLED = phrase(
    "“{sample}” shows that the file is in another encoding. Save it as UTF-8, or name its encoding "
    "with --encoding or in the import’s preview."
)
# What an accent becomes when UTF-8 is read as Windows-1252: "HÃ©lÃ¨ne".
_TWICE_ENCODED = r"Ã[\xa0-\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]|â€|Å[“’]|Â[\xa0«»°]"
# And when Mac Roman ("GŽant"), DOS 850 ("G‚ant") or another alphabet is. U+FFFD is a byte that is no letter.
_OTHER_CODE_PAGE = r"[Žž‚ƒˆ‡\ufffd]|[a-z][ŠŒÕ]|[A-Za-z][‰‹“”•™][a-z]|[aeiou]‘[a-z]|Õ[a-z]|[À-Öà-öø-ÿ]{4}"
_BETWEEN_WORDS = r'[\s,;|"]'
_PADDING = re.compile(r'(?<!\0)\0++(?=[,;|"\t\r\n])')  # that a database leaves after a cell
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


def find_encoding(name: str) -> str:
    """Python's own name for an encoding of text."""
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        raise Refusal(unknown(name, ("utf-8", "windows-1252", "mac-roman", "cp850", "latin-9"))) from None
    return codecs.lookup(name).name


def decode(content: bytes, encoding: str = "") -> str:
    """The text of a file, with composed accents, and without a byte order mark or a forum's fence.

    It is Unicode, or else Windows-1252, or else the `encoding` that the user names.
    """
    import chardet  # slow to import, and the window starts without it

    found = chardet.detect(content, include_encodings=(*_UNICODE, "cp1252"), max_bytes=limits.FILE_BYTES)
    codec = (found["encoding"] or "cp1252").lower()
    is_unicode = codec.startswith("utf")
    if encoding and (encoding.startswith("utf") or not is_unicode):  # An import may mix both sorts of file.
        codec = encoding
    try:
        text = content.decode(codec, "replace" if codec != encoding and not is_unicode else "strict")
    except UnicodeError:
        raise Refusal(phrase("The file is not in {encoding}.", encoding=codec)) from None
    text = text.lstrip("\ufeff").rstrip("\0\x1a")
    if "\0" in text and "\0" in (text := _PADDING.sub("", text)):
        raise Refusal(phrase("This is not a text file."))
    marks = _TWICE_ENCODED if is_unicode else f"{_TWICE_ENCODED}|{_OTHER_CODE_PAGE}"
    if not encoding and not text.isascii() and (mark := re.search(marks, text)):
        before = re.split(_BETWEEN_WORDS, text[max(0, mark.start() - 20) : mark.start()])[-1]
        after = re.split(_BETWEEN_WORDS, text[mark.end() : mark.end() + 20])[0]
        raise Refusal(_GARBLED.fill(sample=before + mark[0] + after), position(text, mark.start()))
    return unicodedata.normalize("NFC", _unfenced(text))


def _unfenced(text: str) -> str:
    opening = _OPENING_FENCE.match(text)
    inside = text[opening.end() :].rstrip() if opening else ""
    return inside.removesuffix(_FENCE) if inside.endswith(_FENCE) else text
