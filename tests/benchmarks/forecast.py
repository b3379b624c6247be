"""The forecast of 3d10's sample fight of 4 against 6."""

import time

from desktop_app.core.forecast.workers import Forecaster
from desktop_app.systems import load_game
from tests.benchmarks.measure import Measure
from tests.samples import sample_fight

FIGHTS = 3000


def first_estimate_and_pace(cores):
    """The pace is taken on a second forecast, as when a foe is added: the workers have started."""
    fight = sample_fight(load_game("3d10"), 1)
    with Forecaster(load_game, cores) as forecaster:
        start = time.perf_counter()
        estimates = forecaster.run("3d10", fight, 500, seed=0)
        next(estimates)
        first = time.perf_counter() - start
        list(estimates)
        start = time.perf_counter()
        list(forecaster.run("3d10", fight, FIGHTS, seed=1))
        return 1000 * first, FIGHTS / (time.perf_counter() - start)


def measure():
    first, on_two = first_estimate_and_pace(2)
    _, on_one = first_estimate_and_pace(1)
    return [
        Measure(
            "Forecast of 4 against 6, two cores",
            on_two,
            "fights/s",
            at_least=700,
            baseline=on_one,
            baseline_is="one core",
        ),
        Measure("Its first estimate", first, "ms", at_most=500),
    ]
