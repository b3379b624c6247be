"""A hundred different character sheets, from the sheets to the file."""

import tempfile
from pathlib import Path
from random import Random

from desktop_app.printing.layout.pages import PAPERS
from desktop_app.printing.output import ensure_application, glyph_warning, save_pdf
from desktop_app.printing.parts import Parts, lay_out
from desktop_app.systems import SYSTEMS, load_game
from tests.benchmarks.measure import Measure, milliseconds

SHEETS = 100


def seconds_to_print(system):
    game, random = load_game(system), Random(1)
    sheets = [game.sheets.random(f"Character {number}", game.rules(), random) for number in range(SHEETS)]

    def print_all():
        pages = lay_out(Parts().sheets(sheets), PAPERS["a4"])
        glyph_warning(pages)
        with tempfile.TemporaryDirectory() as folder:
            list(save_pdf(Path(folder) / "sheets.pdf", pages, PAPERS["a4"], "Sheets"))

    # Once only: a second run would find every line of text already measured.
    return milliseconds(print_all, repeats=1) / 1000


def measure():
    ensure_application()
    return [
        Measure(f"{SHEETS} {system} sheets as one PDF", seconds_to_print(system), "s", at_most=3)
        for system in SYSTEMS
    ]
