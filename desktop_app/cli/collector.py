"""The only settings of Python's garbage collector."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_OBJECTS_BETWEEN_COLLECTIONS = 20_000


@contextmanager
def loading() -> Iterator[None]:
    """Keep the garbage collector away from what is loaded here, which lasts as long as the process.

    Scanning it again and again took a seventh of the start. Python's own threshold, 700 objects, is also
    too low for a program that builds thousands at a time and makes few cycles.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        gc.enable()
