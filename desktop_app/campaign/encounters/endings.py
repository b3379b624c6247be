"""The end of a fight: what goes back to the sheets, the points and the loot, in one step."""

import datetime
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from desktop_app.campaign.documents.storage import Documents
from desktop_app.campaign.encounters.fights import Encounters
from desktop_app.campaign.encounters.record import Encounter, EncounterEntry
from desktop_app.campaign.party.heroes import FightEnded, Party, PointsAwarded, with_award
from desktop_app.campaign.party.holders import Transfer
from desktop_app.core.base.errors import Refusal, placed
from desktop_app.core.base.paths import changed
from desktop_app.core.base.text import Label, phrase, tr
from desktop_app.core.base.validation import parse
from desktop_app.core.belongings.gear_loot import gear_of
from desktop_app.core.belongings.goods import Goods, given, in_common, pooled, taken
from desktop_app.core.fight.aftermath import carried_by, sheet_after
from desktop_app.core.fight.conditions import FALLEN, SURRENDERED
from desktop_app.core.fight.state import Fighter
from desktop_app.core.sheets.character import Award, Character, Lasting
from desktop_app.core.sheets.inventory import Belonging, with_added
from desktop_app.store import history
from desktop_app.systems import load_game


class Carried(NamedTuple):
    """How one fighter goes back to its sheet. What it used always does."""

    wounds: bool = True  # with death, conditions and what the game adds
    values: Mapping[str, Any] | None = None  # of the game's `aftermath_form`
    conditions: frozenset[str] = frozenset()  # by name, those that last


@dataclass
class Ending:
    carried: dict[str, Carried] = field(default_factory=dict)  # by fighter id
    points: int = 0
    earners: tuple[str, ...] = ()  # character ids
    loot: dict[str, Goods] = field(default_factory=dict)  # by who gets it: a character, or the stash


class Endings:
    def __init__(self, documents: Documents, encounters: Encounters, party: Party) -> None:
        self._documents, self._encounters, self._party = documents, encounters, party

    def pending(self, system: str, heroes: frozenset[str] | None = None) -> list[EncounterEntry]:
        """The finished fights that were not carried back, of any of these heroes if they are given."""
        found = [entry for entry in self._encounters.listing(system) if entry.pending]
        return [entry for entry in found if heroes is None or not heroes.isdisjoint(entry.heroes)]

    def check_unspent(self, system: str, character_id: str, item: str) -> None:
        """Refuse an item that a fight has used and not yet taken off the sheet: it would count twice."""
        for entry in self._encounters.listing(system):
            if character_id in entry.heroes and (entry.pending or entry.state == "running"):
                fighters = self._encounters.get(entry.id).play.fight.fighters.values()
                if any(one.character == character_id and item in one.used for one in fighters):
                    raise Refusal(
                        phrase("Carry back “{fight}” first: some of this was used there.", fight=entry.name)
                    )

    def check_wounds_known(self, system: str, character_ids: Iterable[str]) -> None:
        """Refuse to heal those whose wounds a finished fight has yet to write, over the healing."""
        for entry in self.pending(system, frozenset(character_ids)):
            raise Refusal(
                phrase("Carry back “{fight}” first: its wounds are not on the sheets yet.", fight=entry.name)
            )

    def obstacles(self, encounter_id: str) -> dict[str, Label]:
        """By fighter id, why the fight can't be carried back to its sheet. The others are left out."""
        encounter = self._encounters.get(encounter_id)
        fight, done = encounter.play.fight, self._marked(encounter)
        sheets = self._encounters.sheets(fight)
        copies = Counter(fighter.character for fighter in fight.everyone())

        def obstacle(fighter: Fighter) -> Label:
            if fighter.character not in sheets:
                return phrase("Has no sheet in the campaign.")
            if fighter.character in done:
                return phrase("Already carried back to the sheet.")
            if fighter.strength:
                return phrase("Is a weaker or stronger copy of its sheet.")
            return phrase("One of several from one sheet.") if copies[fighter.character] > 1 else ""

        return {key: why for key, fighter in fight.fighters.items() if (why := obstacle(fighter))}

    def is_rewarded(self, encounter_id: str) -> bool:
        """Whether its points and loot have been handed out, or declined."""
        encounter = self._encounters.get(encounter_id)
        return self._party.stash_id(encounter.system) in self._marked(encounter)

    def spoils(self, encounter_id: str) -> dict[str, Goods]:
        """By fighter id, what each beaten foe still carries."""
        lots = {one.id: Goods.of(carried_by(one), one.sheet.purse) for one in self._beaten(encounter_id)}
        return {key: goods for key, goods in lots.items() if not goods.is_empty}

    def gear(self, encounter_id: str) -> tuple[Belonging, ...]:
        """The beaten foes' weapons and armour, which the party may pick up. Their sheets keep them."""
        kinds = load_game(self._encounters.get(encounter_id).system).items
        return with_added(
            (), (item for foe in self._beaten(encounter_id) for item in gear_of(kinds, foe.sheet))
        )

    def described_spoils(self, encounter_id: str) -> list[str]:
        """What the beaten foes' sheets say in words that they carry, once for each sheet."""
        texts = {one.sheet.name: one.sheet.items.strip() for one in self._beaten(encounter_id)}
        return [
            tr("{place}: {message}", place=name, message=", ".join(text.splitlines()))
            for name, text in texts.items()
            if text
        ]

    def conclude(self, encounter_id: str, ending: Ending) -> None:
        """One step on each sheet and on the stash, which remember it: only undoing it allows another.

        Loot passes through the stash, so a hero who undoes the step alone leaves its share there.
        """
        encounter = self._encounters.get(encounter_id)
        system, fighters = encounter.system, encounter.play.fight.fighters
        stash = self._party.stash_id(system)
        with self._documents.writing() as session:
            rewarded = self.is_rewarded(encounter_id)
            if rewarded and (ending.points or ending.loot):
                raise Refusal(phrase("The points and the loot of this fight are already handed out."))
            sheets = self._sheets_after(encounter_id, ending)
            carried = tuple(sheets)
            points = self._award(encounter, ending, sheets)
            found = pooled(ending.loot.values())
            transfers = []
            # A foe that goes back to a sheet of its own no longer has what the party takes.
            for key, goods in self.spoils(encounter_id).items():
                if (foe := fighters[key].character) in carried:
                    lot = in_common(in_common(goods, found), sheets[foe])
                    found = taken(found, lot)
                    transfers.append(Transfer(giver=foe, taker=stash, goods=lot))
            transfers += (
                Transfer(giver=stash, taker=key, goods=lot)
                for key, lot in ending.loot.items()
                if key != stash
            )
            self._party.step(
                phrase("End of {encounter}", encounter=encounter.name),
                {**sheets, stash: given(self._party.stash(system), found)},
                FightEnded(system, encounter_id, carried, ending.loot, points),
                [transfer for transfer in transfers if not transfer.goods.is_empty],
            )
            for key in carried if rewarded else (*carried, stash):
                history.mark(session, self._documents.current(session, key), encounter.run)
            self._documents.report.listing = True

    def _beaten(self, encounter_id: str) -> list[Fighter]:
        """Those who fell or surrendered, on the sides that have no hero."""
        fighters = self._encounters.get(encounter_id).play.fight.fighters.values()
        allies = {fighter.side for fighter in fighters if fighter.hero}
        return [
            one for one in fighters if one.side not in allies and one.conditions & (FALLEN | {SURRENDERED})
        ]

    def _sheets_after(self, encounter_id: str, ending: Ending) -> dict[str, Character]:
        encounter, obstacles = self._encounters.get(encounter_id), self.obstacles(encounter_id)
        fight, combat = encounter.play.fight, load_game(encounter.system).combat
        before, sheets = self._encounters.sheets(fight), {}
        for key, carried in ending.carried.items():
            fighter = fight.fighters[key]
            if key in obstacles:
                raise Refusal(obstacles[key], fighter.name)
            with placed(fighter.name):
                sheet = sheet_after(
                    combat, fight, fighter, before[fighter.character], dict(carried.values or {})
                )
                if carried.wounds:
                    sheet = changed(sheet, "conditions", _lasting(sheet, fighter, carried.conditions))
                else:
                    sheet = changed(before[fighter.character], "inventory", sheet.inventory)
            sheets[fighter.character] = sheet
        return sheets

    def _award(
        self, encounter: Encounter, ending: Ending, sheets: dict[str, Character]
    ) -> PointsAwarded | None:
        """Adds the points to `sheets`."""
        if not (ending.points and ending.earners):
            return None
        award = parse(
            Award, {"date": datetime.date.today(), "points": ending.points, "reason": encounter.name}
        )
        before = self._encounters.sheets(encounter.play.fight)
        sheets |= {key: with_award(sheets.get(key) or before[key], award) for key in ending.earners}
        return PointsAwarded(encounter.system, ending.earners, award)

    def _marked(self, encounter: Encounter) -> set[str]:
        with self._documents.database.transaction() as session:
            return history.marked(session, encounter.run)


def _lasting(sheet: Character, fighter: Fighter, names: frozenset[str]) -> list[Lasting]:
    """Those chosen, and any that the sheet has gained since the fight began."""
    kept = [
        Lasting(effect=held.effect, rounds=held.rounds)
        for held in fighter.effects
        if held.effect.name in names
    ]
    gained = (held for held in sheet.conditions if held not in fighter.sheet.conditions)
    return [*kept, *(held for held in gained if held.effect.name not in names)]
