"""A bestiary into a new campaign by `passe-darmes import`, start-up included."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from desktop_app.core.base import limits
from tests.benchmarks.measure import Measure
from tests.exchange.workbooks import save_workbook

_HEADINGS = "Monstre;FOR;SAG;PV;Lames;Pointes;Parade;Esquive;Arme;Armure;Habitat;Butin;Description"
# Prints the peak memory in MB, on Linux. `getrusage` would count the parent's too.
_IMPORT = """
import sys
from desktop_app.cli import main
assert main(sys.argv[1:]) == 0
if sys.platform == "linux":
    print(int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) / 2**10)
"""


def _bestiary(path, size):
    rows = [_HEADINGS.split(";")]
    for number in range(size):
        figures = 1 + number % 10, 1 + number % 7, f"{10 + number % 30} (3d8)", number % 8, 2, 3, number % 5
        texts = "Épée", "studded_leather", f"Forêt {number % 50}", f"{number} sous", f"Vu {number} fois. " * 5
        rows.append([f"Bête {number}", *figures, *texts])
    if path.suffix == ".csv":
        path.write_text("\n".join(";".join(map(str, row)) for row in rows), encoding="utf-8")
    else:
        save_workbook(path, {"Bestiaire": rows})
    return path


def _import(file):
    """Seconds, and megabytes or None."""
    command = [sys.executable, "-c", _IMPORT, "import", f"{file}.campaign", str(file)]
    start = time.perf_counter()
    lines = subprocess.run(command, check=True, capture_output=True).stdout.splitlines()
    return time.perf_counter() - start, float(lines[1]) if lines[1:] else None


def measure():
    size = limits.SPREADSHEET_ROWS
    with tempfile.TemporaryDirectory() as folder:
        for suffix in ("csv", "xlsx", "xls", "ods"):
            half, _ = _import(_bestiary(Path(folder, f"half.{suffix}"), size // 2))
            seconds, memory = _import(_bestiary(Path(folder, f"whole.{suffix}"), size))
            yield Measure(f"{size:,} rows of .{suffix}", seconds, "s", 10, None, half, "half as many")
            if memory:
                yield Measure(f"peak memory for .{suffix}", memory, "MB", 500)
