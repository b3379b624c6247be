"""How a change to a sheet alters its chance to win: the same duels, fought with it and without it."""

from collections.abc import Iterable, Iterator
from operator import ne
from typing import NamedTuple

from desktop_app.core.base.paths import changed
from desktop_app.core.fight.combat import Combat
from desktop_app.core.fight.rounds import new_fight
from desktop_app.core.fight.state import Fight
from desktop_app.core.forecast.estimate import Chance
from desktop_app.core.forecast.simulation import ends_of, unattended, winner
from desktop_app.core.forecast.stopping import is_known, stages
from desktop_app.core.forecast.workers import Player, Series
from desktop_app.core.game import Game
from desktop_app.core.sheets.character import Character, HouseRules

_BEARER, _OPPONENT = "bearer", "opponent"


class Comparison(NamedTuple):
    """The bearer's chances to win."""

    without: Chance
    with_it: Chance
    turned: int = 0  # the pairs of duels that ended differently

    @property
    def is_clear(self) -> bool:
        """Whether luck alone would seldom part the two so far: McNemar's test, at about 95%."""
        gap = (self.with_it.value - self.without.value) * self.without.fights
        return gap**2 > 4 * self.turned


def compare(
    player: Player, rules: HouseRules, without: Character, with_it: Character, opponent: Character
) -> Iterator[Comparison]:
    """The result after each stage, until both chances are known. Both duels of a pair get the same dice."""
    duels = [_duel(player.game.combat, rules, bearer, opponent) for bearer in (without, with_it)]
    before, after = list[bool](), list[bool]()
    for numbers in stages():
        more = player.play([Series(_wins, duel, numbers) for duel in duels])
        before, after = before + more[0], after + more[1]
        chances = Chance(sum(before), len(before)), Chance(sum(after), len(after))
        yield Comparison(*chances, turned=sum(map(ne, before, after)))
        if all(map(is_known, chances)):
            return


def _wins(game: Game, duel: Fight, seed: int, numbers: Iterable[int]) -> list[bool]:
    return [winner(end) == _BEARER for end in ends_of(game.combat, duel, seed, numbers)]


def _duel(combat: Combat, rules: HouseRules, bearer: Character, opponent: Character) -> Fight:
    fighters = [
        combat.enlist(side, sheet.name, side, changed(changed(sheet, "wounds", 0), "dead", False), rules)
        for side, sheet in ((_BEARER, bearer), (_OPPONENT, opponent))
    ]
    return unattended(combat, new_fight(combat, rules, combat.scene(), fighters))
