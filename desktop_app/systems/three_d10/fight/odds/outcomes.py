"""What a blow leaves of its target when the pass has closed, for each margin, and what that is worth.

A worth is counted in foes felled. It is no rule of the game, only a guess at the passes to come.
"""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import count
from typing import NamedTuple

import numpy as np

from desktop_app.core.base.interning import CACHED
from desktop_app.core.effects.amounts import roll_of
from desktop_app.core.effects.model import Effect, OnHit
from desktop_app.core.effects.vocabulary import TAKEN
from desktop_app.core.fight.conditions import SURPRISED
from desktop_app.systems.three_d10.fight.effects import EFFECTS, own_special, ranked_special
from desktop_app.systems.three_d10.fight.kit import kit_of
from desktop_app.systems.three_d10.fight.odds.rolls import Array, Integers
from desktop_app.systems.three_d10.fight.resolve import instants
from desktop_app.systems.three_d10.fight.resolve.blows import Harm, Pairing, wounds_from
from desktop_app.systems.three_d10.fight.state import Fight, Fighter, is_too_slow, position_in_hand
from desktop_app.systems.three_d10.names import ATT, DAMAGE, DEF, INIT

WEAR = 0.7  # of taking all but the last of a foe's health
MOVE_WORTHS = {
    "disarm": 0.3,
    "bind": 0.1,
    "trip": 0.3,
    "blind": 0.2,
    "mutilate": 0.05,
    "shield_bash": 0.05,
    "push_back": 0.02,
}
_POINT_WORTHS = {INIT: -0.01, ATT: -0.02, DEF: -0.02, DAMAGE: -0.01, TAKEN: 0.02}  # of +1, for a pass
_NO_ACTION = 0.25  # for a pass
_HORIZON = 3  # passes
_USUAL_HIT = 0.3  # the chance of a hit wide enough to give something


def _burden(effect: Effect, bearer: Fighter) -> float:
    """What bearing an effect for a pass is worth to the other side."""
    points = sum(_POINT_WORTHS[score] * amount for score, amount in effect.adds.items())
    wounds = roll_of(effect.each_round).mean / bearer.sheet.stats.health
    return points + _NO_ACTION * effect.no_action + WEAR * wounds


def condition_worth(gifts: Iterable[OnHit], target: Fighter) -> float:
    """The worth of giving these conditions. Renewing one is worth half, or nothing if it never ends."""
    shares = {held.effect.key: 0.5 if held.rounds else 0 for held in target.effects}
    worth = sum(
        shares.get(name, 1) * _burden(gift.gives, target) * min(_HORIZON, gift.rounds or _HORIZON)
        for name, gift in {gift.gives.key: gift for gift in gifts}.items()
    )
    return max(-WEAR, min(WEAR, worth))


def promising_specials(fight: Fight, fighter: Fighter, target: Fighter) -> dict[str, float]:
    """The fighter's own specials that have a rank, best first, by a guess that works out no odds."""
    kit, worths = kit_of(fight, fighter, position_in_hand(fighter)), {}
    for own in fighter.sheet.own_specials:
        if own.rank and (effect := ranked_special(kit, own.name)):
            given = condition_worth([effect.on_hit], target) if effect.on_hit else 0
            worths[own.name] = _USUAL_HIT * given - _burden(effect, fighter)
    return dict(sorted(worths.items(), key=lambda entry: -entry[1]))


_FELLED = -1  # in place of an aftermath's number


class Chances(NamedTuple):
    """What one fighter's blow does to the other, on average."""

    hits: float = 0.0
    damage: float = 0.0
    effect: float = 0.0
    fells: float = 0.0  # by the blow, or by the target's effects as the pass closes
    wear: float = 0.0  # the share of its health left that a target loses without falling
    hampers: float = 0.0  # the worth of a move's effect and of conditions, on a target that stays up
    gives: float = 0.0  # a condition lands


class Blows(NamedTuple):
    """What a blow does, for each ATT die and DEF die."""

    figures: Array  # the fields of `Chances`, along a third axis
    aftermaths: Integers  # the same number wherever the blow leaves the two in the same state


class _Aftermath(NamedTuple):
    """A state in which a blow leaves a target that stays up."""

    number: int
    hampers: float
    due: tuple[int | str, ...]  # the wounds that it takes as the pass closes


@dataclass
class _Rows:
    """A blow's figures by margin, filled in as margins come up. Each row ends with its aftermath's number."""

    by_margin: dict[int, tuple[float, ...]] = field(default_factory=dict)
    aftermaths: dict[Hashable, _Aftermath] = field(default_factory=dict)
    numbers: Iterator[int] = field(default_factory=count)

    def add(self, pairing: Pairing, margin: int, target_acts_later: bool) -> None:
        target, harm = pairing.target, pairing.harm(margin)
        health = target.sheet.stats.health
        lost = wounds_from(harm, health - target.wounds)
        wounds, works = target.wounds + lost, harm.effect is not None
        if harm.hit and wounds == health:
            self.by_margin[margin] = (*Chances(True, harm.damage.value, works, True), _FELLED)
            return
        gifts = [gift for gift in harm.gifts if lost or not gift.wound]
        is_wounded = bool(gifts or target.effects or target.sheet.has_effects) and 2 * wounds >= health
        penalty = pairing.fight.rules.wound_penalty(health, wounds)
        # A wider margin only adds gifts, so their number tells which they are.
        state = harm.effect, penalty, len(gifts), is_wounded
        if (left := self.aftermaths.get(state)) is None:
            hampers = MOVE_WORTHS.get(harm.effect or "", 0) + condition_worth(gifts, target)
            due = _due_after(pairing, harm, target_acts_later)
            # Another thread may be filling the same rows: `next` hands each a number of its own.
            left = self.aftermaths.setdefault(state, _Aftermath(next(self.numbers), hampers, due))
        falls = _chance_to_reach(left.due, health - wounds) if left.due else 0
        wear = lost / (health - target.wounds) * (1 - falls)
        chances = Chances(
            harm.hit, harm.damage.value, works, falls, wear, left.hampers * (1 - falls), bool(gifts)
        )
        self.by_margin[margin] = (*chances, left.number)


def by_margin(pairing: Pairing, margins: Integers, target_acts_later: bool) -> Blows:
    fight, attacker, target = pairing.fight, pairing.attacker, pairing.target
    if pairing.effects or target.effects or target.sheet.has_effects or fight.recurring:
        rows = _Rows()
    else:
        rows = _shared_rows(
            pairing.strike, target.wounds, attacker.id, pairing.key, attacker.effects, fight.overruled
        )
    wanted = range(margins.min(), margins.max() + 1)
    for margin in wanted:
        if margin not in rows.by_margin:
            rows.add(pairing, margin, target_acts_later)
    table = np.array([rows.by_margin[margin] for margin in wanted], float)
    places = margins - wanted.start
    return Blows(table[:, :-1].take(places, axis=0), table[:, -1].astype(int).take(places))


@lru_cache(CACHED)
def _shared_rows(*_key: Hashable) -> _Rows:
    """With no effect in play, the key is all that the rows depend on."""
    return _Rows()


def _due_after(pairing: Pairing, harm: Harm, target_acts_later: bool) -> tuple[int | str, ...]:
    fight, target_id = pairing.fight, pairing.target.id
    if not may_fall_at_close(fight, target_id):
        return ()
    after, special = fight.fork(), own_special(fight, pairing.target)
    if fight.declarations[target_id].action != "flee" and not (special and special.each_round):
        harm = replace(harm, gifts=())  # They could matter only by stopping one of those two.
    if harm.hit:
        instants.suffer(after, pairing.attacker.id, target_id, harm)
    return () if _flees(after if target_acts_later else fight, target_id) else _due(after, target_id)


def unstruck(fight: Fight, target_id: str, shape: tuple[int, int]) -> Blows | None:
    """The table for a fighter at whom no blow is struck; None if it can't fall all the same."""
    if not may_fall_at_close(fight, target_id) or _flees(fight, target_id):
        return None
    target = fight.fighters[target_id]
    left = target.sheet.stats.health - target.wounds
    figures = np.array(Chances(fells=_chance_to_reach(_due(fight, target_id), left)))
    return Blows(np.tile(figures, (*shape, 1)), np.zeros(shape, int))


def may_fall_at_close(fight: Fight, fighter_id: str) -> bool:
    fighter = fight.fighters[fighter_id]
    if not (fight.recurring or fighter.sheet.own_specials) or not fighter.present:
        return False
    special = own_special(fight, fighter)
    return any(one.fighter == fighter_id for one in fight.recurring) or bool(special and special.each_round)


def _flees(fight: Fight, fighter_id: str) -> bool:
    fighter = fight.fighters[fighter_id]
    return fight.declarations[fighter_id].action == "flee" and not (
        is_too_slow(fight.turns[fighter_id].init)
        or SURPRISED in fighter.conditions
        or EFFECTS.stopping(fight, fighter)
    )


def _due(fight: Fight, fighter_id: str) -> tuple[int | str, ...]:
    return tuple(effect.each_round for effect in EFFECTS.due(fight, fight.fighters[fighter_id]))


def _chance_to_reach(amounts: tuple[int | str, ...], wounds: int) -> float:
    least, chances = _sum_of(amounts)
    return float(chances[max(0, wounds - least) :].sum())


@lru_cache(256)
def _sum_of(amounts: tuple[int | str, ...]) -> tuple[int, Array]:
    """The least that these amounts add up to, and the chance of each total from there."""
    least, chances = 0, np.ones(1)
    for roll in map(roll_of, amounts):
        least += roll.bonus + roll.dice * min(roll.sign, roll.sign * roll.sides)
        for _ in range(roll.dice):
            chances = np.convolve(chances, np.full(roll.sides, 1 / roll.sides))
    return least, chances
