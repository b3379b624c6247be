"""What there is to print. A job is a list of parts, each of which starts on a new page."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import groupby
from typing import TypeAlias

from desktop_app.campaign import Campaign, Encounter, PageEntry
from desktop_app.campaign.evenings.shared_log import titled_log
from desktop_app.core.base.paths import replaced
from desktop_app.core.base.text import tr
from desktop_app.core.catalogue.items import Item
from desktop_app.core.creation.archetypes import archetypes
from desktop_app.core.creation.limits import with_usual_limits
from desktop_app.core.fight.state import Fighter
from desktop_app.core.forms.blocks import Paragraph
from desktop_app.core.game import Game
from desktop_app.core.notebook.links import words_only
from desktop_app.core.sheets.character import Character, HouseRules
from desktop_app.printing.cards import foe_cards
from desktop_app.printing.encounter import encounter_sheet
from desktop_app.printing.evening import evening_plan, party_of
from desktop_app.printing.journal import journal_entry
from desktop_app.printing.kit import creation_kit
from desktop_app.printing.layout.pages import Page, PaperSize
from desktop_app.printing.log import fight_log
from desktop_app.printing.notebook import handout_part, pages_part
from desktop_app.printing.reference import gm_reference
from desktop_app.printing.sheets import blank_sheet, character_sheet
from desktop_app.systems import load_game

# A part is laid out in the language of the moment. A long one gives None where it can be interrupted.
Part: TypeAlias = Callable[[PaperSize], Iterable[Page | None]]


class Parts:
    """Makes parts with a campaign's house rules and library, or else with each game's defaults."""

    def __init__(self, campaign: Campaign | None = None) -> None:
        self._campaign = campaign

    def sheets(self, characters: Sequence[Character]) -> list[Part]:
        return [
            partial(character_sheet, load_game(sheet.system), sheet, self._rules(sheet.system))
            for sheet in characters
        ]

    def cards(self, characters: Sequence[Character], *, gm_notes: bool = False) -> list[Part]:
        by_system: dict[str, list[Character]] = {}
        for sheet in characters:
            by_system.setdefault(sheet.system, []).append(sheet)
        return [
            partial(foe_cards, load_game(system), sheets, self._rules(system), gm_notes=gm_notes)
            for system, sheets in by_system.items()
        ]

    def blank(self, system: str) -> Part:
        return partial(blank_sheet, load_game(system), self._rules(system), library=self._library(system))

    def archetypes(self, system: str) -> list[Part]:
        game, rules = load_game(system), self._rules_for_new_heroes(system)
        return [partial(_ready_made, game, key, rules) for key in archetypes(game)]

    def reference(self, system: str) -> Part:
        return partial(gm_reference, load_game(system), self._rules(system), self._library(system))

    def kit(self, system: str) -> Part:
        rules = self._rules_for_new_heroes(system)
        return partial(creation_kit, load_game(system), rules, self._library(system))

    def _rules_for_new_heroes(self, system: str) -> HouseRules:
        """With no campaign, they have the limits that a new one starts with."""
        rules = self._rules(system)
        return rules if self._campaign else with_usual_limits(load_game(system), rules)

    def _library(self, system: str) -> list[Item]:
        return [
            item
            for kind in load_game(system).library_kinds
            for item in (
                self._campaign.library.items(kind.model) if self._campaign else kind.model.builtins()
            ).values()
        ]

    def _rules(self, system: str) -> HouseRules:
        defaults: HouseRules = load_game(system).rules()
        return self._campaign.rules.get(system) if self._campaign else defaults


def _ready_made(game: Game, key: str, rules: HouseRules, paper: PaperSize) -> list[Page]:
    """Read only now, so that its name and notes are in the language of the page."""
    hero = archetypes(game)[key]
    notes = "\n".join(filter(None, (hero.who, hero.how, hero.sheet.notes)))
    return character_sheet(
        game, replaced(hero.sheet, notes=notes, emblem=hero.sheet.emblem or hero.emblem), rules, paper
    )


def encounter_part(campaign: Campaign, encounter_id: str) -> Part:
    return partial(_encounter_pages, campaign.encounters.get(encounter_id))


def _encounter_pages(encounter: Encounter, paper: PaperSize, party: Sequence[Fighter] = ()) -> list[Page]:
    titled = {
        tr("Read aloud"): encounter.read_aloud,
        tr("GM's notes"): encounter.notes,
        tr("Rewards"): " · ".join(map(str, encounter.rewards.parts())),
    }
    texts = [Paragraph(text, title) for title, text in titled.items() if text.strip()]
    return encounter_sheet(
        load_game(encounter.system), encounter.name, encounter.play.fight, paper, texts, party
    )


def evening_parts(campaign: Campaign, evening_id: str) -> list[Part]:
    """The plan with the party, each page and encounter in its order, and last the handouts to give away."""
    plan, game = campaign.evenings.get(evening_id), load_game(campaign.evenings.system(evening_id))
    stops = list(campaign.evenings.stops(evening_id))
    fights = {one.id: campaign.encounters.get(one.id) for one, _ in stops if not isinstance(one, PageEntry)}
    order = [(one.name, fights[one.id].play.fight if one.id in fights else None, rest) for one, rest in stops]
    party = [hero for _, hero in party_of(one.play.fight for one in fights.values())]
    name = plan.name or str(plan.public_name)
    parts: list[Part] = [partial(evening_plan, game, name, words_only(plan.notes), order)]
    for is_fight, run in groupby((one.id for one, _ in stops), fights.__contains__):
        if is_fight:
            parts += [partial(_encounter_pages, fights[key], party=party) for key in run]
        else:
            parts.append(pages_part(campaign, list(run), name))
    return parts + [handout_part(campaign, one.id) for one, _ in stops if one.id not in fights]


def log_part(campaign: Campaign, encounter_id: str, *, public: bool = False) -> Part:
    game = load_game(campaign.encounters.get(encounter_id).system)
    return partial(fight_log, game, *titled_log(campaign, encounter_id, public=public), public=public)


def journal_part(campaign: Campaign, entry_id: str, system: str) -> Part:
    return partial(journal_entry, load_game(system), campaign.name, campaign.journal.story(entry_id))


def lay_out(parts: Iterable[Part], paper: PaperSize) -> list[Page]:
    return [page for part in parts for page in part(paper) if page]
