"""Dice as a table tool's input gives them."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from desktop_app.core.table import Table
from desktop_app.core.validation import Whole


def _double_zero(face: object) -> object:
    return 100 if face == "00" or (type(face) is int and face == 0) else face


D6 = Annotated[Whole, Field(ge=1, le=6)]
D10 = Annotated[Whole, Field(ge=1, le=10)]
D100 = Annotated[Whole, Field(ge=1, le=100), BeforeValidator(_double_zero)]


def given_or_rolled(face: int | None, table: Table, sides: int, purpose: str = "roll") -> int:
    return table.face("", purpose, sides) if face is None else face
