"""The notebook's pages in the main window."""

from __future__ import annotations

from typing import TYPE_CHECKING

from desktop_app.campaign import (
    Entry,
    EveningEntry,
    PageEntry,
)
from desktop_app.campaign.documents.names import unused_name
from desktop_app.core.base.text import phrase, tr
from desktop_app.ui.kinds.base import Action, Context, Kind, Page
from desktop_app.ui.roster.model import Place

if TYPE_CHECKING:
    from desktop_app.ui.exporting import Export


def _notebook_page(context: Context) -> Page:
    from desktop_app.ui.notebook.page import PageView
    from desktop_app.ui.prepare.scene import SceneButtons

    page = PageView(context.campaign)
    context.heading_wanted.connect(page.go_to_heading)
    page.corner.addWidget(scene := SceneButtons(context.campaign, page.links))
    scene.entry_wanted.connect(context.show)
    scene.entry_wanted.connect(lambda _id: context.hand_over_keyboard())

    def show(entry: Entry) -> None:
        page.show_page(entry.id)
        scene.show_page(entry.id)

    return Page(page, show, page.start_naming)


def _new_page(context: Context) -> None:
    """It goes in the folder of the page on show, or joins the evening on show."""
    pages = context.campaign.pages
    folder = next((one.folder for one in context.roster.chosen if isinstance(one, PageEntry)), "")
    name = unused_name(tr("New page"), (one.name for one in pages.listing()))
    with context.campaign.transaction():
        key = pages.create(name, folder=folder)
        match context.roster.chosen:
            case [EveningEntry(unreadable=False) as evening]:
                context.campaign.evenings.add(evening.id, key)
    context.show_new(key)


def _print_pages(context: Context, ids: list[str]) -> None:
    from desktop_app.ui.printing import print_pages

    print_pages(context.window, context.campaign, ids)


def _export_pages() -> Export:
    from desktop_app.ui.exporting import PAGES

    return PAGES


PAGE: Kind[PageEntry] = Kind(
    Place({"page": phrase("Notebook")}, folder=lambda entry: entry.folder),
    _notebook_page,
    actions=(Action("new_page", "new", phrase("New page"), _new_page, "Ctrl+Shift+M"),),
    print=_print_pages,
    export=_export_pages,
    exported=lambda entry: [entry.id],
)
