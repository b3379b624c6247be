"""What the GM has asked to print. No Qt here."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from desktop_app.campaign import Campaign, Entry
from desktop_app.core.base.text import Label, natural_key, phrase
from desktop_app.printing.notebook import handout_part, page_part
from desktop_app.printing.parts import Part, Parts, encounter_part, evening_parts, journal_part, log_part
from desktop_app.systems import SHORT_TITLES, SYSTEMS


class Subject(NamedTuple):
    """A document or a game, as a line to tick."""

    id: str
    name: str
    system: str
    role: str = ""


class Printout(NamedTuple):
    """One line of "What to print"."""

    name: Label
    subjects: Callable[[Campaign], list[Subject]]
    parts: Callable[[Campaign, list[Subject], "Choices"], list[Part]]


class Choices(NamedTuple):
    kind: Printout
    ticked: dict[Printout, set[str]]  # the ids of the subjects, for each printout on offer
    blanks: int = 4
    gm_notes: bool = False  # on foe cards
    listed: Sequence[Subject] = ()  # the subjects of `kind`, if they are known: listing thousands takes time


def subjects_of(entries: Iterable[Entry]) -> list[Subject]:
    """Those that can be read, game by game, with the players first."""
    found = [Subject(one.id, one.name, one.system, one.group) for one in entries if not one.unreadable]
    ranks = {system: rank for rank, system in enumerate(("", *SYSTEMS))}
    return sorted(found, key=lambda subject: (ranks[subject.system], subject.role != "player"))


def _games(campaign: Campaign) -> list[Subject]:
    return [Subject(system, SHORT_TITLES[system], system) for system in campaign.games]


def _characters(campaign: Campaign) -> list[Subject]:
    return subjects_of(sorted(campaign.characters.listing(), key=lambda entry: natural_key(entry.name)))


def _encounters(campaign: Campaign) -> list[Subject]:
    return subjects_of(campaign.encounters.listing())


def _pages(campaign: Campaign) -> list[Subject]:
    return subjects_of(campaign.pages.by_folder())


def _pages_with_handouts(campaign: Campaign) -> list[Subject]:
    return subjects_of(one for one in campaign.pages.by_folder() if one.may_have_handout)


def _sheets(campaign: Campaign, chosen: list[Subject], _: Choices) -> list[Part]:
    return Parts(campaign).sheets([campaign.characters.get(one.id) for one in chosen])


def _cards(campaign: Campaign, chosen: list[Subject], choices: Choices) -> list[Part]:
    sheets = [campaign.characters.get(one.id) for one in chosen]
    return Parts(campaign).cards(sheets, gm_notes=choices.gm_notes)


def _blanks(campaign: Campaign, chosen: list[Subject], choices: Choices) -> list[Part]:
    return [Parts(campaign).blank(one.id) for one in chosen for _ in range(choices.blanks)]


def printout(
    name: Label,
    subjects: Callable[[Campaign], list[Subject]],
    parts: Callable[[Campaign, Subject], Iterable[Part]],
) -> Printout:
    """One without options, in which each subject has its own pages."""
    return Printout(
        name, subjects, lambda campaign, chosen, _: [p for one in chosen for p in parts(campaign, one)]
    )


SHEETS = Printout(phrase("Character sheets"), _characters, _sheets)
CARDS = Printout(phrase("Foe cards"), _characters, _cards)
BLANK = Printout(phrase("Blank sheets"), _games, _blanks)
KIT = printout(phrase("Creation kit"), _games, lambda campaign, one: [Parts(campaign).kit(one.id)])
ARCHETYPES = printout(
    phrase("Ready-made heroes"), _games, lambda campaign, one: Parts(campaign).archetypes(one.id)
)
ENCOUNTERS = printout(
    phrase("Encounter sheet"), _encounters, lambda campaign, one: [encounter_part(campaign, one.id)]
)
EVENINGS = printout(
    phrase("Evening’s pack"),
    lambda campaign: subjects_of(campaign.evenings.listing()),
    lambda campaign, one: evening_parts(campaign, one.id),
)
LOGS = printout(
    phrase("Fight log"), _encounters, lambda campaign, one: [log_part(campaign, one.id, public=False)]
)
PUBLIC_LOGS = printout(
    phrase("Log for the players"),
    _encounters,
    lambda campaign, one: [log_part(campaign, one.id, public=True)],
)
JOURNAL = printout(
    phrase("Journal for the players"),
    lambda campaign: subjects_of(sorted(campaign.evenings.listing(), key=lambda entry: entry.order)),
    lambda campaign, one: [journal_part(campaign, one.id, one.system)],
)
NOTEBOOK = printout(
    phrase("Notebook for the GM"), _pages, lambda campaign, one: [page_part(campaign, one.id)]
)
HANDOUTS = printout(
    phrase("Handouts for the players"),
    _pages_with_handouts,
    lambda campaign, one: [handout_part(campaign, one.id)],
)
REFERENCE = printout(
    phrase("GM’s reference"), _games, lambda campaign, one: [Parts(campaign).reference(one.id)]
)
PRINTOUTS = (
    SHEETS,
    CARDS,
    BLANK,
    KIT,
    ARCHETYPES,
    ENCOUNTERS,
    EVENINGS,
    LOGS,
    PUBLIC_LOGS,
    JOURNAL,
    NOTEBOOK,
    HANDOUTS,
    REFERENCE,
)


def for_characters(campaign: Campaign, selected: Iterable[str]) -> Choices:
    everyone, wanted = _characters(campaign), set(selected)
    chosen = [subject for subject in everyone if subject.id in wanted]
    system = (chosen or everyone)[0].system if everyone else campaign.games[0]

    def having(role: str, among: Iterable[Subject]) -> set[str]:
        return {subject.id for subject in among if (subject.system, subject.role) == (system, role)}

    sheets = {subject.id for subject in chosen} or having("player", everyone)
    cards = having("foe", chosen) or having("foe", everyone)
    fights = [subject.id for subject in _encounters(campaign) if subject.system == system]
    ticked = _ticks(campaign, system, sheets, cards, fights[-1:])
    return Choices(SHEETS if everyone else BLANK, ticked, listed=everyone)


def for_encounters(campaign: Campaign, ids: Sequence[str]) -> Choices:
    """The first one decides the printout, and whose sheets and cards are ticked."""
    encounter = campaign.encounters.get(ids[0])
    fighters = encounter.play.fight.everyone()
    heroes, foes = ({one.character for one in fighters if one.hero == hero} for hero in (True, False))
    ticked = _ticks(campaign, encounter.system, heroes, foes, ids)
    evening = campaign.evenings.holding(ids[0])
    ticked[EVENINGS] = {evening.id} if evening else set()
    return Choices(LOGS if encounter.state == "finished" else ENCOUNTERS, ticked)


def _ticks(
    campaign: Campaign, system: str, sheets: set[str], cards: set[str], fights: Sequence[str]
) -> dict[Printout, set[str]]:
    ticked = {kind: {system, *fights} for kind in PRINTOUTS}
    evening = campaign.journal.last_time(system)
    if ahead := campaign.evenings.agenda(system).tonight:
        ticked |= {EVENINGS: {ahead.id}, NOTEBOOK: set(ahead.stops), HANDOUTS: set(ahead.stops)}
    return ticked | {SHEETS: sheets, CARDS: cards, JOURNAL: {evening.id} if evening else set()}
