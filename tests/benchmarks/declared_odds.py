"""The odds panel of the three smaller games, which must follow a click."""

from functools import partial

from desktop_app.core.samples import sample_fight
from desktop_app.systems import SHORT_TITLES, load_game
from desktop_app.systems.ethorydwen.rules import opposed_chances
from tests.benchmarks.measure import Measure, milliseconds


def _uncached(combat, fight, fighter):
    opposed_chances.cache_clear()
    combat.odds(fight, fighter)


def measure():
    measures = []
    for system in ("escapades", "ethorydwen", "indecises"):
        game = load_game(system)
        fight = sample_fight(game)
        slowest = max(milliseconds(partial(_uncached, game.combat, fight, one)) for one in fight.present())
        measures.append(
            Measure(f"{SHORT_TITLES[system]}: odds of the slowest sample", slowest, "ms", at_most=16)
        )
    return measures
