"""The chance of every way that a fighter's dice can be shared out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, reduce
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from desktop_app.core.dice.chances import distribution
from desktop_app.systems.three_d10.dice import ROLL, Die, roll, sort_key
from desktop_app.systems.three_d10.house_rules import Rules

Array: TypeAlias = NDArray[np.float64]
Integers: TypeAlias = NDArray[np.int_]

EXACT = 1e-12  # where exploding tens are cut
ROUGH = 1e-3  # enough to rank choices


@dataclass(frozen=True, eq=False)
class Rolls:
    """`chances` has an axis for each die, best first. An axis runs over `values`, as far as that die gets."""

    values: tuple[int, ...]
    chances: Array


@lru_cache(16)
def one_die(rules: Rules, push: bool) -> dict[Die, float]:
    return distribution(lambda table: roll(table, "", ROLL, 1, rules, push)[0])


@lru_cache(16)
def unrolled(rules: Rules, push: bool, cut: float = EXACT, amount: int = 3) -> Rolls:
    if cut != EXACT and not rules.exploding_tens:
        return unrolled(rules, push, EXACT, amount)
    return shared_out([one_die(rules, push)] * amount, rules, cut)


@lru_cache(256)
def rolled(dice: tuple[int, ...]) -> Rolls:
    values = tuple(sorted(set(dice)))
    chances = np.zeros((len(values),) * len(dice))
    chances[tuple(map(values.index, dice))] = 1
    return Rolls(values, chances)


def shared_out(dice: Sequence[Mapping[Die, float]], rules: Rules, cut: float = EXACT) -> Rolls:
    """From the chances of each die, in the order in which they were rolled."""
    likely = [{die: chance for die, chance in each.items() if chance > cut / 2} for each in dice]
    values = sorted({die.value for each in likely for die in each})
    chances = reduce(np.multiply.outer, (np.array([*each.values()]) for each in likely))
    ways = np.nonzero(chances > cut * 1e-6)
    keys, places = (
        np.array(
            [np.array([measure(die) for die in each])[way] for each, way in zip(likely, ways, strict=True)]
        )
        for measure in (sort_key(rules), lambda die: values.index(die.value))
    )
    best_first = np.take_along_axis(places, np.argsort(-keys, axis=0, kind="stable"), axis=0)
    table = np.zeros((len(values),) * len(dice))
    np.add.at(table, tuple(best_first), chances[ways])
    return Rolls(
        tuple(values), table[tuple(slice(_reach(table, axis, cut)) for axis in range(len(dice)))].copy()
    )


def _reach(chances: Array, place: int, cut: float) -> int:
    """Three dice seldom explode together, so the lower ones need far fewer values."""
    by_value = chances.sum(axis=tuple(axis for axis in range(chances.ndim) if axis != place))
    at_least = np.cumsum(by_value[::-1])
    return int(np.count_nonzero(at_least > cut))
