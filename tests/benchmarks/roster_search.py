"""A keystroke in the roster's search field, repaint included."""

import statistics
import tempfile
from itertools import cycle, islice, product
from pathlib import Path
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop_app.campaign import Campaign
from desktop_app.core.shipped.samples import sample_characters
from desktop_app.systems import MAIN_SYSTEM, load_game
from desktop_app.ui.jobs import wait_for_jobs
from desktop_app.ui.shell.workspace import Workspace
from tests.benchmarks.measure import Measure, milliseconds

_SYLLABLES = [first + second for first, second in product("blrm", "aéiou")]


def crowded_campaign(path, size, entries=0):
    samples = cycle(sample_characters(load_game(MAIN_SYSTEM)).values())
    names = ("".join(parts).title() for parts in islice(product(_SYLLABLES, repeat=3), size))
    sheets = [
        next(samples).model_copy(update={"name": name, "tags": (f"region {number % 20}",)})
        for number, name in enumerate(names)
    ]

    def fill(campaign):
        campaign.characters.add_all(sheets)
        random = Random(0)
        for _ in range(entries):
            lines = (" ".join(random.choice(sheets).name for _ in range(40)) for _ in range(15))
            campaign.evenings.store(MAIN_SYSTEM, text="\n".join(lines), secret="The abbot lies.")

    return Campaign.create(path, fill=fill)


def _slowest_keystroke(press):
    """The first letters leave the most rows, and a miss scans the most text."""
    keys = [*"abbot z", *[Qt.Key.Key_Backspace] * 7, *"ra", *[Qt.Key.Key_Backspace] * 2]
    rounds = [[milliseconds(lambda key=key: press(key), 1) for key in keys] for _ in range(15)]
    return max(statistics.median(times) for times in zip(*rounds, strict=True))


def _searches(folder, size):
    """The first search ever, which builds the index; the first of a later evening; the slowest key."""
    path = Path(folder, f"{size}.campaign")
    crowded_campaign(path, size, size // 10).close()

    def first_search():
        window.roster.search.setText("dagger")
        wait_for_jobs(300)
        QApplication.processEvents()

    def press(key):
        QTest.keyClick(window.roster.search, key)
        QApplication.processEvents()

    times = []
    for is_last in (False, True):
        window = Workspace(path).window
        window.resize(1366, 768)
        QApplication.processEvents()
        times.append(milliseconds(first_search, 1))
        window.roster.search.clear()
        times += [_slowest_keystroke(press)] if is_last else []
        window.close()
    return times


def measure():
    _application = QApplication.instance() or QApplication([])
    with tempfile.TemporaryDirectory() as folder:
        small, large = (_searches(folder, size) for size in (50, 5000))
    crowd = "5,000 characters and 500 entries"
    return [
        Measure(f"search keystroke, {crowd}", large[2], "ms", 16, None, small[2], "with 50"),
        Measure(f"first search, {crowd}", large[1], "ms", 100, None, small[1], "with 50"),
        Measure(f"building the index aside, {crowd}", large[0], "ms", 10_000, None, small[0], "with 50"),
    ]
