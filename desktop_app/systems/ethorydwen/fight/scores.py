"""The scores of a fight, with all that the situation adds to them."""

from typing import NamedTuple

from desktop_app.core.fight.conditions import SURPRISED
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.kit.blows import ONLY_BLOW
from desktop_app.core.scores import Figure, Origin, Score, Tone
from desktop_app.core.text import Phrase, phrase
from desktop_app.systems.ethorydwen.fight.state import Declaration, weapon_of
from desktop_app.systems.ethorydwen.gear import Weapon
from desktop_app.systems.ethorydwen.names import RESULTS, Result
from desktop_app.systems.ethorydwen.rules import Test, damage, make_test, target_of
from desktop_app.systems.ethorydwen.sheet import combat_group


class Side(NamedTuple):
    """One half of an opposed roll, before its die."""

    figure: Figure
    test: Test


class Roll(NamedTuple):
    side: Side
    face: int

    @property
    def rolled(self) -> tuple[Result, int]:
        return self.side.test.rolled(self.face)

    def told(self) -> Phrase:
        return phrase(
            "{result} ({roll} for {needed})",
            result=RESULTS[self.rolled[0]],
            roll=self.face,
            needed=self.side.figure,
        )


def initiative(fight: Fight, fighter: Fighter) -> Score:
    return combat_group(fighter.sheet, fight.rules, "initiative")


def attack_of(fight: Fight, fighter: Fighter, declaration: Declaration) -> Side:
    group = combat_group(fighter.sheet, fight.rules, weapon_of(fight, fighter, declaration).group)
    target = fight.modified(fighter, "attack", target_of(group, declaration.difficulty), ONLY_BLOW)
    test = make_test(fight.rules, group, declaration.difficulty, target)
    return Side(Figure(phrase("Attack"), target, Tone.ATT), test)


def defence_of(fight: Fight, fighter: Fighter) -> Side:
    group = combat_group(fighter.sheet, fight.rules, "defence")
    difficulty = fight.declarations.get(fighter.id, Declaration()).defence_difficulty
    # A difficulty that the GM names for the defence replaces that of surprise.
    surprised = SURPRISED in fighter.conditions and difficulty == "normal"
    if surprised:
        difficulty = fight.rules.surprise
    target = target_of(group, difficulty)
    if surprised:
        added = target.terms[len(group.terms) :]
        target = group.plus(
            *(term._replace(label=phrase("Surprised"), origin=Origin.HOUSE, topic="turn") for term in added)
        )
    target = fight.modified(fighter, "defence", target)
    return Side(
        Figure(phrase("Defence"), target, Tone.DEF), make_test(fight.rules, group, difficulty, target)
    )


def damage_of(fight: Fight, attacker: Fighter, weapon: Weapon, result: Result, defender: Fighter) -> Score:
    dealt = damage(fight.rules, weapon, result, defender.sheet.armour)
    return fight.modified(attacker, "damage", dealt, ONLY_BLOW).at_least(0)
