"""The odds panel of the three smaller games, which must follow a click."""

from functools import partial

from desktop_app.systems import SHORT_TITLES, load_game
from tests.benchmarks.measure import Measure, milliseconds
from tests.samples import sample_fight


def measure():
    measures = []
    for system in ("escapades", "ethorydwen", "indecises"):
        game = load_game(system)
        fight = sample_fight(game)
        slowest = max(milliseconds(partial(game.combat.odds, fight, one)) for one in fight.present())
        measures.append(
            Measure(f"{SHORT_TITLES[system]}: odds of the slowest sample", slowest, "ms", at_most=16)
        )
    return measures
