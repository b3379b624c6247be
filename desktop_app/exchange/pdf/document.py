"""What a PDF holds: its attached character files and its forms' values. Scripts and actions are not read."""

import dataclasses
import logging
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from io import BytesIO
from typing import Any, NamedTuple
from zlib import adler32

from pypdf import Configuration, PageObject, PasswordType, PdfReader, apply_configuration
from pypdf.errors import DependencyError, LimitReachedError
from pypdf.generic import DictionaryObject, EmbeddedFile, StreamObject, create_string_object

from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Phrase, phrase
from desktop_app.core.forms.blocks import NAME_BLANK, PLAYER_BLANK
from desktop_app.exchange.character_files import FORMAT
from desktop_app.exchange.pdf.forms import split_name
from desktop_app.exchange.vocabulary import spellings

DAMAGED = phrase("This PDF is damaged, or was cut short. Ask for it again.")
LOCKED = phrase("This PDF is locked with a password. Ask for a copy that is saved without one.")
SCANNED = phrase(
    "This PDF is a scan or a photo, and pictures can’t be read. Ask for the form itself, filled in and saved."
)
FLATTENED = phrase(
    "This form was flattened, as printing to a PDF does, and has lost its fields. "
    "Ask for a copy made with the viewer’s Save or Download."
)
NO_CHARACTER = phrase(
    "This PDF was printed by Passe d’armes, but carries no character. "
    "Only a character’s sheet does, and a flattened copy of it does not."
)
NOT_OURS = phrase("This PDF is not a sheet or a form of Passe d’armes.")
TOO_MUCH = phrase("This PDF holds more than can be imported at once.")

_MOST_UNPACKED = 5 * limits.FILE_BYTES  # of all its attachments
_MOST_FIELDS = 100_000
_MOST_DRAWING = 1024 * 1024  # bytes of a page whose words are read
_FOOT = re.compile(r"Passe\s*d.\s*armes\s*·")
_ATTACHED = re.compile(r"0\d{3}-")  # how we number a sheet's file
_LIMITS: dict[str, Any] = {
    **{
        setting.name: limits.FILE_BYTES
        for setting in dataclasses.fields(Configuration)
        if setting.name.endswith("_maximum_output_length")
    },
    "embedded_files_maximum_count": limits.SPREADSHEET_ROWS,
    "jbig2dec_binary": None,  # pypdf would start that program for a stream that asks for it
}

logging.getLogger("pypdf").addHandler(logging.NullHandler())  # or it tells stderr what it repaired


class Contents(NamedTuple):
    files: list[bytes]
    forms: list[dict[str, str]]  # each with its values by path


def contents_of(pdf: bytes) -> Contents:
    """Refuses a PDF that has neither, and says why."""
    # A viewer saves by appending, so a file that was cut short could pass for its earlier state.
    if b"%PDF-" not in pdf[:1024] or b"%%EOF" not in pdf.rstrip(b"\0 \r\n")[-32:]:
        raise Refusal(DAMAGED)
    try:
        with apply_configuration(**_LIMITS):
            reader = _opened(pdf)
            pages = list(reader.pages)
            reader.strict = True  # or a damaged field would pass for an empty one, and a sheet be skipped
            found = Contents(list(_character_files(reader)), _forms(pages))
            reader.strict = False
            if not any(found):
                raise Refusal(_why_nothing(pages[0]))
            return found
    except Refusal:
        raise
    except LimitReachedError:
        raise Refusal(TOO_MUCH) from None
    except Exception:  # pypdf lets any error through on a broken file.
        raise Refusal(DAMAGED) from None


def _opened(pdf: bytes) -> PdfReader:
    try:
        reader = PdfReader(BytesIO(pdf))
        if reader.is_encrypted:
            if reader.decrypt("") == PasswordType.NOT_DECRYPTED:
                raise Refusal(LOCKED)
            reader.pages[0].get_contents()  # Some ciphers fail only here.
    except DependencyError:
        raise Refusal(LOCKED) from None
    return reader


def _character_files(reader: PdfReader) -> Iterator[bytes]:
    unpacked = 0
    for attached in reader.attachment_list:
        is_ours = _ATTACHED.match(attached.name)
        if is_ours or attached.name.lower().endswith(".json"):
            content = attached.content
            if (unpacked := unpacked + len(content)) > _MOST_UNPACKED:
                raise Refusal(TOO_MUCH)
            is_a_character = FORMAT.encode() in content
            if (is_ours or is_a_character) and not (is_a_character and _is_intact(attached, content)):
                raise Refusal(DAMAGED)
            if is_a_character:
                yield content


def _is_intact(attached: EmbeddedFile, content: bytes) -> bool:
    """A compressed stream ends with a checksum, which pypdf ignores to recover what it can."""
    stream = attached._embedded_file
    return stream.get("/Filter") != "/FlateDecode" or adler32(content).to_bytes(4) in stream._data[-8:]


def _forms(pages: list[PageObject]) -> list[dict[str, str]]:
    """The pages are read, and not the list of fields, which joining PDFs loses. Names may then repeat."""
    forms: dict[tuple[str, int], dict[str, str]] = {}
    met: Counter[str] = Counter()
    notes = (note.get_object() for page in pages for note in page.annotations or ())
    for count, note in enumerate(notes):
        if count > _MOST_FIELDS:
            raise Refusal(TOO_MUCH)
        if isinstance(note, DictionaryObject) and note.get("/Subtype") == "/Widget":
            lineage = list(_lineage(note))
            name = ".".join(_own_name(field) for field in reversed(lineage) if "/T" in field)
            value = next((field["/V"] for field in lineage if "/V" in field), "")
            copy, path = split_name(name)
            forms.setdefault((copy, met[name]), {})[path] = unicodedata.normalize("NFC", _text(value))
            met[name] += 1
    return [form for form in forms.values() if form.pop("format", "") == FORMAT]


def _own_name(field: DictionaryObject) -> str:
    name = _text(field["/T"])
    whole = _text(field["/TM"]) if "/TM" in field else name
    return whole if whole.endswith(name) else name


def _lineage(field: object) -> Iterator[DictionaryObject]:
    """A field and its parents, up to one that knows its whole name."""
    for _ in range(limits.NESTING_DEPTH):
        if isinstance(field, DictionaryObject):
            yield field
            if "/T" in field and "/TM" in field:
                return
            field = field["/Parent"] if "/Parent" in field else None  # noqa: SIM401 (`get` follows no link)


def _text(value: object) -> str:
    if isinstance(value, list):  # a choice, as some viewers save it
        value = value[0].get_object() if value else ""
    if isinstance(value, StreamObject):  # a long text
        value = create_string_object(value.get_data())
    if isinstance(value, bytes):
        return value.decode("utf-8-sig", "replace")
    if isinstance(value, str) and value.startswith("ï»¿"):  # PDF 2 allows UTF-8, which pypdf misreads.
        return bytes(getattr(value, "original_bytes", b"")).decode("utf-8-sig", "replace")
    return str(value) if isinstance(value, str | int | float) else ""


def _why_nothing(page: PageObject) -> Phrase:
    drawing = page.get_contents()
    words = page.extract_text() if drawing is not None and len(drawing.get_data()) < _MOST_DRAWING else ""
    if not _FOOT.search(words):
        return SCANNED if not words.strip() and page.images.keys() else NOT_OURS
    is_blank = all(
        any(re.search(rf"(?m)^\s*{word}\b", words) for word in spellings(blank.label))
        for blank in (NAME_BLANK, PLAYER_BLANK)
    )
    return FLATTENED if is_blank else NO_CHARACTER
