"""Exact chances: the fight's own rules, over the 21 totals of 4d6."""

from desktop_app.core.chances import Odds
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.kit.blows import ONLY_BLOW
from desktop_app.core.kit.damage_odds import BlowOdds, attack_odds, blow_odds, result_odds, versus
from desktop_app.core.text import phrase
from desktop_app.systems.escapades.fight.declare import AIMING, faults, ways_to_act
from desktop_app.systems.escapades.fight.scores import can_act, casting_percent, land, prepare
from desktop_app.systems.escapades.fight.state import means_of
from desktop_app.systems.escapades.gear import Spell, Weapon
from desktop_app.systems.escapades.rules import skill_chances, totals_of


def _blow_odds(fight: Fight, attacker: Fighter, means: Weapon | Spell, defender: Fighter) -> BlowOdds:
    attack = prepare(fight, attacker, means, defender)
    strikes = ((land(fight, attacker, attack, roll), chance) for roll, chance in totals_of().items())
    health = defender.sheet.scores["health"].value - defender.wounds
    return blow_odds(((strike.damage.value, chance) for strike, chance in strikes if strike.hit), health)


def _defender(fight: Fight, fighter: Fighter) -> Fighter:
    return fight.fighters[fight.aim(fighter.id, fight.declarations[fighter.id].targets[0], ONLY_BLOW)]


def declared_odds(fight: Fight, fighter: Fighter) -> BlowOdds:
    declared = fight.declarations[fighter.id]
    means = means_of(fight, fighter, declared)
    if means is None or not declared.targets or not can_act(fighter) or any(faults(fight, fighter, declared)):
        return BlowOdds()
    return _blow_odds(fight, fighter, means, _defender(fight, fighter))


def odds(fight: Fight, fighter: Fighter) -> Odds | None:
    fight = AIMING.foreseen(fight, fighter)
    declared = fight.declarations[fighter.id]
    means = means_of(fight, fighter, declared)
    if means is None or not can_act(fighter):
        return None
    if isinstance(means, Spell) and not means.offensive:
        chance, _ = skill_chances(casting_percent(fight, fighter, means).value)
        return result_odds(means.label, ((phrase("Success"), chance), (phrase("Failure"), 1 - chance)))
    defender = _defender(fight, fighter)
    attacks = [
        (other.label, way, _blow_odds(fight, fighter, other, defender))
        for other, way in ways_to_act(fight, fighter, declared)
        if way == declared or not any(faults(fight, fighter, way))
    ]
    note = phrase("If both are still standing, as they are now, when the blow falls.")
    return attack_odds(versus(fighter, defender), attacks, declared, (note,))
