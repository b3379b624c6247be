"""The scores of a fight, with all that the situation adds to them."""

from typing import NamedTuple

from desktop_app.core.base.scores import Origin, Score, Term, total
from desktop_app.core.base.text import phrase
from desktop_app.core.effects.model import Effect
from desktop_app.core.fight.conditions import SURPRISED
from desktop_app.core.fight.state import effect_terms
from desktop_app.core.kit.blows import Hit, make_hit
from desktop_app.core.sheets.model_fields import term_at
from desktop_app.systems.indecises.fight.state import EFFECTS, Fight, Fighter, attackers_of
from desktop_app.systems.indecises.gear import Weapon
from desktop_app.systems.indecises.names import MOVING, PRONE, SKILLS, Manner, Power
from desktop_app.systems.indecises.rules.grades import Test
from desktop_app.systems.indecises.rules.matrix import MATRIX, wounds_of
from desktop_app.systems.indecises.sheet import (
    attack_bonus,
    attack_level,
    coma_steps,
    defence_level,
    initiative,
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
    power: Power  # the one that it will use if it lands
    mine: tuple[Effect, ...]  # the active effects of each
    theirs: tuple[Effect, ...]

    def resisted_with(self, bonus: int) -> "Blow":
        """The blow, with this much left to its defender of the bonus from an earlier defence."""
        return self._replace(
            defender=self.defender._replace(status=self.defender.status._replace(bonus=bonus))
        )

    @property
    def roguish(self) -> bool:
        return self.manner == "knock_out" and self.attacker.sheet.skills.roguery > 0


def rolled_initiative(fight: Fight, fighter: Fighter, die: int) -> Score:
    return fight.modified(
        fighter, "init", initiative(fighter.sheet, die), effects=EFFECTS.active(fight, fighter)
    )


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
    return Test(level, fight.modified(blow.attacker, "attack", bonus, blow.name, blow.mine))


def defence_test(fight: Fight, defender: Fighter, attacker: Fighter | None = None) -> Test:
    foes = {other.id for other in (*attackers_of(fight, defender), attacker) if other}
    bonus = total(
        *_own_state(fight, defender),
        Term(_SURPRISE, -10 * (SURPRISED in defender.conditions), topic=SURPRISED),
        term_at(fight.rules, "crowd_modifier", max(0, len(foes) - 1), phrase("Several foes")),
    )
    bonus = fight.modified(defender, "defence", bonus, effects=EFFECTS.active(fight, defender, attacker))
    return Test(defence_level(defender.sheet).value, bonus)


def defence_against(fight: Fight, blow: Blow) -> Test | None:
    """None for a shot that the GM lets nobody dodge."""
    if blow.weapon.missile and not fight.scene.shots_defended:
        return None
    return defence_test(fight, blow.defender, blow.attacker)


def resist_test(fight: Fight, blow: Blow) -> Test:
    fighter = blow.defender
    bonus = total(
        Term(phrase("Knock out"), -10, topic="knocked_out"), *_own_state(fight, fighter), _carried(fighter)
    )
    return Test(fighter.sheet.stats.vitality, fight.modified(fighter, "resist", bonus, effects=blow.theirs))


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
    return fight.modified(blow.attacker, "location", bonus, blow.name, blow.mine)


def hit_of(fight: Fight, blow: Blow, attack: int, defence: int) -> Hit | None:
    """What a blow does with these grades, if it lands."""
    if not MATRIX[attack][defence].wounds:
        return None
    dealt, floor = total(), (0, Origin.GM)
    if blow.manner != "knock_out":
        full = coma_steps(blow.defender.sheet, fight.rules)
        power = Term(blow.weapon.label, int(blow.power == "extra_wound"), topic="legendary")
        dealt = wounds_of(attack, defence, heavy=blow.weapon.heavy, coma_steps=full)
        dealt = dealt.plus(power, *effect_terms(blow.mine, "damage")).at_least(0, Origin.GM)
        if MATRIX[attack][defence].coma:
            floor = full, Origin.RULING
    return make_hit(fight, blow.attacker, dealt, attack - defence, blow.mine, blow.theirs, blow.name, floor)
