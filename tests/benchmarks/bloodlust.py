"""Bloodlust's odds, which follow every click, and its automatic fights."""

from desktop_app.core.forecast.simulation import simulate, unattended
from desktop_app.systems import load_game
from tests.benchmarks.measure import Measure, milliseconds
from tests.samples import sample_fight

FIGHTS = 100


def slowest_odds(game, **rules):
    fight = sample_fight(game)
    fight.rules = game.rules(**rules)
    return max(milliseconds(lambda one=one: game.combat.odds(fight, one), 5) for one in fight.present())


def measure():
    game = load_game("bloodlust")
    start = unattended(game.combat, sample_fight(game))
    elapsed = milliseconds(lambda: simulate(game.combat, start, 0, range(FIGHTS)), 3)
    located = slowest_odds(game, located_armour=True, location="d10")
    return [
        Measure(
            "Bloodlust: odds of every option, slowest sample fighter", slowest_odds(game), "ms", at_most=16
        ),
        Measure("Bloodlust: the same with located armour and d10s", located, "ms", at_most=50),
        Measure("Bloodlust: 4 against 5, on one core", 1000 * FIGHTS / elapsed, "fights/s"),
    ]
