"""Reading JSON data that was typed by hand: keys in any case, items by name, numbers as text."""

from contextlib import suppress
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Literal, TypeGuard, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel

from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.validation import parse
from desktop_app.core.catalogue.items import Item
from desktop_app.exchange.cell_text import read_whole
from desktop_app.exchange.vocabulary import Vocabulary, bare, item_names

M = TypeVar("M", bound=BaseModel)
T = TypeVar("T")


def parse_as_typed(model: type[M], data: object) -> M:
    """The data as a model. Normalising is slow, so only data that is refused as it stands goes through it."""
    try:
        return parse(model, data)
    except Refusal:
        return parse(model, normalised(model, data))


def normalised(hint: object, data: object) -> object:
    """The data with exact keys, ids and numbers wherever they can be told. The rest is left as it is."""
    hint = plain(hint)
    if isinstance(data, dict) and is_a(hint, BaseModel):
        return _normalised_record(hint, data)
    if isinstance(data, list) and element(hint) and len(data) <= limits.LIST_LENGTH:
        return [normalised(element(hint), entry) for entry in data]
    if isinstance(data, str) and len(data) <= limits.NAME_LENGTH:
        with suppress(Refusal):
            if hint is int:
                return read_whole(data)
            if is_a(hint, Item):
                items = hint.builtins().items()
                return Vocabulary((key, item_names(item), key) for key, item in items).find(data)
            if choices(hint):
                return Vocabulary((str(value), (), value) for value in choices(hint)).find(data)
    return data


def _normalised_record(model: type[BaseModel], data: dict[str, object]) -> dict[str, object]:
    fields, record = model.model_fields, {}
    absent = {bare(name): name for name in fields if name not in data}
    for key, value in data.items():
        name = key if key in fields else absent.pop(bare(key), key)
        record[name] = normalised(fields[name].annotation, value) if name in fields else value
    return record


def is_a(hint: object, kind: type[T]) -> TypeGuard[type[T]]:
    return isinstance(hint, type) and issubclass(hint, kind)


def plain(hint: object) -> object:
    """The type without its constraints, and without None."""
    arms = [arm for arm in get_args(hint) if arm is not NoneType]
    if get_origin(hint) is Annotated or (get_origin(hint) in (Union, UnionType) and len(arms) == 1):
        return plain(arms[0])
    return hint


def element(hint: object) -> object:
    """What a list of any length holds; None for any other type."""
    return get_args(hint)[0] if get_origin(hint) is tuple and get_args(hint)[-1] is ... else None


def choices(hint: object) -> tuple[object, ...]:
    """The values of an enum or a literal; none for any other type."""
    if is_a(hint, Enum):
        return tuple(member.value for member in hint)
    return get_args(hint) if get_origin(hint) is Literal else ()
