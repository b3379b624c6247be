"""How long the sheet takes to answer, from the change to the end of the repaint."""

from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QApplication

from desktop_app.campaign import Campaign
from desktop_app.core.shipped.samples import sample_characters
from desktop_app.systems import MAIN_SYSTEM, load_game
from desktop_app.ui.sheet.view import SheetView
from desktop_app.ui.theme import apply_theme
from tests.benchmarks.measure import Measure, milliseconds


def measure():
    app = QApplication.instance() or QApplication([])
    apply_theme()
    with TemporaryDirectory() as folder, Campaign.create(Path(folder) / "sheets.campaign") as campaign:
        samples = sample_characters(load_game(MAIN_SYSTEM)).values()
        ids = campaign.characters.add_all(samples)
        characters, ranks = cycle(ids), cycle((7, 8))
        view = SheetView(campaign)
        view.resize(1116, 660)
        view.show()

        def turn():
            view.show_character(next(characters))
            app.processEvents()

        def edit():
            view.columns.edited.emit("skills.blades", next(ranks))
            app.processEvents()

        turn()
        measures = [
            Measure("Show another 3d10 sheet", milliseconds(turn), "ms", at_most=100),
            Measure("Set a rank, save it and redraw the sheet", milliseconds(edit), "ms", at_most=100),
        ]
        view.close()
    return measures
