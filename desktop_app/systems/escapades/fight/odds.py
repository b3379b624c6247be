"""Exact chances: the fight's own rules, over the 21 totals of 4d6."""

from collections.abc import Iterator
from functools import partial

from desktop_app.core.base.text import phrase
from desktop_app.core.dice.chances import Odds
from desktop_app.core.skirmish.blows import ONLY_BLOW
from desktop_app.core.skirmish.damage_odds import (
    BlowOdds,
    BlowResult,
    attack_odds,
    blow_odds,
    hit_result,
    result_odds,
    versus,
)
from desktop_app.core.skirmish.duel import Duel, order_of
from desktop_app.systems.escapades.fight.declare import AIMING, faults, ways_to_act
from desktop_app.systems.escapades.fight.resolve import begin_action, bestow, land
from desktop_app.systems.escapades.fight.scores import (
    Attack,
    Casting,
    can_act,
    initiative,
    prepare_attack,
    prepare_casting,
)
from desktop_app.systems.escapades.fight.state import EFFECTS, Declaration, Fight, Fighter, means_of
from desktop_app.systems.escapades.gear import Spell, Weapon
from desktop_app.systems.escapades.rules import skill_chances, totals_of


def _health(fighter: Fighter) -> int:
    return fighter.sheet.scores["health"].value - fighter.wounds


def _results(fight: Fight, action: Attack | Casting) -> Iterator[BlowResult]:
    for roll, chance in totals_of().items():
        if isinstance(action, Attack):
            hit = action.hit(fight, roll)
            yield hit_result(chance, hit, _health(action.defender), partial(land, action, hit))
        else:
            gifts = action.gifts(roll) or ()
            yield BlowResult(chance, None, partial(bestow, action, gifts), bool(gifts))


def _odds_of(fight: Fight, attacker: Fighter, way: Declaration, defender: Fighter) -> BlowOdds:
    fight = fight.fork()
    fight.declarations[attacker.id] = way
    return blow_odds(_results(fight, prepare_attack(fight, attacker, defender)), _health(defender))


def odds(fight: Fight, fighter: Fighter) -> Odds | None:
    fight = AIMING.foreseen(fight, fighter)
    declared = fight.declarations[fighter.id]
    means = means_of(fight, fighter, declared)
    if means is None or not can_act(fight, fighter):
        return None
    target = (
        fight.fighters[fight.aim(fighter.id, declared.targets[0], ONLY_BLOW)] if declared.targets else fighter
    )
    if isinstance(means, Spell) and not means.offensive:
        chance, _ = skill_chances(prepare_casting(fight, fighter, means, target).percent.value)
        return result_odds(means.label, ((phrase("Success"), chance), (phrase("Failure"), 1 - chance)))
    attacks = [
        (other.label, way, _odds_of(fight, fighter, way, target))
        for other, way in ways_to_act(fight, fighter, declared)
        if (isinstance(other, Weapon) or other.offensive)
        and (way == declared or not any(faults(fight, fighter, way)))
    ]
    note = phrase("If both are still standing, as they are now, when the blow falls.")
    return attack_odds(versus(fighter, target), attacks, declared, (note,))


def duel_odds(fight: Fight) -> dict[str, dict[str, float]]:
    order = order_of({fighter.id: initiative(fight, fighter).value for fighter in fight.present()})
    return Duel(EFFECTS, begin_action, _results).odds(fight, {order: 1})
