"""A progress bar on standard error, if that is a terminal."""

import sys
from typing import Self

_WIDTH = 30


class ProgressBar:
    def __init__(self, total: int) -> None:
        self._total = total
        self._shown = ""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._shown:
            print("\r" + " " * len(self._shown), end="\r", file=sys.stderr, flush=True)

    def show(self, done: int) -> None:
        if sys.stderr.isatty():
            filled = _WIDTH * done // self._total
            self._shown = f"[{'#' * filled:.<{_WIDTH}}] {done}/{self._total}"
            print(f"\r{self._shown}", end="", file=sys.stderr, flush=True)

    def show_share(self, done: int, total: int) -> None:
        """For work that learns its total as it goes."""
        if total:
            self._total = total
            self.show(done)
