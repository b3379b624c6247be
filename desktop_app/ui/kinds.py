"""Each kind of document as the main window shows it: its page, roster place, actions, printing and export.

A new kind is one `Collection` registered in `Campaign`, and one line of `KINDS`. Pages and dialogs are
imported where they are first needed, so that the app starts fast.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from desktop_app import home
from desktop_app.campaign import (
    Campaign,
    EncounterEntry,
    Entry,
    EveningEntry,
    PageEntry,
    PartyEntry,
    RosterEntry,
    Status,
)
from desktop_app.campaign.characters.sheets import unused_name
from desktop_app.core.base.text import Label, phrase, tr
from desktop_app.core.fight.sides import side_label
from desktop_app.core.sheets.character import Character
from desktop_app.systems import SHORT_TITLES
from desktop_app.translation import short_date
from desktop_app.ui.forms.links import Links
from desktop_app.ui.other_windows import OtherWindows
from desktop_app.ui.players import players_screen
from desktop_app.ui.roster.model import Place
from desktop_app.ui.roster.panel import RosterPanel
from desktop_app.ui.widgets.dialogs import accepted
from desktop_app.ui.widgets.focus import bring_forward
from desktop_app.ui.widgets.notices import notify, refusals_shown, shown_toast

if TYPE_CHECKING:
    from desktop_app.ui.exporting import Export
    from desktop_app.ui.prepare.verdicts import Verdicts

E = TypeVar("E", bound=Entry)

_AFTER_THE_START_MS = 150


class Context(QObject):
    """What the main window lends to the pages and actions of every kind."""

    page_wanted = Signal()  # the page on show should take the focus
    typing_wanted = Signal()  # the page on show is that of a new document
    heading_wanted = Signal(str)  # the page on show should scroll to it
    test_wanted = Signal(str, object)  # by a page's mark: a skill or a stat, and a difficulty or None
    journal_wanted = Signal()  # the evening on show should turn to what happened

    def __init__(self, window: QWidget, campaign: Campaign, roster: RosterPanel) -> None:
        super().__init__(window)
        self.window, self.campaign, self.roster = window, campaign, roster
        self.windows = OtherWindows(campaign, window)
        self.actions: dict[str, QAction] = {}  # by name
        self.beside: list[str] = []  # the documents on show beside the page, which undo reaches too
        self.links = Links(campaign, window)
        self.links.game = lambda: roster.likely_system
        self.links.followed.connect(self._follow_link)
        self.links.test_wanted.connect(self.test_wanted)

    @cached_property
    def verdicts(self) -> Verdicts:
        from desktop_app.ui.prepare.verdicts import Verdicts

        return Verdicts(self.campaign, self.window)

    def show(self, document_id: str) -> None:
        self.roster.choose([document_id])

    def _follow_link(self, document_id: str, heading: str) -> None:
        """It may have been followed from another window."""
        self.show(document_id)
        if not self.window.isActiveWindow():
            bring_forward(self.window)
        if heading:
            self.heading_wanted.emit(heading)

    def show_new(self, document_id: str) -> None:
        self.show(document_id)
        self.typing_wanted.emit()

    def show_fight(self, encounter_id: str) -> None:
        with refusals_shown(self.window):
            self.windows.show_encounter(encounter_id)

    def characters(self) -> list[RosterEntry]:
        """Those chosen. The party's page stands for its living heroes."""
        match self.roster.chosen:
            case [PartyEntry(system=system)]:
                return [entry for entry in self.campaign.party.heroes(system) if not entry.dead]
        return [entry for entry in self.roster.chosen if isinstance(entry, RosterEntry)]


def _nothing(*_: object) -> None:
    pass


class Page(NamedTuple):
    widget: QWidget
    show: Callable[[Any], object]  # takes an entry, or a list of them; may raise `Refusal`
    start_typing: Callable[[], object] = _nothing  # in a new document
    commit: Callable[[], object] = _nothing  # save what is being typed outside a `TypedEditor`
    leave: Callable[[], object] = _nothing


class Action(NamedTuple):
    """An item of a menu. Those of the "new" section are also offered on the roster's empty space."""

    name: str
    section: Literal["new", "party", "edit", "print", "players"]
    text: Label
    run: Callable[[Context], object]
    keys: str = ""
    needs: Callable[[Sequence[Entry]], bool] | None = None  # of the choice, whose context menu then offers it
    for_players: bool = False  # available in creation mode
    button: Literal["", "plain", "primary"] = ""  # in the top bar


@dataclass(frozen=True)
class Kind(Generic[E]):
    place: Place[E]
    page: Callable[[Context], Page]
    page_of_several: Callable[[Context], Page] | None = None
    actions: Sequence[Action] = ()
    open: Callable[[Context, str], object] = lambda context, _id: context.page_wanted.emit()
    print: Callable[[Context, list[str]], object] = lambda context, _ids: print_characters(context)
    export: Callable[[], Export] | None = None
    exported: Callable[[E], Sequence[str]] = lambda _entry: ()  # the ids that exporting this entry writes
    is_home: bool = False  # a campaign opens on it
    shown: Callable[[Context], object] = _nothing  # called as the window appears
    settled: Callable[[Context], object] = _nothing  # and a moment later, for slower work


def _only(kind: type[E], test: Callable[[E], bool] = bool) -> Callable[[Sequence[Entry]], bool]:
    return lambda chosen: len(chosen) == 1 and isinstance(chosen[0], kind) and test(chosen[0])


# The party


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


_PARTY = Kind(
    Place({"stash": phrase("Party")}, derived=_parties),
    _party_page,
    actions=(
        Action("party", "party", phrase("The party"), _show_party, "Ctrl+G"),
        Action(
            "compare", "party", phrase("Compare the party"), _compare_party, "Ctrl+Shift+C", for_players=True
        ),
        Action("award", "party", phrase("Award points…"), _award, needs=_has_earners),
    ),
    is_home=True,
)


# Characters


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


def print_characters(context: Context) -> None:
    """Those chosen, or else the party."""
    from desktop_app.ui import printing

    printing.print_characters(context.window, context.campaign, [one.id for one in context.characters()])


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


_CHARACTER: Kind[RosterEntry] = Kind(
    Place({"player": phrase("Party"), "foe": phrase("Foes")}, public=("player",), folded=("foe",)),
    _sheet_page,
    _comparison_page,
    actions=(
        Action(
            "new_character",
            "new",
            phrase("New character…"),
            new_hero,
            "Ctrl+N",
            for_players=True,
            button="plain",
        ),
        Action("new_foe", "new", phrase("New foe…"), _new_foe, "Ctrl+Shift+N"),
        Action(
            "foe_from", "new", phrase("New foe from this one…"), _foe_from_choice, needs=_only(RosterEntry)
        ),
        Action(
            "print_changed", "print", phrase("Print the sheets that changed…"), _print_changed, "Ctrl+Shift+P"
        ),
        Action("portrait", "players", phrase("Show this character's portrait"), _show_portrait, "Shift+F5"),
    ),
    exported=lambda entry: [entry.id],  # The export dialog has its own formats for them.
)


# Encounters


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


_ENCOUNTER: Kind[EncounterEntry] = Kind(
    Place({"encounter": phrase("Encounters")}, below=_ending),
    _encounter_page,
    actions=(
        Action("new_encounter", "new", phrase("New encounter"), _new_encounter, "Ctrl+E", button="primary"),
        Action(
            "play_again",
            "edit",
            phrase("Play again from the start"),
            _play_again,
            needs=_only(EncounterEntry, lambda entry: entry.state != "prepared"),
        ),
    ),
    open=Context.show_fight,
    print=_print_encounter,
    export=_export_encounters,
    exported=lambda entry: [entry.id] if entry.fighters else [],
    shown=_offer_first_fight,
    settled=_show_verdicts,
)


# Evenings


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


_EVENING: Kind[EveningEntry] = Kind(
    Place({}, caption=lambda entry: tr("What happened") if entry.is_begun else tr("Plan and notes")),
    _evening_page,
    actions=(
        Action("new_evening", "new", phrase("New evening"), _new_evening, "Ctrl+Shift+E"),
        Action("journal", "new", phrase("Tonight’s journal"), _write_journal, "Ctrl+J"),
    ),
    print=_print_evenings,
    exported=lambda entry: entry.stops,
)


# The notebook


def _notebook_page(context: Context) -> Page:
    from desktop_app.ui.notebook.page import PageView
    from desktop_app.ui.prepare.scene import SceneButtons

    page = PageView(context.campaign)
    context.heading_wanted.connect(page.go_to_heading)
    page.corner.addWidget(scene := SceneButtons(context.campaign, page.links))
    scene.entry_wanted.connect(context.show)
    scene.entry_wanted.connect(lambda _id: context.roster.view.setFocus())  # and not the next page's name

    def show(entry: Entry) -> None:
        page.show_page(entry.id)
        scene.show_page(entry.id)

    return Page(page, show, page.start_naming)


def _new_page(context: Context) -> None:
    """It goes in the folder of the page on show."""
    pages = context.campaign.pages
    folder = next((one.folder for one in context.roster.chosen if isinstance(one, PageEntry)), "")
    name = unused_name(tr("New page"), (one.name for one in pages.listing()))
    context.show_new(pages.create(name, folder=folder))


def _print_pages(context: Context, ids: list[str]) -> None:
    from desktop_app.ui.printing import print_pages

    print_pages(context.window, context.campaign, ids)


def _export_pages() -> Export:
    from desktop_app.ui.exporting import PAGES

    return PAGES


_PAGE: Kind[PageEntry] = Kind(
    Place({"page": phrase("Notebook")}, folder=lambda entry: entry.folder),
    _notebook_page,
    actions=(Action("new_page", "new", phrase("New page"), _new_page, "Ctrl+Shift+M"),),
    print=_print_pages,
    export=_export_pages,
    exported=lambda entry: [entry.id],
)


# By the word that the campaign stores, in the order of the roster and the menus.
KINDS: dict[str, Kind[Any]] = {
    "stash": _PARTY,
    "character": _CHARACTER,
    "encounter": _ENCOUNTER,
    "evening": _EVENING,
    "page": _PAGE,
}


def places() -> dict[str, Place[Any]]:
    return {word: kind.place for word, kind in KINDS.items()}


def exports() -> list[Export]:
    return [kind.export() for kind in KINDS.values() if kind.export]
