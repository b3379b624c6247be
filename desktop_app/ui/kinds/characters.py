"""Heroes and foes in the main window."""

from desktop_app.campaign import (
    Entry,
    RosterEntry,
)
from desktop_app.core.base.text import phrase, tr
from desktop_app.ui.kinds.base import Action, Context, Kind, Page, only_one
from desktop_app.ui.players import players_screen
from desktop_app.ui.roster.model import Place
from desktop_app.ui.widgets.dialogs import accepted
from desktop_app.ui.widgets.notices import notify


def _sheet_page(context: Context) -> Page:
    from desktop_app.ui.sheet.view import SheetView

    page = SheetView(context.campaign)
    shown = None

    def show(entry: Entry) -> None:
        nonlocal shown
        context.campaign.characters.get(entry.id)  # to learn here if it can't be read
        page.set_creation_mode(context.roster.players_only)
        page.show_character(entry.id)
        if entry.id != shown:
            context.windows.follow_character(shown := entry.id)

    def leave() -> None:
        nonlocal shown
        page.show_character(shown := None)

    return Page(page, show, commit=page.commit, leave=leave)


def _comparison_page(context: Context) -> Page:
    from desktop_app.ui.sheet.side_by_side import ComparisonPage

    page = ComparisonPage(context.campaign, context.actions["award"])
    return Page(page, page.show_characters)


def new_hero(context: Context, player: str = "") -> None:
    from desktop_app.ui.creation.cards import NewHeroDialog

    campaign, system = context.campaign, context.roster.likely_system
    if accepted(dialog := NewHeroDialog(context.window, campaign, system, player)):
        context.show(dialog.hero_id)
        context.page_wanted.emit()


def _new_foe(context: Context, template: str = "") -> None:
    from desktop_app.ui.sheet.new_foe import NewFoeDialog

    campaign = context.campaign
    dialog = NewFoeDialog(context.window, campaign, context.roster.likely_system, template)
    if accepted(dialog):
        context.show(campaign.characters.add(dialog.sheet()))
        context.page_wanted.emit()


def _foe_from_choice(context: Context) -> None:
    _new_foe(context, context.roster.chosen[0].id)


def _print_changed(context: Context) -> None:
    from desktop_app.campaign.printed import changed_since_printed
    from desktop_app.ui import printing

    if changed := changed_since_printed(context.campaign, context.roster.likely_system):
        printing.print_characters(context.window, context.campaign, changed)
    else:
        notify(context.window, tr("No hero’s sheet has changed since it was last printed."))


def _show_portrait(context: Context) -> None:
    if entry := next((one for one in context.roster.chosen if isinstance(one, RosterEntry)), None):
        portrait = context.campaign.characters.get(entry.id).face
        players_screen(context.campaign).show_portrait(entry.name, portrait)


CHARACTER: Kind[RosterEntry] = Kind(
    Place({"player": phrase("Party"), "foe": phrase("Foes")}, public=("player",), folded=("foe",)),
    _sheet_page,
    _comparison_page,
    actions=(
        Action(
            "new_character",
            "new",
            phrase("New hero…"),
            new_hero,
            "Ctrl+N",
            for_players=True,
            button="plain",
        ),
        Action("new_foe", "new", phrase("New foe…"), _new_foe, "Ctrl+Shift+N"),
        Action(
            "foe_from",
            "choice",
            phrase("New foe from this one…"),
            _foe_from_choice,
            needs=only_one(RosterEntry),
        ),
        Action(
            "print_changed", "print", phrase("Print the sheets that changed…"), _print_changed, "Ctrl+Shift+P"
        ),
        Action("portrait", "players", phrase("Show this character's portrait"), _show_portrait, "Shift+F5"),
    ),
    exported=lambda entry: [entry.id],  # The export dialog has its own formats for them.
)
