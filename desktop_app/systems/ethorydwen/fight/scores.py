"""The scores of a fight, with all that the situation adds to them."""

from typing import NamedTuple

from desktop_app.core.base.scores import Score, Term
from desktop_app.core.base.text import phrase
from desktop_app.core.effects.model import Effect
from desktop_app.core.fight.conditions import SURPRISED
from desktop_app.core.fight.state import effect_terms
from desktop_app.core.kit.blows import ONLY_BLOW, Hit, make_hit
from desktop_app.core.sheets.model_fields import origin_at
from desktop_app.systems.ethorydwen.fight.state import EFFECTS, Fight, Fighter, declared_by, in_hand
from desktop_app.systems.ethorydwen.gear import Weapon
from desktop_app.systems.ethorydwen.rules import Test, damage, make_test, target_of
from desktop_app.systems.ethorydwen.sheet import combat_group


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
        dealt = damage(
            fight.rules,
            self.weapon,
            result,
            defence.fighter.sheet.armour,
            *effect_terms(attack.effects, "damage"),
        )
        return make_hit(fight, attack.fighter, dealt, max(1, margin), attack.effects, defence.effects)


def initiative(fight: Fight, fighter: Fighter) -> Score:
    group = combat_group(fighter.sheet, fight.rules, "initiative")
    return fight.modified(fighter, "init", group, effects=EFFECTS.active(fight, fighter))


def attack_of(fight: Fight, fighter: Fighter, against: Fighter | None = None) -> Side:
    group = combat_group(fighter.sheet, fight.rules, in_hand(fight, fighter).group)
    difficulty, effects = declared_by(fight, fighter).difficulty, EFFECTS.active(fight, fighter, against)
    target = fight.modified(fighter, "attack", target_of(group, difficulty), ONLY_BLOW, effects)
    return Side(fighter, target, make_test(fight.rules, group, difficulty, target), effects)


def defence_of(fight: Fight, fighter: Fighter, against: Fighter | None = None) -> Side:
    group = combat_group(fighter.sheet, fight.rules, "defence")
    named, effects = declared_by(fight, fighter).defence_difficulty, EFFECTS.active(fight, fighter, against)
    difficulty = named or "normal"
    target = target_of(group, difficulty)
    # A difficulty that the GM names for the defence replaces that of surprise.
    if SURPRISED in fighter.conditions and not named:
        difficulty = fight.rules.surprise
        amount = target_of(group, difficulty).value - group.value
        target = group.plus(Term(phrase("Surprised"), amount, origin_at(fight.rules, "surprise"), "turn"))
    target = fight.modified(fighter, "defence", target, effects=effects)
    return Side(fighter, target, make_test(fight.rules, group, difficulty, target), effects)


def prepare_blow(fight: Fight, attacker: Fighter, defender: Fighter) -> Blow:
    return Blow(
        in_hand(fight, attacker), attack_of(fight, attacker, defender), defence_of(fight, defender, attacker)
    )
