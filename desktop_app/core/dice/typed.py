"""Dice as a table tool's input gives them, and the percentages that a d100 is rolled under."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from desktop_app.core.base.text import Phrase, phrase
from desktop_app.core.base.validation import Whole
from desktop_app.core.dice.table import Table


def _double_zero(face: object) -> object:
    return 100 if face == "00" or (type(face) is int and face == 0) else face


D6 = Annotated[Whole, Field(ge=1, le=6)]
D10 = Annotated[Whole, Field(ge=1, le=10)]
Percent = Annotated[Whole, Field(ge=0, le=100)]
D100 = Annotated[Whole, Field(ge=1, le=100), BeforeValidator(_double_zero)]


def as_percent(value: int | str) -> Phrase:
    return phrase("{amount}%", amount=value)


def given_or_rolled(face: int | None, table: Table, sides: int, purpose: str = "roll") -> int:
    return table.face("", purpose, sides) if face is None else face
