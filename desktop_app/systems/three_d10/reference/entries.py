"""What the chapters of the reference are made of."""

from collections.abc import Iterator
from typing import TypeAlias

from desktop_app.core.base.scores import Origin
from desktop_app.core.base.text import Label
from desktop_app.core.forms.blocks import Block, Paragraph

Chapter: TypeAlias = Iterator[tuple[str, Label, tuple[Block, ...]]]  # ids, titles and contents


def source(text: Label) -> Paragraph:
    return Paragraph(text)


def ruling(text: Label) -> Paragraph:
    return Paragraph(text, origin=Origin.RULING)


def house(text: Label) -> Paragraph:
    return Paragraph(text, origin=Origin.HOUSE)
