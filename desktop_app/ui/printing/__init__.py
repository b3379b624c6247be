"""The print dialog, as the main window and the encounter window open it."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from desktop_app.campaign import Campaign
from desktop_app.ui.printing.choices import (
    HANDOUTS,
    JOURNAL,
    NOTEBOOK,
    Choices,
    Printout,
    for_characters,
    for_encounters,
)
from desktop_app.ui.printing.dialog import PrintDialog


def print_characters(parent: QWidget, campaign: Campaign, selected_ids: Iterable[str] = ()) -> PrintDialog:
    """Open on these characters' sheets, or else on the party's."""
    return _open(parent, campaign, for_characters(campaign, selected_ids))


def print_encounter(parent: QWidget, campaign: Campaign, *ids: str) -> PrintDialog:
    return _open(parent, campaign, for_encounters(campaign, ids))


def print_journal(parent: QWidget, campaign: Campaign, entry_ids: Iterable[str]) -> PrintDialog:
    return print_documents(parent, campaign, JOURNAL, entry_ids)


def print_pages(parent: QWidget, campaign: Campaign, ids: Sequence[str]) -> PrintDialog:
    ticked = for_characters(campaign, ()).ticked | {NOTEBOOK: set(ids), HANDOUTS: set(ids)}
    return _open(parent, campaign, Choices(NOTEBOOK, ticked))


def print_documents(parent: QWidget, campaign: Campaign, kind: Printout, ids: Iterable[str]) -> PrintDialog:
    """Open on this printout, which need not be among the usual ones."""
    return _open(parent, campaign, Choices(kind, for_characters(campaign, ()).ticked | {kind: set(ids)}))


def _open(parent: QWidget, campaign: Campaign, choices: Choices) -> PrintDialog:
    dialog = PrintDialog(parent, campaign, choices)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()
    return dialog
