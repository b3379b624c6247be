"""Tests, opposed rolls and damage. Fights, tools and odds all call these."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import NamedTuple

from desktop_app.core.base.scores import Origin, Score, Term, divide_up, total
from desktop_app.core.base.text import Label, phrase, signed
from desktop_app.core.sheets.model_fields import origin_at
from desktop_app.systems.ethorydwen.gear import Armour, Weapon
from desktop_app.systems.ethorydwen.house_rules import OpposedTable, Rules
from desktop_app.systems.ethorydwen.names import DIFFICULTIES, RANKS, RESULTS, Difficulty, Result, Winner

MODIFIERS: dict[Difficulty, int] = {
    "very_easy": 20,
    "easy": 10,
    "normal": 0,
    "hard": -10,
    "very_hard": -30,
    "near_impossible": -70,
}
RANK_WIDTH = 20
FACES = range(1, 101)
TARGET_NUMBER = phrase("Target", "number")
_ORDER = {result: place for place, result in enumerate(RESULTS)}


class Test(NamedTuple):
    target: int
    tenth: int
    possible: bool = True
    strictly_under: bool = False

    def result(self, roll: int) -> Result:
        if roll in (1, 100):
            return "critical" if roll == 1 else "fumble"
        roll += self.strictly_under
        if not self.possible or roll > self.target:
            return "failure"
        return "intermediate" if roll <= self.tenth else "success"

    @property
    def highest(self) -> int:
        """The highest face that succeeds."""
        return max(1, min(99, self.target - self.strictly_under)) if self.possible else 1

    def rolled(self, roll: int) -> tuple[Result, int]:
        """The result and the margin."""
        return self.result(roll), self.target - roll


def rank(value: int) -> str:
    return list(RANKS)[divide_up(value, RANK_WIDTH)]


def mean(members: Iterable[tuple[Label, int]]) -> Score:
    members = list(members)
    if len(members) == 1:
        return total(Term(members[0][0] or phrase("Value"), members[0][1], topic="test"))
    shown = tuple(
        phrase("{name} {score}", name=name, score=value) if name else value for name, value in members
    )
    amount = sum(value for _, value in members) // len(members)
    return total(Term(phrase("Mean ({values})", values=shown), amount, Origin.RULING, "test"))


def target_of(group: Score, difficulty: Difficulty) -> Score:
    if difficulty == "impossible":
        return group.plus(Term(DIFFICULTIES[difficulty], -group.value, Origin.HOUSE, "difficulty"))
    return group.plus(Term(DIFFICULTIES[difficulty], MODIFIERS[difficulty], topic="difficulty"))


def make_test(rules: Rules, group: Score, difficulty: Difficulty, target: Score) -> Test:
    """The tenth is of the group's mean, whatever the difficulty and the GM make of the target."""
    return Test(target.value, divide_up(group.value, 10), difficulty != "impossible", rules.strictly_under)


def difficulty_names() -> dict[Difficulty, Label]:
    return {
        key: phrase("{name} {score}", name=label, score=signed(MODIFIERS[key]))
        if MODIFIERS.get(key)
        else label
        for key, label in DIFFICULTIES.items()
    }


def cell_of(first: Result, second: Result) -> tuple[int, int]:
    return _ORDER[first], _ORDER[second]


def winner(table: OpposedTable, first: tuple[Result, int], second: tuple[Result, int]) -> Winner:
    """Who wins an opposed roll, from each side's result and margin."""
    verdict = table[_ORDER[first[0]]][_ORDER[second[0]]]
    if verdict != "margin":
        return verdict
    return "tie" if first[1] == second[1] else "first" if first[1] > second[1] else "second"


def result_chances(test: Test) -> dict[Result, float]:
    counts = Counter(map(test.result, FACES))
    return {result: counts[result] / len(FACES) for result in RESULTS}


def opposed_chances(table: OpposedTable, first: Test, second: Test) -> Mapping[tuple[Winner, int], float]:
    """The chance of each winner, with each face of the first roll."""
    margins: dict[Result, list[int]] = {}
    for result, margin in map(second.rolled, reversed(FACES)):
        margins.setdefault(result, []).append(margin)
    counts: Counter[tuple[Winner, int]] = Counter()
    for face in FACES:
        mine = first.rolled(face)
        for result, rising in margins.items():
            # The lesser, equal and greater margins of a result each fare alike, so one stands for all.
            for start, stop in pairwise(
                (0, bisect_left(rising, mine[1]), bisect_right(rising, mine[1]), len(rising))
            ):
                if start < stop:
                    counts[winner(table, mine, (result, rising[start])), face] += stop - start
    return {outcome: count / len(FACES) ** 2 for outcome, count in counts.items()}


def damage(
    rules: Rules, weapon: Weapon, result: Result, armour: Armour | None = None, *bonuses: Term
) -> Score:
    """The damage of a hit. Bonuses count as the weapon's own."""
    dealt = total(Term(weapon.label, weapon.damage, weapon.origins["damage"], "damage"), *bonuses)
    if result in ("critical", "intermediate"):
        key = f"{result}_damage"
        more = divide_up(max(0, dealt.value) * getattr(rules, key), 100)
        dealt = dealt.plus(Term(RESULTS[result], more, origin_at(rules, key), "damage"))
    if armour:
        dealt = dealt.plus(Term(armour.label, -armour.protection, armour.origins["protection"], "damage"))
    return dealt.at_least(0, Origin.HOUSE)
