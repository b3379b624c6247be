"""The same work in this tree and in the last release, which comes from git. The two take turns."""

import io
import os
import statistics
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from tests.benchmarks.measure import Measure

RELEASE = "80ecfdb"
ROOT = Path(__file__).resolve().parents[2]

# The sample encounter, how many fights to time, and the least pace beside the release's.
_FORECASTS = {
    "3d10": (1, 1000, 0.9),
    "bloodlust": (0, 200, 0.9),
    "escapades": (0, 500, 2),
    "ethorydwen": (0, 500, 2),
    "indecises": (0, 300, 2),
}

# Each probe prints one figure, and uses only what both trees have.
_FIGHT = """
import time
from desktop_app.core.forecast.simulation import simulate, unattended
from desktop_app.core.forecast.workers import Forecaster
from desktop_app.systems import load_game
from tests.samples import sample_fight
game = load_game({system!r})
fight = sample_fight(game, {index})
"""
_PACE = """
start = unattended(game.combat, fight)
simulate(game.combat, start, 0, range({fights} // 10))
began = time.process_time()
simulate(game.combat, start, 1, range({fights}))
print({fights} / (time.process_time() - began))
"""
_CROWD = """
from desktop_app.core.fight.rounds import new_fight
copies = (one._replace(id=f"{one.id}/{number}") for number in range(190) for one in fight.fighters.values())
fight = new_fight(game.combat, fight.rules, fight.scene, list(copies)[:190])
"""
_FIRST_ESTIMATE = """
for foe in [fighter for fighter in fight.fighters.values() if not fighter.hero]:
    fight.update(foe.id, tactic="best_reply")
began = time.perf_counter()
next(Forecaster(load_game, 1).run("3d10", fight, 500, seed=0))
print(1000 * (time.perf_counter() - began))
"""
_START = """
import pathlib, statistics, tempfile
from desktop_app.campaign import Campaign
from tests.benchmarks import start_up
foe = [*fight.fighters.values()][-1].sheet
with tempfile.TemporaryDirectory() as folder:
    path = pathlib.Path(folder, "foes.campaign")
    sheets = [foe.model_copy(update={"name": f"Number {number}"}) for number in range(500)]
    Campaign.create(path, fill=lambda campaign: campaign.characters.add_all(sheets)).close()
    print(statistics.median([start_up._start(start_up._APP, path)[0] for _ in range(6)][1:]))
"""
_FACE = """
from tests.benchmarks import encounter
application = encounter.QApplication([])
encounter.apply_theme()
print(next(value for what, value in encounter.timings(60).items() if what.startswith("A typed face")))
"""


def _run(tree, code):
    variables = os.environ | {"PYTHONPATH": str(tree), "PYTHONDONTWRITEBYTECODE": ""}
    return float(subprocess.check_output([sys.executable, "-c", code], cwd=tree, env=variables))


def measure():
    with tempfile.TemporaryDirectory() as released:
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(released, filter="data")

        def both(code, turns):
            runs = [(_run(ROOT, code), _run(released, code)) for _ in range(turns)]
            return (statistics.median(figures) for figures in zip(*runs, strict=True))

        def beside(what, now, then, unit, **target):
            return Measure(what, now, unit, baseline=then, baseline_is=RELEASE, **target)

        for system, (index, fights, gain) in _FORECASTS.items():
            fight = _FIGHT.format(system=system, index=index)
            now, then = both(fight + _PACE.format(fights=fights), 3)
            yield beside(f"{system}: a forecast on one core", now, then, "fights/s", at_least=gain * then)
            now, then = both(fight + _CROWD + _PACE.format(fights=10), 1)
            yield beside(f"{system}: a forecast of 190 fighters", now, then, "fights/s", at_least=1.5 * then)
        ambush = _FIGHT.format(system="3d10", index=1)
        yield beside(
            "A first estimate, six best-reply foes", *both(ambush + _FIRST_ESTIMATE, 3), "ms", at_most=500
        )
        yield beside("Start on a sheet, 500 characters", *both(ambush + _START, 3), "ms")
        yield beside("A typed face, 60 fighters", *both(_FACE, 3), "ms", at_most=8)
