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
from desktop_app.ui.shell.workspace import Workspace
from tests.benchmarks.measure import Measure, milliseconds

_SYLLABLES = [first + second for first, second in product("blrm", "aéiou")]


def crowded_campaign(path, size, entries=0):
    samples = cycle(sample.sheet for sample in sample_characters(load_game(MAIN_SYSTEM)).values())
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
            campaign.journal.add(MAIN_SYSTEM, text="\n".join(lines), secret="The abbot lies.")

    return Campaign.create(path, fill=fill)


def _slowest_keystroke(folder, size):
    """Once the texts are read. The first letters leave the most rows, and a miss scans the most text."""
    path = Path(folder, f"{size}.campaign")
    crowded_campaign(path, size, size // 10).close()
    window = Workspace(path).window
    window.resize(1366, 768)
    search = window.roster.search

    def press(key):
        QTest.keyClick(search, key)
        QApplication.processEvents()

    press("a")
    while window.roster.model.filler.busy:
        QApplication.processEvents()
    search.clear()
    keys = [*"abbot z", *[Qt.Key.Key_Backspace] * 7, *"ra", *[Qt.Key.Key_Backspace] * 2]
    rounds = [[milliseconds(lambda key=key: press(key), 1) for key in keys] for _ in range(15)]
    window.close()
    return max(statistics.median(times) for times in zip(*rounds, strict=True))


def measure():
    _application = QApplication.instance() or QApplication([])
    with tempfile.TemporaryDirectory() as folder:
        small, large = (_slowest_keystroke(folder, size) for size in (50, 5000))
    return [
        Measure("search keystroke, 5,000 characters and 500 entries", large, "ms", 16, None, small, "with 50")
    ]
