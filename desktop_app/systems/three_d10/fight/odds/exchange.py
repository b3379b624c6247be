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
    by_def: Array  # the same, with DEF before ATT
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
    hands, other_hands = (
        _hands(duel.one, rolls, priorities),
        _hands(duel.other, other_rolls, other_priorities),
    )
    dealt, taken = np.zeros((2, len(hands), len(other_hands), len(Chances._fields)))
    for stage in Stager(duel, {ONE: rolls.values, OTHER: other_rolls.values}).stages():
        if stage.first == ONE:
            _weigh(stage, hands, other_hands, dealt, taken)
        else:
            _weigh(stage, other_hands, hands, taken.swapaxes(0, 1), dealt.swapaxes(0, 1))
    pairs = zip(*(sums.reshape(-1, len(Chances._fields)).tolist() for sums in (dealt, taken)), strict=True)
    return tuple(Exchange(Chances(*own), Chances(*suffered)) for own, suffered in pairs)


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
    """With several orders, each is as likely."""
    turned = [rolls.chances.transpose([order.index(score) for score in SCORES]) for order in orders]
    chances = np.zeros(np.max([each.shape for each in turned], axis=0))
    for each in turned:
        chances[tuple(map(slice, each.shape))] += each / len(orders)
    return _Hand(chances, chances.transpose(0, 2, 1).copy(), chances.sum(axis=2), chances.sum(axis=1))


def _weigh(
    stage: Stage, firsts: list[_Hand], seconds: list[_Hand], first_sums: Array, second_sums: Array
) -> None:
    """Add a stage's share to the sums, by pair of hands. Of the six dice, no step spans more than four."""
    # Both have a row for each INIT die of the second and ATT die of the first, and serve several pairs.
    in_case: dict[tuple[int, int], Array] = {}
    so_struck: dict[tuple[int, int, int], Array] = {}
    for (row, first), (column, second) in product(enumerate(firsts), enumerate(seconds)):
        inits, atts, defs = first.all.shape
        second_inits, second_atts, second_defs = second.all.shape
        case = stage.inits[:inits, :second_inits]
        if stage.opening:
            first_sums[row, column] += _mean(stage.opening, first.init_att.T @ case @ second.init_def)
        for number, (where, reply) in enumerate(stage.replies):
            if where is None:
                second_sums[row, column] += _mean(reply, second.init_att.T @ case.T @ first.init_def)
                continue
            if (row, second_inits) not in in_case:
                in_case[row, second_inits] = (case.T @ first.all.reshape(inits, -1)).reshape(-1, defs)
            if (column, number, atts) not in so_struck:
                struck = where[:atts, :second_defs] @ second.by_def
                so_struck[column, number, atts] = struck.reshape(-1, second_atts).T
            second_sums[row, column] += _mean(
                reply, so_struck[column, number, atts] @ in_case[row, second_inits]
            )


def _mean(blows: Blows, chances: Array) -> Array:
    atts, defs = chances.shape
    return chances.reshape(-1) @ blows.figures[:atts, :defs].reshape(atts * defs, -1)
