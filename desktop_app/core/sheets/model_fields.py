"""Form fields and terms made from a model, so that a value's bounds, label and origin are written once:

reach: Annotated[Count, Shown(phrase("Reach"), topic="weapons")] = 0
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from types import NoneType
from typing import Any, NamedTuple, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo
from pydantic_core import PydanticUndefined

from desktop_app.core.base.paths import value_at
from desktop_app.core.base.scores import Origin, Term
from desktop_app.core.base.text import Label
from desktop_app.core.catalogue.items import Item
from desktop_app.core.forms.fields import Choice, Choices, Dice, Field, Number, Option, Rank, Text, Toggle
from desktop_app.core.sheets.character import HouseRules


@dataclass(frozen=True, eq=False)
class Shown:
    """How a model's value appears in forms and breakdowns. Its type and bounds choose the editor."""

    label: Label
    hint: Label = field(default="", kw_only=True)
    origin: Origin | None = field(default=None, kw_only=True)  # house in house rules, else the source's
    topic: str = field(default="", kw_only=True)
    options: Mapping[Any, Label] | tuple[Option, ...] = field(default=(), kw_only=True)
    signed: bool | None = field(default=None, kw_only=True)  # by default, if it may be below 0
    pips: bool = field(default=False, kw_only=True)
    dice: tuple[int, int] | None = field(default=None, kw_only=True)  # how many, and their sides


class _Declared(NamedTuple):
    """All that a model's class says of the value at a path."""

    shown: Shown
    types: frozenset[object]
    bounds: dict[str, int]
    default: object


def held_at(model: Any, path: str) -> Any:
    """The value at a dotted path, through models, their lists and their tables."""
    for step in path.split(".") if path else ():
        if isinstance(model, dict):
            model = model[step]
        else:
            model = model[int(step)] if step.isdigit() else getattr(model, step)
    return model


def _parts(node: object) -> Iterator[object]:
    """An annotation and all that is inside it, the outermost metadata last."""
    yield node
    inner = (node.annotation,) if isinstance(node, FieldInfo) else get_args(node)
    for part in (*inner, *getattr(node, "metadata", ())):
        yield from _parts(part)


@cache
def _declared(model: type[BaseModel], path: str) -> _Declared:
    name, *rest = path.split(".")
    info = model.model_fields[name]
    parts = list(_parts(info))
    shown = next((part for part in reversed(parts) if isinstance(part, Shown)), Shown(""))
    try:
        default = held_at(info.get_default(call_default_factory=True), ".".join(rest))
    except (AttributeError, LookupError, TypeError):  # A list's entries have no default.
        default = None
    default = None if default is PydanticUndefined else default
    while rest and rest[0].isdigit():
        rest.pop(0)
    owner = next((part for part in parts if isinstance(part, type) and issubclass(part, BaseModel)), None)
    if rest and owner:
        inner = _declared(owner, ".".join(rest))
        origin, topic = inner.shown.origin or shown.origin, inner.shown.topic or shown.topic
        shown = replace(inner.shown, origin=origin, topic=topic)
        return inner._replace(shown=shown, default=inner.default if default is None else default)
    bounds = {bound: getattr(part, bound) for part in parts for bound in ("ge", "le") if hasattr(part, bound)}
    types = frozenset(kind for part in parts if isinstance(kind := get_origin(part) or part, type))
    return _Declared(shown, types - {tuple} if path[-1].isdigit() else types, bounds, default)


def shown_at(model: type[BaseModel], path: str) -> Shown:
    return _declared(model, path).shown


def labels_of(model: type[BaseModel]) -> dict[str, Label]:
    """The label of each of a model's values that has one."""
    return {name: label for name in model.model_fields if (label := shown_at(model, name).label)}


def bounds_at(model: BaseModel, path: str) -> tuple[int, int]:
    """The least and the most that the number at this path may be."""
    bounds = _declared(type(model), path).bounds
    return bounds["ge"], bounds["le"]


def origin_at(model: BaseModel, path: str) -> Origin:
    """Where a value comes from. A figure of the house rules or of an item is the GM's once it is edited."""
    if isinstance(model, Item):
        return model.origins[path.partition(".")[0]]
    declared = _declared(type(model), path)
    if not isinstance(model, HouseRules):
        return declared.shown.origin or Origin.SOURCE
    edited = bool not in declared.types and held_at(model, path) != declared.default
    return Origin.GM if edited else declared.shown.origin or Origin.HOUSE


def term_at(model: BaseModel, path: str, times: int = 1, label: Label = "") -> Term:
    """The figure at this path as a term of a score."""
    shown = shown_at(type(model), path)
    return Term(label or shown.label, held_at(model, path) * times, origin_at(model, path), shown.topic)


def options_of(labels: Mapping[Any, Label]) -> tuple[Option, ...]:
    return tuple(Option(key, label) for key, label in labels.items())


def _field(
    declared: _Declared, path: str, value: object, origin: Origin, options: Iterable[Option] | None
) -> Field:
    shown, types = declared.shown, declared.types
    common: dict[str, Any] = {"hint": shown.hint, "origin": origin, "topic": shown.topic}
    if shown.dice:
        return Dice(path, shown.label, value, *shown.dice, listed=tuple in types, **common)
    if options is None and shown.options:
        options = shown.options if isinstance(shown.options, tuple) else options_of(shown.options)
    if options is not None:
        return (Choices if tuple in types else Choice)(path, shown.label, value, tuple(options), **common)
    if bool in types:
        return Toggle(path, shown.label, value, **common)
    if not declared.bounds:
        return Text(path, shown.label, value, **common)
    low, high = declared.bounds["ge"], declared.bounds["le"]
    if shown.pips:
        return Rank(path, shown.label, value, high, low=low, **common)
    signed = low < 0 if shown.signed is None else shown.signed
    return Number(path, shown.label, value, low, high, signed, NoneType in types, **common)


def form_field(model: BaseModel, path: str, **changes: Any) -> Field:
    """The field that edits the value at this path. `changes` are what depends on other values."""
    declared, options = _declared(type(model), path), changes.pop("options", None)
    made = _field(declared, path, held_at(model, path), origin_at(model, path), options)
    return replace(made, **changes) if changes else made


def form_fields(model: BaseModel, *paths: str) -> tuple[Field, ...]:
    """The fields at these paths, where a nested model stands for all of its own; by default, all."""
    found: list[Field] = []
    for path in paths or labels_of(type(model)):
        if isinstance(inner := held_at(model, path), BaseModel):
            found += (form_field(model, f"{path}.{name}") for name in labels_of(type(inner)))
        else:
            found.append(form_field(model, path))
    return tuple(found)


def input_field(
    model: type[BaseModel], path: str, values: Mapping[str, Any], usual: object = None, **changes: Any
) -> Field:
    """A field of a tool's input. It holds what the user has set, or else `usual`, or else the default."""
    declared = _declared(model, path)
    try:
        value = value_at(values, path)
    except LookupError:
        value = declared.default if usual is None else usual
    origin, options = declared.shown.origin or Origin.SOURCE, changes.pop("options", None)
    return replace(_field(declared, path, value, origin, options), **changes)


def input_fields(model: type[BaseModel], values: Mapping[str, Any], /, **usual: object) -> tuple[Field, ...]:
    """These fields of a tool's input, in this order, each with its `usual` value."""
    return tuple(input_field(model, path, values, value) for path, value in usual.items())
