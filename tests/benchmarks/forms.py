"""The creation kit and the blank form as PDFs, and filled forms brought back, by command."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from pypdf import PdfWriter

from desktop_app.systems import SYSTEMS
from tests.benchmarks.measure import Measure, milliseconds

COPIES = 20


def _seconds(*words):
    command = [sys.executable, "-m", "desktop_app", *map(str, words)]
    return milliseconds(lambda: subprocess.run(command, check=True, capture_output=True), 1) / 1000


def _fill_in(path):
    writer = PdfWriter(path)
    for number, page in enumerate(writer.pages):
        writer.update_page_form_field_values(page, {"name": f"Hero {number}"})
    writer.write(path)


def measure():
    with TemporaryDirectory() as folder:
        for system in SYSTEMS:
            kit, one, many = (Path(folder, f"{system}-{name}.pdf") for name in ("kit", "one", "many"))
            yield Measure(f"The kit, {system}", _seconds("print", "--kit", system, "-o", kit), "s", at_most=3)
            alone = _seconds("print", "--blank", system, "-o", one)
            seconds = _seconds("print", "--blank", system, "--copies", COPIES, "-o", many)
            yield Measure(f"{COPIES} blank forms, {system}", seconds, "s", 3, None, alone, "one")
            for path in (one, many):
                _fill_in(path)
            alone, seconds = (_seconds("import", path.with_suffix(".campaign"), path) for path in (one, many))
            yield Measure(f"Import {COPIES} forms, {system}", seconds, "s", 3, None, alone, "one")
