"""Evenings in the main window."""

from desktop_app.campaign import (
    EveningEntry,
    PageEntry,
)
from desktop_app.campaign.documents.names import unused_name
from desktop_app.core.base.text import phrase, tr
from desktop_app.ui.kinds.base import Action, Context, Kind, Page
from desktop_app.ui.roster.model import Place


def _evening_page(context: Context) -> Page:
    from desktop_app.ui.prepare.evening_page import EveningPage

    actions = context.actions
    page = EveningPage(context.campaign, context.verdicts, actions["new_encounter"], actions["print"])
    page.entry_wanted.connect(context.show)
    page.page_made.connect(context.show_new)
    context.journal_wanted.connect(page.start_writing)
    return Page(page, page.show_evening, page.start_naming)


def _new_evening(context: Context) -> None:
    """It takes the chosen pages, and the chosen encounters that no evening has yet."""
    evenings, system = context.campaign.evenings, context.roster.likely_system
    free = {entry.id for entry in evenings.unplanned(system) if not entry.unreadable}
    with context.campaign.transaction():
        name = unused_name(tr("New evening"), (one.name for one in evenings.listing()))
        key = evenings.create(name, system)
        for entry in context.roster.chosen:
            if entry.id in free or isinstance(entry, PageEntry):
                evenings.add(key, entry.id)
    context.show_new(key)


def _print_evenings(context: Context, ids: list[str]) -> None:
    from desktop_app.ui.printing import choices, print_documents

    print_documents(context.window, context.campaign, choices.EVENINGS, ids)


def _write_journal(context: Context) -> None:
    context.show(context.campaign.journal.tonight(context.roster.likely_system))
    context.journal_wanted.emit()


EVENING: Kind[EveningEntry] = Kind(
    Place({}, caption=lambda entry: tr("What happened") if entry.is_begun else tr("Plan and notes")),
    _evening_page,
    actions=(
        Action("new_evening", "new", phrase("New evening"), _new_evening, "Ctrl+Shift+E"),
        Action("journal", "party", phrase("Tonight’s journal"), _write_journal, "Ctrl+J"),
    ),
    print=_print_evenings,
    exported=lambda entry: entry.stops,
)
