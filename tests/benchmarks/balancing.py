"""*Make it…* and `balance` on two cores, for every encounter of the sample campaign and every verdict."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from desktop_app.campaign.importing import prepared_from
from desktop_app.campaign.sample import create_sample
from desktop_app.core.forecast.balance import Search
from desktop_app.core.forecast.estimate import SCALE
from desktop_app.core.forecast.prepared import PreparedLineup
from desktop_app.core.forecast.simulation import situation
from desktop_app.core.forecast.workers import Forecaster, Player
from desktop_app.exchange.encounter_files import script_bytes
from desktop_app.systems import SYSTEMS, load_game
from tests.benchmarks.measure import Measure


def seconds_to_offers(player, foes, verdict):
    """To the first, and to the end of the search."""
    start = time.perf_counter()
    times = [time.perf_counter() for _ in Search(foes.lineup, foes.build, player, verdict).offers()]
    end = time.perf_counter()
    return min(times, default=end) - start, end - start


def seconds_by_command(script, verdict):
    start = time.perf_counter()
    command = ["balance", script, "--verdict", verdict.id, "--seed", "1", "--cores", "2"]
    subprocess.run([sys.executable, "-m", "desktop_app", *command], check=True, capture_output=True)
    return time.perf_counter() - start


def measure():
    with (
        tempfile.TemporaryDirectory() as folder,
        create_sample(Path(folder) / "sample.campaign") as campaign,
        Forecaster(load_game, 2) as forecaster,
    ):
        for system in SYSTEMS:
            times = {}
            for entry in campaign.encounters.listing(system):
                fight = situation(campaign.encounters.get(entry.id).play.fight)
                *_, known = forecaster.run(system, fight, 500, 0)  # as the page has, which starts the workers
                foes = PreparedLineup(load_game(system), fight, campaign.encounters.sheets(fight))
                for verdict in (one for one in SCALE if one != known.verdict):
                    times[entry.id, verdict] = seconds_to_offers(Player(forecaster, system, 0), foes, verdict)
            firsts, ends = zip(*times.values(), strict=True)
            yield Measure(f"The slowest first offer, {system}", max(firsts), "s", at_most=2)
            yield Measure(f"The slowest search, {system}", max(ends), "s", at_most=5)
            key, verdict = max(times, key=times.get)
            script = Path(folder) / "script.json"
            script.write_bytes(script_bytes(prepared_from(campaign.encounters.get(key))))
            yield Measure(
                f"The slowest by command, {system}", seconds_by_command(script, verdict), "s", at_most=5
            )
