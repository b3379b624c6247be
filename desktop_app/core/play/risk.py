"""Each fighter's chance to fall in this round, from all that is declared and all the dice already known."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from random import Random
from typing import NamedTuple

from desktop_app.core.dice.table import AnswerTable, Key, Reply, SeededTable
from desktop_app.core.fight import rounds
from desktop_app.core.fight.combat import Combat
from desktop_app.core.fight.conditions import FALLEN
from desktop_app.core.fight.state import Fight
from desktop_app.core.forecast.estimate import Chance

HIGH = 0.15  # from here on, a hero's row warns of it

_SURE_ENOUGH = 0.03
_FEWEST, _MOST = 200, 1100
_MOST_WORK = 15_000  # fighters in all the rounds played, so that a crowd gets a wider margin and no long wait


class Risks(NamedTuple):
    falls: Counter[str]  # by fighter, in so many `trials`
    trials: int
    attackers: Counter[str]  # how many have yet to strike at each
    exact: bool = False  # no die is left to roll

    def of(self, fighter_id: str) -> Chance:
        return Chance(self.falls[fighter_id], self.trials)


class _PausingTable(SeededTable):
    def __init__(self, random: Random, pause: Callable[[], object]) -> None:
        super().__init__(random)
        self._pause = pause

    def face(self, fighter: str, purpose: str, sides: int, die: int = 0) -> int:
        self._pause()
        return super().face(fighter, purpose, sides, die)


def risks(
    combat: Combat, fight: Fight, known: Mapping[Key, Reply], pause: Callable[[], object] = lambda: None
) -> Iterator[Risks]:
    """Ever sharper estimates, one for each time that the rest of the round is played by the real rules.

    `pause` is called at each die, so that a window can hold the work up within a round.
    """
    standing = [fighter.id for fighter in fight.present()]
    to_act = {*fight.entering, *(slot.fighter for slot in fight.agenda)} if fight.begun else set(standing)
    attackers = Counter(
        target
        for key in standing
        if key in to_act and key in fight.declarations
        for target in fight.declarations[key].targets
        if fight.fighters[target].side != fight.fighters[key].side
    )
    falls: Counter[str] = Counter()
    random = Random(0)
    dice, unrolled = _PausingTable(random, pause), random.getstate()
    for trials in range(1, max(_FEWEST, min(_MOST, _MOST_WORK // max(1, len(standing)))) + 1):
        end = fight.fork()
        rounds.finish_round(combat, end, AnswerTable(known, dice))
        falls.update(key for key in standing if not FALLEN.isdisjoint(end.fighters[key].conditions))
        exact = trials == 1 and random.getstate() == unrolled
        yield Risks(falls.copy(), trials, attackers, exact)
        sure = trials >= _FEWEST and all(
            Chance(count, trials).margin <= _SURE_ENOUGH for count in falls.values()
        )
        if sure or exact:
            return
