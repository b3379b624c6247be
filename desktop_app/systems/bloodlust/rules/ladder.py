"""When a fighter's attacks fall in a turn, from its initiative."""

from collections.abc import Iterable
from typing import NamedTuple

OPTION_INITIATIVE = {"brutal": -5, "quick": 5}
RUNG = 5  # between two attacks
CARRIED_BONUS = 5
LOSS_PER_POINT = 5
VERY_HIGH, VERY_HIGH_LEAD = 20, 10


class Ladder(NamedTuple):
    at: tuple[int, ...] = ()  # each attack's initiative
    lost_chance: int = 0  # that the first one does not happen
    cancelled: int = 0


def is_very_high(initiative: int, opponents: Iterable[int]) -> bool:
    return initiative >= VERY_HIGH and all(initiative - other >= VERY_HIGH_LEAD for other in opponents)


def ladder(initiative: int, attacks: int, weapons: int, opponents: Iterable[int]) -> Ladder:
    if not attacks:
        return Ladder()
    if is_very_high(initiative, opponents):
        attacks += weapons
    if attacks == 1 and initiative >= 0:
        return Ladder((initiative,))
    later = range(initiative - RUNG, -1, -RUNG)[: attacks - 1]
    lost_chance = min(100, max(0, -initiative) * LOSS_PER_POINT)
    return Ladder((initiative, *later), lost_chance, attacks - 1 - len(later))
