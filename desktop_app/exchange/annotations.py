"""Questions about the type annotations of a model's fields."""

from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Literal, TypeGuard, TypeVar, Union, get_args, get_origin

T = TypeVar("T")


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
