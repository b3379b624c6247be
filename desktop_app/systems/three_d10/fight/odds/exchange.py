"""The exact result of a duel's pass for each pair of orders: its tables, weighed by the dice."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple, TypeAlias

import numpy as np

from desktop_app.systems.three_d10.fight.odds.duel import ONE, OTHER, Duel, Duellist
from desktop_app.systems.three_d10.fight.odds.outcomes import Blows, Chances
from desktop_app.systems.three_d10.fight.odds.rolls import Array, Rolls
from desktop_app.systems.three_d10.fight.odds.stages import Stage, Stager
from desktop_app.systems.three_d10.fight.plan import order_of
from desktop_app.systems.three_d10.names import ORDERS, SCORES

Priority: TypeAlias = tuple[str, ...] | None  # None where any of the six is as likely


class Exchange(NamedTuple):
    dealt: Chances
    taken: Chances


class _Hand(NamedTuple):
    """The chances of a fighter's dice, with an axis for INIT, for ATT and for DEF."""

    all: Array
    by_def: Array  # the same, with a row for each DEF die
    init_att: Array
    init_def: Array


@lru_cache(2048)
def exchanges(
    duel: Duel,
    rolls: Rolls,
    priorities: tuple[Priority, ...],
    other_rolls: Rolls,
    other_priorities: tuple[Priority, ...],
) -> tuple[Exchange, ...]:
    """For each priority of the first fighter in turn, against each of the other's."""
    stages = list(Stager(duel, {ONE: rolls.values, OTHER: other_rolls.values}).stages())
    results = []
    for hand, other_hand in product(
        _hands(duel.one, rolls, priorities), _hands(duel.other, other_rolls, other_priorities)
    ):
        sums = {ONE: np.zeros(len(Chances._fields)), OTHER: np.zeros(len(Chances._fields))}
        for stage in stages:
            if stage.first == ONE:
                _weigh(stage, hand, other_hand, sums[ONE], sums[OTHER])
            else:
                _weigh(stage, other_hand, hand, sums[OTHER], sums[ONE])
        results.append(Exchange(Chances(*sums[ONE].tolist()), Chances(*sums[OTHER].tolist())))
    return tuple(results)


def _hands(duellist: Duellist, rolls: Rolls, priorities: tuple[Priority, ...]) -> list[_Hand]:
    return [
        _hand(
            rolls,
            tuple(order_of(duellist.conditions, order) for order in ((priority,) if priority else ORDERS)),
        )
        for priority in priorities
    ]


@lru_cache(64)
def _hand(rolls: Rolls, orders: tuple[tuple[str, ...], ...]) -> _Hand:
    """The chances of a fighter's dice. With several orders, each is as likely."""
    turned = [rolls.chances.transpose([order.index(score) for score in SCORES]) for order in orders]
    chances = np.zeros(np.max([each.shape for each in turned], axis=0))
    for each in turned:
        chances[tuple(map(slice, each.shape))] += each / len(orders)
    by_def = chances.reshape(-1, chances.shape[2]).T.copy()
    return _Hand(chances, by_def, chances.sum(axis=2), chances.sum(axis=1))


def _weigh(stage: Stage, first: _Hand, second: _Hand, first_sums: Array, second_sums: Array) -> None:
    """Add a stage's share to each fighter's sums. Of the six dice, no step spans more than four."""
    inits, atts, defs = first.all.shape
    second_inits, second_atts, second_defs = second.all.shape
    case = stage.inits[:inits, :second_inits]
    if stage.opening:
        first_sums += _mean(stage.opening, first.init_att.T @ case @ second.init_def)
    in_case = None
    for where, reply in stage.replies:
        if where is None:
            second_sums += _mean(reply, second.init_att.T @ case.T @ first.init_def)
            continue
        # Both have a row for each ATT die of the first and INIT die of the second.
        if in_case is None:
            by_init = (case.T @ first.all.reshape(inits, -1)).reshape(second_inits, atts, defs)
            in_case = by_init.swapaxes(0, 1).reshape(-1, defs)
        so_struck = (where[:atts, :second_defs] @ second.by_def).reshape(-1, second_atts)
        second_sums += _mean(reply, so_struck.T @ in_case)


def _mean(blows: Blows, chances: Array) -> Array:
    atts, defs = chances.shape
    return chances.reshape(-1) @ blows.figures[:atts, :defs].reshape(atts * defs, -1)
