"""Sharing a forecast's fights among processes, one a core."""

import multiprocessing
import os
import pickle
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain
from threading import Event, Thread
from time import perf_counter
from typing import Self

from desktop_app.core.fight.combat import Combat
from desktop_app.core.fight.state import Fight
from desktop_app.core.forecast.estimate import Forecast
from desktop_app.core.forecast.simulation import Tally, simulate, unattended
from desktop_app.core.game import Game

BATCH_SECONDS = 0.1  # long beside the cost of sending a batch, short beside a wait that shows


def available_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 61)  # Windows can wait on no more


@dataclass
class _Backlog:
    """The fights that are still to be counted, by number."""

    numbers: range
    size: int  # of a batch that takes about BATCH_SECONDS
    out: set[range] = field(default_factory=set)  # the batches that workers have

    def cut(self) -> range | None:
        batch, self.numbers = self.numbers[: self.size], self.numbers[self.size :]
        return batch or None


class Forecaster:
    """Runs forecasts, one at a time. Its workers start when first needed, and stay until it is closed."""

    def __init__(self, load_game: Callable[[str], Game], cores: int | None = None) -> None:
        """Workers import `load_game` by name, since a game is full of functions and can't be sent."""
        self._load_game = load_game
        self._cores = min(cores or available_cores(), available_cores())
        self._pool: ProcessPoolExecutor | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
            self._pool = None

    def run(
        self, system: str, fight: Fight, fights: int, seed: int, stop: Event | None = None
    ) -> Iterator[Forecast]:
        """Ever sharper estimates, until all the fights are played or `stop` is set."""
        stop = stop or Event()
        combat = self._load_game(system).combat
        start = unattended(combat, fight)
        # The first estimate can't wait for workers to start.
        tally = simulate(combat, start, seed, _for_a_moment(fights))
        yield Forecast(fight, tally, fights, combat.round_name)
        left = _Backlog(range(tally.fights, fights), tally.fights)
        try:
            for part in self._share(pickle.dumps((self._load_game, system, start)), seed, left, stop):
                tally += part
                yield Forecast(fight, tally, fights, combat.round_name)
        except (BrokenExecutor, OSError, NotImplementedError):
            self.close()  # A worker was killed, or this system allows none: play the rest here.
        for batch in chain(left.out, iter(left.cut, None)):
            if stop.is_set():
                return
            tally += simulate(combat, start, seed, batch)
            yield Forecast(fight, tally, fights, combat.round_name)

    def _share(self, job: bytes, seed: int, left: _Backlog, stop: Event) -> Iterator[Tally]:
        running: dict[Future[tuple[Tally, float]], range] = {}
        try:
            while (left.numbers or running) and not stop.is_set():
                while len(running) < 2 * self._cores and (batch := left.cut()):
                    left.out.add(batch)
                    running[self._workers().submit(_play_batch, job, seed, batch)] = batch
                for future in wait(running, BATCH_SECONDS, FIRST_COMPLETED).done:
                    tally, seconds = future.result()
                    left.out.remove(running.pop(future))
                    left.size = max(1, min(2 * left.size, round(tally.fights * BATCH_SECONDS / seconds)))
                    yield tally
        finally:
            for future in running:
                future.cancel()

    def _workers(self) -> ProcessPoolExecutor:
        if self._pool is None:
            # A fork would copy Qt's threads and the open campaign.
            self._pool = ProcessPoolExecutor(self._cores, multiprocessing.get_context("spawn"), _start_worker)
        return self._pool


def _for_a_moment(fights: int) -> Iterator[int]:
    deadline = perf_counter() + BATCH_SECONDS
    for number in range(fights):
        yield number
        if perf_counter() > deadline:
            return


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to handle
    Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    """After a forced quit, a worker would otherwise wait for its next batch for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


@lru_cache(maxsize=1)
def _unpack(job: bytes) -> tuple[Combat, Fight]:
    """Once for all of a forecast's batches, so that what the rules cache on sheets is kept."""
    load_game, system, start = pickle.loads(job)
    return load_game(system).combat, start


def _play_batch(job: bytes, seed: int, numbers: range) -> tuple[Tally, float]:
    combat, start = _unpack(job)
    began = perf_counter()
    return simulate(combat, start, seed, numbers), perf_counter() - began
