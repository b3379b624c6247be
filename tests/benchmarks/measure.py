"""What a benchmark module's `measure()` returns, and a stopwatch for it."""

import statistics
import time
from typing import NamedTuple


class Measure(NamedTuple):
    what: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None
    baseline: float | None = None  # from the same run, in the same unit
    baseline_is: str = ""

    @property
    def missed(self):
        too_high = self.at_most is not None and self.value > self.at_most
        return too_high or (self.at_least is not None and self.value < self.at_least)


def milliseconds(action, repeats=15):
    """The median time of an action."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times)
