"""Tonight's tests for the table: the one on show, those before it, and what they do to the heroes."""

from collections.abc import Iterable
from contextlib import suppress
from random import Random
from typing import NamedTuple

from desktop_app.campaign.characters.sheets import Characters
from desktop_app.campaign.documents.names import checked_name
from desktop_app.campaign.documents.storage import NO_LONGER_THERE, DocumentKind, Documents
from desktop_app.campaign.encounters.fights import Encounters
from desktop_app.campaign.evenings.evenings import Evenings
from desktop_app.campaign.evenings.journal import Journal
from desktop_app.campaign.house_rules import Rules
from desktop_app.campaign.party.heroes import Party
from desktop_app.core.base.dates import tonight
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.dice.table import Key, Reply, SeededTable
from desktop_app.core.effects.model import Effect
from desktop_app.core.fight.aftermath import with_changes
from desktop_app.core.fight.rulings import GiveEffect, Ruling, SetWounds
from desktop_app.core.fight.state import Fighter
from desktop_app.core.journal.facts import Pinned
from desktop_app.core.party.table_test import OPPONENT, Listed, Referee, Roller, TableTest
from desktop_app.core.play import moves
from desktop_app.core.sheets.character import Character, Lasting
from desktop_app.core.testing import Call
from desktop_app.systems import load_game

_MOST_HEROES, _MOST_LISTED = 20, 100


class Tests(NamedTuple):
    current: TableTest | None = None
    earlier: tuple[Listed, ...] = ()


TESTS = DocumentKind("tests", Tests, default=lambda _: Tests())


class InFight(NamedTuple):
    encounter: str
    name: str
    fighter: Fighter


class Tonight(NamedTuple):
    """One game's tests, with a row for each hero as the sheets are now."""

    referee: Referee
    test: TableTest
    earlier: tuple[Listed, ...]
    sheets: dict[str, Character]  # by character id, with the wounds of any fight under way
    fights: dict[str, InFight]


class TableTests:
    def __init__(
        self,
        documents: Documents,
        characters: Characters,
        rules: Rules,
        encounters: Encounters,
        party: Party,
        evenings: Evenings,
        journal: Journal,
    ) -> None:
        self._documents, self._characters, self._rules = documents, characters, rules
        self._encounters, self._party, self._evenings, self._journal = encounters, party, evenings, journal
        self._referee: tuple[object, Referee] | None = None  # kept for the chances that it has worked out

    def tonight(self, system: str) -> Tonight:
        stored: Tests = self._documents.read(TESTS, TESTS.id_for(system))
        testing, rules = load_game(system).testing, self._rules.get(system)
        heroes = self._characters.readable(one.id for one in self._party.living(system)[:_MOST_HEROES])
        if self._referee is None or self._referee[0] != (system, rules, heroes):
            known = list(heroes.values()) or [load_game(system).sheets.blank("?", rules)]
            self._referee = (system, rules, heroes), Referee(testing, rules, known)
        referee, nights = self._referee[1], {tonight()}
        test = stored.current or TableTest(testing.opening(rules), tonight())
        if {test.night, *(one.night for one in stored.earlier)} != nights:
            nights.update(evening.nights if (evening := self._evenings.agenda(system).tonight) else ())
        if test.night not in nights:
            test = TableTest(
                test.call, tonight(), tuple(one.afresh() for one in test.rollers if one.id != OPPONENT)
            )
        rollers = [test.roller(key) or Roller(key, character=key) for key in heroes]
        sheets, fights = dict(heroes), self._fights(system)
        if opponent := test.roller(OPPONENT):
            rollers.append(opponent)
            sheets |= self._characters.readable(
                filter(self._characters.entry, filter(None, [opponent.character]))
            )
        for key in sheets.keys() & fights.keys():
            sheets[key] = sheets[key].model_copy(update={"wounds": fights[key].fighter.wounds})
        earlier = tuple(one for one in stored.earlier if one.night in nights)
        now = Tonight(referee, test, earlier, sheets, fights)
        levelled = (_levelled(now, test.call, one, anew=not one.replies) for one in rollers)
        return now._replace(test=test._replace(rollers=tuple(levelled)))

    def begin(self, system: str, call: Call | None = None, scene: str | None = None) -> None:
        """List the test on show, and go on to another. That of another scene starts a new count, alone."""
        now = self.tonight(system)
        test, earlier = now.test, now.earlier
        if test.has_results:
            earlier = (*earlier, now.referee.listed(test))[-_MOST_LISTED:]
        rollers = tuple(one.afresh() for one in test.rollers)
        if scene not in (None, test.scene):
            earlier, rollers = _uncounted(earlier), tuple(one for one in rollers if one.id != OPPONENT)
        following = TableTest(call or test.call, tonight(), rollers, test.scene if scene is None else scene)
        self._store(system, Tests(following, earlier), phrase("Next test"))

    def start_count(self, system: str) -> None:
        with self._documents.writing(action := phrase("Start a new count")):
            self.begin(system)
            now = self.tonight(system)
            self._store(system, Tests(now.test, _uncounted(now.earlier)), action)

    def set_call(self, system: str, call: Call) -> None:
        """Another skill is another test. Any other change reads the same dice again."""
        now = self.tonight(system)
        old = now.test.call
        if now.test.has_results and (call.subject, call.variant) != (old.subject, old.variant):
            self.begin(system, call)
            return
        anew = (call.subject, call.along) != (old.subject, old.along)
        rollers = tuple(_levelled(now, call, one, anew=anew) for one in now.test.rollers)
        self._save(system, now, now.test._replace(call=call, rollers=rollers), phrase("Change the test"))

    def set_order(self, system: str, roller_id: str, order: tuple[str, ...]) -> None:
        now, roller = self._row(system, roller_id)
        self._save(
            system, now, now.test.with_roller(roller._replace(order=order)), phrase("Change the order")
        )

    def set_opponent(self, system: str, opponent: Roller | None) -> None:
        now = self.tonight(system)
        rollers = [one for one in now.test.rollers if one.id != OPPONENT]
        if opponent:
            sheets = now.sheets | self._characters.readable(filter(None, [opponent.character]))
            opponent = _levelled(now._replace(sheets=sheets), now.test.call, opponent, anew=True)
            rollers.append(opponent._replace(name=checked_name(opponent.name)))
        self._save(system, now, now.test._replace(rollers=tuple(rollers)), phrase("Change the opponent"))

    def answer(self, system: str, key: Key, reply: Reply | None) -> None:
        """Type a face or make a choice. None erases it."""
        now, roller = self._row(system, key[0])
        replies = tuple(
            (at, one) for at, one in {**dict(roller.replies), key: reply}.items() if one is not None
        )
        action = phrase("Dice of {name}", name=roller.name)
        self._save(system, now, now.test.with_roller(roller._replace(replies=replies)), action)

    def roll(self, system: str, random: Random, roller_id: str | None = None) -> None:
        """Roll the dice that one row lacks, or that all do."""
        now, table = self.tonight(system), SeededTable(random)
        rollers = (
            now.referee.resolved(now.test.call, one, table) if roller_id in (None, one.id) else one
            for one in now.test.rollers
        )
        self._save(system, now, now.test._replace(rollers=tuple(rollers)), phrase("Roll", "verb"))

    def wound(self, system: str, hero_id: str, amount: int) -> None:
        """In a fight under way it lands on the fighter, and reaches the sheet with that fight's wounds."""
        (now, roller), combat = self._row(system, hero_id), load_game(system).combat
        sheet, rules = self._characters.get(hero_id), now.referee.rules
        if combat.vitality(sheet, rules).counts_wounds:
            cost = phrase("%n wound(s)", "", amount)
        else:
            cost = phrase("loses %n health", "", amount)
        with self._documents.writing(action := phrase("Wound {name}", name=roller.name)):
            if fight := now.fights.get(hero_id):
                wounds = fight.fighter.wounds + amount
                self._rule(system, fight, SetWounds(fighter=fight.fighter.id, wounds=wounds))
            else:
                after = sheet.model_copy(update={"wounds": sheet.wounds + amount})
                self._party.save_all(action, {hero_id: with_changes(combat, rules, sheet, sheet, after)})
            self._suffer(system, now, roller, cost, action)

    def give(self, system: str, hero_id: str, effect: Effect) -> None:
        """A condition that lasts until it is lifted. In a fight under way, the fighter gets it too."""
        now, roller = self._row(system, hero_id)
        with self._documents.writing(action := phrase("Give a condition")):
            if fight := now.fights.get(hero_id):
                self._rule(system, fight, GiveEffect(fighter=fight.fighter.id, effect=effect.plain))
            others = [one for one in now.sheets[hero_id].conditions if one.effect.key != effect.key]
            self._party.edit(hero_id, "conditions", [*others, Lasting(effect=effect.plain)], action)
            self._suffer(system, now, roller, effect.label, action)

    def toggle_pin(self, system: str, place: int) -> None:
        """Put a test in the journal or take it out, by its place in the list. The one on show comes last."""
        now = self.tonight(system)
        test, earlier = now.test, list(now.earlier)
        listed = earlier[place] if place < len(earlier) else now.referee.listed(test)
        action = phrase("Take out of the journal") if listed.pinned else phrase("Pin to the journal")
        with self._documents.writing(action):
            if listed.pinned:
                self._journal.recorded.withdraw(listed.pinned)
            pinned = "" if listed.pinned else self._journal.pin(system, str(listed.text), test.scene)
            if place < len(earlier):
                earlier[place] = listed._replace(pinned=pinned)
            else:
                test = test._replace(pinned=pinned)
            self._store(system, Tests(test, tuple(earlier)), action)

    def _row(self, system: str, roller_id: str) -> tuple[Tonight, Roller]:
        now = self.tonight(system)
        if roller := now.test.roller(roller_id):
            return now, roller
        raise Refusal(NO_LONGER_THERE)

    def _suffer(self, system: str, now: Tonight, roller: Roller, cost: Label, action: Label) -> None:
        self._save(
            system, now, now.test.with_roller(roller._replace(suffered=(*roller.suffered, cost))), action
        )

    def _rule(self, system: str, fight: InFight, ruling: Ruling) -> None:
        play = self._encounters.get(fight.encounter).play
        self._encounters.apply(fight.encounter, moves.rule(load_game(system).combat, play, ruling, Random()))

    def _save(self, system: str, now: Tonight, test: TableTest, action: Label) -> None:
        """Read the dice again. The sheets' tallies and the journal follow the results."""
        test = test._replace(rollers=tuple(now.referee.resolved(test.call, one) for one in test.rollers))
        with self._documents.writing(action):
            for one in test.rollers:
                gained = _successes(one) - _successes(now.test.roller(one.id))
                if gained and one.id != OPPONENT:
                    sheet = now.referee.testing.tallied(
                        self._characters.get(one.id), test.call.subject, gained
                    )
                    self._party.save_all(action, {one.id: sheet})
            if test.pinned and test.has_results:
                fact = Pinned(text=str(now.referee.listed(test).text))
                self._journal.recorded.add(self._journal.tonight(system), fact, test.pinned)
            elif test.pinned:
                self._journal.recorded.withdraw(test.pinned)
                test = test._replace(pinned="")
            self._store(system, Tests(test, now.earlier), action)

    def _store(self, system: str, tests: Tests, action: Label) -> None:
        self._documents.save(TESTS, TESTS.id_for(system), tests, action)

    def _fights(self, system: str) -> dict[str, InFight]:
        """By character id, the heroes who are in a fight under way."""
        found: dict[str, InFight] = {}
        for entry in self._encounters.listing(system):
            with suppress(Refusal):
                fight = self._encounters.get(entry.id).play.fight if entry.state == "running" else None
                for one in fight.fighters.values() if fight else ():
                    if one.hero and one.character:
                        found.setdefault(one.character, InFight(entry.id, entry.name, one))
        return found


def _levelled(now: Tonight, call: Call, roller: Roller, *, anew: bool) -> Roller:
    if not roller.character:
        return roller._replace(level=now.referee.testing.typed_level(roller.figure))
    if (sheet := now.sheets.get(roller.character)) is None:
        return roller
    own = call._replace(subject=roller.subject, along=()) if roller.subject else call
    return roller._replace(name=sheet.name, level=now.referee.level(sheet, own) if anew else roller.level)


def _successes(roller: Roller | None) -> int:
    return int(bool(roller and roller.result and roller.result.success))


def _uncounted(tests: Iterable[Listed]) -> tuple[Listed, ...]:
    return tuple(one._replace(wins=()) for one in tests)
