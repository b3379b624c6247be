"""A form's fields as things to read."""

from collections.abc import Iterable

from desktop_app.core.base.text import labelled, number, signed, tr
from desktop_app.core.forms.blocks import Cell
from desktop_app.core.forms.fields import Choice, Choices, Field, Number, Order, Rank, Text, Toggle

NOTHING = "–"


def value_text(field: Field) -> str:
    match field:
        case Number() if field.value is not None:
            return signed(field.value) if field.signed else number(field.value)
        case Rank() | Text():
            return str(field.value) or NOTHING
        case Toggle():
            return tr("yes") if field.value else tr("no")
        case Choice():
            return next((str(option.label) for option in field.options if option.id == field.value), NOTHING)
        case Choices():
            return (
                ", ".join(str(option.label) for option in field.options if option.id in field.value)
                or NOTHING
            )
        case Order():
            return ", ".join(str(field.chips[chip].label) for chip in field.value)
    return NOTHING


def cell_of(entry: Field | Cell) -> Cell:
    return value_text(entry) if isinstance(entry, Field) else entry


def changes(fields: Iterable[Field], usual: Iterable[Field]) -> list[str]:
    """The fields whose value is not the usual one, in words."""
    values = {field.key: field.value for field in usual}
    return [
        str(field.label)
        if isinstance(field, Toggle) and field.value
        else str(labelled(field.label, value_text(field)))
        for field in fields
        if field.value != values.get(field.key)
    ]
