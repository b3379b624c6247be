"""The plan with which a sheet wins most, found by a race among all that it can declare."""

from collections.abc import Mapping, Sequence
from typing import Any

from desktop_app.core.base.paths import replaced
from desktop_app.core.forecast.workers import Player
from desktop_app.core.game import Game
from desktop_app.core.rating.bouts import MARGIN, Entrant, Ring, Standing
from desktop_app.core.sheets.character import Character, Plan

USUAL_RACE = 384  # fights against each foe, for the plans that last longest
_FIRST_FIGHT = 10**8  # The winner was partly lucky, so it is rated on other dice than these.
_HALVINGS = 6
_FINALISTS = 3
_ALIKE = 100  # rounds against each foe, after which two plans with the very same record are one
_ROUNDS_A_FIGHT = 500  # of the whole race, for each fight of its last heat. Endless bouts use them up.


def best_plan(player: Player, entrant: Entrant, foes: Sequence[Character], most: int = USUAL_RACE) -> Entrant:
    """The entrant with its best plan on its sheet."""
    ring = Ring(player, foes, _FIRST_FIGHT)
    everyone = [with_plan(entrant, plan) for plan in player.game.combat.plans(*entrant)]
    first = max(1, most >> _HALVINGS)
    best = _winner(ring, everyone, first, most)
    # Bad luck in the first heats may have cut a better plan, which would be much like the winner's.
    nearest = [one for one in everyone if _distance(one.sheet.plan, best.sheet.plan) <= 1]
    return best if len(nearest) == len(everyone) else _winner(ring, nearest, 4 * first, most)


def plans_like(player: Player, best: Entrant, foes: Sequence[Character]) -> tuple[Plan, ...]:
    """Those that play the very same bouts, as tactics do that differ only in their choice of a target."""
    ring, plans = Ring(player, foes, _FIRST_FIGHT), player.game.combat.plans(*best)
    fights = USUAL_RACE >> _HALVINGS
    while True:
        lead, *others = ring.play([best, *(with_plan(best, plan) for plan in plans)], fights)
        plans = [plan for plan, standing in zip(plans, others, strict=True) if standing == lead]
        if len(plans) < 2 or _is_telling(lead) or fights >= USUAL_RACE:
            return tuple(plans)
        fights *= 2


def _is_telling(standing: Standing) -> bool:
    return standing.fights * standing.mean_rounds > _ALIKE


def with_plan(entrant: Entrant, plan: Plan | None) -> Entrant:
    return entrant._replace(sheet=replaced(entrant.sheet, plan=plan))


def nearest_plan(game: Game, entrant: Entrant, wanted: Mapping[str, Any]) -> Plan | None:
    """Of the plans that it can declare and that say this, the one most like its own."""
    plans = game.combat.plans(*entrant)
    fitting = (plan for plan in plans if all(getattr(plan, key) == value for key, value in wanted.items()))
    return min(fitting, key=lambda plan: _distance(plan, entrant.sheet.plan), default=None)


def _winner(ring: Ring, racing: list[Entrant], fights: int, most: int) -> Entrant:
    """Play them all a little, keep the better half, and play those twice as much."""
    while True:
        pairs = zip(racing, ring.play(racing, fights), strict=True)
        (leader, lead), *others = sorted(pairs, key=lambda pair: -pair[1].rating)
        kept = others[: max(_FINALISTS, len(racing) // 2) - 1]
        racing = [leader, *(one for one, standing in kept if _could_overtake(standing, lead))]
        if len(racing) == 1 or fights >= most or ring.rounds > most * _ROUNDS_A_FIGHT:
            return leader
        fights = min(most, 2 * fights)


def _could_overtake(standing: Standing, leader: Standing) -> bool:
    """By enough to matter. The margin is widened, since the leader of many has had some luck."""
    if standing == leader and _is_telling(standing):
        return False
    gap = standing.gain_over(leader)
    return gap.value + 1.25 * gap.margin > MARGIN


def _distance(plan: Plan | None, other: Plan | None) -> int:
    """In how many keys they differ."""
    return sum(value != getattr(other, key, None) for key, value in plan or ())
