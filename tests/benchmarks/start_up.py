"""From launching the process to the first paint of a window that is ready for input, page included."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path

from desktop_app.campaign import Campaign
from desktop_app.core.shipped.samples import sample_characters
from desktop_app.systems import MAIN_SYSTEM, load_game
from tests.benchmarks.measure import Measure

_RUNS = 7
_SCREEN = {"name": "laptop", "width": 1366, "height": 768, "logicalDpi": 96, "logicalBaseDpi": 96}

# The first idle moment of the event loop, once all that is waiting has been painted.
_STOP_WHEN_READY = """
import os, sys

def stop_when_ready():
    from PySide6.QtWidgets import QApplication

    def ready(*_):
        QApplication.processEvents()
        QApplication.processEvents()
        status = open("/proc/self/status").read() if sys.platform == "linux" else "VmHWM: 0"
        print(status.split("VmHWM:")[1].split()[0], flush=True)
        os._exit(0)

    QApplication.exec = ready
"""
_BARE = """
stop_when_ready()
from PySide6.QtWidgets import QApplication, QMainWindow
import sqlmodel
application = QApplication([])
with sqlmodel.Session(sqlmodel.create_engine(f"sqlite:///{sys.argv[1]}")) as session:
    session.exec(sqlmodel.text("SELECT count(*) FROM sqlite_master")).all()
window = QMainWindow()
window.resize(1366, 768)
window.show()
application.exec()
"""
# Qt must load when the app loads it, and no sooner: the order of the imports weighs on the time.
_APP = """
class Lookout:
    def find_spec(name, *_):
        if name == "desktop_app.ui.app":
            stop_when_ready()

sys.meta_path.insert(0, Lookout)
from desktop_app.cli import main
main(sys.argv[1:])
"""


def _fill(path, size, players):
    """A campaign opens on its party if it has players, and else on a sheet."""
    samples = cycle(sample_characters(load_game(MAIN_SYSTEM)).values())
    sheets = [
        next(samples).model_copy(
            update={"name": f"Number {number}", "role": "player" if number < players else "foe"}
        )
        for number in range(size)
    ]
    with Campaign.create(path, fill=lambda campaign: campaign.characters.add_all(sheets)) as campaign:
        if players:
            campaign.evenings.store(MAIN_SYSTEM, date="2026-01-09", text="The party crossed the ford.")


def _start(code, path):
    """Milliseconds, and MiB at the peak."""
    command = [sys.executable, "-c", _STOP_WHEN_READY + code, path]
    # Compiled modules are kept, as in any installation.
    variables = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(path.parent)}
    # Without a screen of its own size, the window would shrink to 800 × 800 and paint less.
    (path.parent / "screen.json").write_text(json.dumps({"screens": [_SCREEN]}), encoding="utf-8")
    variables["QT_QPA_PLATFORM"] = f"offscreen:configfile={os.path.relpath(path.parent / 'screen.json')}"
    began = time.perf_counter()
    with subprocess.Popen(
        command, env=variables, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as process:
        kibibytes = int(process.stdout.readline())
        return 1000 * (time.perf_counter() - began), kibibytes / 1024


def measure():
    with tempfile.TemporaryDirectory() as folder:
        kinds = [(50, 0), (500, 0), (5000, 0), (500, 5)]
        paths = [Path(folder, f"{size}-{players}.campaign") for size, players in kinds]
        for path, kind in zip(paths, kinds, strict=True):
            _fill(path, *kind)
        cases = [(_BARE, paths[1]), *((_APP, path) for path in paths)]
        # In turns, so that whatever else the machine does weighs on all alike. The first turn compiles.
        runs = [[_start(*case) for case in cases] for _ in range(1 + _RUNS)][1:]
    bare, small, usual, large, party = (
        [statistics.median(figures) for figures in zip(*case, strict=True)]
        for case in zip(*runs, strict=True)
    )
    window = "bare Qt window with sqlmodel"
    return [
        Measure("start on a sheet, 500 characters", usual[0], "ms", 1.5 * bare[0], None, bare[0], window),
        Measure("start on the party, 500 characters", party[0], "ms", 1.5 * bare[0], None, bare[0], window),
        Measure("memory with 500 characters", usual[1], "MiB", 1.5 * bare[1], None, bare[1], window),
        Measure("start with 5,000 characters", large[0], "ms", 1.5 * small[0], None, small[0], "with 50"),
    ]
