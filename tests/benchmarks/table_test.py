"""A test for six heroes, as an evening starts and after 100 others, from a key to the end of the repaint."""

import statistics
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop_app.campaign import Campaign
from desktop_app.systems import SYSTEMS
from desktop_app.ui.table_test.panel import TestPanel
from tests.benchmarks.creation import party
from tests.benchmarks.measure import Measure
from tests.benchmarks.windows import application, until_painted

EARLIER = 100


def _opening_and_face(campaign, system):
    panel = None

    def open_panel():
        nonlocal panel
        panel = TestPanel(campaign)
        panel.show_game(system)
        panel.resize(360, 700)
        panel.show()
        panel.activateWindow()

    opening = until_painted(open_panel)
    panel.start_typing()
    faces = [until_painted(QTest.keyClick, QApplication.focusWidget(), "5") for _ in range(6)]
    assert any(one.result for one in panel.now.test.rollers)
    panel.close()
    panel.deleteLater()
    return opening, statistics.median(faces)


def measure():
    application()
    with TemporaryDirectory() as folder:
        for system in SYSTEMS:
            with Campaign.create(Path(folder, f"{system}.campaign")) as campaign:
                party(campaign, system)
                first = _opening_and_face(campaign, system)
                for seed in range(EARLIER):
                    campaign.tests.roll(system, Random(seed))
                    campaign.tests.begin(system)
                later = _opening_and_face(campaign, system)
            yield Measure(f"Open the panel, {system}", later[0], "ms", 200, None, first[0], "the first")
            yield Measure(f"A typed face, {system}", later[1], "ms", 16, None, first[1], "the first")
