"""Sharing fights among processes, one a core."""

import ctypes
import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile
from threading import Lock, Thread
from time import perf_counter
from typing import Any, Generic, NamedTuple, Self, TypeVar

from desktop_app.core.base.scores import divide_up
from desktop_app.core.fight.state import Fight
from desktop_app.core.forecast.estimate import Forecast
from desktop_app.core.forecast.simulation import Tally, count_outcomes
from desktop_app.core.game import Game

Result = TypeVar("Result")

BATCH_SECONDS = 0.04  # long beside the cost of sending a batch, short beside a wait that shows
_FIRST_BATCH = 4  # fights, until their pace is known
_REMEMBERED = 5000  # results of series: those of some twenty appraisals
_NO_WORKERS = (BrokenExecutor, OSError, NotImplementedError)  # One was killed, or this system allows none.


class Series(NamedTuple, Generic[Result]):
    """Fights to play, by number. The same seed and number always give the same dice.

    `play(game, subject, seed, numbers)` must be a module's own function, since workers import it by name.
    Its results for consecutive numbers are joined with `+`.
    """

    play: Callable[[Game, Any, int, Iterable[int]], Result]
    subject: object  # such as a fight
    numbers: range
    key: Hashable = None  # If it has one that stands for `play` and the subject, it is played only once.


def available_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 61)  # Windows can wait on no more


class Forecaster:
    """A pool of workers, for any thread. They start when first needed, and stay until it is closed."""

    def __init__(
        self, load_game: Callable[[str], Game], cores: int | None = None, *, in_background: bool = False
    ) -> None:
        """`in_background` gives the workers a low priority, and uses one even on a single core."""
        self.load_game, self._in_background = load_game, in_background
        self.cores = min(cores or available_cores(), available_cores())
        self._lock = Lock()
        self._pool: ProcessPoolExecutor | None = None
        self._loading: dict[str, list[Future[None]]] = {}  # by game
        self._results: dict[Hashable, Any] = {}  # the oldest first

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with self._lock:
            pool, self._pool, self._loading = self._pool, None, {}
        if pool:
            pool.shutdown(cancel_futures=True)

    def run(self, system: str, fight: Fight, fights: int, seed: int) -> Iterator[Forecast]:
        """Ever sharper forecasts of one fight, until so many are played."""
        return Player(self, system, seed).forecasts(fight, fights)

    def recall(self, key: Hashable) -> Any:
        return self._results.get(key)

    def remember(self, key: Hashable, result: object) -> None:
        with self._lock:
            self._results[key] = result
            if len(self._results) > _REMEMBERED:
                del self._results[next(iter(self._results))]

    def ready_pool(self, system: str, *, start: bool) -> ProcessPoolExecutor | None:
        """None until a worker has loaded the game, which `start` asks them to do."""
        with self._lock:
            if start and system not in self._loading and (self.cores > 1 or self._in_background):
                if self._pool is None:
                    context = multiprocessing.get_context("spawn")  # A fork would copy Qt's threads.
                    self._pool = ProcessPoolExecutor(
                        self.cores, context, _start_worker, (self._in_background,)
                    )
                self._loading[system] = [
                    self._pool.submit(_load, self.load_game, system) for _ in range(self.cores)
                ]
            return self._pool if any(future.done() for future in self._loading.get(system, ())) else None


@dataclass
class _Batch:
    place: int  # of its series
    numbers: range
    future: Future[tuple[Any, float]]


class Player:
    """Plays the fights of one piece of work, all from one seed. Its own thread plays until workers are up.

    `check` is called between batches. It may wait, to let other work go first, or raise, to end this one.
    """

    def __init__(
        self, forecaster: Forecaster, system: str, seed: int, check: Callable[[], object] = lambda: None
    ) -> None:
        self.game = forecaster.load_game(system)
        self._forecaster, self._seed, self._check = forecaster, seed, check
        self._size = _FIRST_BATCH
        self._has_played, self._is_alone = False, False

    def forecasts(self, fight: Fight, fights: int) -> Iterator[Forecast]:
        """Ever sharper forecasts, until so many fights are played."""
        for (tally,) in self.totals([Series(count_outcomes, fight, range(fights))]):
            yield Forecast(fight, tally, self.game.combat.rounds)

    def unplayed(self, fight: Fight) -> Forecast:
        return Forecast(fight, Tally(), self.game.combat.rounds)

    def extend(self, wanted: Sequence[tuple[Forecast, int]]) -> list[Forecast]:
        """Each forecast, played on until it rests on so many fights."""
        more = self.play([Series(count_outcomes, one.fight, range(one.fights, n)) for one, n in wanted])
        return [one._replace(tally=one.tally + tally) for (one, _), tally in zip(wanted, more, strict=True)]

    def play(self, series: Sequence[Series[Result]]) -> list[Result]:
        """The result of each series. Ask for many at once, so that no core waits."""
        keys = [(self.game.id, self._seed, one.key, one.numbers) for one in series]
        results: list[Result] = list(map(self._forecaster.recall, keys))
        if unknown := [place for place, result in enumerate(results) if result is None]:
            played = deque(self.totals([series[place] for place in unknown]), maxlen=1).pop()
            for place, result in zip(unknown, played, strict=True):
                results[place] = result
                if series[place].key is not None:
                    self._forecaster.remember(keys[place], result)
        return results

    def totals(self, series: Sequence[Series[Result]]) -> Iterator[list[Result]]:
        """The results so far, after each batch. A series that has not begun has None."""
        totals: list[Any] = [None] * len(series)
        left = {place: one.numbers for place, one in enumerate(series)}  # still to be counted
        while left:
            for place, count, result in self._in_workers(series, dict(left)) or self._here(series, left):
                totals[place] = result if totals[place] is None else totals[place] + result
                _take(left, place, count)
                yield totals

    def _here(
        self, series: Sequence[Series[Result]], left: dict[int, range]
    ) -> list[tuple[int, int, Result]]:
        """Play one batch of fights on this thread."""
        place, numbers = next(iter(left.items()))
        deadline, played = perf_counter() + BATCH_SECONDS, list[int]()

        def has_time(number: int) -> bool:
            self._check()
            if played and perf_counter() > deadline:
                return False
            played.append(number)
            return True

        result = series[place].play(
            self.game, series[place].subject, self._seed, takewhile(has_time, numbers)
        )
        self._has_played = True
        return [(place, len(played), result)]

    def _in_workers(
        self, series: Sequence[Series[Result]], unsent: dict[int, range]
    ) -> Iterator[tuple[int, int, Result]] | None:
        try:
            pool = (
                None if self._is_alone else self._forecaster.ready_pool(self.game.id, start=self._has_played)
            )
        except _NO_WORKERS:
            pool, self._is_alone = None, True
        return self._share(pool, series, unsent) if pool else None

    def _share(
        self, pool: ProcessPoolExecutor, series: Sequence[Series[Result]], unsent: dict[int, range]
    ) -> Iterator[tuple[int, int, Result]]:
        """The batches' results, in order. It ends early if the workers fail."""
        cores, sent = self._forecaster.cores, deque[_Batch]()
        packed = [pickle.dumps((self._forecaster.load_game, self.game.id, *one[:2])) for one in series]
        even_share = divide_up(sum(map(len, unsent.values())), cores)
        try:
            while unsent or sent:
                self._check()
                while unsent and sum(not batch.future.done() for batch in sent) <= cores:
                    place = next(iter(unsent))
                    numbers = _take(unsent, place, min(self._size, even_share))
                    sent.append(
                        _Batch(place, numbers, pool.submit(_play, packed[place], self._seed, numbers))
                    )
                if not sent[0].future.done():
                    wait([one.future for one in sent if not one.future.done()], 0.1, FIRST_COMPLETED)
                while sent and sent[0].future.done():
                    batch = sent.popleft()
                    result, seconds = batch.future.result()
                    self._size = max(1, round(len(batch.numbers) * BATCH_SECONDS / seconds))
                    yield batch.place, len(batch.numbers), result
        except _NO_WORKERS:
            self._is_alone = True
            self._forecaster.close()
        finally:
            for batch in sent:
                batch.future.cancel()


def _take(numbers: dict[int, range], place: int, count: int) -> range:
    """Remove the first few numbers of a series, and the series once it has none left."""
    taken, numbers[place] = numbers[place][:count], numbers[place][count:]
    if not numbers[place]:
        del numbers[place]
    return taken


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


def _load(load_game: Callable[[str], Game], system: str) -> None:
    load_game(system)


_unpack = lru_cache(64)(pickle.loads)  # once for all of a series' batches, which keeps the sheets' caches


def _play(packed: bytes, seed: int, numbers: range) -> tuple[object, float]:
    load_game, system, play, subject = _unpack(packed)
    game, began = load_game(system), perf_counter()
    return play(game, subject, seed, numbers), perf_counter() - began
