"""Fields and terms made from a model's own values, so that bounds and defaults are written once."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, get_args

from pydantic import BaseModel

from desktop_app.core.fields import Choice, Number, Option, Toggle
from desktop_app.core.scores import Origin, Term
from desktop_app.core.text import Label


def held_at(model: Any, path: str) -> Any:
    """The value at a dotted path, through models and their lists."""
    for step in path.split(".") if path else ():
        model = model[int(step)] if step.isdigit() else getattr(model, step)
    return model


def bounds_at(model: BaseModel, path: str) -> tuple[int, int]:
    """The least and the most that the number at this path may be."""
    owner, _, name = path.rpartition(".")
    found = dict(_constraints(type(held_at(model, owner)).model_fields[name]))
    return found["ge"], found["le"]


def _constraints(node: Any) -> Iterable[tuple[str, int]]:
    yield from ((bound, getattr(node, bound)) for bound in ("ge", "le") if hasattr(node, bound))
    inner = (*get_args(getattr(node, "annotation", node)), *getattr(node, "metadata", ()))
    for part in inner:
        yield from _constraints(part)


def number_field(model: BaseModel, path: str, label: Label, **more: Any) -> Number:
    return Number(path, label, held_at(model, path), *bounds_at(model, path), **more)


def options_of(labels: Mapping[Any, Label]) -> tuple[Option, ...]:
    return tuple(Option(key, label) for key, label in labels.items())


@cache
def _default_at(model: type[BaseModel], path: str) -> Any:
    name, _, rest = path.partition(".")
    return held_at(model.model_fields[name].default, rest)


def house_origin(rules: BaseModel, path: str) -> Origin:
    """A house figure is the GM's as soon as it differs from its default."""
    return Origin.HOUSE if held_at(rules, path) == _default_at(type(rules), path) else Origin.GM


def house_term(rules: BaseModel, path: str, label: Label, times: int = 1, topic: str = "") -> Term:
    return Term(label, held_at(rules, path) * times, house_origin(rules, path), topic)


class HouseForm:
    """Makes the fields of a house rules page. Each is marked with the origin of its default."""

    def __init__(self, rules: BaseModel) -> None:
        self._rules = rules

    def number(self, path: str, label: Label, origin: Origin = Origin.HOUSE, **more: Any) -> Number:
        return number_field(self._rules, path, label, origin=origin, **more)

    def toggle(self, path: str, label: Label, origin: Origin = Origin.HOUSE, **more: Any) -> Toggle:
        return Toggle(path, label, held_at(self._rules, path), origin=origin, **more)

    def choice(
        self, path: str, label: Label, labels: Mapping[Any, Label], origin: Origin = Origin.HOUSE, **more: Any
    ) -> Choice:
        return Choice(path, label, held_at(self._rules, path), options_of(labels), origin=origin, **more)
