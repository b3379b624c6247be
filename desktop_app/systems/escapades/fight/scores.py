"""The scores of a fight, with all that the situation adds to them."""

from typing import NamedTuple

from desktop_app.core.fight.conditions import SURPRISED
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.kit.blows import ONLY_BLOW
from desktop_app.core.scores import Score, Term
from desktop_app.systems.escapades.gear import Spell, Weapon
from desktop_app.systems.escapades.names import HELPLESS
from desktop_app.systems.escapades.rules import (
    Strike,
    damage_bonus,
    guard,
    spell_percent,
    strike,
    target_number,
)


class Attack(NamedTuple):
    """An attack with everything known but its dice."""

    target: Score
    defence: Score | None
    bonus: Term


def initiative(_fight: Fight, fighter: Fighter) -> Score:
    score: Score = fighter.sheet.scores["initiative"]
    return score


def can_act(fighter: Fighter) -> bool:
    return HELPLESS not in fighter.conditions and SURPRISED not in fighter.conditions


def _defends(fight: Fight, fighter: Fighter) -> bool:
    if HELPLESS in fighter.conditions or (
        SURPRISED in fighter.conditions and not fight.rules.surprised_defend
    ):
        return False
    return fighter.id not in fight.declarations or fight.declarations[fighter.id].defends


def prepare(fight: Fight, attacker: Fighter, means: Weapon | Spell, defender: Fighter) -> Attack:
    defence, defends = guard(defender.sheet, means), _defends(fight, defender)
    if defence is not None:
        defence = fight.modified(defender, "defence", defence)
    target = target_number(
        fight.rules,
        attacker.sheet,
        means,
        defender.sheet,
        defence.value if defence else None,
        defends=defends,
    )
    return Attack(
        fight.modified(attacker, "attack", target, ONLY_BLOW),
        defence if defends else None,
        damage_bonus(means),
    )


def land(fight: Fight, attacker: Fighter, attack: Attack, roll: int) -> Strike:
    hit, damage = strike(attack.target.value, roll, attack.bonus)
    return Strike(hit, fight.modified(attacker, "damage", damage, ONLY_BLOW).at_least(0) if hit else damage)


def casting_percent(fight: Fight, caster: Fighter, spell: Spell) -> Score:
    return fight.modified(caster, "spell", spell_percent(caster.sheet, spell))
