import json
import os
import subprocess
import sys

import pytest

from desktop_app.campaign import Campaign
from desktop_app.cli import main
from desktop_app.core.creation.archetypes import archetypes
from desktop_app.core.fight.recruits import Recruit
from desktop_app.systems import load_game
from tests.printing.reading import page_texts

GEOF = {"format": "passe-darmes/character", "version": 1, "system": "3d10", "name": "Geof"}


@pytest.fixture(autouse=True)
def folder(qapp, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "geof.json").write_text(json.dumps(GEOF))
    return tmp_path


def test_it_needs_no_display_and_speaks_french():
    environment = {key: value for key, value in os.environ.items() if "DISPLAY" not in key}
    command = [sys.executable, "-m", "desktop_app", "print", "geof.json", "-o", "out.pdf", "--lang", "fr"]
    if sys.platform == "linux":
        environment["QT_QPA_PLATFORM"] = "xcb"  # as a desktop's session may have it
    done = subprocess.run(command, env=environment, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert "Page 1 sur 1" in page_texts("out.pdf")[0]


def test_files_and_campaigns_make_one_pdf(folder):
    model = load_game("escapades").sheets.model
    with Campaign.create(folder / "a.campaign") as campaign:
        ids = campaign.characters.add_all([model(name="Hrolda"), model(name="Orc", role="foe")])
        campaign.encounters.create("Raid", "escapades", map(Recruit, ids, ("Heroes", "Raiders")))
    assert main(["print", "geof.json", "a.campaign", "-o", "out.pdf"]) == 0
    assert [text.split()[0] for text in page_texts("out.pdf")] == ["Geof", "Hrolda", "Orc"]

    kinds = ["--pages", "cards", "--pages", "encounters", "--pages", "reference"]
    assert main(["print", "a.campaign", *kinds, "-o", "out.pdf"]) == 0
    cards, encounter, *reference = page_texts("out.pdf")
    assert "Orc" in cards
    assert "Hrolda" not in cards
    assert encounter.startswith("Raid Encounter sheet")
    assert all("GM’s reference" in text for text in reference)


def test_blank_sheets_need_no_file(capsys):
    assert main(["print", "--blank", "escapades", "--copies", "3", "-o", "out.pdf"]) == 0
    assert capsys.readouterr().out == "3 pages written to out.pdf\n"
    assert all("Escapades" in text for text in page_texts("out.pdf"))


def test_every_bad_file_is_named_and_the_old_pdf_stays(folder, capsys):
    (folder / "out.pdf").write_text("old")
    (folder / "bad.json").write_text(json.dumps(GEOF | {"stats": {"strength": 11}}))
    assert main(["print", "bad.json", "geof.json", "gone.json", "-o", "out.pdf"]) == 1
    assert [line.split(":")[0] for line in capsys.readouterr().err.splitlines()] == ["bad.json", "gone.json"]
    assert (folder / "out.pdf").read_text() == "old"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["geof.json", "-o", "geof.json"], "would replace"),
        (["geof.json", "-o", "nowhere/out.pdf"], "no such folder"),
        (["geof.json", "--pages", "logs", "-o", "out.pdf"], "nothing to print"),
        (["--reference", "bloodlost", "-o", "out.pdf"], "did you mean “bloodlust”"),
    ],
)
def test_refusals_write_nothing(folder, capsys, arguments, message):
    assert main(["print", *arguments]) == 1
    assert message in capsys.readouterr().err
    assert [json.loads(path.read_text()) for path in folder.iterdir()] == [GEOF]


def test_a_missing_glyph_is_a_warning_only(folder, capsys):
    (folder / "geof.json").write_text(json.dumps(GEOF | {"name": "Geof \U0010fff0"}))
    assert main(["print", "geof.json", "-o", "out.pdf"]) == 0
    assert "U+10FFF0" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["a.campaign", "a.db"])
def test_a_campaign_is_never_printed_over(folder, capsys, name):
    Campaign.create(folder / name).close()
    assert main(["print", "geof.json", "-o", name]) == 1
    assert "would replace" in capsys.readouterr().err
    Campaign.open(folder / name).close()


@pytest.mark.parametrize(
    ("name", "held", "is_kept"),
    [
        ("inn.md", b"# The inn", True),
        ("foes.xlsx", b"PK", True),
        ("brann.json", b"{}", True),
        ("out", b"%PDF-1.4", False),
        ("out", b"", False),
    ],
)
def test_only_a_pdf_is_printed_over(folder, name, held, is_kept):
    (folder / name).write_bytes(held)
    assert main(["print", "geof.json", "-o", name]) == is_kept
    assert ((folder / name).read_bytes() == held) == is_kept


def test_a_spreadsheet_prints_a_sheet_for_each_row(folder):
    (folder / "foes.csv").write_text("Nom;Force\nOrc;8\nGobelin;3")
    assert main(["print", "foes.csv", "-o", "out.pdf"]) == 0
    assert [text.split()[0] for text in page_texts("out.pdf")] == ["Orc", "Gobelin"]


def test_ready_made_heroes_print_and_import(folder, capsys):
    assert main(["print", "--archetypes", "indecises", "-o", "out.pdf"]) == 0
    assert main(["check", "out.pdf"]) == main(["import", "a.campaign", "out.pdf"]) == 0
    with Campaign.open(folder / "a.campaign") as campaign:
        names = {entry.name for entry in campaign.characters.listing()}
    assert names == {one.sheet.name for one in archetypes(load_game("indecises")).values()}


def test_a_campaign_lends_the_kit_its_rules_and_none_of_its_sheets(folder):
    game = load_game("3d10")
    with Campaign.create(folder / "a.campaign") as campaign:
        campaign.rules.replace("3d10", game.rules(budget=87))
        campaign.characters.add(game.sheets.model(name="Traitor", role="foe"))
    assert main(["print", "a.campaign", "--kit", "3d10", "--blank", "3d10", "-o", "out.pdf"]) == 0
    kit, *_, blank = pages = page_texts("out.pdf")
    assert ("87" in kit, "87 points to spend" in blank, "Traitor" in "".join(pages)) == (True, True, False)
