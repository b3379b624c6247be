"""Bringing a previewed import into a campaign."""

from collections.abc import Mapping
from typing import NamedTuple

from desktop_app.campaign import Campaign
from desktop_app.campaign.encounters.record import Encounter
from desktop_app.core.base.text import Label, fold, phrase
from desktop_app.core.catalogue.items import Item
from desktop_app.core.fight.recruits import with_sheet
from desktop_app.core.fight.state import Fighter
from desktop_app.core.forecast.squads import at_strength
from desktop_app.core.play.moves import recast
from desktop_app.core.play.state import Play
from desktop_app.core.sheets.character import Character
from desktop_app.exchange.arrivals import Holdings
from desktop_app.exchange.encounter_files import EncounterArrival, Prepared
from desktop_app.exchange.importing import Preview, Progress
from desktop_app.systems import load_game

_BATCH = 250  # characters saved between two reports of progress


class Imported(NamedTuple):
    """What an import did."""

    ids: list[str]  # of all its characters, in the order of the files
    encounters: list[str]


def holdings(campaign: Campaign) -> Holdings:
    names: dict[tuple[str, str], list[str]] = {}
    for entry in campaign.characters.listing():
        names.setdefault((entry.system, fold(entry.name)), []).append(entry.id)
    return Holdings(campaign.library.items, names, campaign.characters.get, campaign.rules.get)


def amounts(preview: Preview) -> tuple[Label, ...]:
    counted = (
        phrase("%n encounter(s)", "", len(preview.encounters)),
        phrase("%n character(s)", "", len(preview.characters) - preview.updates),
        phrase("%n character(s) updated", "", preview.updates),
        phrase("%n item(s) for the library", "", len(preview.items)),
    )
    return tuple(words for words in counted if words.amount)


def import_name(preview: Preview) -> Label:
    return phrase("Imported: {what}", what=amounts(preview))


def apply_import(
    campaign: Campaign, preview: Preview, progress: Progress = lambda _done, _total: None
) -> Imported:
    """Save all of the preview or, if it has a fault, nothing."""
    preview.check()
    changes = [one for one in preview.arrivals if not one.is_unchanged]
    items = [one.value for one in changes if isinstance(one.value, Item)]
    sheets = [(one.updates, one.value) for one in changes if isinstance(one.value, Character)]
    added: list[str] = []
    with campaign.transaction(import_name(preview), roster=True):
        campaign.library.import_items(items)
        for start in range(0, len(sheets), _BATCH):
            progress(start, len(sheets))
            batch = sheets[start : start + _BATCH]
            if new := [sheet for key, sheet in batch if not key]:
                added += campaign.characters.add_all(new)
            for key, sheet in batch:
                if key:
                    campaign.characters.replace(key, sheet, phrase("Update from a file"), imported=True)
        new_ids = iter(added)
        ids = {
            place: one.updates or next(new_ids)
            for place, one in enumerate(preview.arrivals)
            if isinstance(one.value, Character)
        }
        encounters = [_add_encounter(campaign, one, ids) for one in preview.encounters]
    return Imported([*ids.values()], encounters)


def _add_encounter(campaign: Campaign, arrival: EncounterArrival, ids: Mapping[int, str]) -> str:
    prepared = arrival.prepared
    game, fight = prepared.game, prepared.fight.fork()
    fight.rules = campaign.rules.get(game.id)

    def from_the_campaign(fighter: Fighter) -> Fighter:
        character, strength = arrival.cast[fighter.id]
        key = character if isinstance(character, str) else ids[character]
        sheet = at_strength(game, campaign.characters.get(key), strength)
        if not fighter.hero:  # A foe keeps the wounds that the script gave it.
            return fighter._replace(character=key, strength=strength, sheet=sheet)
        return with_sheet(game.combat, fighter._replace(character=key), sheet, fight.rules)

    fight.change_everyone(from_the_campaign)
    play = recast(game.combat, Play(fight), fight)
    stored = Encounter(
        prepared.name, game.id, play, "", prepared.notes, prepared.read_aloud, prepared.rewards
    )
    return campaign.encounters.add(stored)


def prepared_from(encounter: Encounter) -> Prepared:
    """An encounter as it was before its first die, to export."""
    fight, game = encounter.play.start or encounter.play.fight, load_game(encounter.system)
    return Prepared(encounter.name, game, fight, encounter.notes, encounter.read_aloud, encounter.rewards)
