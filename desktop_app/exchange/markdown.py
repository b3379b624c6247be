"""Journal entries as Markdown."""

import re
from collections.abc import Iterable

from desktop_app.core.base.text import render
from desktop_app.core.journal.facts import Link
from desktop_app.core.journal.telling import Story
from desktop_app.translation import long_date

# Markup anywhere in a line, what makes an address a link, and what starts a list or underlines a heading.
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$@]|:(?=//)|(?<=[wW]{3})\.|^[-+=]")
_NUMBERED = re.compile(r"^(\d+)([.)])")


def stories_as_markdown(stories: Iterable[Story]) -> str:
    blocks: list[str] = []
    for story in stories:
        facts = (" ".join(render(part, _piece) for part in (one.text, *one.details)) for one in story.facts)
        blocks += (
            f"# {escaped(str(story.title))}",
            f"*{long_date(story.date)}*",
            _prose(story.text),
            "\n".join(f"- {fact}" for fact in facts),
        )
    return "\n\n".join(filter(None, blocks)) + "\n"


def _prose(text: str) -> str:
    """Lines keep their breaks. They lose their indents, which would make them code."""
    paragraphs = re.split(r"\n{2,}", "\n".join(escaped(line.strip()) for line in text.splitlines()).strip())
    return "\n\n".join(paragraph.replace("\n", "  \n") for paragraph in paragraphs)


def _piece(piece: object) -> str:
    return f"**{escaped(piece.name)}**" if isinstance(piece, Link) else escaped(str(piece))


def escaped(line: str) -> str:
    """A line that Markdown shows as it was typed."""
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", line))
