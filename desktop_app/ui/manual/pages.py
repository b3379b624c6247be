"""The pages of `docs/`: their order, their sections, their links, their French, and a search through them."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token

from desktop_app.core.base.resources import RESOURCES
from desktop_app.core.base.text import fold, language, phrase
from desktop_app.systems import SYSTEMS

FOLDER = RESOURCES.parent / "docs"
FRENCH = "fr/"  # The GM's pages are there too, with the same names and the same headings in order.
FIRST_PAGE = "first-evening.md"
CONTENTS = {
    phrase("Getting started"): (FIRST_PAGE, "keys.md", "install.md", "changelog.md"),
    phrase("Make characters"): ("creation.md", "characters.md", "rating.md"),
    phrase("Prepare", "manual"): ("notebook.md", "table-tests.md", "preparing.md", "effects.md", "tuning.md"),
    phrase("Fight", "manual"): ("fights.md", "players-screen.md", "odds.md"),
    phrase("Keep the campaign"): ("party.md", "journal.md", "campaigns.md", "backups.md"),
    phrase("On paper"): ("printing.md",),
    phrase("The games"): tuple(f"games/{system}.md" for system in SYSTEMS),
    phrase("Look something up"): ("details.md", "files.md", "commands.md"),
    phrase("The code"): ("architecture.md", "adding-a-system.md", "building.md", "performance.md"),
}
MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")


class Place(NamedTuple):
    page: str  # a file's path under docs/
    anchor: str = ""

    def follow(self, link: str) -> "Place":
        """Where a relative link on this page leads."""
        path, _, anchor = unquote(link).partition("#")
        page = posixpath.normpath(posixpath.join(posixpath.dirname(self.page), path)) if path else self.page
        return Place(page, anchor)

    def in_language(self, code: str) -> "Place":
        """The same heading in that language, or else in English."""
        page = self.page.removeprefix(FRENCH)
        if code == "fr" and (FOLDER / FRENCH / page).is_file():
            page = FRENCH + page
        if page == self.page or not self.anchor:
            return self._replace(page=page)
        twins = zip(read_page(self.page).sections, read_page(page).sections, strict=False)
        return next((twin.place for section, twin in twins if section.place == self), Place(page))


class Section(NamedTuple):
    place: Place
    level: int
    title: str
    text: str


class Page(NamedTuple):
    tokens: list[Token]
    sections: list[Section]  # the first is the page's own title, with its introduction

    @property
    def title(self) -> str:
        return self.sections[0].title


def page_names(code: str) -> list[str]:
    """The pages that a reader of that language gets."""
    return [Place(name).in_language(code).page for names in CONTENTS.values() for name in names]


@cache
def read_page(name: str) -> Page:
    """Each heading's token gets the anchor that GitHub would give it, as its `id`."""
    tokens = MARKDOWN.parse((FOLDER / name).read_text(encoding="utf-8"))
    starts = [index for index, token in enumerate(tokens) if token.type == "heading_open"]
    sections, seen = [], Counter[str]()
    for start, end in pairwise([*starts, len(tokens)]):
        heading, title = tokens[start], _plain([tokens[start + 1]])
        slug = re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")
        anchor = f"{slug}-{seen[slug]}" if seen[slug] else slug
        seen[slug] += 1
        heading.attrSet("id", anchor)
        sections.append(
            Section(Place(name, anchor), int(heading.tag[1]), title, _plain(tokens[start + 2 : end]))
        )
    return Page(tokens, sections)


def search(words: Sequence[str]) -> list[Section]:
    """The sections that hold all these folded words: by title first, then by how often they say them."""
    found = [
        (-sum(word in title for word in words), -sum(map(text.count, words)), order, section)
        for order, (section, title, text) in enumerate(_index(language()))
        if all(word in text for word in words)
    ]
    return [section for *_, section in sorted(found)]


@cache
def _index(code: str) -> list[tuple[Section, str, str]]:
    sections = (section for name in page_names(code) for section in read_page(name).sections)
    return [(each, fold(each.title), fold(f"{each.title} {each.text}")) for each in sections]


def _plain(tokens: Iterable[Token]) -> str:
    def pieces() -> Iterator[str]:
        for token in tokens:
            for part in token.children or [token]:
                yield " " if part.type == "softbreak" else part.content
            yield " "

    return " ".join("".join(pieces()).split())
