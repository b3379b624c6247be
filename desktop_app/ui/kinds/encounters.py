"""Encounters in the main window."""

from __future__ import annotations

from typing import TYPE_CHECKING

from desktop_app import home
from desktop_app.campaign import (
    EncounterEntry,
    EveningEntry,
    Status,
)
from desktop_app.campaign.documents.names import unused_name
from desktop_app.core.base.text import phrase, tr
from desktop_app.core.fight.sides import side_label
from desktop_app.core.sheets.character import Character
from desktop_app.translation import short_date
from desktop_app.ui.kinds.base import Action, Context, Kind, Page, only_one
from desktop_app.ui.roster.model import Place
from desktop_app.ui.widgets.dialogs import accepted
from desktop_app.ui.widgets.notices import notify, shown_toast

if TYPE_CHECKING:
    from desktop_app.ui.exporting import Export


def _encounter_page(context: Context) -> Page:
    from desktop_app.ui.prepare.page import EncounterPage, Shell

    def ask_foe(system: str) -> Character | None:
        from desktop_app.ui.sheet.new_foe import NewFoeDialog

        dialog = NewFoeDialog(context.window, context.campaign, system)
        dialog.games.setEnabled(False)
        return dialog.sheet() if accepted(dialog) else None

    actions = context.actions
    shell = Shell(actions["open"], actions["play_again"], actions["export_chosen"], ask_foe)
    page = EncounterPage(context.campaign, context.verdicts, shell)
    return Page(page, page.show_encounter, page.start_naming)


def _ending(entry: EncounterEntry) -> str:
    """The date of a finished fight, and its winner."""
    if not entry.ended:
        return ""
    return " · ".join(filter(None, (short_date(entry.ended), str(side_label(entry.winner)))))


def _new_encounter(context: Context) -> None:
    """It joins the evening on show, or the evening of the encounter on show."""
    campaign, evening = context.campaign, None
    match context.roster.chosen:
        case [EveningEntry() as chosen]:
            evening = chosen
        case [EncounterEntry(id=key)]:
            evening = campaign.evenings.holding(key)

    def add(system: str, evening_id: str = "") -> None:
        name = unused_name(tr("New encounter"), (one.name for one in campaign.encounters.listing()))
        with campaign.transaction():
            key = campaign.preparing.new(name, system)
            if evening_id:
                campaign.evenings.add(evening_id, key)
        context.show_new(key)

    if evening and not evening.unreadable:
        add(evening.system, evening.id)
    else:
        context.roster.with_game(add)


def _play_again(context: Context) -> None:
    key = context.roster.chosen[0].id
    context.campaign.encounters.restart(key)
    context.show_fight(key)


def _print_encounter(context: Context, ids: list[str]) -> None:
    from desktop_app.ui.printing import print_encounter

    print_encounter(context.window, context.campaign, *ids)


def _export_encounters() -> Export:
    from desktop_app.ui.exporting import ENCOUNTERS

    return ENCOUNTERS


def _offer_first_fight(context: Context) -> None:
    """In the sample campaign, until one of its fights has begun."""
    if context.campaign.path != home.default_campaign() or context.roster.players_only:
        return
    model = context.roster.model
    fights = [row for row in model.rows if isinstance(row, EncounterEntry)]
    states = {one.state for one in model.entries.values() if isinstance(one, EncounterEntry)}
    if fights and states == {"prepared"}:
        news = tr("This is a sample campaign, to try things on. Tonight’s first fight is ready.")
        notify(context.window, news, (tr("Play it"), lambda: context.show_fight(fights[0].id)))
        if toast := shown_toast(context.window):
            toast.stay()
            context.roster.view.choice_changed.connect(toast.dismiss)


def _show_verdicts(context: Context) -> None:
    """A prepared encounter's badge in the roster is its verdict, once that is known."""
    verdicts, badges = context.verdicts, context.roster.view.viewport()

    def verdict(entry: EncounterEntry) -> Status | None:
        return verdicts.status(entry.id) if entry.state == "prepared" else None

    context.roster.model.badges["encounter"] = verdict
    verdicts.changed.connect(lambda: badges.update())
    badges.update()


ENCOUNTER: Kind[EncounterEntry] = Kind(
    Place({"encounter": phrase("Encounters")}, below=_ending),
    _encounter_page,
    actions=(
        Action("new_encounter", "new", phrase("New encounter"), _new_encounter, "Ctrl+E", button="primary"),
        Action(
            "play_again",
            "edit",
            phrase("Play again from the start"),
            _play_again,
            needs=only_one(EncounterEntry, lambda entry: entry.state != "prepared"),
        ),
    ),
    open=Context.show_fight,
    print=_print_encounter,
    export=_export_encounters,
    exported=lambda entry: [entry.id] if entry.fighters else [],
    shown=_offer_first_fight,
    settled=_show_verdicts,
)
