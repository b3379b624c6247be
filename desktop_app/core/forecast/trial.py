"""How an effect changes the chance to win: the same duels, fought with it and without it."""

from collections.abc import Iterator
from typing import NamedTuple

from desktop_app.core.base.paths import changed
from desktop_app.core.fight.combat import Combat
from desktop_app.core.fight.rounds import new_fight
from desktop_app.core.fight.state import Fight
from desktop_app.core.forecast.estimate import Chance
from desktop_app.core.forecast.simulation import simulate, unattended
from desktop_app.core.sheets.character import Character, HouseRules

DUELS = 1000
_BEARER, _OPPONENT = "bearer", "opponent"


class Trial(NamedTuple):
    """The bearer's chances to win."""

    without: Chance
    with_it: Chance
    turned: int = 0  # the pairs of duels that ended differently

    @property
    def is_clear(self) -> bool:
        """Whether luck alone would seldom part the two so far: McNemar's test, at about 95%."""
        gap = (self.with_it.value - self.without.value) * self.without.fights
        return gap**2 > 4 * self.turned


def trials(
    combat: Combat, rules: HouseRules, without: Character, with_it: Character, opponent: Character
) -> Iterator[Trial]:
    """The result so far, after each of `DUELS` pairs of duels. Both of a pair start with the same dice."""
    starts = [_duel(combat, rules, bearer, opponent) for bearer in (without, with_it)]
    wins_without = wins_with = turned = 0
    for number in range(DUELS):
        first, second = (simulate(combat, start, 0, [number]).wins[_BEARER] for start in starts)
        wins_without, wins_with, turned = wins_without + first, wins_with + second, turned + (first != second)
        yield Trial(Chance(wins_without, number + 1), Chance(wins_with, number + 1), turned)


def _duel(combat: Combat, rules: HouseRules, bearer: Character, opponent: Character) -> Fight:
    fighters = [
        combat.enlist(side, sheet.name, side, changed(changed(sheet, "wounds", 0), "dead", False), rules)
        for side, sheet in ((_BEARER, bearer), (_OPPONENT, opponent))
    ]
    return unattended(combat, new_fight(combat, rules, combat.scene(), fighters))
