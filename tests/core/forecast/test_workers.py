import multiprocessing
import os
import subprocess
from threading import Event

import pytest

from desktop_app.core.forecast import workers
from desktop_app.core.forecast.simulation import simulate, unattended
from desktop_app.core.forecast.workers import Forecaster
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
    """So that even a few fights go to the workers."""
    monkeypatch.setattr(workers, "BATCH_SECONDS", 0.002)


def alone(game, seed):
    return simulate(game.combat, unattended(game.combat, sample_fight(game)), seed, range(FIGHTS))


@pytest.mark.parametrize(("cores", "systems"), [(1, SYSTEMS[:1]), (2, SYSTEMS)])
def test_the_same_seed_gives_the_same_answer_on_any_number_of_cores(cores, systems):
    with Forecaster(load_game, cores) as forecaster:
        for game in map(load_game, systems):
            estimates = list(forecaster.run(game.id, sample_fight(game), FIGHTS, 7))
            assert [estimate.complete for estimate in estimates[-2:]] == [False, True]
            assert estimates[-1].tally == alone(game, 7)
        loaded = forecaster._workers().submit(eval, "list(__import__('sys').modules)").result()
    ours = {name.split(".")[1] for name in loaded if name.startswith("desktop_app.")}
    assert ours == {"core", "systems"}
    assert not {"PySide6", "sqlmodel"}.intersection(loaded)


def test_a_stopped_forecast_leaves_the_workers_ready_for_another():
    stop = Event()
    with Forecaster(load_game, 1) as forecaster:
        for count, estimate in enumerate(forecaster.run("3d10", sample_fight(GAME), 10**7, 1, stop)):
            assert estimate.tally.fights < 1000
            if count == 2:
                stop.set()
        *_, last = forecaster.run("3d10", sample_fight(GAME), FIGHTS, 2)
    assert last.tally == alone(GAME, 2)


def test_a_first_estimate_in_the_background_does_not_wait_for_workers():
    with Forecaster(load_game, 1, in_background=True) as forecaster:
        before = multiprocessing.active_children()
        estimates = forecaster.run("3d10", sample_fight(GAME), FIGHTS, 2)
        assert next(estimates).tally.fights
        assert multiprocessing.active_children() == before
        *_, last = estimates
    assert last.tally == alone(GAME, 2)


def test_only_workers_in_the_background_give_way_to_other_processes():
    def priority(in_background):
        with Forecaster(load_game, 1, in_background=in_background) as forecaster:
            return forecaster._workers().submit(eval, READ_PRIORITY).result()

    if os.name == "nt":
        assert priority(True) == subprocess.BELOW_NORMAL_PRIORITY_CLASS != priority(False)
    else:
        assert (priority(False), priority(True)) == (os.nice(0), min(os.nice(0) + 5, 19))


def test_a_killed_worker_changes_nothing():
    others = set(multiprocessing.active_children())
    with Forecaster(load_game, 1) as forecaster:
        estimates = forecaster.run("3d10", sample_fight(GAME), FIGHTS, 3)
        next(estimates), next(estimates)
        (worker,) = set(multiprocessing.active_children()) - others
        worker.kill()
        *_, last = estimates
    assert last.tally == alone(GAME, 3)
