"""What results are worth, in foes felled: no rule of the game, only a guess at the passes to come."""

from collections.abc import Iterable

from desktop_app.core.effects.amounts import roll_of
from desktop_app.core.effects.model import Effect, OnHit
from desktop_app.core.effects.vocabulary import TAKEN
from desktop_app.systems.three_d10.fight.effects import ranked_special
from desktop_app.systems.three_d10.fight.kit import kit_of
from desktop_app.systems.three_d10.fight.state import Fight, Fighter, position_in_hand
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
