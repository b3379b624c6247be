"""Looking into a model's annotations."""

from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin


def is_a(hint: Any, kind: type) -> bool:
    return isinstance(hint, type) and issubclass(hint, kind)


def plain(hint: Any) -> Any:
    """The type without its constraints, and without None."""
    arms = [arm for arm in get_args(hint) if arm is not NoneType]
    if get_origin(hint) is Annotated or (get_origin(hint) in (Union, UnionType) and len(arms) == 1):
        return plain(arms[0])
    return hint


def element(hint: Any) -> Any:
    """What a list of any length holds; None for any other type."""
    return get_args(hint)[0] if get_origin(hint) is tuple and get_args(hint)[-1] is ... else None


def choices(hint: Any) -> tuple[Any, ...]:
    if is_a(hint, Enum):
        return tuple(member.value for member in hint)
    return get_args(hint) if get_origin(hint) is Literal else ()
