"""The exact odds of a whole round between two fighters.

The round is played by the game's own rules for every result of every blow. Branches that leave the fight
in the same state are merged, so the work grows with the states and not with the dice.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from typing import Any, Generic, NamedTuple, TypeAlias, cast

from typing_extensions import TypeVar

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import phrase
from desktop_app.core.effects.amounts import roll_of
from desktop_app.core.fight.effects import EffectRules
from desktop_app.core.fight.state import Fight, Fighter, FighterT, FightT
from desktop_app.core.skirmish.damage_odds import BlowResult, blow_odds

BlowT = TypeVar("BlowT", default=Any)
Order: TypeAlias = tuple[tuple[str, ...], ...]  # the ids of those who act at each instant


class _Branch(NamedTuple):
    fight: Fight
    chance: float
    achieved: frozenset[tuple[str, str]] = frozenset()  # a fighter's id, and "hits" or "effect"
    acting: tuple[str, ...] = ()  # those who have more to do in this instant


def order_of(initiatives: Mapping[str, int]) -> Order:
    ranks = sorted(set(initiatives.values()), reverse=True)
    return tuple(tuple(key for key, value in initiatives.items() if value == rank) for rank in ranks)


def _acts_once(_fight: Fight, _fighter: Fighter) -> bool:
    return False


@dataclass(frozen=True)
class Duel(Generic[FightT, FighterT, BlowT]):
    effects: EffectRules[FightT, FighterT]
    begin_action: Callable[[FightT, FightT, FighterT], BlowT | None]
    """Play a fighter's action up to its dice, from the fight as seen when the step began."""
    results: Callable[[FightT, BlowT], Iterable[BlowResult]]
    goes_on: Callable[[FightT, FighterT], bool] = _acts_once

    def odds(self, fight: FightT, orders: Mapping[Order, float]) -> dict[str, dict[str, float]]:
        """Each fighter's chances to hit, to do more than wound and to fall, and its mean damage."""
        if len(fighters := fight.present()) != 2:
            raise Refusal(phrase("Exact odds are for a duel: two fighters."))
        start = fight.fork()
        if not start.begun:
            start.begun = True
            self.effects.begin(start, cast(list[FighterT], fighters))
        odds = {one.id: dict.fromkeys(("hits", "mean_damage", "effect", "falls"), 0.0) for one in fighters}
        for order, chance in orders.items():
            branches = [_Branch(start, chance)]
            for instant in order:
                branches = self._instant(branches, instant, start, odds)
            for branch in branches:
                for key, figure in branch.achieved:
                    odds[key][figure] += branch.chance
                for key, figures in odds.items():
                    figures["falls"] += branch.chance * self._falls(cast(FightT, branch.fight), key)
        return odds

    def _instant(
        self,
        branches: list[_Branch],
        instant: tuple[str, ...],
        start: FightT,
        odds: dict[str, dict[str, float]],
    ) -> list[_Branch]:
        # A tie is the round's only instant, and wounds taken in it do not yet weigh on a fighter's attacks.
        wounds = {key: start.fighters[key].wounds for key in instant} if len(instant) > 1 else {}
        branches = [
            branch._replace(acting=tuple(key for key in instant if branch.fight.fighters[key].present))
            for branch in branches
        ]
        while any(branch.acting for branch in branches):
            branches = _merged(after for branch in branches for after in self._step(branch, wounds, odds))
            branches = [branch._replace(acting=self._going_on(branch)) for branch in branches]
        return branches

    def _going_on(self, branch: _Branch) -> tuple[str, ...]:
        fight = cast(FightT, branch.fight)
        return tuple(key for key in branch.acting if self.goes_on(fight, cast(FighterT, fight.fighters[key])))

    def _step(
        self, branch: _Branch, wounds: Mapping[str, int], odds: dict[str, dict[str, float]]
    ) -> Iterator[_Branch]:
        seen = cast(FightT, branch.fight)
        begun, blows = seen.fork(), {}
        for key in branch.acting:
            fighter = seen.fighters[key]._replace(wounds=wounds.get(key, seen.fighters[key].wounds))
            if (blow := self.begin_action(seen, begun, cast(FighterT, fighter))) is not None:
                blows[key] = blow
        results = {key: list(self.results(begun, blow)) for key, blow in blows.items()}
        for key, ways in results.items():
            odds[key]["mean_damage"] += branch.chance * blow_odds(ways, 0).mean_damage
        for together in product(*results.values()):
            fight, chance, achieved = begun.fork(), branch.chance, set(branch.achieved)
            for key, result in zip(results, together, strict=True):
                result.land(fight)
                chance *= result.chance
                if result.hit:
                    achieved.add((key, "hits"))
                if result.special:
                    achieved.add((key, "effect"))
            yield _Branch(fight, chance, frozenset(achieved), branch.acting)

    def _falls(self, fight: FightT, key: str) -> float:
        """The chance that a fighter is out once the round has closed."""
        fighter = cast(FighterT, fight.fighters[key])
        if not fighter.present:
            return 1.0
        wounds = {fighter.wounds: 1.0}
        for effect in self.effects.due(fight, fighter):
            before, wounds = wounds, defaultdict(float)
            for (taken, chance), (more, weight) in product(
                before.items(), roll_of(effect.each_round).chances().items()
            ):
                wounds[taken + more] += chance * weight
        return sum(chance for taken, chance in wounds.items() if taken >= self.effects.full(fight, fighter))


def _merged(branches: Iterable[_Branch]) -> list[_Branch]:
    by_state: dict[Hashable, _Branch] = {}
    for branch in branches:
        fight = branch.fight
        fighters = tuple(
            (one.wounds, one.conditions, one.status, one.effects) for one in fight.fighters.values()
        )
        state = fighters, tuple(fight.turns.items()), branch.achieved, branch.acting
        same = by_state.get(state)
        by_state[state] = same._replace(chance=same.chance + branch.chance) if same else branch
    return list(by_state.values())
