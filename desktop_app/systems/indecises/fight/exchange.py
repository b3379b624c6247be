"""One attack: both test, the matrix says what comes of it, and a hit rolls for its place."""

from typing import NamedTuple

from desktop_app.core.base.scores import Origin, Score, Term, total
from desktop_app.core.base.text import phrase
from desktop_app.core.dice.table import Table
from desktop_app.core.kit.blows import Hit
from desktop_app.systems.indecises.fight.scores import (
    Blow,
    attack_test,
    defence_against,
    hit_of,
    location_bonus,
    resist_test,
)
from desktop_app.systems.indecises.fight.state import Fight, Fighter
from desktop_app.systems.indecises.rules.grades import Test
from desktop_app.systems.indecises.rules.matrix import MATRIX


class Rolled(NamedTuple):
    level: int  # 0 if no test was made
    total: Score
    grade: int


class Exchange(NamedTuple):
    attack: Rolled
    defence: Rolled
    hit: Hit | None = None
    location: Score | None = None  # of a hit; None for the place of the attacker's choice
    resistance: Rolled | None = None  # to a knock-out

    @property
    def wounds(self) -> int:
        return self.hit.damage.value if self.hit else 0

    @property
    def defence_bonus(self) -> int:
        """Someone who made no defence earns nothing by it."""
        return MATRIX[self.attack.grade][self.defence.grade].defence_bonus if self.defence.level else 0

    def knocks_out(self, fight: Fight) -> bool:
        return self.resistance is not None and self.resistance.grade < fight.rules.resist_grade


def _roll(fight: Fight, table: Table, fighter: Fighter, purpose: str, test: Test | None) -> Rolled:
    if test is None:
        grade = fight.rules.undefended_grade
        return Rolled(0, total(Term(phrase("Grade with no defence"), grade, Origin.HOUSE, "shots")), grade)
    face = table.face(fighter.id, purpose, 100)
    return Rolled(test.level, test.total(face), test.grade(fight.rules, face))


def roll_exchange(fight: Fight, table: Table, blow: Blow) -> Exchange:
    attacker, defender = blow.attacker, blow.defender
    tests = (
        (attacker, f"attack:{blow.name}", attack_test(fight, blow)),
        (defender, f"defence:{attacker.id}:{blow.name}", defence_against(fight, blow)),
    )
    attack, defence = table.each(tests, lambda wanted: _roll(fight, table, *wanted))
    if not (hit := hit_of(fight, blow, attack.grade, defence.grade)):
        return Exchange(attack, defence)
    location = location_bonus(fight, blow, attack.grade, defence.grade)
    if location is not None:
        die = table.face(attacker.id, f"location:{blow.name}", 10)
        location = total(Term("d10", die, topic="location"), *location.terms)
    resistance = None
    if blow.manner == "knock_out":
        purpose = f"resist:{attacker.id}:{blow.name}"
        resistance = _roll(fight, table, defender, purpose, resist_test(fight, blow))
    return Exchange(attack, defence, hit, location, resistance)
