"""Laying out the chosen pages, off the window's thread."""

from collections.abc import Sequence
from typing import NamedTuple

from desktop_app.core.base.text import Phrase, english, in_language
from desktop_app.printing.output import glyph_warning
from desktop_app.printing.pages import Page, PaperSize
from desktop_app.printing.parts import Part
from desktop_app.translation import french
from desktop_app.ui.jobs import Task


class Layout(NamedTuple):
    """Until all the parts are done, it has only the first page."""

    parts_done: int
    pages: list[Page]
    warning: Phrase | None = None


def lay_out_parts(parts: Sequence[Part], paper: PaperSize, language: str, task: Task[Layout]) -> Layout:
    pages: list[Page] = []
    with in_language(language, french() if language == "fr" else english):
        for index, part in enumerate(parts):
            for page in part(paper):
                if page:
                    pages.append(page)
                task.report(Layout(index, pages[:1]))
    return Layout(len(parts), pages, glyph_warning(pages))
