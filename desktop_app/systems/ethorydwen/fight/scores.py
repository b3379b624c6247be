"""The scores of a fight, with all that the situation adds to them."""

from typing import NamedTuple

from desktop_app.core.base.interning import Interned, per_sheet
from desktop_app.core.base.scores import Score, Term
from desktop_app.core.base.text import phrase
from desktop_app.core.effects.model import Effect
from desktop_app.core.fight.conditions import SURPRISED
from desktop_app.core.fight.state import effect_terms
from desktop_app.core.sheets.model_fields import origin_at
from desktop_app.core.skirmish.blows import ONLY_BLOW, Hit, make_hit
from desktop_app.systems.ethorydwen.fight.state import EFFECTS, Fight, Fighter, declared_by, in_hand
from desktop_app.systems.ethorydwen.gear import Weapon
from desktop_app.systems.ethorydwen.house_rules import Rules
from desktop_app.systems.ethorydwen.names import Difficulty, Result
from desktop_app.systems.ethorydwen.rules import Test, damage, make_test, target_of
from desktop_app.systems.ethorydwen.sheet import Sheet, combat_group


class Side(NamedTuple):
    """One half of an opposed roll, before its die."""

    fighter: Fighter
    target: Score
    test: Test
    effects: tuple[Effect, ...]  # those that are active


class Blow(NamedTuple):
    """An attack with everything known but its dice."""

    weapon: Weapon
    attack: Side
    defence: Side

    def hit(self, fight: Fight, roll: int) -> Hit:
        """What the attack does if it wins with this face."""
        attack, defence = self.attack, self.defence
        result, margin = attack.test.rolled(roll)
        bonuses = effect_terms(attack.effects, "damage") if attack.effects else ()
        dealt = _damage_to(defence.fighter.sheet, fight.rules, self.weapon.interned, result, *bonuses)
        return make_hit(fight, attack.fighter, dealt, max(1, margin), attack.effects, defence.effects)


@per_sheet
def _damage_to(sheet: Sheet, rules: Rules, weapon: Interned[Weapon], result: Result, *bonuses: Term) -> Score:
    return damage(rules, weapon.value, result, sheet.armour, *bonuses)


def initiative(fight: Fight, fighter: Fighter) -> Score:
    group = combat_group(fighter.sheet, fight.rules, "initiative")
    return fight.modified(fighter, "init", group, effects=EFFECTS.active(fight, fighter))


@per_sheet
def _own_test(sheet: Sheet, rules: Rules, key: str, named: Difficulty | None) -> tuple[Score, Test]:
    """The target and the test of a house group. With no difficulty named, it is that of surprise."""
    group, difficulty = combat_group(sheet, rules, key), named or rules.surprise
    target = target_of(group, difficulty)
    if not named:
        origin = origin_at(rules, "surprise")
        target = group.plus(Term(phrase("Surprised"), target.value - group.value, origin, "turn"))
    return target, make_test(rules, group, difficulty, target)


def _side(fighter: Fighter, target: Score, test: Test, effects: tuple[Effect, ...]) -> Side:
    return Side(
        fighter, target, test if target.value == test.target else test._replace(target=target.value), effects
    )


def attack_of(fight: Fight, fighter: Fighter, against: Fighter | None = None) -> Side:
    group, difficulty = in_hand(fight, fighter).group, declared_by(fight, fighter).difficulty
    target, test = _own_test(fighter.sheet, fight.rules, group, difficulty)
    effects = EFFECTS.active(fight, fighter, against)
    return _side(fighter, fight.modified(fighter, "attack", target, ONLY_BLOW, effects), test, effects)


def defence_of(fight: Fight, fighter: Fighter, against: Fighter | None = None) -> Side:
    difficulty = declared_by(fight, fighter).defence_difficulty
    if difficulty is None and SURPRISED not in fighter.conditions:
        difficulty = "normal"
    target, test = _own_test(fighter.sheet, fight.rules, "defence", difficulty)
    effects = EFFECTS.active(fight, fighter, against)
    return _side(fighter, fight.modified(fighter, "defence", target, "", effects), test, effects)


def prepare_blow(fight: Fight, attacker: Fighter, defender: Fighter) -> Blow:
    return Blow(
        in_hand(fight, attacker), attack_of(fight, attacker, defender), defence_of(fight, defender, attacker)
    )
