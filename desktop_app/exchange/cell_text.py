"""Text and numbers as spreadsheets and their users write them."""

import re
import unicodedata
from decimal import Decimal

from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Phrase, phrase
from desktop_app.core.base.validation import brief

CELL_LENGTH = 32_767  # at which Excel cuts a cell
NOT_COMPUTED = "#FORMULA!"  # stands for a workbook's formula that has no stored value
PICTURE = "#PICTURE!"  # stands for a picture placed in a cell, and counts as empty

_GUARD = "'"
_SPACE = " \t\r\n\xa0\u202f\u2009\u200b\ufeff"
# What a spreadsheet would run as a formula, or turn into a date.
_RISKY = re.compile(r"[=+\-@\t\r＝＋－＠]|\d+[/-]\d+\Z")
_FRACTION = re.compile(r"[¼-¾⅐-⅞][\s\d+]*")
_MINUS = str.maketrans(dict.fromkeys("−‐‑‒–—", "-"))
_WHOLE = re.compile(r"([+-]?) ?(\d{1,12}|\d{1,3}(?: \d{3}){1,3})(?:[.,](0*))?", re.ASCII)
_EXPONENT = re.compile(r"[+-]?\d{1,12}(?:[.,]\d{1,15})?E[+-]\d\d?", re.ASCII | re.IGNORECASE)
_BLANK = re.compile(rf":?[-‐‑‒–—−_]*:?|/|n[/.]a\.?|n[/.][cd]\.?|s[/.]o\.?|∅|{PICTURE}", re.IGNORECASE)
# After a figure, these make it dice, a range or a choice: "2d6", "2 D", "12 to 15", "3x", "4 ou 5".
_NO_REMARK = r"(?:[dw]|dés?|dice|k|x)(?![^\W\d])|(?:[aà]|to|o[ur]|et|and|sur|of|plus|e)\s*[-+]?\d"
_REMARK = re.compile(
    rf"(?P<figure>[-+−–]? ?\d{{1,9}}(?:[.,]00?)?)\s*+(?!{_NO_REMARK})"
    r"(?P<remark>[(\[*†%$€£¥].*|(?:(?<=\s)[^\W\d_]|[^\W\d_]{2}|m\b).*)",
    re.IGNORECASE | re.DOTALL,
)
_MONTH = (
    r"(?:jan(?:v|vier|uary)?|f[eé][bv](?:r|rier|ruary)?|mar(?:s|ch)?|a[pv]r(?:il)?|ma[iy]|jui?n|june|july?"
    r"|juil(?:l|let)?|aug(?:ust)?|ao[uû]t?|(?:sept?|oct|nov|d[eé]c)(?:[eo]m?b(?:er|re))?)\.?"
)
_DATE = re.compile(
    rf"(?:\d{{1,4}}[-/.]\d\d?[-/.]\d{{1,4}}|\d\d?[-/ ]{_MONTH}(?:[-/ ]\d+)?|{_MONTH}[-/ ]\d\d?(?:,? \d+)?)"
    r"(?:[ T][\d:]+)?|4\d{4}",  # The last is a date's serial number.
    re.IGNORECASE,
)
_ERROR = re.compile(r"#(?:[A-Z/0]{3,12}\s?[!?]|N/[AD]|#{3,})|Err\s?:\d{3}")


def tidy(cell: str) -> str:
    """Without stray spaces, with plain line ends, and with "1/2" where autocorrect made "½"."""
    text = re.sub(r"\r\n?", "\n", cell.strip(_SPACE)) if "\r" in cell else cell.strip(_SPACE)
    if _FRACTION.fullmatch(text):
        return unicodedata.normalize("NFKC", text).replace("⁄", "/")
    return text


def is_blank(cell: str) -> bool:
    """Whether a cell is empty, or struck out as with "--" or "n/a"."""
    return bool(_BLANK.fullmatch(cell.strip(_SPACE)))


def split_remark(text: str) -> tuple[str, str]:
    """A figure and the remark after it, as in "14 (3d8)" or "6 hp"; or else the whole text and nothing."""
    match = _REMARK.fullmatch(text)
    return (match["figure"], match["remark"]) if match and not _DATE.fullmatch(text) else (text, "")


def _needs_guard(text: str) -> bool:
    text = text.lstrip(_GUARD)
    return (
        bool(_RISKY.match(text) or _ERROR.fullmatch(text) or (text and is_blank(text))) or tidy(text) != text
    )


def write_text(text: str) -> str:
    """With an apostrophe in front if a spreadsheet, or `read_text`, would not leave it as it is."""
    text = text.replace("\0", "")
    return _GUARD + text if _needs_guard(text) else text


def read_text(cell: str) -> str:
    cell = cell.lstrip(_SPACE)
    if cell.startswith(_GUARD) and _needs_guard(cell):
        return cell[1:]
    text = tidy(cell)
    if text == NOT_COMPUTED:
        raise Refusal(phrase("this formula has no stored value; open the workbook and save it again"))
    if _ERROR.fullmatch(text):
        raise Refusal(phrase("“{value}” is a spreadsheet's error, not a value", value=text))
    return text


def read_whole(text: str) -> int:
    short = len(text) <= limits.NAME_LENGTH
    plain = unicodedata.normalize("NFKC", text.translate(_MINUS)) if short else ""
    if _EXPONENT.fullmatch(plain):
        plain = f"{Decimal(plain.replace(',', '.')).normalize():f}"
    match = _WHOLE.fullmatch(" ".join(plain.lstrip(_GUARD).split()))
    if not match:
        raise Refusal(phrase("“{value}” is not a whole number", value=brief(text)))
    sign, digits, zeros = match.groups()
    number = int(sign + digits.replace(" ", ""))
    if zeros == "000" and number:
        message = phrase("“{value}” could be {one} or {other}; write it without a separator")
        raise Refusal(message.fill(value=brief(text), one=number, other=number * 1000))
    return number


def date_hint(cell: str) -> Phrase | None:
    """The likely cause, if a cell that was refused looks like a date."""
    if not _DATE.fullmatch(tidy(cell)):
        return None
    return phrase(
        "“{value}” looks like a date that the spreadsheet made from a fraction; "
        "format the column as text and type it again",
        value=brief(tidy(cell)),
    )
