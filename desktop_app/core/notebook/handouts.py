"""What a page has for the players, with nothing else of it."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from desktop_app.core.notebook.links import Reference, rewritten
from desktop_app.core.notebook.markup import NEWLINE, Block, blocks, spans, walk
from desktop_app.core.notebook.page import Page


class Passage(NamedTuple):
    """One callout for the players."""

    title: str  # its own, and never the page's
    text: str  # plain words, with a blank line between paragraphs
    pictures: tuple[str, ...]  # as they are named in the text


def handout(page: Page) -> list[Passage]:
    return [passage(block) for block in blocks(page.text) if block.for_players]


def passage(callout: Block) -> Passage:
    inside = without_callouts(callout.children)
    texts = (callout.text, *(block.text for block in walk(inside) if block.kind != "code"))
    pictures = (span.target for text in texts for span in spans(text) if span.kind == "picture")
    text = "\n\n".join(filter(None, ("\n".join(_lines(block)) for block in inside)))
    return Passage(public_words(callout.text), text, tuple(dict.fromkeys(pictures)))


def without_callouts(some: Sequence[Block]) -> tuple[Block, ...]:
    kept = (block for block in some if block.callout is None)
    return tuple(block._replace(children=without_callouts(block.children)) for block in kept)


def public_words(text: str) -> str:
    words = "".join(span.words for span in spans(text) if not span.is_embedded)
    return "\n".join(filter(None, map(str.strip, words.split("\n"))))


def renamed(text: str, new_name: Callable[[Reference], str | None]) -> str:
    """The text with these links under their new names. In a quote, which players may read, words stay."""

    def write(link: Reference) -> str | None:
        name = new_name(link)
        if name is None:
            return None
        line = NEWLINE.split(text[max(0, text.rfind("\n", 0, link.start)) : link.start])[-1].lstrip()
        is_quoted = line.startswith(">") or ("%%" in line and ">" in line)
        is_reworded = link._replace(name=name).words != link.words
        label = link.label or (link.words if is_quoted and is_reworded and not link.is_embedded else "")
        bar = "\\|" if line.lstrip("> ").startswith("|") else "|"
        heading = f"#{link.heading}" if link.heading else ""
        return f"{'!' * link.is_embedded}[[{name}{heading}{bar + label if label else ''}]]"

    return rewritten(text, write)


def _lines(block: Block, indent: str = "") -> Iterator[str]:
    if block.kind == "row":
        yield " · ".join(public_words(cell.text) for cell in block.children)
        return
    words = block.text if block.kind == "code" else public_words(block.text)
    if block.kind == "item":
        yield f"{indent}{'•' if block.number is None else f'{block.number}.'} {words}"
    elif words:
        yield indent + words
    for child in block.children:
        yield from _lines(child, indent + "    " * (block.kind == "item"))
