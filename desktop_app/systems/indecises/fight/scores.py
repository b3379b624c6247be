"""The scores of a fight, with all that the situation adds to them."""

from typing import NamedTuple

from desktop_app.core.fight.conditions import SURPRISED
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.model_fields import term_at
from desktop_app.core.scores import Origin, Score, Term, total
from desktop_app.core.text import phrase
from desktop_app.systems.indecises.fight.state import attackers_of
from desktop_app.systems.indecises.gear import Weapon
from desktop_app.systems.indecises.names import MOVING, PRONE, SKILLS, Manner
from desktop_app.systems.indecises.rules.grades import Test
from desktop_app.systems.indecises.rules.matrix import MATRIX, wounds_of
from desktop_app.systems.indecises.sheet import (
    attack_bonus,
    attack_level,
    coma_steps,
    defence_level,
    wound_term,
)

_SURPRISE = phrase("Surprise")
_AIMED = phrase("Aimed shot")


class Blow(NamedTuple):
    """One attack, before its dice."""

    attacker: Fighter
    defender: Fighter
    weapon: Weapon
    manner: Manner
    name: str  # for the GM's rulings: "1" for the turn's first attack
    power: str = "none"  # the power that it will use if it lands

    @property
    def roguish(self) -> bool:
        return self.manner == "knock_out" and self.attacker.sheet.skills.roguery > 0


def _own_state(fight: Fight, fighter: Fighter) -> tuple[Term, Term]:
    on_the_ground = Term(phrase("On the ground"), -10 * (PRONE in fighter.conditions), topic=PRONE)
    return wound_term(fight.rules, fighter.wounds), on_the_ground


def _carried(fighter: Fighter) -> Term:
    return Term(phrase("Earlier defence"), fighter.status.bonus, topic="matrix")


def own_attack(fight: Fight, fighter: Fighter, weapon: Weapon) -> Score:
    """The bonus to an attack, whoever it goes to."""
    return attack_bonus(fighter.sheet, weapon).plus(*_own_state(fight, fighter), _carried(fighter))


def attack_test(fight: Fight, blow: Blow) -> Test:
    against = blow.defender.conditions
    bonus = own_attack(fight, blow.attacker, blow.weapon).plus(
        Term(_SURPRISE, 10 * (SURPRISED in against), topic=SURPRISED),
        Term(_AIMED, 20 * (blow.manner == "aimed"), topic="shots"),
        Term(SKILLS["roguery"], 10 * blow.roguish, topic="knocked_out"),
        term_at(fight.rules, "moving_modifier", MOVING in against, phrase("Moving target")),
    )
    level = attack_level(blow.attacker.sheet, blow.weapon).value
    return Test(level, fight.modified(blow.attacker, "attack", bonus, blow.name))


def defence_test(fight: Fight, defender: Fighter, attacker: Fighter | None = None) -> Test:
    foes = {other.id for other in (*attackers_of(fight, defender), attacker) if other}
    bonus = total(
        *_own_state(fight, defender),
        Term(_SURPRISE, -10 * (SURPRISED in defender.conditions), topic=SURPRISED),
        term_at(fight.rules, "crowd_modifier", max(0, len(foes) - 1), phrase("Several foes")),
    )
    return Test(defence_level(defender.sheet).value, fight.modified(defender, "defence", bonus))


def defence_against(fight: Fight, blow: Blow) -> Test | None:
    """None for a shot that the GM lets nobody dodge."""
    if blow.weapon.missile and not fight.scene.shots_defended:
        return None
    return defence_test(fight, blow.defender, blow.attacker)


def resist_test(fight: Fight, fighter: Fighter) -> Test:
    bonus = total(
        Term(phrase("Knock out"), -10, topic="knocked_out"), *_own_state(fight, fighter), _carried(fighter)
    )
    return Test(fighter.sheet.stats.vitality, fight.modified(fighter, "resist", bonus))


def location_bonus(fight: Fight, blow: Blow, attack: int, defence: int) -> Score | None:
    """None where the attacker chooses the place."""
    from_matrix, against = MATRIX[attack][defence].location, blow.defender.conditions
    if from_matrix is None or blow.power == "choose_place":
        return None
    bonus = total(
        Term(
            phrase("Grades ({attack} against {defence})", attack=attack, defence=defence),
            from_matrix,
            topic="matrix",
        ),
        Term(
            blow.weapon.label, blow.weapon.location_bonus, blow.weapon.origins["location_bonus"], "legendary"
        ),
        Term(_SURPRISE, 2 * (SURPRISED in against), topic=SURPRISED),
        Term(phrase("Target on the ground"), 2 * (PRONE in against), topic=PRONE),
        Term(_AIMED, 4 * (blow.manner == "aimed"), topic="shots"),
        Term(SKILLS["roguery"], 2 * blow.roguish, topic="knocked_out"),
    )
    return fight.modified(blow.attacker, "location", bonus, blow.name)


def wounds_dealt(fight: Fight, blow: Blow, attack: int, defence: int) -> Score:
    """The steps of a blow that lands."""
    dealt = total()
    if blow.manner != "knock_out":
        full = coma_steps(blow.defender.sheet, fight.rules)
        dealt = wounds_of(attack, defence, heavy=blow.weapon.heavy, coma_steps=full)
        dealt = dealt.plus(Term(blow.weapon.label, int(blow.power == "extra_wound"), topic="legendary"))
    return fight.modified(blow.attacker, "damage", dealt, blow.name).at_least(0, Origin.GM)
