"""A duel's pass as a few small tables, each filled in by the rules of the fight.

The two INIT dice decide only who is first, who is too slow and who gets inside a spear: a handful of cases.
In each, a blow depends on one ATT die and one DEF die. The second blow also depends on what the first
has left, which is again a handful of cases.
"""

from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache
from itertools import product
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from desktop_app.core.chances import distribution
from desktop_app.core.fight.state import Slot
from desktop_app.core.scores import Score
from desktop_app.core.table import SeededTable
from desktop_app.systems.three_d10 import blows, instants, opening, scoring
from desktop_app.systems.three_d10.kit import CACHED
from desktop_app.systems.three_d10.odds.duel import BYSTANDER, ONE, OTHER, Duel
from desktop_app.systems.three_d10.odds.rolls import Array
from desktop_app.systems.three_d10.state import (
    SCORES,
    Fight,
    Fighter,
    Turn,
    is_too_slow,
    weapon_at,
)

# A test of Strength is the only die left to roll in an instant, and it changes nothing before the next pass.
_ANY_DICE = SeededTable(Random(0))


class Chances(NamedTuple):
    """What one fighter's blow does to the other, on average."""

    hits: float = 0.0
    damage: float = 0.0
    effect: float = 0.0
    fells: float = 0.0
    wear: float = 0.0  # the share of its health left that a target loses without falling
    hampers: float = 0.0  # an effect on a target that stays up


class Blows(NamedTuple):
    """By ATT die and DEF die."""

    figures: Array  # the fields of `Chances`, along a third axis
    aftermaths: Array  # the same number wherever the blow leaves the two in the same state


class Stage(NamedTuple):
    """One case of initiative. On a tie, either is called the first."""

    first: str
    inits: Array  # by the first's INIT die and the second's: this case's chance, given those dice
    opening: Blows | None  # None for no blow
    replies: list[tuple[Array | None, Blows]]  # each after these dice of the opening blow, or after any


class Stager:
    def __init__(self, duel: Duel, values: dict[str, tuple[int, ...]]) -> None:
        self._duel, self._values = duel, values
        self._tables: dict[object, Blows | None] = {}

    def stages(self) -> Iterator[Stage]:
        fight = self._duel.fight()
        for (one, chance), (other, other_chance) in product(
            self._plans(fight, ONE), self._plans(fight, OTHER)
        ):
            fight.turns = {ONE: one, OTHER: other}
            inits, other_inits = (self._inits(fight, key) for key in (ONE, OTHER))
            lead = np.sign(inits[:, None] - other_inits)
            slow, other_slow = (np.array([*map(is_too_slow, each.tolist())]) for each in (inits, other_inits))
            for (row, column), where in _cases(lead + 3 * slow[:, None] + 6 * other_slow):
                entered = self._entered(fight, {ONE: row, OTHER: column})
                yield self._stage(entered, lead[row, column], where * chance * other_chance)

    def _plans(self, fight: Fight, key: str) -> list[tuple[Turn, float]]:
        """A fighter's pass before its dice, for each result of any Wisdom test."""
        fighter, declaration = fight.fighters[key], fight.declarations[key]
        duellist = self._duel.one if key == ONE else self._duel.other
        results: dict[bool | None, float] = {None: 1.0}
        if declaration.resist and not duellist.entered:
            results = distribution(lambda table: opening.resist(fight, table, fighter, declaration))
        return [
            (
                opening.plan_turn(
                    fight, fighter, declaration, duellist.attackers, steadied=steadied
                )._replace(order=SCORES),
                chance,
            )
            for steadied, chance in results.items()
        ]

    def _inits(self, fight: Fight, key: str) -> Array:
        fighter = fight.fighters[key]
        return self._by_die(fight, key, lambda turn: scoring.initiative(fight, fighter, turn, turn.special))

    def _entered(self, planned: Fight, dice: dict[str, int]) -> Fight:
        fight = planned.fork()
        for key, index in dice.items():
            turn = _with_die(fight.turns[key], self._values[key][index])
            fight.turns[key] = opening.with_initiative(fight, fight.fighters[key], turn)
        if fight.rules.spears and not self._duel.spears_settled:
            opening.settle_spears(fight, opening.melee_attackers(fight), (ONE, OTHER))
            for key in (ONE, OTHER):
                if BYSTANDER in planned.fighters[key].status.close:
                    opening.set_close(fight, key, (*fight.fighters[key].status.close, BYSTANDER))
        return fight

    def _stage(self, fight: Fight, lead: float, inits: Array) -> Stage:
        first, second = (ONE, OTHER) if lead >= 0 else (OTHER, ONE)
        blow = self._blows(fight, first, second)
        aftermaths: list[tuple[Array | None, Fight]] = []
        if lead == 0:
            aftermaths = [(None, fight)]
        elif blow is None:
            aftermaths = [(None, self._after(fight, first, second, (0, 0)))]
        elif first in (target for _, target in blows.aims(fight, second)):
            cases = _cases(blow.aftermaths)
            aftermaths = [
                (where if len(cases) > 1 else None, self._after(fight, first, second, dice))
                for dice, where in cases
            ]
        replies = [
            (where, reply) for where, left in aftermaths if (reply := self._blows(left, second, first))
        ]
        return Stage(first, inits if first == ONE else inits.T, blow, replies)

    def _after(self, before: Fight, actor: str, target: str, dice: tuple[int, int]) -> Fight:
        """The fight once the actor's instant is over, with this ATT die against this DEF die."""
        fight = before.fork()
        for key, index in zip((actor, target), dice, strict=True):
            fight.turns[key] = _with_die(fight.turns[key], self._values[key][index])
        instants.act(fight, _ANY_DICE, [Slot(actor, fight.turns[actor].init)])
        return fight

    def _blows(self, fight: Fight, attacker: str, target: str) -> Blows | None:
        state = (
            attacker,
            *(
                (fighter.status, fighter.wounds, fighter.conditions, turn.weapon, turn.special, turn.opening)
                for key, turn in fight.turns.items()
                for fighter in (fight.fighters[key],)
            ),
        )
        if state not in self._tables:
            self._tables[state] = self._tabulate(fight, attacker, target)
        return self._tables[state]

    def _tabulate(self, fight: Fight, attacker_id: str, target_id: str) -> Blows | None:
        attacker, target = fight.fighters[attacker_id], fight.fighters[target_id]
        weapon = weapon_at(fight, attacker, fight.turns[attacker_id].weapon)
        key = next((key for key, aimed in blows.aims(fight, attacker_id) if aimed == target_id), None)
        if key is None or not attacker.present or blows.obstacle(fight, attacker, target, weapon):
            return None
        at_bay = blows.is_at_bay(fight, attacker, target)
        att = self._by_die(
            fight,
            attacker_id,
            lambda turn: scoring.attack(fight, attacker, turn, at_bay=at_bay, blow=key),
        )
        defence = self._by_die(fight, target_id, lambda turn: scoring.defence(fight, target, turn, weapon))
        return _by_margin(fight, attacker, target, key, np.maximum(0, att[:, None] - defence).astype(int))

    def _by_die(self, fight: Fight, key: str, score: Callable[[Turn], Score]) -> Array:
        """A score for each value of its die. It gains at most 1 a point, so its two ends often tell all."""
        values, turn = self._values[key], fight.turns[key]
        low, high = (score(_with_die(turn, value)).value for value in (values[0], values[-1]))
        if high - low == values[-1] - values[0]:
            return np.array([low + value - values[0] for value in values], float)
        return np.array([score(_with_die(turn, value)).value for value in values], float)


def _with_die(turn: Turn, value: int) -> Turn:
    """Each stage reads only one of a fighter's dice."""
    return turn._replace(dice=(value,) * 3)


def _by_margin(
    fight: Fight, attacker: Fighter, target: Fighter, key: str, margins: NDArray[np.int_]
) -> Blows:
    gms_say = attacker.id, key, attacker.modifiers, fight.overruled
    rows, aftermaths = _known_harms(blows.stakes(fight, attacker, target), target.wounds, gms_say)
    wanted, health = range(margins.min(), margins.max() + 1), target.sheet.stats.health
    for margin in wanted:
        if margin not in rows:
            hit, damage, effect = blows.harm(fight, attacker, target, margin, key)
            wounds = blows.wounds_after(target, damage.value, effect)
            fells, works = hit and wounds == health, effect is not None
            wear = 0 if wounds == health else (wounds - target.wounds) / (health - target.wounds)
            left = fells or (effect, scoring.wound_penalty(fight.rules, target.sheet, wounds))
            aftermath = aftermaths.setdefault(left, len(aftermaths))
            rows[margin] = (*Chances(hit, damage.value, works, fells, wear, works and not fells), aftermath)
    table = np.array([rows[margin] for margin in wanted], float)
    places = margins - wanted.start
    return Blows(table[:, :-1].take(places, axis=0), table[:, -1].take(places))


@lru_cache(CACHED)
def _known_harms(*_key: Hashable) -> tuple[dict[int, tuple[float, ...]], dict[Hashable, int]]:
    """Filled in as margins come up: their figures, and a number for each state that they leave."""
    return {}, {}


def _cases(kinds: Array) -> list[tuple[tuple[int, int], Array]]:
    """For each number in a table: the first cell that has it, and a 1 in all that do."""
    numbers, firsts = np.unique(kinds, return_index=True)
    return [
        (divmod(first, kinds.shape[1]), (kinds == number).astype(float))
        for number, first in zip(numbers.tolist(), firsts.tolist(), strict=True)
    ]
