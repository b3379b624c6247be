"""Sharing a forecast's fights among processes, one a core."""

import ctypes
import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain
from operator import add
from threading import Event, Lock, Thread
from time import perf_counter
from typing import Self, TypeAlias

from desktop_app.core.fight.state import Fight
from desktop_app.core.forecast.estimate import EveningForecast, Forecast
from desktop_app.core.forecast.evening import Evening, cast, simulate_evening
from desktop_app.core.forecast.simulation import Tally
from desktop_app.core.game import Game

Tallies: TypeAlias = tuple[Tally, ...]  # one for each fight of an evening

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
    """Runs forecasts, for any thread. Its workers start when first needed, and stay until it is closed."""

    def __init__(
        self, load_game: Callable[[str], Game], cores: int | None = None, *, in_background: bool = False
    ) -> None:
        """Workers import `load_game` by name, since a game is full of functions and can't be sent.

        `in_background` leaves every fight to the workers once they are up; they give way to other processes.
        """
        self._in_background, self._lock = in_background, Lock()
        self._load_game = load_game
        self._cores = min(cores or available_cores(), available_cores())
        self._pool: ProcessPoolExecutor | None = None
        self._warm: set[str] = set()  # the games that a worker has played

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with self._lock:
            pool, self._pool, self._warm = self._pool, None, set()
        if pool:
            pool.shutdown(cancel_futures=True)

    def run(
        self, system: str, fight: Fight, fights: int, seed: int, stop: Event | None = None
    ) -> Generator[Forecast, None, None]:
        """Ever sharper estimates, until all the fights are played or `stop` is set."""
        for forecast in self.run_evening(system, Evening((fight,)), fights, seed, stop):
            yield forecast.encounters[0]

    def run_evening(
        self, system: str, evening: Evening, evenings: int, seed: int, stop: Event | None = None
    ) -> Generator[EveningForecast, None, None]:
        """The same, for several encounters one after another."""
        evening, rounds = cast(evening), self._load_game(system).combat.rounds
        for tallies in self._totals(system, evening, range(evenings), seed, stop or Event()):
            pairs = zip(evening.fights, tallies, strict=True)
            yield EveningForecast(tuple(Forecast(*pair, evenings, rounds) for pair in pairs))

    def play(
        self, system: str, fight: Fight, numbers: range, seed: int, stop: Event | None = None
    ) -> Forecast:
        """Just the fights with these numbers, or those that were played when `stop` was set."""
        *_, (tally,) = (Tally(),), *self._totals(system, Evening((fight,)), numbers, seed, stop or Event())
        return Forecast(fight, tally, len(numbers), self._load_game(system).combat.rounds)

    def _totals(
        self, system: str, evening: Evening, numbers: range, seed: int, stop: Event
    ) -> Iterator[Tallies]:
        game = self._load_game(system)
        # The first estimate can't wait for workers to start and load the game.
        waits = self._in_background and system in self._warm
        totals = simulate_evening(game, evening, seed, range(0) if waits else _for_a_moment(numbers))
        if totals[0].fights or not numbers:
            yield totals
        left = _Backlog(numbers[totals[0].fights :], max(1, totals[0].fights))
        try:
            if left.numbers:
                for part in self._share(pickle.dumps((self._load_game, system, evening)), seed, left, stop):
                    self._warm.add(system)
                    yield (totals := tuple(map(add, totals, part)))
        except (BrokenExecutor, OSError, NotImplementedError):
            self.close()  # A worker was killed, or this system allows none: play the rest here.
        for batch in chain(left.out, iter(left.cut, None)):
            if stop.is_set():
                return
            yield (totals := tuple(map(add, totals, simulate_evening(game, evening, seed, batch))))

    def _share(self, job: bytes, seed: int, left: _Backlog, stop: Event) -> Iterator[Tallies]:
        running: dict[Future[tuple[Tallies, float]], range] = {}
        try:
            while (left.numbers or running) and not stop.is_set():
                while len(running) < 2 * self._cores and (batch := left.cut()):
                    left.out.add(batch)
                    running[self._workers().submit(_play_batch, job, seed, batch)] = batch
                for future in wait(running, BATCH_SECONDS, FIRST_COMPLETED).done:
                    tallies, seconds = future.result()
                    left.out.remove(running.pop(future))
                    left.size = max(1, min(2 * left.size, round(tallies[0].fights * BATCH_SECONDS / seconds)))
                    yield tallies
        finally:
            for future in running:
                future.cancel()

    def _workers(self) -> ProcessPoolExecutor:
        with self._lock:
            if self._pool is None:
                context = multiprocessing.get_context(
                    "spawn"
                )  # A fork would copy Qt's threads and the campaign.
                self._pool = ProcessPoolExecutor(self._cores, context, _start_worker, (self._in_background,))
            return self._pool


def _for_a_moment(numbers: range) -> Iterator[int]:
    deadline = perf_counter() + BATCH_SECONDS
    for number in numbers:
        yield number
        if perf_counter() > deadline:
            return


def _start_worker(in_background: bool) -> None:
    if in_background:
        _lower_priority()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to handle
    Thread(target=_leave_with_parent, daemon=True).start()


def _lower_priority() -> None:
    if sys.platform == "win32":
        kernel = ctypes.windll.kernel32
        kernel.SetPriorityClass(
            ctypes.c_void_p(kernel.GetCurrentProcess()), subprocess.BELOW_NORMAL_PRIORITY_CLASS
        )
    else:
        os.nice(5)


def _leave_with_parent() -> None:
    """After a forced quit, a worker would otherwise wait for its next batch for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


@lru_cache(maxsize=4)
def _unpack(job: bytes) -> tuple[Game, Evening]:
    """Once for all of a forecast's batches, so that what the rules cache on sheets is kept."""
    load_game, system, evening = pickle.loads(job)
    return load_game(system), evening


def _play_batch(job: bytes, seed: int, numbers: range) -> tuple[Tallies, float]:
    began = perf_counter()
    return simulate_evening(*_unpack(job), seed, numbers), perf_counter() - began
