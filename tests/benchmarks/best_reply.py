"""How often the best reply beats a twin who keeps to one order."""

from dataclasses import replace
from functools import partial

from desktop_app.core.fight.combat import AGGRESSIVE, Tactic
from desktop_app.core.fight.rounds import new_fight
from desktop_app.core.forecast.simulation import simulate
from desktop_app.core.samples import sample_characters
from desktop_app.systems.three_d10 import GAME
from desktop_app.systems.three_d10.fight import tactics
from desktop_app.systems.three_d10.fight.combat import BEST_REPLY
from desktop_app.systems.three_d10.fight.state import Scene
from desktop_app.systems.three_d10.names import ORDERS
from tests.benchmarks.measure import Measure

FIGHTS = 2000
TWINS = ("geof", "aelis", "bandit")


def wins(sheet, order, fights=FIGHTS, **options):
    """In percent of the duels won by either. The twin has the aggressive tactic's defence and specials."""
    fixed = Tactic("", partial(tactics.choose, replace(tactics.STYLES[AGGRESSIVE], priority=order)))
    combat, rules = (
        replace(GAME.combat, tactics={**GAME.combat.tactics, "fixed": fixed}),
        GAME.rules(**options),
    )
    twins = [combat.enlist(key, key, key, sheet, rules)._replace(tactic=key) for key in (BEST_REPLY, "fixed")]
    won = simulate(combat, new_fight(combat, rules, Scene(), twins), 0, range(fights)).wins
    return 100 * won[BEST_REPLY] / won.total()


def measure():
    samples = sample_characters(GAME)
    for sheet in (samples[key].sheet for key in TWINS):
        for order in ORDERS:
            yield Measure(
                f"{sheet.name} against {' '.join(order).upper()}",
                wins(sheet, order),
                "%",
                at_least=50,
                baseline=wins(sheet, order, specials=False),
                baseline_is="by order alone, with specials off",
            )
