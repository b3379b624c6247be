"""What the app does without until its first page is painted."""

import os
import subprocess
import sys

import pytest

from desktop_app.campaign import Campaign
from desktop_app.core.shipped.samples import sample_characters
from desktop_app.systems import MAIN_SYSTEM, load_game

# Each stands for its own modules too. Import one inside the function that first needs it.
LIBRARIES_LEFT_OUT = (
    "multiprocessing",
    "markdown_it",
    "numpy",
    "openpyxl",
    "pypdf",
    "PySide6.QtPrintSupport",
    "xlrd",
    "xlsxwriter",
)
LEFT_OUT = (
    "campaign.sample",
    "core.forecast",
    "core.play.audience",
    "core.play.session",
    "exchange",
    "printing",
    "systems.bloodlust",
    "systems.escapades",
    "systems.ethorydwen",
    "systems.indecises",
    "ui.effects",
    "ui.encounter",
    "ui.forecast",
    "ui.forms.item_picker",
    "ui.house_rules",
    "ui.importing",
    "ui.journal.page",
    "ui.library",
    "ui.party.ending",
    "ui.party.entry_dialogs",
    "ui.players.window",
    "ui.prepare",
    "ui.printing",
    "ui.reference",
    "ui.exporting",
    "ui.sheet.new_foe",
    "ui.tools",
)

# Prints the modules in the order that they were asked for. Timers are left alone: what they load comes later.
LISTING = """
import os, sys

class Lookout:
    def find_spec(name, *_):
        print(name)
        if name == "desktop_app.ui.app":
            from PySide6.QtWidgets import QApplication

            def paint(*_):
                for window in QApplication.topLevelWidgets():
                    if window.isVisible():
                        window.grab()
                sys.stdout.flush()
                os._exit(0)

            QApplication.exec = paint

sys.meta_path.insert(0, Lookout)
from desktop_app.cli import main
main(sys.argv[1:])
"""


@pytest.mark.parametrize(
    ("role", "page", "other_page"),
    [("foe", "ui.sheet.view", "ui.party.page"), ("player", "ui.party.page", "ui.forms.form")],
)
def test_the_start_imports_only_what_its_first_page_needs(tmp_path, role, page, other_page):
    samples = sample_characters(load_game(MAIN_SYSTEM)).values()
    sheets = [sample.model_copy(update={"role": role}) for sample in samples]
    path = tmp_path / "start.campaign"
    with Campaign.create(path, fill=lambda campaign: campaign.characters.add_all(sheets)) as campaign:
        campaign.evenings.store(MAIN_SYSTEM, date="2026-01-09", text="The party crossed the ford.")

    in_french = os.environ | {"LANGUAGE": "fr"}  # which needs Qt the soonest
    command = [sys.executable, "-c", LISTING, path]
    modules = subprocess.check_output(command, env=in_french, text=True, timeout=60).split()

    unwanted = [*LIBRARIES_LEFT_OUT, *(f"desktop_app.{name}" for name in (*LEFT_OUT, other_page))]
    assert [name for name in unwanted if name in modules] == []
    assert f"desktop_app.{page}" in modules
    assert modules.index("desktop_app.campaign.campaign") < modules.index("PySide6")
