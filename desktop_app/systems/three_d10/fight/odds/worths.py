"""What results are worth, in foes felled: no rule of the game, only a guess at the passes to come."""

from collections.abc import Iterable

from desktop_app.core.effects.amounts import roll_of
from desktop_app.core.effects.model import OnHit
from desktop_app.core.effects.vocabulary import TAKEN
from desktop_app.systems.three_d10.fight.state import Fighter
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


def condition_worth(gifts: Iterable[OnHit], target: Fighter) -> float:
    """The worth of giving these conditions. Renewing one is worth half, or nothing if it never ends."""
    worth = 0.0
    for gift in {gift.gives.name: gift for gift in gifts}.values():
        effect = gift.gives
        a_pass = sum(_POINT_WORTHS[score] * amount for score, amount in effect.adds.items())
        a_pass += (
            _NO_ACTION * effect.no_action + WEAR * roll_of(effect.each_round).mean / target.sheet.stats.health
        )
        held = next((held for held in target.effects if held.effect.name == effect.name), None)
        share = 1 if held is None else 0.5 if held.rounds else 0
        worth += share * a_pass * min(_HORIZON, gift.rounds or _HORIZON)
    return max(-WEAR, min(WEAR, worth))
