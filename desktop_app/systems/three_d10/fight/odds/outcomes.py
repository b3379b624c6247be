"""What a blow leaves of its target when the pass has closed, for each margin."""

from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from desktop_app.core.effects.amounts import roll_of
from desktop_app.core.fight.conditions import OUT, SURPRISED
from desktop_app.systems.three_d10.fight.effects import EFFECTS, own_special
from desktop_app.systems.three_d10.fight.kit import CACHED
from desktop_app.systems.three_d10.fight.odds.rolls import Array, Integers
from desktop_app.systems.three_d10.fight.odds.worths import MOVE_WORTHS, condition_worth
from desktop_app.systems.three_d10.fight.resolve import instants
from desktop_app.systems.three_d10.fight.resolve.blows import Harm, Pairing, wounds_from
from desktop_app.systems.three_d10.fight.state import Fight, is_too_slow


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
    """By ATT die and DEF die."""

    figures: Array  # the fields of `Chances`, along a third axis
    aftermaths: Integers  # the same number wherever the blow leaves the two in the same state


def by_margin(pairing: Pairing, margins: Integers, target_acts_later: bool) -> Blows:
    fight, attacker, target = pairing.fight, pairing.attacker, pairing.target
    if pairing.effects or target.effects or target.sheet.has_effects or fight.recurring:
        rows, aftermaths = _known_rows.__wrapped__()
    else:
        rulings = attacker.id, pairing.key, attacker.modifiers, fight.overruled
        rows, aftermaths = _known_rows(pairing.strike, target.wounds, rulings)
    wanted = range(margins.min(), margins.max() + 1)
    for margin in wanted:
        if margin not in rows:
            chances, left = _outcome(pairing, pairing.harm(margin), target_acts_later)
            rows[margin] = (*chances, aftermaths.setdefault(left, len(aftermaths)))
    table = np.array([rows[margin] for margin in wanted], float)
    places = margins - wanted.start
    return Blows(table[:, :-1].take(places, axis=0), table[:, -1].astype(int).take(places))


@lru_cache(CACHED)
def _known_rows(*_key: Hashable) -> tuple[dict[int, tuple[float, ...]], dict[Hashable, int]]:
    """Filled in as margins come up: their figures, and a number for each state that they leave."""
    return {}, {}


def _outcome(pairing: Pairing, harm: Harm, target_acts_later: bool) -> tuple[Chances, Hashable]:
    """A blow's figures, and all that it changes for the target's reply."""
    fight, target = pairing.fight, pairing.target
    health, lost = target.sheet.stats.health, wounds_from(target, harm)
    wounds, works = target.wounds + lost, harm.effect is not None
    if harm.hit and wounds == health:
        return Chances(True, harm.damage.value, works, True), OUT
    gifts = tuple(gift for gift in harm.gifts if lost or not gift.wound)
    falls = 0.0
    if may_fall_at_close(fight, target.id):
        after = fight.fork()
        if harm.hit:
            instants.suffer(after, pairing.attacker.id, target.id, harm)
        falls = (
            0.0
            if _flees(after if target_acts_later else fight, target.id)
            else _closing_chance(after, target.id)
        )
    wear = lost / (health - target.wounds)
    hampers = MOVE_WORTHS.get(harm.effect or "", 0) + condition_worth(gifts, target)
    chances = Chances(
        harm.hit, harm.damage.value, works, falls, wear * (1 - falls), hampers * (1 - falls), bool(gifts)
    )
    is_wounded = bool(gifts or target.effects or target.sheet.has_effects) and 2 * wounds >= health
    return chances, (harm.effect, fight.rules.wound_penalty(health, wounds), gifts, is_wounded)


def unstruck(fight: Fight, target_id: str, shape: tuple[int, int]) -> Blows | None:
    """The table for a fighter at whom no blow is struck; None if it can't fall all the same."""
    if not may_fall_at_close(fight, target_id) or _flees(fight, target_id):
        return None
    figures = np.array(Chances(fells=_closing_chance(fight, target_id)))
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


def _closing_chance(fight: Fight, fighter_id: str) -> float:
    """The chance that its effects put a fighter out if the pass closes now."""
    fighter = fight.fighters[fighter_id]
    least, chances = _sum_of(tuple(effect.each_round for effect in EFFECTS.due(fight, fighter)))
    return float(chances[max(0, fighter.sheet.stats.health - fighter.wounds - least) :].sum())


@lru_cache(256)
def _sum_of(amounts: tuple[int | str, ...]) -> tuple[int, Array]:
    """The least that these amounts add up to, and the chance of each total from there."""
    least, chances = 0, np.ones(1)
    for roll in map(roll_of, amounts):
        least += roll.bonus + roll.dice * min(roll.sign, roll.sign * roll.sides)
        for _ in range(roll.dice):
            chances = np.convolve(chances, np.full(roll.sides, 1 / roll.sides))
    return least, chances
