"""A sheet's panel on two cores, once a rank is clicked on a random hero who has points left."""

import time
from random import Random

from desktop_app.core.base.paths import replaced
from desktop_app.core.creation.archetypes import sparring_foes
from desktop_app.core.creation.limits import with_usual_limits
from desktop_app.core.forecast.workers import Forecaster, Player
from desktop_app.core.rating.appraisal import Guess, appraise, fighting_part
from desktop_app.core.rating.bouts import Entrant, compare
from desktop_app.core.rating.choices import stock_of
from desktop_app.systems import MAIN_SYSTEM, SYSTEMS, load_game
from desktop_app.ui.rating.panel import AFTER_A_CHANGE
from tests.benchmarks.measure import Measure


def measure():
    with Forecaster(load_game, 2) as forecaster:
        for system in SYSTEMS:
            game = load_game(system)
            rules, foes = with_usual_limits(game, game.rules()), sparring_foes(game)
            sheet = game.sheets.random("Hero", rules, Random(1))
            entrant = Entrant(fighting_part(sheet), replaced(rules, budget=rules.budget * 9 // 8))
            while not forecaster.ready_pool(system, start=True):
                next(compare(Player(forecaster, system, 1), [entrant], foes))
            start = time.perf_counter() - AFTER_A_CHANGE / 1000
            work = appraise(Player(forecaster, system, 0), entrant, foes, stock_of(game), Guess(sheet.plan))
            times = [(time.perf_counter() - start, one.is_settled) for one in work]
            settled = next(seconds for seconds, is_settled in times if is_settled)
            slack = 1 if system == MAIN_SYSTEM else 2
            yield Measure(f"A first rating, {system}", times[0][0], "s", at_most=0.3 * slack)
            yield Measure(f"The next points settled, {system}", settled, "s", at_most=3 * slack)
