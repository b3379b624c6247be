"""A test for the table: who rolls, what their dice gave, and how it is told."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from desktop_app.core.base.text import Label, Name, fold, phrase
from desktop_app.core.dice.table import AnswerTable, Key, Reply, Table, Waiting
from desktop_app.core.sheets.character import Character, HouseRules
from desktop_app.core.testing import FAILURE, SUCCESS, Attempt, Call, Level, Result, Standing, Testing, key_of

OPPONENT = "opponent"  # the id of its row; a hero's is that of the sheet


class Roller(NamedTuple):
    id: str
    name: str = ""
    character: str = ""  # empty for an opponent who has no sheet
    order: tuple[str, ...] = ()
    subject: str = ""  # an opponent's, if it is not the table's
    figure: int = 0  # of an opponent who has no sheet
    level: Level = ()  # as it was at the first die, so that a wound does not change the roll that caused it
    replies: tuple[tuple[Key, Reply], ...] = ()
    result: Result | None = None
    suffered: tuple[Label, ...] = ()

    def afresh(self) -> "Roller":
        return self._replace(replies=(), result=None, suffered=())


class TableTest(NamedTuple):
    call: Call
    night: datetime.date
    rollers: tuple[Roller, ...] = ()  # the opponent comes last
    scene: str = ""  # the page that asked for it, or for one before it
    pinned: str = ""  # the id of its fact in the journal

    def roller(self, roller_id: str) -> Roller | None:
        return next((one for one in self.rollers if one.id == roller_id), None)

    def with_roller(self, roller: Roller) -> "TableTest":
        return self._replace(rollers=tuple(roller if one.id == roller.id else one for one in self.rollers))

    @property
    def has_results(self) -> bool:
        return any(one.result for one in self.rollers)


class Listed(NamedTuple):
    """A test that is over."""

    text: Label
    night: datetime.date
    wins: tuple[tuple[str, bool], ...]  # by name; empty once it is out of the count
    pinned: str = ""


class Referee:
    """Reads tests by one game's rules, for these heroes."""

    def __init__(self, testing: Testing, rules: HouseRules, heroes: Sequence[Character]) -> None:
        self.testing, self.rules, self._heroes = testing, rules, heroes
        self.subjects = _merged(testing.subjects(sheet, rules) for sheet in heroes)
        self.companions = _merged(map(testing.companions, heroes))
        self._chances: dict[object, Mapping[Standing, float]] = {}
        self._wins: dict[object, float] = {}

    def read(
        self,
        words: str,
        number: int | None = None,
        spellings: Callable[[Label], Iterable[str]] = lambda label: [str(label)],
    ) -> Call:
        """The call that a page writes as "Climbing 12", "Spotting hard" or "Strength + Athletics −10".

        The number is given apart.
        """

        def find(named: Mapping[str, Label], text: str) -> str | None:
            return next(
                (
                    key
                    for key, label in named.items()
                    if fold(text) in map(fold, (key.replace("_", " "), *spellings(label)))
                ),
                None,
            )

        testing = self.testing
        call, parts = testing.opening(self.rules), words.split()
        for place in range(1, len(parts)):
            if difficulty := find(testing.difficulties, " ".join(parts[place:])):
                call, words = call._replace(difficulty=difficulty), " ".join(parts[:place]).rstrip(",")
                break
        names = [name.strip() for name in (words.split("+") if self.companions else [words]) if name.strip()]
        if names and (subject := find(self.subjects, names[0]) or (names[0] if testing.is_open else "")):
            call, names = call._replace(subject=subject), names[1:]
        call = call._replace(along=tuple(find(self.companions, name) or name for name in names))
        return call if number is None else testing.at(call, max(-100, min(100, number)))

    def written(self, subject: Label) -> str:
        """What a page writes to ask for this at the game's usual difficulty. `read` reads it back."""
        return " ".join(map(str, (subject, *self.testing.hardness(self.testing.opening(self.rules)))))

    def level(self, sheet: Character, call: Call) -> Level:
        """A group that one hero has saved holds for all."""
        groups = (self.testing.members(one, call.subject) for one in (sheet, *self._heroes))
        if members := next(filter(None, groups), None):
            call = call._replace(subject=members[0], along=(*members[1:], *call.along))
        return self.testing.level(sheet, call, self.rules)

    def attempt(self, call: Call, roller: Roller) -> Attempt[HouseRules]:
        aims = self.testing.aims(call)
        order = tuple(aim for aim in dict.fromkeys((*roller.order, *aims)) if aim in aims)
        return Attempt(call, roller.level, order, self.rules)

    def ask(
        self, call: Call, roller: Roller, fallback: Table | None = None
    ) -> tuple[AnswerTable, Result | None]:
        """What the rules ask of this row, and its result if they have it all."""
        table = AnswerTable(dict(roller.replies), fallback)
        with suppress(Waiting):
            return table, self.testing.roll(self.attempt(call, roller), table, roller.id)
        return table, None

    def resolved(self, call: Call, roller: Roller, fallback: Table | None = None) -> Roller:
        """With its result, and without the answers that are no longer asked for."""
        table, result = self.ask(call, roller, fallback)
        replies = tuple((key, reply) for key, reply in table.replies.items() if key in table.asked)
        return roller._replace(replies=replies, result=result)

    def chances(self, call: Call, roller: Roller) -> Mapping[Standing, float]:
        attempt = self.attempt(call, roller)
        if attempt[:3] not in self._chances:
            self._chances[attempt[:3]] = self.testing.chances(attempt)
        return self._chances[attempt[:3]]

    def success_chance(self, call: Call, roller: Roller) -> float:
        return sum(chance for standing, chance in self.chances(call, roller).items() if standing[0])

    def grade_chances(self, call: Call, roller: Roller) -> dict[Label, float]:
        """The best first."""
        attempt, found = self.attempt(call, roller), defaultdict[Label, float](float)
        for standing, chance in sorted(self.chances(call, roller).items(), reverse=True):
            for grade in self.testing.grades(attempt, standing):
                found[grade] += chance
        return found

    def win_chance(self, call: Call, hero: Roller, opponent: Roller) -> float:
        """Against what the opponent has rolled, or else against all that it may."""
        key = self.attempt(call, hero)[:3], self.attempt(call, opponent)[:3], opponent.result
        if key not in self._wins:
            theirs = {opponent.result.standing: 1.0} if opponent.result else self.chances(call, opponent)
            self._wins[key] = sum(
                chance * other_chance
                for mine, chance in self.chances(call, hero).items()
                for other, other_chance in theirs.items()
                if self.testing.lead(mine, other, self.rules) > 0
            )
        return self._wins[key]

    def lead(self, test: TableTest, hero: Roller) -> int | None:
        """Over the opponent, once both have rolled."""
        opponent = test.roller(OPPONENT)
        if hero.id == OPPONENT or not (hero.result and opponent and opponent.result):
            return None
        return self.testing.lead(hero.result.standing, opponent.result.standing, self.rules)

    def wins(self, test: TableTest) -> tuple[tuple[str, bool], ...]:
        """A hero wins by beating the opponent, or else by a success. An opponent must beat them all."""
        leads = [lead for one in test.rollers if (lead := self.lead(test, one)) is not None]

        def has_won(one: Roller, result: Result) -> bool:
            if one.id == OPPONENT and leads:
                return max(leads) < 0
            return result.success if (lead := self.lead(test, one)) is None else lead > 0

        return tuple((one.name, has_won(one, one.result)) for one in test.rollers if one.result)

    def title(self, call: Call) -> Label:
        named = {**self.companions, **self.subjects}
        names, *others = (named.get(key_of(named, one) or "", one) for one in (call.subject, *call.along))
        for other in others:
            names = phrase("{first} + {second}", first=names, second=other)
        hardness = self.testing.hardness(call)
        return phrase("{words} ({score})", words=names, score=hardness) if hardness else names

    def remarks(self, test: TableTest, roller: Roller) -> tuple[Label, ...]:
        """How it fared against the opponent, and what it cost."""
        lead, opponent = self.lead(test, roller), test.roller(OPPONENT)
        if lead is None or opponent is None:
            return roller.suffered
        return _LEADS[lead].fill(name=opponent.name), *roller.suffered

    def listed(self, test: TableTest) -> Listed:
        def told(one: Roller, result: Result) -> Label:
            grades = self.testing.grades(self.attempt(test.call, one), result.standing)
            verdict = phrase("{name} succeeds") if result.success else phrase("{name} fails")
            notes = *(grade for grade in grades if grade not in (SUCCESS, FAILURE)), *self.remarks(test, one)
            verdict = verdict.fill(name=Name(one.name))
            return phrase("{words} ({score})", words=verdict, score=notes) if notes else verdict

        results = tuple(told(one, one.result) for one in test.rollers if one.result)
        text = phrase("{test}: {results}.", test=self.title(test.call), results=results)
        return Listed(text, test.night, self.wins(test), test.pinned)


_LEADS = {1: phrase("beats {name}"), 0: phrase("level with {name}"), -1: phrase("loses to {name}")}


def count(tests: Iterable[Listed]) -> dict[str, tuple[int, int]]:
    """By name, the tests won and the tests rolled."""
    wins = [win for test in tests for win in test.wins]
    won = Counter(name for name, has_won in wins if has_won)
    return {name: (won[name], rolled) for name, rolled in Counter(name for name, _ in wins).items()}


def _merged(lists: Iterable[Mapping[str, Label]]) -> dict[str, Label]:
    found: dict[str, tuple[str, Label]] = {}
    for named in lists:
        for key, label in named.items():
            found.setdefault(fold(key), (key, label))
    return dict(found.values())
