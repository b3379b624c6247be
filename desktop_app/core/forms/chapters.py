"""A rules reference, from its chapters."""

from collections.abc import Mapping

from desktop_app.core.base.text import Label, Phrase
from desktop_app.core.forms.blocks import Block, Topic


def topics(
    titles: Mapping[str, Label], chapters: Mapping[Phrase, Mapping[str, tuple[Block, ...]]]
) -> tuple[Topic, ...]:
    return tuple(
        Topic(key, titles[key], chapter, blocks)
        for chapter, entries in chapters.items()
        for key, blocks in entries.items()
    )
