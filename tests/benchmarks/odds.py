"""The exact odds of the plain duel of the recorded cases, beside icepool's."""

import json
import sys
from collections import Counter

import icepool
import pytest

from desktop_app.exchange.script_play import first_declarations
from desktop_app.exchange.scripts import script_from
from desktop_app.systems.three_d10 import GAME
from desktop_app.systems.three_d10.fight.odds.duel import duel_between
from desktop_app.systems.three_d10.fight.odds.exchange import exchanges
from desktop_app.systems.three_d10.fight.odds.rolls import unrolled
from desktop_app.systems.three_d10.fight.state import melee_attackers
from desktop_app.systems.three_d10.names import ORDERS
from tests.benchmarks.measure import Measure, milliseconds
from tests.expectations import CASES
from tests.samples import sample_fight

CASE = json.loads((CASES / "3d10-odds" / "plain.json").read_text(encoding="utf-8"))

# As for our own odds, the chances of three dice are worked out once, outside the timing.
D10 = icepool.d10
DIE = D10.map(
    {
        1: D10.map(lambda face: 10 if face == 10 else 1),
        10: D10.map(lambda face: 1 if face == 1 else 10 + face),
    }
)
ROLLS = DIE.pool(3).expand()  # lowest first
LOW, MIDDLE, HIGH = (ROLLS.marginals[place] for place in range(3))


def geofs_damage(margin):
    return 0 if margin <= 0 else margin + 5 - (margin + 5) // 5


def icepool_marginals():
    """Geof's hits and damage alone, which is right only because nothing can stop his blow."""
    margin = (HIGH + 9) - (HIGH + 3)
    return margin.probability(">", 0), margin.map(geofs_damage).mean()


def blows_never_struck(guard, deadly):
    """With this DEF die, the Bandit's margins where Geof fells it first, and the chance of each case."""
    geof = [
        (low, middle, ways) for (low, middle, high), ways in ROLLS.items() if high >= deadly and middle > 9
    ]
    bandit = [(low, middle, ways) for (low, middle, high), ways in ROLLS.items() if high == guard]
    for init in {middle for _, middle, _ in geof}:
        defence, attack = Counter(), Counter()
        for low, middle, ways in geof:
            if middle == init:
                defence[low + 7] += ways
        for low, middle, ways in bandit:
            if low + 9 < init + 1:
                attack[middle + 6] += ways
        if attack:
            margin = icepool.Die(attack) - icepool.Die(defence)
            yield margin, defence.total() * attack.total() / ROLLS.denominator() ** 2


def icepool_cell():
    """All of the outputs, from marginals, less the Bandit's blows in the passes where it falls first."""
    hits, damage = icepool_marginals()
    reply = (MIDDLE + 6) - (LOW + 7)
    replies, reply_damage, falls = reply.probability(">", 0), reply.clip(0).mean(), 0
    for guard in HIGH.outcomes():
        deadly = [att for att in HIGH.outcomes() if geofs_damage(att + 9 - guard - 3) >= 20]
        if not deadly:
            break
        falls += HIGH.probability(guard) * HIGH.probability(">=", deadly[0])
        for margin, chance in blows_never_struck(guard, deadly[0]):
            replies -= chance * margin.probability(">", 0)
            reply_damage -= (
                chance
                * sum(value * ways for value, ways in margin.items() if value > 0)
                / margin.denominator()
            )
    return {
        "Geof": {"hits": hits, "mean_damage": damage, "effect": 0, "falls": reply.probability(">=", 20)},
        "Bandit": {"hits": replies, "mean_damage": reply_damage, "effect": 0, "falls": falls},
    }


def cold(action, repeats=15):
    """With every cache emptied but those of the dice."""
    caches = {
        value
        for name, module in sys.modules.items()
        if name.startswith("desktop_app.systems.three_d10")
        for value in vars(module).values()
        if hasattr(value, "cache_clear") and not value.__module__.endswith((".rolls", ".kit"))
    }

    def afresh():
        for cache in caches:
            cache.cache_clear()
        action()

    return milliseconds(afresh, repeats)


def plain(**rules):
    return first_declarations(script_from({**CASE["script"], "rules": rules}))


def cells(fight, foes_orders):
    rolls = unrolled(fight.rules, True)
    return exchanges(
        duel_between(fight, *fight.present(), melee_attackers(fight)), rolls, ORDERS, rolls, foes_orders
    )


def measure():
    for name, figures in icepool_cell().items():
        assert {key: float(figure) for key, figure in figures.items()} == pytest.approx(
            CASE["expect"][name], abs=1e-9
        )
    fight, exploding, crowd = plain(), plain(exploding_tens=True), sample_fight(GAME, 1)
    declared = (fight.declarations["Bandit"].priority,)
    one_cell = milliseconds(icepool_cell, 5)
    beside = {"baseline": one_cell, "baseline_is": "icepool, one cell"}

    def panel():
        return GAME.combat.odds(crowd, crowd.present()[0])

    panel()
    return [
        Measure("Six lines of a duel", cold(lambda: cells(fight, declared)), "ms", at_most=16, **beside),
        Measure(
            "All 36 cells", cold(lambda: cells(fight, ORDERS)), "ms", at_most=min(50, one_cell), **beside
        ),
        Measure("icepool, one side's hits and damage only", milliseconds(icepool_marginals), "ms"),
        Measure("Six lines with exploding tens", cold(lambda: cells(exploding, declared), 3), "ms"),
        Measure("The panel with its advice, 4 against 6", cold(panel), "ms"),
        Measure("The same during a drag", milliseconds(panel), "ms", at_most=16),
    ]
