"""Reading and changing nested data by a dotted path, such as "stats.strength" or "weapons.0"."""

from typing import Any, Final, TypeVar

from pydantic import BaseModel

from desktop_app.core.base.validation import parse

M = TypeVar("M", bound=BaseModel)

REMOVE: Final = object()  # as a value: take this entry out of its list or mapping


def value_at(data: Any, path: str) -> Any:
    for step in path.split("."):
        data = data[int(step)] if isinstance(data, list | tuple) else data[step]
    return data


def with_value(data: Any, path: str, value: Any) -> Any:
    """A copy of the data with one value changed. The index just past a list's end appends."""
    step, _, rest = path.partition(".")
    if isinstance(data, list | tuple):
        index = int(step)
        inner = with_value(data[index] if index < len(data) else {}, rest, value) if rest else value
        return [*data[:index], *([] if inner is REMOVE else [inner]), *data[index + 1 :]]
    inner = with_value({} if data.get(step) is None else data[step], rest, value) if rest else value
    return {key: item for key, item in {**data, step: inner}.items() if item is not REMOVE}


def changed(model: M, path: str, value: Any) -> M:
    """The model with one value changed, and checked again, which `model_copy` would not do."""
    return parse(type(model), with_value(model.model_dump(mode="json"), path, value))


def replaced(model: M, **fields: Any) -> M:
    """The model with these fields replaced. It is quicker than `changed`, since the others are kept whole."""
    return parse(type(model), {name: getattr(model, name) for name in type(model).model_fields} | fields)
