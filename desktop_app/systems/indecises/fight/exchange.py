"""One attack: both test, the matrix says what comes of it, and a hit rolls for its place."""

from typing import NamedTuple

from desktop_app.core.base.scores import Origin, Score, Term, total
from desktop_app.core.base.text import phrase
from desktop_app.core.dice.table import Table
from desktop_app.core.skirmish.blows import Hit
from desktop_app.systems.indecises.fight.scores import (
    Blow,
    attack_test,
    chooses_place,
    defence_against,
    hit_of,
    resist_test,
)
from desktop_app.systems.indecises.fight.state import Fight
from desktop_app.systems.indecises.rules.grades import Test
from desktop_app.systems.indecises.rules.matrix import MATRIX


class Rolled(NamedTuple):
    test: Test | None  # None if no test was made
    face: int
    grade: int

    @property
    def total(self) -> Score:
        if self.test is None:
            return total(Term(phrase("Grade with no defence"), self.grade, Origin.HOUSE, "shots"))
        return self.test.total(self.face)


class Exchange(NamedTuple):
    attack: Rolled
    defence: Rolled
    hit: Hit | None = None
    location: int | None = None  # the die of a hit; None for the place of the attacker's choice
    resistance: Rolled | None = None  # to a knock-out

    @property
    def wounds(self) -> int:
        return self.hit.damage.value if self.hit else 0

    @property
    def defence_bonus(self) -> int:
        """The bonus that the defender earns, if it made a defence."""
        return MATRIX[self.attack.grade][self.defence.grade].defence_bonus if self.defence.test else 0

    def knocks_out(self, fight: Fight) -> bool:
        return self.resistance is not None and self.resistance.grade < fight.rules.resist_grade


def _rolled(fight: Fight, test: Test | None, face: int) -> Rolled:
    return Rolled(test, face, test.grade(fight.rules, face) if test else fight.rules.undefended_grade)


def roll_exchange(fight: Fight, table: Table, blow: Blow) -> Exchange:
    attacker, defender = blow.attacker, blow.defender
    attacks, defends = attack_test(fight, blow), defence_against(fight, blow)
    dice = (attacker.id, f"attack:{blow.name}"), (defender.id, f"defence:{attacker.id}:{blow.name}")
    faces = table.opposed(100, *dice[: 2 if defends else 1])
    attack, defence = _rolled(fight, attacks, faces[0]), _rolled(fight, defends, faces[-1])
    if not (hit := hit_of(fight, blow, attack.grade, defence.grade)):
        return Exchange(attack, defence)
    location = None
    if not chooses_place(blow, attack.grade, defence.grade):
        location = table.face(attacker.id, f"location:{blow.name}", 10)
    resistance = None
    if blow.manner == "knock_out":
        purpose = f"resist:{attacker.id}:{blow.name}"
        resistance = _rolled(fight, resist_test(fight, blow), table.face(defender.id, purpose, 100))
    return Exchange(attack, defence, hit, location, resistance)
