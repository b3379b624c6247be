"""From text to JSON data, within limits, with each fault placed and put in plain words."""

import json
import re
from itertools import islice
from typing import Any

from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Phrase, phrase
from desktop_app.core.base.validation import brief

MOST_VALUES = 200_000
MOST_KEYS = 1_000  # of one object

_STRING = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?', re.DOTALL)
_BRACKET = re.compile(r"[\[\]{}]")
# Unusual spaces, and the signs of "+3" and "−2".
_AS_TYPED = re.compile(r"[\xa0\u202f\u200b\ufeff+−–](?:(?<![+−–])|(?<![\w.].)(?=\d))")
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


def parse_json(text: str) -> Any:
    if not text.strip():
        raise Refusal(phrase("The file is empty."))
    skeleton = _skeleton(text)
    _refuse_depth(skeleton)
    text = _retyped(text, skeleton)
    try:
        data = json.loads(text, object_pairs_hook=_record, parse_int=_whole, parse_constant=_no_constant)
    except json.JSONDecodeError as error:
        raise Refusal(_json_fault(error), position(text, error.pos)) from None
    if "\\u" in text and _HALF_LETTER.search(json.dumps(data, ensure_ascii=False)):
        raise Refusal(phrase("A \\u escape gives only half of a letter."))
    return data


def position(text: str, index: int) -> Phrase:
    before = text[:index].replace("\r\n", "\n").replace("\r", "\n")
    column = len(before) - before.rfind("\n")
    return phrase("line {line}, column {column}", line=before.count("\n") + 1, column=column)


def _skeleton(text: str) -> str:
    """The text with its strings blanked out. It bounds all the work that follows."""
    most_strings = 2 * MOST_VALUES  # a key and a value each
    skeleton, strings = _STRING.subn(lambda string: "_" * len(string[0]), text, most_strings + 1)
    # Each value opens a list or an object, or follows a comma.
    if strings > most_strings or sum(map(skeleton.count, ",[{")) > MOST_VALUES:
        _refuse_depth(skeleton[:MOST_VALUES])
        raise Refusal(phrase("The file has more than {limit} values.", limit=MOST_VALUES))
    return skeleton


def _refuse_depth(skeleton: str) -> None:
    depth = 0
    for bracket in _BRACKET.finditer(skeleton):
        depth += 1 if bracket[0] in "[{" else -1
        if depth <= 0:  # Anything further is refused as coming after the end.
            return
        if depth > limits.NESTING_DEPTH:
            message = phrase("nested more than {limit} levels deep", limit=limits.NESTING_DEPTH)
            raise Refusal(message, position(skeleton, bracket.start()))


def _retyped(text: str, skeleton: str) -> str:
    """The JSON text with plain spaces and minus signs outside its strings."""
    pieces: list[str] = []
    start = 0
    for odd in islice(_AS_TYPED.finditer(skeleton), MOST_VALUES):
        pieces += text[start : odd.start()], "-" if odd[0] in "−–" else " "
        start = odd.end()
    return "".join(pieces) + text[start:]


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


def _record(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(pairs) > MOST_KEYS:
        raise Refusal(phrase("An object has more than {limit} keys.", limit=MOST_KEYS))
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
