import multiprocessing
import os
import pickle
import subprocess
import time

import pytest

from desktop_app.core.forecast import workers
from desktop_app.core.forecast.simulation import simulate, unattended
from desktop_app.core.forecast.workers import Forecaster, Player, Series
from desktop_app.systems import SYSTEMS, load_game
from tests.samples import sample_fight

GAME = load_game("3d10")
FIGHTS = 12
READ_PRIORITY = (
    "(c := __import__('ctypes')).windll.kernel32.GetPriorityClass(c.c_void_p(-1))"  # -1: this process
    if os.name == "nt"
    else "__import__('os').nice(0)"
)


@pytest.fixture(autouse=True)
def short_batches(monkeypatch):
    """So that even a few fights take several batches."""
    monkeypatch.setattr(workers, "BATCH_SECONDS", 0.002)


def alone(game, seed):
    return simulate(game.combat, unattended(game.combat, sample_fight(game)), seed, range(FIGHTS))


def ready_pool(forecaster, system="3d10"):
    while not (pool := forecaster.ready_pool(system, start=True)):
        time.sleep(0.01)
    return pool


def test_the_same_seed_gives_the_same_answer_with_or_without_workers():
    with Forecaster(load_game, 2, in_background=True) as forecaster:
        for game in map(load_game, SYSTEMS):
            pool = ready_pool(forecaster, game.id)
            for one in (forecaster, Forecaster(load_game, 1)):
                *rough, last = one.run(game.id, sample_fight(game), FIGHTS, 7)
                assert rough
                assert last.tally == alone(game, 7)
        loaded = pool.submit(eval, "list(__import__('sys').modules)").result()
    ours = {name.split(".")[1] for name in loaded if name.startswith("desktop_app.")}
    assert ours == {"core", "systems"}
    assert not {"PySide6", "sqlmodel"}.intersection(loaded)


def test_several_series_come_back_each_in_its_own_order():
    series = [Series(numbers_played, name, range(start, 30)) for name, start in (("a", 0), ("b", 25))]
    with Forecaster(load_game, 2, in_background=True) as forecaster:
        ready_pool(forecaster)
        assert Player(forecaster, "3d10", 0).play(series) == [
            [(one.subject, number) for number in one.numbers] for one in series
        ]


def numbers_played(_game, subject, _seed, numbers):
    return [(subject, number) for number in numbers]


def test_a_first_estimate_does_not_wait_for_workers():
    with Forecaster(load_game, 1, in_background=True) as forecaster:
        before = multiprocessing.active_children()
        assert next(forecaster.run("3d10", sample_fight(GAME), FIGHTS, 2)).fights
        assert multiprocessing.active_children() == before


def test_workers_in_the_background_give_way_to_other_processes():
    with Forecaster(load_game, 1, in_background=True) as forecaster:
        priority = ready_pool(forecaster).submit(eval, READ_PRIORITY).result()
    assert priority == (
        subprocess.BELOW_NORMAL_PRIORITY_CLASS if os.name == "nt" else min(os.nice(0) + 5, 19)
    )


def test_a_forecast_that_is_dropped_or_loses_its_worker_changes_nothing():
    others = set(multiprocessing.active_children())
    with Forecaster(load_game, 1, in_background=True) as forecaster:
        ready_pool(forecaster)
        next(forecaster.run("3d10", sample_fight(GAME), 10**7, 1))
        estimates = forecaster.run("3d10", sample_fight(GAME), FIGHTS, 3)
        next(estimates)
        (worker,) = set(multiprocessing.active_children()) - others
        worker.kill()
        *_, last = estimates
    assert last.tally == alone(GAME, 3)


class FillsACache:
    """Stands for another thread that reads a sheet in the middle of its being pickled."""

    def __init__(self, sheet):
        self.sheet = sheet

    def __reduce__(self):
        return str, (self.sheet.has_effects,)


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_sheet_can_be_sent_to_the_workers_while_its_caches_fill(system):
    model = load_game(system).sheets.model
    sheet = model(name="Ann", purse={"gold": 1})
    sheet.purse["gold"] = FillsACache(sheet)
    assert pickle.loads(pickle.dumps(sheet)).name == "Ann"
    assert set(vars(sheet)) > set(vars(pickle.loads(pickle.dumps(sheet)))) == set(model.model_fields)
