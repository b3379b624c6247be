"""What the GM has asked to print. No Qt here."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from desktop_app.campaign import Campaign
from desktop_app.core.base.text import natural_key, phrase
from desktop_app.printing.parts import Part, Parts, encounter_part, evening_parts, journal_part, log_part
from desktop_app.systems import SHORT_TITLES, SYSTEMS


class Kind(Enum):
    SHEETS = auto()
    CARDS = auto()
    BLANK = auto()
    ENCOUNTERS = auto()
    EVENINGS = auto()
    LOGS = auto()
    PUBLIC_LOGS = auto()
    JOURNAL = auto()
    REFERENCE = auto()


KIND_NAMES = {
    Kind.SHEETS: phrase("Character sheets"),
    Kind.CARDS: phrase("Foe cards"),
    Kind.BLANK: phrase("Blank sheets"),
    Kind.ENCOUNTERS: phrase("Encounter sheet"),
    Kind.EVENINGS: phrase("Evening’s pack"),
    Kind.LOGS: phrase("Fight log"),
    Kind.PUBLIC_LOGS: phrase("Log for the players"),
    Kind.JOURNAL: phrase("Journal for the players"),
    Kind.REFERENCE: phrase("GM’s reference"),
}


class Subject(NamedTuple):
    """A character, an encounter, an entry of the journal or a game."""

    id: str
    name: str
    system: str
    role: str = ""


class Choices(NamedTuple):
    kind: Kind
    ticked: dict[Kind, set[str]]  # the ids of the subjects, for each kind of page
    blanks: int = 4
    gm_notes: bool = False  # on foe cards


def for_characters(campaign: Campaign, selected: Sequence[str]) -> Choices:
    everyone = subjects(campaign, Kind.SHEETS)
    chosen = [subject for subject in everyone if subject.id in selected]
    system = (chosen or everyone)[0].system if everyone else campaign.games[0]

    def having(role: str, among: Iterable[Subject]) -> set[str]:
        return {subject.id for subject in among if (subject.system, subject.role) == (system, role)}

    sheets = {subject.id for subject in chosen} or having("player", everyone)
    cards = having("foe", chosen) or having("foe", everyone)
    fights = [subject.id for subject in subjects(campaign, Kind.ENCOUNTERS) if subject.system == system]
    return Choices(
        Kind.SHEETS if everyone else Kind.BLANK, _ticks(campaign, system, sheets, cards, fights[-1:])
    )


def for_encounter(campaign: Campaign, encounter_id: str) -> Choices:
    encounter = campaign.encounters.get(encounter_id)
    fighters = encounter.play.fight.everyone()
    heroes, foes = ({one.character for one in fighters if one.hero == hero} for hero in (True, False))
    kind = Kind.LOGS if encounter.state == "finished" else Kind.ENCOUNTERS
    ticked = _ticks(campaign, encounter.system, heroes, foes, [encounter_id])
    evening = campaign.evenings.holding(encounter_id)
    return Choices(kind, ticked | {Kind.EVENINGS: {evening.id} if evening else set()})


def for_journal(campaign: Campaign, entry_ids: Sequence[str]) -> Choices:
    return Choices(Kind.JOURNAL, for_characters(campaign, ()).ticked | {Kind.JOURNAL: set(entry_ids)})


def for_evenings(campaign: Campaign, evening_ids: Sequence[str]) -> Choices:
    return Choices(Kind.EVENINGS, for_characters(campaign, ()).ticked | {Kind.EVENINGS: set(evening_ids)})


def _ticks(
    campaign: Campaign, system: str, sheets: set[str], cards: set[str], fights: Sequence[str]
) -> dict[Kind, set[str]]:
    ticked = {kind: {system, *fights} for kind in Kind}
    evening = campaign.journal.last_time(system)
    return ticked | {Kind.SHEETS: sheets, Kind.CARDS: cards, Kind.JOURNAL: {evening.id} if evening else set()}


def subjects(campaign: Campaign, kind: Kind) -> list[Subject]:
    if kind in (Kind.BLANK, Kind.REFERENCE):
        return [Subject(system, SHORT_TITLES[system], system) for system in campaign.games]
    if kind in (Kind.SHEETS, Kind.CARDS):
        roster = (entry for entry in campaign.characters.listing() if not entry.unreadable)
        found = [Subject(entry.id, entry.name, entry.system, entry.role) for entry in roster]
        found.sort(key=lambda subject: natural_key(subject.name))
    elif kind == Kind.JOURNAL:
        entries = (entry for system in campaign.games for entry in campaign.journal.latest_first(system))
        found = [Subject(entry.id, entry.name, entry.system) for entry in entries]
    else:
        listing = (campaign.evenings if kind == Kind.EVENINGS else campaign.encounters).listing()
        found = [Subject(entry.id, entry.name, entry.system) for entry in listing if not entry.unreadable]
    return sorted(found, key=lambda subject: (SYSTEMS.index(subject.system), subject.role != "player"))


def chosen_subjects(campaign: Campaign, choices: Choices) -> list[Subject]:
    return [
        subject for subject in subjects(campaign, choices.kind) if subject.id in choices.ticked[choices.kind]
    ]


def chosen_parts(campaign: Campaign, choices: Choices) -> list[Part]:
    ids, parts = [subject.id for subject in chosen_subjects(campaign, choices)], Parts(campaign)
    match choices.kind:
        case Kind.SHEETS:
            return parts.sheets([campaign.characters.get(key) for key in ids])
        case Kind.CARDS:
            return parts.cards([campaign.characters.get(key) for key in ids], gm_notes=choices.gm_notes)
        case Kind.BLANK:
            return [parts.blank(system) for system in ids for _ in range(choices.blanks)]
        case Kind.REFERENCE:
            return [parts.reference(system) for system in ids]
        case Kind.JOURNAL:
            return [journal_part(campaign, one.id, one.system) for one in chosen_subjects(campaign, choices)]
        case Kind.ENCOUNTERS:
            return [encounter_part(campaign, key) for key in ids]
        case Kind.EVENINGS:
            return [part for key in ids for part in evening_parts(campaign, key)]
        case Kind.LOGS | Kind.PUBLIC_LOGS:
            return [log_part(campaign, key, public=choices.kind == Kind.PUBLIC_LOGS) for key in ids]
