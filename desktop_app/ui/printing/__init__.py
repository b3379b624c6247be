"""The print dialog, as the main window and the encounter window open it."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from desktop_app.campaign import Campaign
from desktop_app.ui.printing.choices import Choices, for_characters, for_encounter, for_evenings, for_journal
from desktop_app.ui.printing.dialog import PrintDialog


def print_characters(parent: QWidget, campaign: Campaign, selected_ids: Iterable[str] = ()) -> PrintDialog:
    """Open on these characters' sheets, or else on the party's."""
    return _open(parent, campaign, for_characters(campaign, tuple(selected_ids)))


def print_encounter(parent: QWidget, campaign: Campaign, encounter_id: str) -> PrintDialog:
    return _open(parent, campaign, for_encounter(campaign, encounter_id))


def print_journal(parent: QWidget, campaign: Campaign, entry_ids: Iterable[str]) -> PrintDialog:
    return _open(parent, campaign, for_journal(campaign, tuple(entry_ids)))


def print_evenings(parent: QWidget, campaign: Campaign, evening_ids: Iterable[str]) -> PrintDialog:
    return _open(parent, campaign, for_evenings(campaign, tuple(evening_ids)))


def _open(parent: QWidget, campaign: Campaign, choices: Choices) -> PrintDialog:
    dialog = PrintDialog(parent, campaign, choices)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()
    return dialog
