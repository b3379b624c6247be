"""Exact chances of an attack, over every pair of d100."""

from collections import defaultdict
from collections.abc import Mapping
from functools import partial

from desktop_app.core.base.text import Phrase, percent, phrase
from desktop_app.core.dice.chances import Odds
from desktop_app.core.fight.conditions import SURPRISED
from desktop_app.core.skirmish.actions import ATTACK
from desktop_app.core.skirmish.blows import ONLY_BLOW, Hit
from desktop_app.core.skirmish.damage_odds import (
    BlowOdds,
    BlowResult,
    attack_odds,
    blow_odds,
    hit_result,
    versus,
)
from desktop_app.core.skirmish.duel import Duel, order_of
from desktop_app.systems.ethorydwen.fight.declare import AIMING, ways_to_attack
from desktop_app.systems.ethorydwen.fight.resolve import begin_action, land
from desktop_app.systems.ethorydwen.fight.scores import Blow, initiative, prepare_blow
from desktop_app.systems.ethorydwen.fight.state import EFFECTS, Declaration, Fight, Fighter
from desktop_app.systems.ethorydwen.names import RESULTS, Result
from desktop_app.systems.ethorydwen.rules import opposed_chances, result_chances
from desktop_app.systems.ethorydwen.sheet import health


def _health(fight: Fight, fighter: Fighter) -> int:
    return health(fighter.sheet, fight.rules).value - fighter.wounds


def _winning_faces(fight: Fight, blow: Blow) -> dict[int, float]:
    """The chance to roll each face and win with it."""
    chances = opposed_chances(fight.rules.opposed, blow.attack.test, blow.defence.test)
    return {face: chance for (won, face), chance in chances.items() if won == "first"}


def _results(fight: Fight, blow: Blow) -> list[BlowResult]:
    hits: dict[Hit | None, float] = defaultdict(float)
    for face, chance in _winning_faces(fight, blow).items():
        hits[blow.hit(fight, face)] += chance
    hits[None] = 1 - sum(hits.values())
    left = _health(fight, blow.defence.fighter)
    return [hit_result(chance, hit, left, partial(land, blow, hit)) for hit, chance in hits.items()]


def _odds_of(fight: Fight, attacker: Fighter, way: Declaration, defender: Fighter) -> BlowOdds:
    fight = fight.fork()
    fight.declarations[attacker.id] = way
    return blow_odds(_results(fight, prepare_blow(fight, attacker, defender)), _health(fight, defender))


def _listed(chances: Mapping[Result, float]) -> tuple[Phrase, ...]:
    return tuple(
        phrase("{name} {score}", name=label, score=percent(chances[key]))
        for key, label in RESULTS.items()
        if key in chances
    )


def odds(fight: Fight, fighter: Fighter) -> Odds | None:
    fight = AIMING.foreseen(fight, fighter)
    declared = fight.declarations[fighter.id]
    if declared.action != ATTACK or SURPRISED in fighter.conditions or EFFECTS.stopping(fight, fighter):
        return None
    defender = fight.fighters[fight.aim(fighter.id, declared.targets[0], ONLY_BLOW)]
    attacks = [
        (weapon.label, way, _odds_of(fight, fighter, way, defender))
        for weapon, way in ways_to_attack(fight, fighter, declared)
        if way == declared or not any(AIMING.faults(fight, fighter, way))
    ]
    blow = prepare_blow(fight, fighter, defender)
    hits: dict[Result, float] = defaultdict(float)
    for face, chance in _winning_faces(fight, blow).items():
        hits[blow.attack.test.result(face)] += chance
    notes = (
        phrase("The attack roll: {results}.", results=_listed(result_chances(blow.attack.test))),
        phrase("A hit with: {results}.", results=_listed(hits) or "—"),
    )
    return attack_odds(versus(fighter, defender), attacks, declared, notes)


def duel_odds(fight: Fight) -> dict[str, dict[str, float]]:
    order = order_of({fighter.id: initiative(fight, fighter).value for fighter in fight.present()})
    return Duel(EFFECTS, begin_action, _results).odds(fight, {order: 1})
