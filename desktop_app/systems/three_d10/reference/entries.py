"""What the chapters of the reference are made of."""

from collections.abc import Iterator
from typing import TypeAlias

from desktop_app.core.blocks import Block, Paragraph
from desktop_app.core.scores import Origin
from desktop_app.core.text import Label

Chapter: TypeAlias = Iterator[tuple[str, Label, tuple[Block, ...]]]  # ids, titles and contents


def source(text: Label) -> Paragraph:
    return Paragraph(text)


def ruling(text: Label) -> Paragraph:
    return Paragraph(text, origin=Origin.RULING)


def house(text: Label) -> Paragraph:
    return Paragraph(text, origin=Origin.HOUSE)
