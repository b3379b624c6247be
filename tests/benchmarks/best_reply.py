"""How soon a forecast with best-reply foes answers, and how often they beat a twin who keeps one order."""

import multiprocessing
import time
from dataclasses import replace
from functools import partial
from itertools import product

from desktop_app.core.fight.combat import AGGRESSIVE, Tactic
from desktop_app.core.fight.rounds import new_fight
from desktop_app.core.forecast.simulation import simulate
from desktop_app.core.forecast.workers import Forecaster
from desktop_app.core.shipped.samples import sample_characters
from desktop_app.systems import load_game
from desktop_app.systems.three_d10 import GAME
from desktop_app.systems.three_d10.fight import tactics
from desktop_app.systems.three_d10.fight.combat import BEST_REPLY
from desktop_app.systems.three_d10.fight.state import Scene
from desktop_app.systems.three_d10.names import ORDERS
from tests.benchmarks.measure import Measure
from tests.samples import sample_fight

FIGHTS = 2000
TWINS = ("geof", "aelis", "bandit")


def wins(sheet, order, fights=FIGHTS, **options):
    """In percent of the duels won by either. The twin has the aggressive tactic's defence and specials."""
    fixed = Tactic("", partial(tactics.choose, replace(tactics.STYLES[AGGRESSIVE], priority=order)))
    rules = GAME.rules(**options)
    combat = replace(GAME.combat, tactics={**GAME.combat.tactics, "fixed": fixed})
    twins = [combat.enlist(key, key, key, sheet, rules)._replace(tactic=key) for key in (BEST_REPLY, "fixed")]
    won = simulate(combat, new_fight(combat, rules, Scene(), twins), 0, range(fights)).wins
    return 100 * won[BEST_REPLY] / won.total()


def first_estimate():
    """In milliseconds. It must run in a new process, where numpy is not loaded and no cache is filled."""
    fight = sample_fight(GAME, 1)
    for foe in [fighter for fighter in fight.fighters.values() if not fighter.hero]:
        fight.update(foe.id, tactic=BEST_REPLY)
    with Forecaster(load_game, 1) as forecaster:
        start = time.perf_counter()
        next(forecaster.run("3d10", fight, 500, seed=0))
        return 1000 * (time.perf_counter() - start)


def _against(case):
    sheet, order = sample_characters(GAME)[case[0]], case[1]
    return Measure(
        f"{sheet.name} against {' '.join(order).upper()}",
        wins(sheet, order),
        "%",
        at_least=50,
        baseline=wins(sheet, order, specials=False),
        baseline_is="by order alone, with specials off",
    )


def measure():
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        yield Measure(
            "A first estimate with six best-reply foes", pool.apply(first_estimate), "ms", at_most=500
        )
    with multiprocessing.get_context("spawn").Pool() as pool:  # Nothing more is timed.
        yield from pool.imap(_against, product(TWINS, ORDERS))
