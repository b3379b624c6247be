"""Where data enters: frozen pydantic models, and their errors put into plain, translatable words."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import cache
from itertools import islice
from re import findall
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    TypeAdapter,
    ValidationError,
)

from desktop_app.core.base import limits
from desktop_app.core.base.errors import Fault, Refusal
from desktop_app.core.base.text import Label, Phrase, clipped, fold, phrase

T = TypeVar("T")

_MOST_FAULTS = 100
_NOT_WHOLE = phrase("must be a whole number")
_KINDS_EXPECTED = {
    "int": _NOT_WHOLE,
    "finite": _NOT_WHOLE,
    "float": phrase("must be a number"),
    "bool": phrase("must be true or false"),
    "string": phrase("must be text"),
    "date": phrase("must be a date, such as 2026-12-25"),
    **dict.fromkeys(("tuple", "list", "frozen"), phrase("must be a list")),
    **dict.fromkeys(("dict", "model", "arguments", "named"), phrase("must be an object with named keys")),
}
_MESSAGES = {
    "missing": phrase("is missing"),
    "missing_argument": phrase("is missing"),
    "greater_than_equal": phrase("must be at least {ge}, not {value}"),
    "less_than_equal": phrase("must be at most {le}, not {value}"),
    "string_too_short": phrase("must not be empty"),
    "string_too_long": phrase("must have at most {max_length} characters"),
    "too_short": phrase("must have at least {min_length} entries"),
    "too_long": phrase("must have at most {max_length} entries"),
}


def _no_truth_value(value: object) -> object:
    if isinstance(value, bool):
        raise Refusal(_NOT_WHOLE)
    return value


def _one_line(text: str) -> str:
    return " ".join(text.splitlines())


# Bounds go after it: Annotated[Whole, Field(ge=0, le=10)].
Whole = Annotated[int, BeforeValidator(_no_truth_value)]
Count = Annotated[Whole, Field(ge=0, le=limits.FIGURE)]
Bonus = Annotated[Whole, Field(ge=-limits.FIGURE, le=limits.FIGURE)]
Coins = Annotated[Whole, Field(ge=0, le=limits.COINS)]
Line = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=limits.NAME_LENGTH), AfterValidator(_one_line)
]
Title = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=limits.NAME_LENGTH),
    AfterValidator(_one_line),
]
Prose = Annotated[str, StringConstraints(max_length=limits.TEXT_LENGTH)]
Several = Annotated[tuple[T, ...], Field(max_length=limits.LIST_LENGTH)]


class Model(BaseModel):
    """A frozen record. Its validators raise `Refusal`, whose place is relative to the model."""

    # Building a schema is slow, and most models are not needed to start the app.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def __getstate__(self) -> dict[Any, Any]:
        """Pickle the fields alone: another thread may be adding cached properties to `__dict__`."""
        fields = {name: self.__dict__[name] for name in type(self).model_fields}
        return {**super().__getstate__(), "__dict__": fields}


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def parse(kind: type[T], data: object) -> T:
    """Check data against a model, a NamedTuple or any type, and refuse it with its faults all at once."""
    try:
        parsed: T = _adapter(kind).validate_python(data)  # type: ignore[arg-type]
    except ValidationError as error:
        raise Refusal.of(dict.fromkeys(islice(_faults(kind, error), _MOST_FAULTS))) from None
    return parsed


def brief(value: object) -> str:
    """A user's value, short and printable enough to quote in a message."""
    text = "".join(letter if letter.isprintable() else " " for letter in str(value)[:61])
    return clipped(text, 60)


def nearest(word: str, known: Iterable[str]) -> str:
    """The known word that this one may be a slip for, or nothing."""
    by_folded = {fold(name): name for name in known}
    likeness = 0.75 if len(word) > 3 else 0.66  # one wrong letter in three
    return next((by_folded[one] for one in get_close_matches(fold(word), by_folded, 1, likeness)), "")


def unknown(word: object, known: Iterable[str]) -> Phrase:
    """Say that a word is none of those known, with the nearest one if there is one."""
    by_folded = {fold(name): name for name in known}
    word = brief(word)
    if near := nearest(word, by_folded.values()):
        return phrase("“{word}” is unknown; did you mean “{near}”?", word=word, near=near)
    if 0 < len(by_folded) <= 12:
        return phrase("“{word}” is unknown; use one of: {known}", word=word, known=tuple(by_folded.values()))
    return phrase("“{word}” is unknown", word=word)


def _faults(kind: Any, error: ValidationError) -> Iterable[Fault]:
    for detail in error.errors():
        steps = [brief(step) for step in detail["loc"] if step != "[key]"]
        cause = detail.get("ctx", {}).get("error")
        if isinstance(cause, Refusal):
            for fault in cause.faults:
                yield Fault(fault.message, _place([*steps, *map(str, fault.place)]))
        elif detail["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
            yield Fault(unknown(steps[-1], _keys_at(kind, steps[:-1])), _place(steps[:-1]))
        else:
            yield Fault(_message(detail), _place(steps))


def _place(steps: list[str]) -> tuple[str, ...]:
    return (".".join(steps),) if steps else ()


def _message(detail: Mapping[str, Any]) -> Label:
    problem, context = detail["type"], detail.get("ctx", {})
    if problem in ("literal_error", "enum"):
        return unknown(detail["input"], findall(r"'([^']*)'", context["expected"]))
    if problem in _MESSAGES:
        return _MESSAGES[problem].fill(**context, value=brief(detail["input"]))
    return _KINDS_EXPECTED.get(problem.split("_")[0], phrase("is not valid"))


def _keys_at(kind: Any, steps: list[str]) -> Iterable[str]:
    """The keys that the model found at this path accepts."""
    if isinstance(kind, type) and issubclass(kind, BaseModel):
        kind.model_rebuild()  # until then, a model that holds itself knows its fields only by name
    fields = getattr(kind, "model_fields", None) or getattr(kind, "_fields", None)
    if fields is None:
        inner = steps[1:] if steps and steps[0].isdigit() else steps
        return [key for argument in getattr(kind, "__args__", ()) for key in _keys_at(argument, inner)]
    if not steps:
        return list(fields)
    field = fields.get(steps[0]) if isinstance(fields, dict) else None
    return _keys_at(field.annotation, steps[1:]) if field else ()
