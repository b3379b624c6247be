"""When enough fights have been played: the one margin, and the work that plays until it is reached."""

from collections.abc import Iterator
from itertools import pairwise

from desktop_app.core.fight.state import Fight
from desktop_app.core.forecast.estimate import Chance, Forecast
from desktop_app.core.forecast.evening import (
    Evening,
    EveningForecast,
    EveningTally,
    simulate_evening,
    with_one_party,
)
from desktop_app.core.forecast.simulation import Tally
from desktop_app.core.forecast.workers import Player, Series

MARGIN = 0.03  # of error, at 95% confidence
# Fights in all. Play stops only at these counts, so that a fight that has not changed keeps its figures.
STAGES = (12, 60, 120, 200, 300, 450, 600, 800, 1100, 1500, 2000)


def is_known(chance: Chance) -> bool:
    return chance.margin <= MARGIN


def stages() -> Iterator[range]:
    """For each stage of a forecast, the numbers of the fights to play."""
    return (range(*ends) for ends in pairwise((0, *STAGES)))


def forecast_until_sure(player: Player, fight: Fight) -> Iterator[Forecast]:
    """A forecast after each stage, until the chance to win is known and the verdict is clear."""
    forecast = player.unplayed(fight)
    for total in STAGES:
        (forecast,) = player.extend([(forecast, total)])
        yield forecast
        if is_known(forecast.party_wins) and forecast.verdict_is_clear:
            return


def evening_until_sure(player: Player, evening: Evening) -> Iterator[EveningForecast]:
    """A forecast after each stage but the first, until the chance to come through is known."""
    evening = with_one_party(evening)
    tally = EveningTally((Tally(),) * len(evening.fights))
    for numbers in stages():
        tally += player.play([Series(simulate_evening, evening, numbers)])[0]
        forecast = EveningForecast.of(evening, tally, player.game.combat.rounds)
        if numbers.start:
            yield forecast
        if is_known(forecast.through):
            return
