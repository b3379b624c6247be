"""The party's page, and what is done to all its heroes at once."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QTimer

from desktop_app.campaign import (
    Entry,
    PartyEntry,
    RosterEntry,
)
from desktop_app.core.base.text import phrase, tr
from desktop_app.systems import SHORT_TITLES
from desktop_app.ui.kinds.base import Action, Context, Kind, Page
from desktop_app.ui.roster.model import Place
from desktop_app.ui.widgets.dialogs import accepted
from desktop_app.ui.widgets.notices import notify

_AFTER_THE_START_MS = 150


def _parties(entries: Iterable[Entry]) -> list[PartyEntry]:
    played = {entry.system for entry in entries if entry.group == "player"}
    return [PartyEntry.of(system) for system in SHORT_TITLES if system in played]


def _party_page(context: Context) -> Page:
    from desktop_app.ui.party.page import PartyPage

    campaign, actions = context.campaign, context.actions
    page = PartyPage(campaign, context.roster.model, actions["award"], actions["compare"])
    page.sheet_wanted.connect(context.show)
    page.fight_wanted.connect(context.show_fight)
    last_time = None

    def show_last_time() -> None:
        nonlocal last_time
        if context.window.isVisible() and campaign.evenings.listing():  # It may have closed at once.
            from desktop_app.ui.journal.last_time import LastTime

            if last_time is None:
                last_time = LastTime(campaign, page.last_time)
            last_time.show_game(page.system)

    def show(entry: Entry) -> None:
        page.show_party(entry.system)
        if context.window.isVisible():
            show_last_time()
        else:
            QTimer.singleShot(_AFTER_THE_START_MS, page, show_last_time)

    return Page(page, show)


def _show_party(context: Context) -> None:
    key = context.campaign.party.stash_id(context.roster.likely_system)
    if key in context.roster.model.entries:
        context.show(key)
        context.roster.view.setFocus()
    else:
        notify(context.window, tr("This game has no player character yet."))


def _compare_party(context: Context) -> None:
    roster, system = context.roster, context.roster.likely_system
    party = [entry.id for entry in roster.model.group("player") if entry.system == system]
    if len(party) > 1:
        roster.choose(party)
    else:
        notify(context.window, tr("It takes two players of the same game to compare them."))


def _award(context: Context) -> None:
    from desktop_app.ui.party.award import AwardDialog

    accepted(AwardDialog(context.window, context.campaign, context.characters()))


def _has_earners(chosen: Sequence[Entry]) -> bool:
    return any(isinstance(entry, RosterEntry | PartyEntry) for entry in chosen)


PARTY = Kind(
    Place({"stash": phrase("Party")}, derived=_parties),
    _party_page,
    actions=(
        Action("party", "party", phrase("The party"), _show_party, "Ctrl+G"),
        Action(
            "compare", "party", phrase("Compare the party"), _compare_party, "Ctrl+Shift+C", for_players=True
        ),
        Action("award", "choice", phrase("Award points…"), _award, needs=_has_earners),
    ),
    is_home=True,
)
