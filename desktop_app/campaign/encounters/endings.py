"""The end of a fight: its changes go back to the sheets, with the points and the loot, in one step."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from random import Random

from desktop_app.campaign.documents.storage import Documents
from desktop_app.campaign.encounters.fights import Encounters
from desktop_app.campaign.encounters.loot import Haul, gear_left, haul, loot_left, picked_up
from desktop_app.campaign.encounters.record import (
    ENCOUNTER,
    Carried,
    Confirmation,
    Encounter,
    EncounterEntry,
    beaten,
)
from desktop_app.campaign.encounters.spending import NO_LONGER_THERE, moves_to_carry, not_there
from desktop_app.campaign.party.heroes import FightEnded, Party, PointsAwarded, with_award
from desktop_app.core.base.dates import tonight
from desktop_app.core.base.errors import Refusal, placed
from desktop_app.core.base.paths import changed
from desktop_app.core.base.text import Label, labelled, phrase
from desktop_app.core.base.validation import parse
from desktop_app.core.belongings.goods import Goods, given, in_common, pooled, taken, with_goods
from desktop_app.core.fight.aftermath import less_used, sheet_after, with_changes
from desktop_app.core.fight.ground import with_moves
from desktop_app.core.fight.rulings import Loot
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.play import moves
from desktop_app.core.sheets.character import Award, Character, Lasting, Plan
from desktop_app.systems import load_game

CARRY_BACK_FIRST = phrase("Carry back “{fight}” first: its wounds are not on the sheets yet.")


@dataclass
class Ending:
    """What the GM confirms."""

    carried: dict[str, Carried] = field(default_factory=dict)  # by fighter id
    points: int = 0  # for the whole fight: an earner who has had some gets only the rest
    earners: tuple[str, ...] = ()  # character ids
    loot: dict[str, Goods] = field(default_factory=dict)  # by who gets it: a character, or the stash
    plans: dict[str, Plan | None] = field(default_factory=dict)  # new ones, by character id


class Endings:
    def __init__(self, documents: Documents, encounters: Encounters, party: Party) -> None:
        self._documents, self._encounters, self._party = documents, encounters, party

    def pending(self, system: str, heroes: frozenset[str] | None = None) -> list[EncounterEntry]:
        """The finished fights that have something to carry back, of any of these heroes if they are given."""
        found = [entry for entry in self._encounters.listing(system) if entry.pending]
        return [entry for entry in found if heroes is None or not heroes.isdisjoint(entry.heroes)]

    def earlier(self, encounter_id: str) -> list[EncounterEntry]:
        """The other fights, finished or paused, that changed this one's heroes and were not carried back."""
        encounter = self._encounters.get(encounter_id)
        heroes = frozenset(one.character for one in encounter.play.fight.everyone() if one.hero)
        return [
            entry
            for entry in self._encounters.listing(encounter.system)
            if entry.id != encounter_id
            and not heroes.isdisjoint(entry.heroes)
            and (entry.pending or (entry.state == "running" and self._has_changed(entry.id, heroes)))
        ]

    def check_wounds_known(self, system: str, character_ids: Iterable[str]) -> None:
        """Refuse to heal those whose wounds from a finished fight are not on their sheets yet."""
        for entry in self.pending(system, frozenset(character_ids)):
            raise Refusal(CARRY_BACK_FIRST.fill(fight=entry.name))

    def obstacles(self, encounter_id: str) -> dict[str, Label]:
        """By fighter id, why the fight can't be carried back to its sheet. The others are left out."""
        fight = self._encounters.get(encounter_id).play.fight
        sheets = self._encounters.sheets(fight)
        copies = Counter(fighter.character for fighter in fight.everyone())

        def obstacle(fighter: Fighter) -> Label:
            if fighter.character not in sheets:
                return phrase("Has no sheet in the campaign.")
            if fighter.strength:
                return phrase("Is a weaker or stronger copy of its sheet.")
            return phrase("One of several from one sheet.") if copies[fighter.character] > 1 else ""

        return {key: why for key, fighter in fight.fighters.items() if (why := obstacle(fighter))}

    def loot(self, encounter_id: str) -> Goods:
        return loot_left(self._encounters.get(encounter_id))

    def gear(self, encounter_id: str) -> Goods:
        return gear_left(self._encounters.get(encounter_id))

    def described_spoils(self, encounter_id: str) -> list[str]:
        """What the beaten foes' sheets say in words that they carry, once for each sheet."""
        foes = beaten(self._encounters.get(encounter_id).play.fight)
        return [
            str(labelled(name, ", ".join(text.splitlines())))
            for name, text in {one.sheet.name: one.sheet.items.strip() for one in foes}.items()
            if text
        ]

    def conclude(self, encounter_id: str, ending: Ending) -> None:
        """Add to the sheets what the fight changed since it began, or since it was last confirmed."""
        encounter = self._encounters.get(encounter_id)
        action = phrase("End of {encounter}", encounter=encounter.name)
        loot = haul(encounter, pooled(ending.loot.values()), ending.carried)
        with self._documents.writing(action):
            if loot.things:
                combat, ruling = load_game(encounter.system).combat, Loot(things=loot.things)
                self._encounters.apply(encounter_id, moves.rule(combat, encounter.play, ruling, Random()))
            self._carry_back(encounter_id, ending, loot, action)

    def _carry_back(self, encounter_id: str, ending: Ending, loot: Haul, action: Label) -> None:
        encounter, obstacles = self._encounters.get(encounter_id), self.obstacles(encounter_id)
        fight, stored = encounter.play.fight, self._encounters.sheets(encounter.play.fight)
        heroes = (key for key, one in fight.fighters.items() if one.hero and key not in obstacles)
        carried = dict.fromkeys(heroes, Carried(wounds=False)) | ending.carried
        sheets: dict[str, Character] = {}
        for key, how in carried.items():
            fighter = fight.fighters[key]
            if key in obstacles:
                raise Refusal(obstacles[key], fighter.name)
            with placed(fighter.name):
                sheet = self._party.graduated(stored[fighter.character])
                sheets[fighter.character] = _carried_back(encounter, fighter, how, sheet)
        _check_nothing_is_copied(encounter, [fight.fighters[key] for key in carried], stored, ending)
        for key, plan in ending.plans.items():
            sheets[key] = changed(sheets.get(key) or stored[key], "plan", plan)

        owed = {key: ending.points - encounter.points_given.get(key, 0) for key in ending.earners}
        awards = []
        for points in sorted({points for points in owed.values() if points > 0}):
            award = parse(Award, {"date": tonight(), "points": points, "reason": encounter.name})
            earners = tuple(key for key in owed if owed[key] == points)
            for key in earners:
                sheets[key] = with_award(self._party.graduated(sheets.get(key) or stored[key]), award)
            awards.append(PointsAwarded(encounter.system, earners, award))

        looted, robbed = loot.looted, dict(encounter.robbed)
        for key, coins in loot.coins.items():
            if key in carried:  # Its own sheet loses them, so they are never found again.
                character = fight.fighters[key].character
                sheets[character], looted = taken(sheets[character], coins), taken(looted, coins)
            else:
                robbed[key] = given(robbed.get(key, Goods()), coins)

        confirmed = encounter.with_confirmation(Confirmation(fight, carried))._replace(
            points_given={**encounter.points_given, **{key: ending.points for key in owed if owed[key] > 0}},
            looted=looted,
            robbed=robbed,
        )
        self._documents.save(ENCOUNTER, encounter_id, confirmed, action)
        self._party.save_all(action, sheets, gains=ending.loot)
        gains = dict(ending.loot)
        for hero in (one for one in fight.fighters.values() if one.hero and one.id in carried):
            if not (found := picked_up(moves_to_carry(encounter, hero))).is_empty:
                gains[hero.character] = given(found, gains.get(hero.character, Goods()))
        for shares, earned in zip_longest([gains], awards):
            self._party.tell(FightEnded(encounter.system, encounter_id, shares or {}, earned))
        self._documents.report.listing = True

    def _has_changed(self, encounter_id: str, heroes: frozenset[str]) -> bool:
        encounter = self._encounters.get(encounter_id)
        if encounter.confirmations:
            return encounter.has_more_to_confirm
        fighters = encounter.play.fight.fighters.values()
        own = (one for one in fighters if one.character in heroes)
        return any(one.used or one.moved or one.wounds != encounter.sheet_at_entry(one).wounds for one in own)


def _check_nothing_is_copied(
    encounter: Encounter, fighters: Sequence[Fighter], sheets: Mapping[str, Character], ending: Ending
) -> None:
    """Refuse to hand to one what has left another's sheet since it was dropped or taken."""
    moved = {one.character: moves_to_carry(encounter, one) for one in fighters}
    gains = (Goods.of([move.thing]) for own in moved.values() for move in own if move.gained)
    handed_out = pooled([*gains, *ending.loot.values()])
    for key, own in moved.items():
        if lacking := in_common(not_there(sheets[key], own), handed_out).parts():
            raise Refusal(NO_LONGER_THERE.fill(name=sheets[key].name, what=lacking))


def _carried_back(encounter: Encounter, fighter: Fighter, how: Carried, sheet: Character) -> Character:
    sheet = with_goods(
        sheet, less_used(sheet.inventory, fighter, encounter.still_to_take_off(fighter)), sheet.purse
    )
    sheet = with_moves(sheet, moves_to_carry(encounter, fighter))
    if not how.wounds:
        return sheet
    combat = load_game(encounter.system).combat
    fight = encounter.play.fight
    entry = encounter.sheet_at_entry(fighter)
    # Both ends are worked out from one sheet, so that only what the fight did sets them apart.
    base = fighter.sheet.model_copy(update={"wounds": entry.wounds, "dead": entry.dead})

    def left_by(fight: Fight, how: Carried) -> Character:
        one = fight.fighters[fighter.id]._replace(sheet=base)
        lasting = [
            Lasting(effect=held.effect, rounds=held.rounds)
            for held in one.effects
            if held.effect.name in how.conditions
        ]
        return changed(sheet_after(combat, fight, one, base, dict(how.values or {})), "conditions", lasting)

    if last := encounter.last_carried(fighter.id):
        before = left_by(last.fight, last.carried[fighter.id])
    else:
        fresh = combat.enlist(fighter.id, fighter.name, fighter.side, entry, fight.rules)
        alone = Fight(fight.rules, fight.scene, {fighter.id: fresh})
        before = left_by(alone, Carried(conditions=frozenset(held.effect.name for held in entry.conditions)))
    return with_changes(combat, fight.rules, sheet, before, left_by(fight, how))
