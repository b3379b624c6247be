"""One attack and its lines in the log: both test, the matrix gives the result, and a hit is located."""

from typing import NamedTuple

from desktop_app.core.base.scores import Figure, Origin, Score, Term, Tone, total
from desktop_app.core.base.text import Label, Phrase, phrase
from desktop_app.core.dice.prompts import or_more
from desktop_app.core.dice.table import Table
from desktop_app.core.fight.log import LogKind
from desktop_app.core.skirmish.blows import Hit, record_blow
from desktop_app.systems.indecises.fight.scores import (
    Blow,
    attack_test,
    chooses_place,
    defence_against,
    hit_of,
    location_bonus,
    resist_test,
)
from desktop_app.systems.indecises.fight.state import Fight, Fighter, declared_by
from desktop_app.systems.indecises.names import GRADES, PLACES, WOUND_STEPS
from desktop_app.systems.indecises.rules import MATRIX, Test, landing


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


def _grade_needs(fight: Fight, test: Test) -> tuple[Label, ...]:
    """An opposed test has no one target, so the faces from which its grades are reached."""
    _, *faces = test.first_faces(fight.rules)
    return (
        phrase("grades 2 to 5 from {faces}", faces="/".join(map(str, faces))),
        phrase("grade 3 from {face}", face=faces[1]),
    )


def roll_exchange(fight: Fight, table: Table, blow: Blow) -> Exchange:
    attacker, defender = blow.attacker, blow.defender
    attacks, defends = attack_test(fight, blow), defence_against(fight, blow)
    dice = (attacker.id, f"attack:{blow.name}"), (defender.id, f"defence:{attacker.id}:{blow.name}")
    if table.needs is not None:
        for die, test in zip(dice, (attacks, defends), strict=True):
            table.needs[die[0], die[1], 0] = _grade_needs(fight, test) if test else ()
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
        resists = resist_test(fight, blow)
        if table.needs is not None:
            faces = [1, *resists.first_faces(fight.rules), 100]
            table.needs[defender.id, purpose, 0] = or_more(faces[fight.rules.resist_grade])
        resistance = _rolled(fight, resists, table.face(defender.id, purpose, 100))
    return Exchange(attack, defence, hit, location, resistance)


_GREAT_GRADE = 4
_WHERE = {
    "exact": phrase("{place}, spot on"),
    "same_part": phrase("{place}, a little off"),
    "neighbouring": phrase("{place} aimed at, a neighbouring part hit"),
    "elsewhere": phrase("{place} aimed at, hit wherever the GM says"),
}


def _total(what: Phrase, rolled: Rolled, tone: Tone) -> Figure:
    if not rolled.test:
        return Figure(what, rolled.total, tone)
    label = phrase(
        "{what}, level {level}: “{grade}”", what=what, level=rolled.test.level, grade=GRADES[rolled.grade]
    )
    return Figure(label, rolled.total, tone)


def _location(fight: Fight, blow: Blow, exchange: Exchange) -> Score | None:
    """The total of the location roll. It changes no figure, so only the log works it out."""
    bonus = location_bonus(fight, blow, exchange.attack.grade, exchange.defence.grade)
    if exchange.location is None or bonus is None:
        return None
    return total(Term("d10", exchange.location, topic="location"), *bonus.terms)


def _landing(fight: Fight, blow: Blow, exchange: Exchange) -> str:
    location = _location(fight, blow, exchange)
    return "exact" if location is None else landing(fight.rules, location.value)


def _where(fight: Fight, blow: Blow, exchange: Exchange) -> Phrase:
    declared = declared_by(fight, blow.attacker)
    return _WHERE[_landing(fight, blow, exchange)].fill(place=declared.spot or PLACES[declared.place])


def _moments(fight: Fight, blow: Blow, exchange: Exchange) -> list[Label]:
    """The place hit, and the winner's grade if it is worth a cheer."""
    grade = (exchange.attack if exchange.hit else exchange.defence).grade
    moments: list[Label] = []
    if exchange.hit and _landing(fight, blow, exchange) != "elsewhere":
        moments.append(phrase("{place}.", place=_where(fight, blow, exchange)))
    if grade >= _GREAT_GRADE and (exchange.hit or exchange.defence.test):
        cheer = phrase("“{grade}”") if exchange.hit else phrase("Defence: “{grade}”")
        moments.append(cheer.fill(grade=GRADES[grade]))
    return moments


def _lines(fight: Fight, blow: Blow, exchange: Exchange) -> tuple[Phrase, Phrase]:
    """What the GM reads, and what the players hear."""
    if exchange.attack.grade == exchange.defence.grade == 0:
        both = phrase("{name} and {target} both miss, spectacularly.")
        return both, both
    if not exchange.hit:
        public = phrase("{name} misses {target}.")
        if bonus := exchange.defence_bonus:
            return phrase(
                "{name} misses {target}, grade {attack} against {defence}: the defender earns +{bonus}.",
                bonus=bonus,
            ), public
        return phrase("{name} misses {target}, grade {attack} against {defence}."), public
    wounds = exchange.wounds
    steps = phrase("%n wound step(s)", "", wounds)
    text = phrase(
        "{name} hits {target}, grade {attack} against {defence}: {wounds}. {where}.",
        wounds=steps,
        where=_where(fight, blow, exchange),
    )
    if blow.defender.hero and wounds:
        return text, phrase("{name} hits {target}: {wounds}.", wounds=steps)
    return text, phrase("{name} hits {target}.")


def record(fight: Fight, blow: Blow, exchange: Exchange) -> None:
    attack, defence = (
        _total(phrase("Attack"), exchange.attack, Tone.ATT),
        _total(phrase("Defence"), exchange.defence, Tone.DEF),
    )
    details: list[Label | Figure] = [attack, defence]
    if exchange.hit and exchange.hit.damage.terms:
        details.append(Figure(WOUND_STEPS, exchange.hit.damage))
    if location := _location(fight, blow, exchange):
        details.append(Figure(phrase("Location"), location))
    if exchange.resistance:
        details.append(_total(phrase("Vitality"), exchange.resistance, Tone.DEF))
    text, public = _lines(fight, blow, exchange)
    text = text.fill(
        attack=attack._replace(text=str(exchange.attack.grade)),
        defence=defence._replace(text=str(exchange.defence.grade)),
    )
    facts = {
        "attack": exchange.attack.grade,
        "defence": exchange.defence.grade,
        "hit": bool(exchange.hit),
        "damage": exchange.wounds,
        "defence_bonus": exchange.defence_bonus,
        "place": _landing(fight, blow, exchange) if exchange.hit else None,
        "effect": "knock_out" if exchange.knocks_out(fight) else None,
    }
    moments = _moments(fight, blow, exchange)
    record_blow(fight, blow.attacker, blow.defender, text, public, details, facts, blow.name, moments=moments)
    for fighter, rolled in ((blow.attacker, exchange.attack), (blow.defender, exchange.defence)):
        if rolled.test and not rolled.grade:
            _alert(fight, phrase("{name} rolls a natural 1."), fighter)


def _alert(fight: Fight, text: Phrase, fighter: Fighter) -> None:
    fight.tell(text.fill(name=fighter.named), fighter, kind=LogKind.ALERT)
