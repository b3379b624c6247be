"""What a fighter's odds may know of a fight: no die but its own, and no secret declaration."""

from random import Random
from typing import NamedTuple

from desktop_app.core.dice.table import SeededTable
from desktop_app.core.fight import rounds
from desktop_app.core.fight.combat import Combat
from desktop_app.core.fight.conditions import GONE
from desktop_app.systems.three_d10.fight.odds.advice import Bout, Matchup
from desktop_app.systems.three_d10.fight.odds.duel import duel_between
from desktop_app.systems.three_d10.fight.odds.rolls import ROUGH
from desktop_app.systems.three_d10.fight.state import UNARMED, Fight, Fighter, melee_attackers
from desktop_app.systems.three_d10.names import BOUND, CLOSED_IN, DISARMED, PRONE

_THREATS_WEIGHED = 4  # in a mob, the worst of the first few stands for all


class Situation(NamedTuple):
    target: Fighter | None
    threat: Fighter | None  # the attacker whose blow is counted
    crowded: bool  # others attack the fighter or its target too
    matchup: Matchup


def has_acted(fight: Fight, fighter: Fighter) -> bool:
    return any(slot.fighter == fighter.id for slot in fight.played)


def next_pass(combat: Combat, fight: Fight) -> Fight:
    """The next pass, as if nothing more happened in this one."""
    ahead = fight.fork()
    rounds.close(combat, ahead, SeededTable(Random(0)))
    rounds.declare_all(combat, ahead)
    return ahead


def situation(combat: Combat, fight: Fight, fighter: Fighter) -> Situation | None:
    """The duel that a fighter is in. None if it neither strikes nor is struck."""
    fight = _with_guesses(combat, fight, fighter)
    attackers = melee_attackers(fight)
    aims = {
        key: [fight.aim(key, target, str(number)) for number, target in enumerate(declaration.targets, 1)]
        for key, declaration in fight.declarations.items()
    }
    others = [other for other in fight.present() if other.id != fighter.id and other.id in aims]
    target = next((other for key in aims[fighter.id] for other in others if other.id == key), None)
    threats = [other for other in others if fighter.id in aims[other.id] and not has_acted(fight, other)]

    def bout(other: Fighter) -> Bout:
        duel = duel_between(fight, fighter, other, attackers)
        if has_acted(fight, other):
            idle = duel.other.declaration._replace(action="wait", targets=(), change_distance=False)
            duel = duel._replace(other=duel.other._replace(declaration=idle), spears_settled=True)
        # The fighter's own choices are left out, so that changing them finds the rest in the cache.
        return Bout(duel.declaring(None, None), fight.declarations[other.id].priority)

    def danger(other: Fighter) -> float:
        return sum(
            result.taken.damage
            for result in Matchup(None, bout(other)).results("dodge", None, ROUGH).values()
        )

    threat = next((other for other in threats if other is target or len(threats) == 1), None)
    if threats and not threat:
        threat = max(threats[:_THREATS_WEIGHED], key=danger)
    if not (target or threat):
        return None
    crowded = len(threats) > 1 or bool(target and any(target.id in aims[other.id] for other in others))
    return Situation(target, threat, crowded, Matchup(target and bout(target), threat and bout(threat)))


def is_guessed(fight: Fight, fighter: Fighter, other: Fighter) -> bool:
    """An automatic foe's declaration is a secret until it acts."""
    return bool(other.tactic) and other.side != fighter.side and not has_acted(fight, other)


def _with_guesses(combat: Combat, fight: Fight, fighter: Fighter) -> Fight:
    secret = [other.id for other in fight.present() if is_guessed(fight, fighter, other)]
    if not secret:
        return fight
    guessing, known = _as_pass_opened(fight), fight.fork()
    rounds.declare_all(combat, guessing)
    known.declarations.update((key, guessing.declarations[key]) for key in secret)
    return known


def _as_pass_opened(fight: Fight) -> Fight:
    """Tactics declared before anyone was felled, tripped or disarmed in this pass."""
    opened = fight.fork()
    opened.turns, opened.overruled, opened.redirected = {}, (), ()
    for key, turn in fight.turns.items():
        opening = turn.opening
        since = {*GONE, PRONE, CLOSED_IN, *(() if opening.weapon == UNARMED else (DISARMED, BOUND))}
        before = {
            condition
            for condition, held in ((PRONE, opening.hindrance.prone), (CLOSED_IN, opening.closed_in))
            if held
        }
        fighter = fight.fighters[key]
        if (conditions := fighter.conditions - since | before) != fighter.conditions:
            opened.update(key, conditions=conditions)
    return opened
