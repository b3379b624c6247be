"""From a file or standard input to text, in whatever encoding it was saved, and from text to JSON."""

import codecs
import json
import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from desktop_app.core import limits
from desktop_app.core.errors import Refusal, placed
from desktop_app.core.files import refusing_disk
from desktop_app.core.text import Label, Phrase, phrase
from desktop_app.core.validation import brief

STANDARD_INPUT = "-"

# UTF-32 first: its little-endian mark begins like UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_STRING = r'"(?:[^"\\]|\\.)*+"?'
_BRACKETS = re.compile(rf"{_STRING}|([\[{{])|([\]}}])", re.DOTALL)
# Outside text: unusual spaces, and the signs of "+3" and "−2".
_AS_TYPED = re.compile(rf"({_STRING})|[\xa0\u202f\u200b\ufeff]|(?<![\w.])(?:\+|([−–]))(?=\d)", re.DOTALL)
_FENCED = re.compile(r"\A\s*```\w*(?=[\r\n])(.*)```\s*\Z", re.DOTALL)  # as copied from a forum
_HALF_LETTER = re.compile("[\ud800-\udfff]")
_LONGEST_NUMBER = 30
_JSON_FAULTS = {
    "Expecting ',' delimiter": phrase("a comma or a closing bracket is missing"),
    "Expecting ':' delimiter": phrase("a colon is missing"),
    "Expecting property name": phrase('a key in "double quotes" is expected'),
    "Expecting value": phrase('a value is expected; text goes in "double quotes"'),
    "Unterminated string": phrase("this text has no closing quote"),
    "Invalid control": phrase("this text has no closing quote"),
    "Invalid \\": phrase("a backslash must be doubled"),
    "Extra data": phrase("there is more after the end"),
}


def source_name(source: Path | str) -> Label:
    """What messages call it."""
    return phrase("standard input") if source == STANDARD_INPUT else str(source)


def read_bytes(source: Path | str) -> bytes:
    """A file, or standard input for the string "-"."""
    with refusing_disk(source, reading=True):
        if source == STANDARD_INPUT:
            content = sys.stdin.buffer.read(limits.FILE_BYTES + 1)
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
                return _FENCED.sub(r"\1", text)
    raise Refusal(phrase("This is not a text file."))


def _likely_encodings(content: bytes) -> list[str]:
    head = content[:200].rstrip(b"\0")
    if head.count(0) > len(head) / 4:
        return ["utf-16-be" if head[::2].count(0) > head[1::2].count(0) else "utf-16-le"]
    try:
        content.decode()
    except UnicodeError:
        _refuse_mixed(content)
        return sorted(("cp1252", "mac-roman", "cp850"), key=lambda page: -_french_letters(content, page))
    return ["utf-8"]


def _french_letters(content: bytes, page: str) -> int:
    """Excel offers all three code pages, and they differ in where they put the accents."""
    return len(re.findall(r"[éèêëàâçîïôùûœÉ]|(?<=\w)’(?=\w)", content.decode(page, "replace")))


def _refuse_mixed(content: bytes) -> None:
    """Read in one code page, lines pasted from a UTF-8 file would be garbled in silence."""
    if re.search(rb"\xc3[\xa0-\xbc]", content) and b"\0" not in content:
        text = content.decode(errors="replace")
        message = phrase("The file mixes two encodings. Retype this letter, and save it as UTF-8.")
        raise Refusal(message, _position(text, text.index("\ufffd")))


def parse_json(text: str) -> Any:
    if not text.strip():
        raise Refusal(phrase("The file is empty."))
    _refuse_depth(text)
    text = _AS_TYPED.sub(lambda match: match[1] or ("-" if match[2] else " "), text)
    try:
        data = json.loads(text, object_pairs_hook=_no_repeats, parse_int=_whole, parse_constant=_no_constant)
    except json.JSONDecodeError as error:
        raise Refusal(_json_fault(error), _position(text, error.pos)) from None
    if "\\u" in text and _HALF_LETTER.search(json.dumps(data, ensure_ascii=False)):
        raise Refusal(phrase("A \\u escape gives only half of a letter."))
    return data


def _json_fault(error: json.JSONDecodeError) -> Phrase:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if not rest.strip():
        return phrase("the file ends too soon")
    if "trailing comma" in error.msg or (before.endswith(",") and rest[0] in "]}"):
        return phrase("the last entry must have no comma after it")
    if rest[0] in "“”«»‘’'":
        return phrase('quotes must be straight and double: "')
    if rest[0] in "/#":
        return phrase("JSON has no comments")
    known = (message for start, message in _JSON_FAULTS.items() if error.msg.startswith(start))
    return next(known, phrase("this is not valid JSON"))


def _position(text: str, index: int) -> Phrase:
    lines = re.split(r"\r\n?|\n", text[:index])
    return phrase("line {line}, column {column}", line=len(lines), column=len(lines[-1]) + 1)


def _refuse_depth(text: str) -> None:
    depth = 0
    for match in _BRACKETS.finditer(text):
        opening, closing = match.groups()
        depth += bool(opening) - bool(closing)
        if depth > limits.NESTING_DEPTH:
            message = phrase("nested more than {limit} levels deep", limit=limits.NESTING_DEPTH)
            raise Refusal(message, _position(text, match.start()))


def _no_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, value in pairs:
        if key in data:
            raise Refusal(phrase("“{key}” is given twice", key=brief(key)))
        data[key] = value
    return data


def _whole(digits: str) -> int:
    if len(digits) > _LONGEST_NUMBER:
        raise Refusal(phrase("“{value}” is not allowed here", value=brief(digits)))
    return int(digits)


def _no_constant(word: str) -> None:
    raise Refusal(phrase("“{value}” is not allowed here", value=word))
