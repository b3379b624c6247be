"""A mapping from names that a frozen model can hold, and be hashed with."""

from typing import Annotated, TypeVar

from pydantic import AfterValidator, Field

from desktop_app.core.base import limits
from desktop_app.core.base.validation import Title

T = TypeVar("T")


class _Hashable(dict[str, T]):
    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))


ByName = Annotated[
    dict[Title, T],
    Field(max_length=limits.LIST_LENGTH, validate_default=True),
    AfterValidator(lambda entries: _Hashable(entries)),
]
