"""A page as it is stored, and what its front matter says."""

import re
from hashlib import blake2b
from typing import NamedTuple

from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import phrase

FRONT_MATTER = re.compile(r"\A\ufeff?---[ \t]*\r?\n(.*?)^---[ \t]*\r?$\n?", re.DOTALL | re.MULTILINE)
FOR_PLAYERS = ("read", "readaloud", "lire", "handout")  # types of callout
_PASSAGE = re.compile(rf"\[!\s*(?:{'|'.join(FOR_PLAYERS)})\s*[\]|]", re.IGNORECASE)
TOO_LONG = phrase("A page holds at most 1 MB of text.")
TOO_MANY = phrase("A notebook holds at most 10,000 pages.")
TOO_LARGE = phrase("A picture may weigh at most 25 MB.")


class Page(NamedTuple):
    name: str  # its title
    text: str = ""  # Markdown, exactly as it was typed
    folder: str = ""  # such as "Places/Town"
    tags: tuple[str, ...] = ()  # beside those of its front matter
    source: str = ""  # the file that it was imported from, within its tree
    imported: str = ""  # the digest of that file's text

    @property
    def path(self) -> str:
        return joined(self.folder, self.name)

    @property
    def may_have_handout(self) -> bool:
        """A quick look, without parsing."""
        return bool(_PASSAGE.search(self.text))


class Properties(NamedTuple):
    tags: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()


def joined(folder: str, name: str) -> str:
    return f"{folder}/{name}" if folder else name


def digest(content: str | bytes) -> str:
    data = content.encode(errors="replace") if isinstance(content, str) else content
    return blake2b(data, digest_size=16).hexdigest()


def checked_text(text: str) -> str:
    if len(text.encode(errors="replace")) > limits.PAGE_BYTES:
        raise Refusal(TOO_LONG)
    return text


def properties(text: str) -> Properties:
    """The tags and aliases of the front matter, as far as it is sound YAML."""
    front = FRONT_MATTER.match(text if "\n" in text else text.replace("\r", "\n"))
    if not front:
        return Properties()
    import yaml

    found: dict[str, list[str]] = {"tags": [], "aliases": []}
    depth, key = 0, None
    try:  # As events, so that no nesting or alias can be made to cost much.
        for event in yaml.parse(front[1], getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if not isinstance(event, yaml.ScalarEvent):
                key = key if depth > 1 else None
            elif depth == 2:
                found.get(key or "", []).append(event.value)
            elif depth == 1 and key is None:
                key = event.value.lower()
            elif depth == 1:
                found.get(key or "", []).extend(re.split(r"[,\s]" if key == "tags" else ",", event.value))
                key = None
    except (yaml.YAMLError, UnicodeError):
        pass
    return Properties(tidy([tag.lstrip("#") for tag in found["tags"]]), tidy(found["aliases"]))


def tidy(words: list[str]) -> tuple[str, ...]:
    """Tags or aliases without blanks or twins, and within the limits."""
    kept = dict.fromkeys(" ".join(word.split())[: limits.NAME_LENGTH] for word in words)
    return tuple(filter(None, kept))[: limits.LIST_LENGTH]
