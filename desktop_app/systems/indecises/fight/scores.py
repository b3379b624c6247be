"""The scores of a fight, with all that the situation adds to them."""

from typing import NamedTuple

from desktop_app.core.base.interning import Interned, per_sheet
from desktop_app.core.base.scores import Origin, Score, Term, total
from desktop_app.core.base.text import phrase
from desktop_app.core.effects.model import Effect
from desktop_app.core.fight.conditions import SURPRISED
from desktop_app.core.fight.state import effect_terms
from desktop_app.core.sheets.model_fields import term_at
from desktop_app.core.skirmish.blows import Hit, make_hit
from desktop_app.systems.indecises.fight.state import EFFECTS, Fight, Fighter, attackers_of
from desktop_app.systems.indecises.gear import Weapon
from desktop_app.systems.indecises.house_rules import Rules
from desktop_app.systems.indecises.names import MOVING, PRONE, SKILLS, Manner, Power
from desktop_app.systems.indecises.rules import MATRIX, Test, wounds_of
from desktop_app.systems.indecises.sheet import (
    Sheet,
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


def rolled_initiative(fight: Fight, fighter: Fighter, die: int) -> Score:
    rolled = _initiative(fighter.sheet, fight.rules, die)
    return fight.modified(fighter, "init", rolled, "", EFFECTS.active(fight, fighter))


@per_sheet
def _initiative(sheet: Sheet, _rules: Rules, die: int) -> Score:
    return initiative(sheet, die)


def _own_state(rules: Rules, wounds: int, conditions: frozenset[str]) -> tuple[Term, Term]:
    return wound_term(rules, wounds), Term(phrase("On the ground"), -10 * (PRONE in conditions), topic=PRONE)


def _carried(bonus: int) -> Term:
    return Term(phrase("Earlier defence"), bonus, topic="matrix")


def own_attack(
    fight: Fight,
    fighter: Fighter,
    weapon: Weapon,
    manner: Manner = "plain",
    against: frozenset[str] = frozenset(),
) -> Test:
    """An attack on someone with the conditions `against`, before any effect."""
    state = fighter.wounds, fighter.conditions, fighter.status.bonus
    return _attack(fighter.sheet, fight.rules, weapon.interned, manner, against, *state)


@per_sheet
def _attack(
    sheet: Sheet,
    rules: Rules,
    weapon: Interned[Weapon],
    manner: Manner,
    against: frozenset[str],
    wounds: int,
    conditions: frozenset[str],
    carried: int,
) -> Test:
    bonus = attack_bonus(sheet, weapon.value).plus(
        *_own_state(rules, wounds, conditions),
        _carried(carried),
        Term(_SURPRISE, 10 * (SURPRISED in against), topic=SURPRISED),
        Term(_AIMED, 20 * (manner == "aimed"), topic="shots"),
        Term(SKILLS["roguery"], 10 * _is_roguish(sheet, manner), topic="knocked_out"),
        term_at(rules, "moving_modifier", MOVING in against, phrase("Moving target")),
    )
    return Test(attack_level(sheet, weapon.value).value, bonus)


def _is_roguish(sheet: Sheet, manner: Manner) -> bool:
    return manner == "knock_out" and sheet.skills.roguery > 0


def attack_test(fight: Fight, blow: Blow) -> Test:
    test = own_attack(fight, blow.attacker, blow.weapon, blow.manner, blow.defender.conditions)
    return test.with_bonus(fight.modified(blow.attacker, "attack", test.bonus, blow.name, blow.mine))


def defence_test(fight: Fight, defender: Fighter, attacker: Fighter | None = None) -> Test:
    foes = attackers_of(fight, defender)
    crowd = len(foes) + (attacker is not None and attacker.id not in foes)
    test = _defence(defender.sheet, fight.rules, defender.wounds, defender.conditions, crowd)
    effects = EFFECTS.active(fight, defender, attacker)
    return test.with_bonus(fight.modified(defender, "defence", test.bonus, "", effects))


@per_sheet
def _defence(sheet: Sheet, rules: Rules, wounds: int, conditions: frozenset[str], foes: int) -> Test:
    bonus = total(
        *_own_state(rules, wounds, conditions),
        Term(_SURPRISE, -10 * (SURPRISED in conditions), topic=SURPRISED),
        term_at(rules, "crowd_modifier", max(0, foes - 1), phrase("Several foes")),
    )
    return Test(defence_level(sheet).value, bonus)


def defence_against(fight: Fight, blow: Blow) -> Test | None:
    """The defender's test. None for a shot that the GM lets nobody dodge."""
    if blow.weapon.missile and not fight.scene.shots_defended:
        return None
    return defence_test(fight, blow.defender, blow.attacker)


def resist_test(fight: Fight, blow: Blow) -> Test:
    fighter = blow.defender
    bonus = total(
        Term(phrase("Knock out"), -10, topic="knocked_out"),
        *_own_state(fight.rules, fighter.wounds, fighter.conditions),
        _carried(fighter.status.bonus),
    )
    return Test(fighter.sheet.stats.vitality, fight.modified(fighter, "resist", bonus, effects=blow.theirs))


def chooses_place(blow: Blow, attack: int, defence: int) -> bool:
    return MATRIX[attack][defence].location is None or blow.power == "choose_place"


def location_bonus(fight: Fight, blow: Blow, attack: int, defence: int) -> Score | None:
    """The bonus to the location roll. None where the attacker chooses the place."""
    from_matrix, against = MATRIX[attack][defence].location, blow.defender.conditions
    if chooses_place(blow, attack, defence):
        return None
    bonus = total(
        Term(
            phrase("Grades ({attack} against {defence})", attack=attack, defence=defence),
            from_matrix or 0,
            topic="matrix",
        ),
        Term(
            blow.weapon.label, blow.weapon.location_bonus, blow.weapon.origins["location_bonus"], "legendary"
        ),
        Term(_SURPRISE, 2 * (SURPRISED in against), topic=SURPRISED),
        Term(phrase("Target on the ground"), 2 * (PRONE in against), topic=PRONE),
        Term(_AIMED, 4 * (blow.manner == "aimed"), topic="shots"),
        Term(SKILLS["roguery"], 2 * _is_roguish(blow.attacker.sheet, blow.manner), topic="knocked_out"),
    )
    return fight.modified(blow.attacker, "location", bonus, blow.name, blow.mine)


def hit_of(fight: Fight, blow: Blow, attack: int, defence: int) -> Hit | None:
    """What a blow does with these grades, if it lands."""
    if not MATRIX[attack][defence].wounds:
        return None
    floor = 0, Origin.GM
    if blow.manner == "knock_out":
        dealt = total()
    else:
        full = coma_steps(blow.defender.sheet, fight.rules)
        dealt = wounds_of(attack, defence, heavy=blow.weapon.heavy, coma_steps=full)
        if blow.power == "extra_wound":
            dealt = dealt.plus(Term(blow.weapon.label, 1, topic="legendary"))
        if blow.mine:
            dealt = dealt.plus(*effect_terms(blow.mine, "damage")).at_least(*floor)
        if MATRIX[attack][defence].coma:
            floor = full, Origin.RULING
    return make_hit(fight, blow.attacker, dealt, attack - defence, blow.mine, blow.theirs, blow.name, floor)
