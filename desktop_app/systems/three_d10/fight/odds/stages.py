"""A duel's pass as a few small tables, each filled in by the rules of the fight.

The two INIT dice decide only who is first, who is too slow and who gets inside a spear: a handful of cases.
In each, a blow depends on one ATT die and one DEF die. The second blow also depends on what the first
has left, which is again a handful of cases.
"""

from collections.abc import Callable, Hashable, Iterator
from itertools import product
from random import Random
from typing import NamedTuple

import numpy as np

from desktop_app.core.base.scores import Score
from desktop_app.core.dice.chances import distribution
from desktop_app.core.dice.table import SeededTable
from desktop_app.core.fight.state import Slot
from desktop_app.systems.three_d10.fight import scores
from desktop_app.systems.three_d10.fight.effects import is_plain, stopping
from desktop_app.systems.three_d10.fight.odds.duel import BYSTANDER, ONE, OTHER, Duel
from desktop_app.systems.three_d10.fight.odds.outcomes import Blows, by_margin, may_fall_at_close, unstruck
from desktop_app.systems.three_d10.fight.odds.rolls import Array, Integers
from desktop_app.systems.three_d10.fight.plan import plan_turn
from desktop_app.systems.three_d10.fight.resolve import blows, instants, opening
from desktop_app.systems.three_d10.fight.state import Fight, Turn, is_too_slow, melee_attackers
from desktop_app.systems.three_d10.names import SCORES

# A test of Strength is the only die left to roll in an instant, and it changes nothing before the next pass.
_ANY_DICE = SeededTable(Random(0))


class Stage(NamedTuple):
    """One case of initiative. On a tie, either is called the first."""

    first: str
    inits: Array  # by the first's INIT die and the second's: this case's chance, given those dice
    opening: Blows | None  # None if nothing can happen to the second
    replies: list[tuple[Array | None, Blows]]  # each after these dice of the opening blow, or after any


class Stager:
    """Cuts a duel into its stages, for dice with these values."""

    def __init__(self, duel: Duel, values: dict[str, tuple[int, ...]]) -> None:
        self._duel, self._values = duel, values
        self._dice: dict[str, Integers] = {key: np.array(each) for key, each in values.items()}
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
                plan_turn(fight, fighter, declaration, duellist.attackers, steadied=steadied)._replace(
                    order=SCORES
                ),
                chance,
            )
            for steadied, chance in results.items()
        ]

    def _inits(self, fight: Fight, key: str) -> Integers:
        fighter = fight.fighters[key]
        return self._by_die(fight, key, lambda turn: scores.initiative(fight, fighter, turn, turn.special))

    def _entered(self, planned: Fight, dice: dict[str, int]) -> Fight:
        fight = planned.fork()
        for key, index in dice.items():
            turn = _with_die(fight.turns[key], self._values[key][index])
            fight.turns[key] = opening.with_initiative(fight, fight.fighters[key], turn)
        if fight.rules.spears and not self._duel.spears_settled:
            opening.settle_spears(fight, melee_attackers(fight), (ONE, OTHER))
            for key in (ONE, OTHER):
                if BYSTANDER in planned.fighters[key].status.close:
                    opening.set_close(fight, key, (*fight.fighters[key].status.close, BYSTANDER))
        return fight

    def _stage(self, fight: Fight, lead: float, inits: Array) -> Stage:
        first, second = (ONE, OTHER) if lead >= 0 else (OTHER, ONE)
        blow = self._blows(fight, first, second, target_acts_later=lead != 0)
        aftermaths: list[tuple[Array | None, Fight]] = []
        if lead == 0:
            aftermaths = [(None, fight)]
        elif blow is None:
            aftermaths = [(None, self._after(fight, first, second, (0, 0)))]
        elif first in (target for _, target in blows.aims(fight, second)) or may_fall_at_close(fight, first):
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

    def _blows(
        self, fight: Fight, attacker: str, target: str, target_acts_later: bool = False
    ) -> Blows | None:
        state: list[Hashable] = [attacker, target_acts_later and may_fall_at_close(fight, target)]
        for key, turn in fight.turns.items():
            each = fight.fighters[key]
            state += each.status, each.wounds, each.conditions, each.effects
            state += (
                turn.weapon,
                turn.special,
                turn.opening,
                is_too_slow(turn.init) and bool(fight.recurring or each.sheet.own_specials),
            )
        if (known := tuple(state)) not in self._tables:
            self._tables[known] = self._tabulate(fight, attacker, target, target_acts_later)
        return self._tables[known]

    def _tabulate(
        self, fight: Fight, attacker_id: str, target_id: str, target_acts_later: bool
    ) -> Blows | None:
        attacker, target = fight.fighters[attacker_id], fight.fighters[target_id]
        key = next((key for key, aimed in blows.aims(fight, attacker_id) if aimed == target_id), None)
        clash = blows.clash_of(fight, attacker, target) if key and attacker.present else None
        pairing = (
            blows.Pairing(fight, attacker, target, key, clash)
            if key and isinstance(clash, blows.Clash)
            else None
        )
        if pairing is None or stopping(pairing.effects):
            return unstruck(fight, target_id, (len(self._values[attacker_id]), len(self._values[target_id])))
        if isinstance(clash, blows.Clash) and is_plain(fight, attacker) and is_plain(fight, target):
            att, dice = self._dice[attacker_id] + clash.att, self._dice[target_id]
            defence = np.zeros_like(dice) if clash.guard is None else np.maximum(0, dice + clash.guard)
        else:
            att, defence = (
                self._by_die(fight, attacker_id, pairing.att),
                self._by_die(fight, target_id, pairing.defence),
            )
        return by_margin(pairing, np.maximum(0, att[:, None] - defence), target_acts_later)

    def _by_die(self, fight: Fight, key: str, score: Callable[[Turn], Score]) -> Integers:
        """A score for each value of its die. It gains at most 1 a point, so its two ends often tell all."""
        values, turn = self._values[key], fight.turns[key]
        low, high = (score(_with_die(turn, value)).value for value in (values[0], values[-1]))
        if high - low == values[-1] - values[0]:
            return self._dice[key] + (low - values[0])
        return np.array([score(_with_die(turn, value)).value for value in values])


def _with_die(turn: Turn, value: int) -> Turn:
    """Each stage reads only one of a fighter's dice."""
    return Turn(turn.opening, turn.weapon, turn.order, (value, value, value), *turn[4:])


def _cases(kinds: Integers) -> list[tuple[tuple[int, int], Array]]:
    """For each number in a table: the first cell that has it, and a 1 in all that do."""
    cells = kinds.ravel().tolist()
    return [
        (divmod(cells.index(number), kinds.shape[1]), (kinds == number).astype(float))
        for number in sorted(set(cells))
    ]
