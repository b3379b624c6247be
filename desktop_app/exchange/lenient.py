"""Reading JSON data that was typed by hand: keys in any case, items by name, numbers as text."""

from contextlib import suppress
from typing import TypeVar

from pydantic import BaseModel

from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.validation import parse
from desktop_app.core.catalogue.items import Item
from desktop_app.exchange.aliases import item_names
from desktop_app.exchange.annotations import choices, element, is_a, plain
from desktop_app.exchange.cell_text import read_whole
from desktop_app.exchange.vocabulary import Vocabulary, bare

M = TypeVar("M", bound=BaseModel)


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
