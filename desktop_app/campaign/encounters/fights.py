"""The campaign's encounters: making them, saving their moves, and reading their logs."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import date
from itertools import takewhile
from random import Random
from secrets import token_hex
from typing import Any

from desktop_app.campaign.characters.sheets import CHARACTER, Characters
from desktop_app.campaign.documents.collection import Collection, Line
from desktop_app.campaign.documents.names import checked_name, copy_name
from desktop_app.campaign.documents.storage import Documents, Report
from desktop_app.campaign.encounters.record import ENCOUNTER, Encounter, EncounterEntry
from desktop_app.campaign.encounters.spending import NO_LONGER_THERE, Spent, pack_in_fight, spent_in
from desktop_app.campaign.house_rules import Rules
from desktop_app.core.base import limits
from desktop_app.core.base.dates import tonight
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.base.validation import parse
from desktop_app.core.belongings.goods import Goods, beyond, in_common, taken, with_goods
from desktop_app.core.fight import rounds
from desktop_app.core.fight.aftermath import inventory_in_fight
from desktop_app.core.fight.conditions import DEAD
from desktop_app.core.fight.ground import still_to_move, with_moves
from desktop_app.core.fight.log import LogEntry
from desktop_app.core.fight.log import LogKind as LogKind
from desktop_app.core.fight.recruits import Recruit, recruit
from desktop_app.core.fight.rulings import Keep, Refresh
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.fight.using import carried_by, repacked
from desktop_app.core.play import moves
from desktop_app.core.play.state import Change, Play
from desktop_app.core.sheets.character import Character, HouseRules
from desktop_app.store import history, log
from desktop_app.store.history import Head, Listed
from desktop_app.systems import load_game

_LOG_PAGE = 100
_TYPED = "typed_dice"  # a setting: who rolls real dice, by character id


def follow_belongings(encounter: Encounter, sheets: Mapping[str, Character]) -> Play:
    """The play with the things and coins of these sheets, also in the rounds that can still be corrected."""
    play, combat = encounter.play, load_game(encounter.system).combat
    fights = (play.fight, *(record.opening for record in play.records))
    carried = {}
    for one in play.fight.everyone():
        if (sheet := sheets.get(one.character)) is None:
            continue
        inventory, taken_off = pack_in_fight(encounter, one, sheet), encounter.taken_off(one.id)
        inventory = repacked(inventory, still_to_move(encounter.moved_back(one.id), ()))
        if one.used or taken_off or inventory != one.sheet.inventory:
            declared = {fight.declarations[one.id].item for fight in fights if one.id in fight.declarations}
            inventory = inventory_in_fight(inventory, one, taken_off, declared)
        if (inventory, sheet.purse) != (one.sheet.inventory, one.sheet.purse):
            carried[one.id] = inventory, sheet.purse
    if not carried:
        return play

    def followed(fight: Fight) -> Fight:
        fight = fight.fork()
        fight.change_everyone(
            lambda one: (
                one._replace(sheet=with_goods(one.sheet, *carried[one.id])) if one.id in carried else one
            )
        )
        return fight

    fight = followed(play.fight)
    for one in () if fight.begun else fight.present():
        if (declaration := fight.declarations.get(one.id)) and declaration.item:
            fight.declarations[one.id] = combat.make_legal(fight, one, declaration)
    records = tuple(record._replace(opening=followed(record.opening)) for record in play.records)
    return play._replace(fight=fight, records=records)


class Encounters(Collection[Encounter, EncounterEntry]):
    kind = ENCOUNTER
    noun = phrase("Encounter")

    def __init__(self, documents: Documents, characters: Characters, rules: Rules) -> None:
        super().__init__(documents)
        self._characters, self._rules = characters, rules
        self._followed: dict[str, tuple[object, Encounter]] = {}
        self._open: dict[str, tuple[str, ...] | None] | None = None  # see `_open_fights`
        documents.listeners.append(self._note_changes)
        documents.bin_listeners.append(self._follow_bin)
        # Told of each note, and each move from or to a finished fight, in its transaction: id, before, after.
        self.listeners: list[Callable[[str, Encounter, Encounter], None]] = []

    def _entry(self, row: Listed) -> EncounterEntry:
        get = (row.heading or {}).get
        progress = get("state", "prepared"), get("round", 1), get("fighters", 0)
        entry = EncounterEntry(
            *self._basics(row), *progress, history.moment(row.made), tuple(get("heroes", ()))
        )
        if entry.state == "finished":
            entry.ended = date.fromisoformat(get("ended", "")) if get("ended") else None
            entry.winner, entry.pending = get("winner", ""), get("pending", False)
        return entry

    def get(self, encounter_id: str) -> Encounter:
        """The same object for as long as nothing changes.

        Until its first die it follows the sheets and the house rules, and from then on only the heroes'
        plans and what the sheets carry, less what other fights have used. That takes no undo step.
        """
        stored: Encounter = self._documents.read(ENCOUNTER, encounter_id)
        sheets, rules = self.sheets(stored.play.fight), self._rules.get(stored.system)
        for key, sheet in sheets.items():
            for _, left in self.after_open_fights(key, sheet, but=encounter_id):
                sheets[key] = left
        grounds = (stored, sheets, rules)
        old_grounds, followed = self._followed.get(encounter_id, (None, stored))
        if grounds != old_grounds:
            combat = load_game(stored.system).combat
            if stored.play.start:
                play = moves.follow_plans(combat, follow_belongings(stored, sheets), sheets)
            else:
                play = moves.follow_sheets(combat, stored.play, _by_fighter(stored, sheets), rules)
            if play is stored.play:
                followed = stored
            elif followed != stored._replace(play=play):
                followed = stored._replace(play=play)
            self._followed[encounter_id] = grounds, followed
        return followed

    def after_open_fights(
        self, character_id: str, sheet: Character, but: str = ""
    ) -> Iterator[tuple[str, Character]]:
        """For each fight in which a hero spent things still on its sheet: the name, and what is left."""
        for key, heroes in list(self._open_fights().items()) if sheet.role == "player" else ():
            if key == but or (heroes is not None and character_id not in heroes):
                continue
            with suppress(Refusal):
                encounter: Encounter = self._documents.read(ENCOUNTER, key)
                for spent in spent_in(encounter):
                    if spent.fighter.character == character_id:
                        sheet = spent.taken_from(sheet)
                        yield encounter.name, sheet

    def _follow_bin(self, document: Head, action: Label, binned: bool) -> None:
        """In the bin a fight holds nothing back, so it comes out only if its heroes still have what it spent.

        Their sheets join the step: undoing the deletion then takes along the gift of such a potion.
        """
        if document.kind != ENCOUNTER.word:
            return
        try:
            encounter: Encounter = self._documents.read(ENCOUNTER, document.id)
        except Refusal:
            return
        sheets = self.sheets(encounter.play.fight)
        for spent in spent_in(encounter):
            if sheet := sheets.get(spent.fighter.character):
                if not binned:
                    self._check_still_has(document.id, spent, sheet)
                self._documents.save(CHARACTER, spent.fighter.character, sheet, action, always=True)

    def _check_still_has(self, encounter_id: str, spent: Spent, sheet: Character) -> None:
        self._open = None
        others = list(self.after_open_fights(spent.fighter.character, sheet, but=encounter_id))
        self._open = None  # The transaction may yet fail.
        if lacking := spent.lacking(others[-1][1] if others else sheet):
            raise Refusal(NO_LONGER_THERE.fill(name=sheet.name, what=lacking))

    def _open_fights(self) -> dict[str, tuple[str, ...] | None]:
        """The fights that may have something to carry back, each with its heroes if they are known.

        It is kept, since listing the encounters at each die would be slow.
        """
        if self._open is None:
            entries = self.listing()
            self._open = {one.id: one.heroes for one in entries if one.pending or one.state == "running"}
        return self._open

    def _note_changes(self, report: Report) -> None:
        if report.listing or report.everything:
            self._open = None
        elif self._open is not None:
            self._open |= dict.fromkeys(report.encounters)

    def create(
        self, name: str, system: str, recruits: Iterable[Recruit] = (), scene: Mapping[str, Any] | None = None
    ) -> str:
        combat, rules = load_game(system).combat, self._rules.get(system)
        fighters = self.enlist(system, rules, recruits, ())
        fight = rounds.new_fight(combat, rules, parse(combat.scene, scene or {}), fighters)
        return self.add(Encounter(checked_name(name), system, Play(fight), ""))

    def add(self, encounter: Encounter) -> str:
        """Store an encounter that was made elsewhere. It gets a `run` of its own."""
        stored = encounter.played_afresh(encounter.play, token_hex(8))
        return self._documents.create(ENCOUNTER, [(encounter.system, stored)])[0]

    def recruit(self, encounter_id: str, recruits: Iterable[Recruit]) -> tuple[Fighter, ...]:
        """New fighters for an `Arrive` ruling. Nothing is saved until that is applied."""
        encounter = self.get(encounter_id)
        fight = encounter.play.fight
        return self.enlist(encounter.system, fight.rules, recruits, fight.everyone())

    def keep(self, encounter_id: str, fighter_id: str, name: str) -> str:
        """Make a character of a fighter as it stands, with its wounds and what it carries. Returns its id."""
        encounter = self.get(encounter_id)
        fighter, combat = encounter.play.fight.fighters[fighter_id], load_game(encounter.system).combat
        own = {"name": checked_name(name), "wounds": fighter.wounds, "dead": DEAD in fighter.conditions}
        sheet = parse(type(fighter.sheet), fighter.sheet.model_dump(mode="json") | own)
        robbed = dict(encounter.robbed)
        coins = in_common(robbed.pop(fighter_id, Goods()), sheet)
        sheet = taken(with_goods(sheet, carried_by(fighter), sheet.purse), coins)
        with self._documents.writing(Keep.action):
            ruling = Keep(fighter=fighter_id, character=self._characters.add(sheet), sheet=sheet)
            self.apply(encounter_id, moves.rule(combat, encounter.play, ruling, Random()))
            if not coins.is_empty:
                kept = self.get(encounter_id)._replace(looted=beyond(encounter.looted, coins), robbed=robbed)
                self._documents.save(ENCOUNTER, encounter_id, kept, Keep.action)
        return ruling.character

    def rename(self, encounter_id: str, name: str) -> None:
        stored = self._documents.read(ENCOUNTER, encounter_id)
        self._documents.save(
            ENCOUNTER, encounter_id, stored._replace(name=checked_name(name)), phrase("Rename")
        )

    def write_notes(self, encounter_id: str, notes: str) -> None:
        """Edits in a row are one undo step."""
        stored: Encounter = self._documents.read(ENCOUNTER, encounter_id)
        if len(notes) > limits.TEXT_LENGTH:
            raise Refusal(phrase("Notes hold at most {limit} characters.", limit=limits.TEXT_LENGTH))
        self._documents.save(ENCOUNTER, encounter_id, stored._replace(notes=notes), phrase("Notes"), "notes")

    def duplicate(self, encounter_id: str) -> str:
        """A new encounter, prepared as this one was at its first die."""
        encounter = self.get(encounter_id)
        name = copy_name(encounter.name, (entry.name for entry in self.listing()))
        entries = self._log_before_first_die(encounter_id)
        with self._documents.writing() as session:
            play = _from_the_start(encounter.play, len(entries))
            copy_id = self.add(encounter._replace(name=name, play=play))
            log.write(session, self._documents.current(session, copy_id), entries, len(entries))
        return copy_id

    def restart(self, encounter_id: str) -> None:
        """Go back to before the first die, with what was logged by then. Undo brings back the rest."""
        encounter = self.get(encounter_id)
        if encounter.play.start is not None:
            play = _from_the_start(encounter.play, len(self._log_before_first_die(encounter_id)))
            again = encounter.played_afresh(play, token_hex(8))
            with self._documents.writing():
                self._documents.save(
                    ENCOUNTER, encounter_id, again, action := phrase("Play again from the start")
                )
                self._tie_sheets(encounter.play.fight, play.fight, action)

    def apply(self, encounter_id: str, change: Change) -> None:
        """Save a move. A fighter dropped before the first die takes its lines of the log with it."""
        before = self.get(encounter_id)
        if change.play == before.play and not change.entries:
            return
        if dropped := before.play.fight.fighters.keys() - change.play.fight.fighters.keys():
            entries = [*self.log(encounter_id, 0, change.play.logged - len(change.entries)), *change.entries]
            kept = tuple(entry for entry in entries if dropped.isdisjoint(entry.actors))
            change = change._replace(play=change.play._replace(logged=len(kept)), entries=kept)
        after = before._replace(play=change.play, first_sheets=_first_sheets(before, change.play.fight))
        if after.state == "finished" and not (before.state == "finished" and before.ended):
            entry = self.entry(encounter_id)
            after = after._replace(ended=((entry and entry.ended) or tonight()).isoformat())
        with self._documents.writing():
            self._documents.save(
                ENCOUNTER,
                encounter_id,
                after,
                change.action,
                change.merge,
                entries=change.entries,
                logged=change.play.logged,
            )
            self._tie_sheets(before.play.fight, change.play.fight, change.action)
            self._remember_dice(before.play.fight, change.play.fight)
            has_note = any(entry.kind == LogKind.NOTE for entry in change.entries)
            for listener in self.listeners if has_note or "finished" in (before.state, after.state) else ():
                listener(encounter_id, before, after)

    def lines(self, encounter_id: str) -> Iterator[Line]:
        encounter = self._documents.read(ENCOUNTER, encounter_id)
        yield Line(phrase("Read aloud"), encounter.read_aloud, secret=True)
        yield Line(phrase("GM's notes"), encounter.notes, secret=True)
        yield Line(phrase("Rewards"), "\n".join(map(str, encounter.rewards.parts())), secret=True)

    def log(self, encounter_id: str, start: int = 0, stop: int | None = None) -> list[LogEntry]:
        """A slice of the log, whose length is `play.logged`. A negative place counts from its end."""
        start, stop, _ = slice(start, stop).indices(self.get(encounter_id).play.logged)
        with self._documents.database.transaction() as session:
            document = history.find(session, encounter_id)
            return log.read(session, document, start, stop) if document else []

    def stale_sheets(self, encounter_id: str) -> dict[str, Character]:
        """By fighter id, the sheets that changed since the first die: what a `Refresh` ruling takes.

        What a refresh would not bring into the fight, such as wounds or notes, does not count.
        """
        encounter = self.get(encounter_id)
        sheets = _by_fighter(encounter, self.sheets(encounter.play.fight))
        for one in encounter.play.fight.fighters.values():
            if one.id in sheets:
                moved = still_to_move(encounter.moved_back(one.id), one.moved)
                sheets[one.id] = with_moves(sheets[one.id], moved)
        return {
            fighter.id: with_goods(sheet, fighter.sheet.inventory, fighter.sheet.purse)
            for fighter in encounter.play.fight.everyone()
            if (sheet := sheets.get(fighter.id)) and _differs_in_a_fight(sheet, fighter.sheet)
        }

    def refresh_fighters(self, character_id: str) -> None:
        """Bring a hero's sheet into the fights under way, so that it wields there what it wields here."""
        for entry in self.listing():
            if entry.state == "running" and character_id in entry.heroes:
                play, stale = self.get(entry.id).play, self.stale_sheets(entry.id)
                own = {
                    key: stale[key]
                    for key, one in play.fight.fighters.items()
                    if key in stale and one.character == character_id
                }
                if own:
                    combat = load_game(entry.system).combat
                    self.apply(entry.id, moves.rule(combat, play, Refresh(sheets=own), Random()))

    def _log_before_first_die(self, encounter_id: str) -> list[LogEntry]:
        starts = range(0, self.get(encounter_id).play.logged, _LOG_PAGE)
        entries = (entry for start in starts for entry in self.log(encounter_id, start, start + _LOG_PAGE))
        return list(takewhile(lambda entry: entry.kind != LogKind.ROUND, entries))

    def enlist(
        self, system: str, rules: HouseRules, recruits: Iterable[Recruit], beside: Iterable[Fighter]
    ) -> tuple[Fighter, ...]:
        recruits = [
            wanted._replace(side=checked_name(wanted.side), name=wanted.name and checked_name(wanted.name))
            for wanted in recruits
        ]
        sheets = {wanted.character: self._characters.get(wanted.character) for wanted in recruits}
        for sheet in sheets.values():
            if sheet.system != system:
                raise Refusal(phrase("{name} belongs to another game.", name=sheet.name))
        typed = self._documents.database.setting(_TYPED, {})
        return tuple(
            fighter._replace(typed=typed.get(fighter.character, fighter.typed))
            for fighter in recruit(load_game(system).combat, rules, recruits, sheets, beside)
        )

    def _tie_sheets(self, before: Fight, after: Fight, action: Label) -> None:
        """Put in this step the sheet of each hero who has used, lost or picked up something.

        Undoing the gift of a potion then takes its drinking along, and never leaves it in two places.
        """
        for key, one in before.fighters.items():
            now = after.fighters.get(key)
            has_changed = (one.used, one.moved) != ((now.used, now.moved) if now else ((), ()))
            if one.hero and has_changed and (sheet := self.sheets(before).get(one.character)):
                self._documents.save(CHARACTER, one.character, sheet, action, always=True)

    def _remember_dice(self, before: Fight, after: Fight) -> None:
        switched = {
            fighter.character: fighter.typed
            for fighter in after.fighters.values()
            if fighter.character and before.fighters.get(fighter.id, fighter).typed != fighter.typed
        }
        if switched:
            database = self._documents.database
            database.set_setting(_TYPED, database.setting(_TYPED, {}) | switched)

    def sheets(self, fight: Fight) -> dict[str, Character]:
        """By character id. A fighter whose sheet is erased or unreadable does with its own copy."""
        return self._characters.readable({fighter.character for fighter in fight.everyone()} - {""})


def _by_fighter(encounter: Encounter, sheets: Mapping[str, Character]) -> dict[str, Character]:
    """Each fighter's sheet at its strength, from sheets that are by character id."""
    from desktop_app.core.forecast.squads import at_strength  # only when needed, for a quick start

    game, fighters = load_game(encounter.system), encounter.play.fight.everyone()
    kinds = {(one.character, one.strength) for one in fighters if one.character in sheets}
    scaled = {kind: at_strength(game, sheets[kind[0]], kind[1]) for kind in kinds}
    return {one.id: scaled[one.character, one.strength] for one in fighters if one.character in sheets}


def _first_sheets(encounter: Encounter, after: Fight) -> Mapping[str, Character]:
    """Its `first_sheets`, with those that this move replaces. A fighter who is kept starts afresh."""
    before = encounter.play.fight.fighters
    if kept := {
        key for key, one in after.fighters.items() if before.get(key, one).character != one.character
    }:
        return {key: sheet for key, sheet in encounter.first_sheets.items() if key not in kept}
    replaced = {
        key: one.sheet
        for key, one in (encounter.play.fight.fighters.items() if encounter.play.start else ())
        if key in after.fighters and after.fighters[key].sheet is not one.sheet
    }
    return {**replaced, **encounter.first_sheets} if replaced else encounter.first_sheets


def _from_the_start(play: Play, logged: int) -> Play:
    return (Play(play.start) if play.start else play)._replace(logged=logged)


def _differs_in_a_fight(sheet: Character, other: Character) -> bool:
    shared = {"name", "role", "portrait", "emblem", "tags", "abilities", "tactic", "flees_below"}
    shared |= {"plan"} if sheet.role == "foe" else set()  # A hero's is followed unasked.
    figures = type(sheet).model_fields.keys() - Character.model_fields.keys() | shared
    return any(getattr(sheet, name) != getattr(other, name) for name in figures)
