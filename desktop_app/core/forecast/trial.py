"""What an invention is worth: the same duels, fought with it and without it."""

from collections.abc import Iterator
from typing import NamedTuple

from desktop_app.core.character import Character, HouseRules
from desktop_app.core.fight.combat import Combat
from desktop_app.core.fight.rounds import new_fight
from desktop_app.core.fight.state import Fight
from desktop_app.core.forecast.estimate import Chance
from desktop_app.core.forecast.simulation import simulate, unattended
from desktop_app.core.paths import changed

DUELS = 1000
_BEARER, _OPPONENT = "bearer", "opponent"


class Trial(NamedTuple):
    """The bearer's chances to win."""

    without: Chance
    with_it: Chance


def trials(
    combat: Combat, rules: HouseRules, without: Character, with_it: Character, opponent: Character
) -> Iterator[Trial]:
    """The result so far, after each of `DUELS` pairs of duels. Both of a pair start with the same dice."""
    starts = [_duel(combat, rules, bearer, opponent) for bearer in (without, with_it)]
    wins = [0, 0]
    for number in range(DUELS):
        for index, start in enumerate(starts):
            wins[index] += simulate(combat, start, 0, [number]).wins[_BEARER]
        yield Trial(*(Chance(times, number + 1) for times in wins))


def _duel(combat: Combat, rules: HouseRules, bearer: Character, opponent: Character) -> Fight:
    fighters = [
        combat.enlist(side, sheet.name, side, changed(changed(sheet, "wounds", 0), "dead", False), rules)
        for side, sheet in ((_BEARER, bearer), (_OPPONENT, opponent))
    ]
    return unattended(combat, new_fight(combat, rules, combat.scene(), fighters))
