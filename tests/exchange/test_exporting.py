import csv

import pytest

from desktop_app.core.base.errors import Refusal
from desktop_app.exchange.character_files import read_character
from desktop_app.exchange.exporting import export_characters, file_name
from desktop_app.exchange.importing import read_files
from desktop_app.exchange.tables.writing import TableWriter
from desktop_app.translation import set_language
from tests.campaign.playing import sheet


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("../../Geof", "_.._Geof"),
        ('a\\b:c*?"<>|', "a_b_c______"),
        ("con", "_con"),
        ("LPT1.old", "_LPT1.old"),
        ("Conan.", "Conan"),
        ("...", "_"),
        ("-rf", "rf"),
        ("Aélis 🐺\u202e", "Aélis 🐺"),
        ("🐺" * 200, "🐺" * 30),
    ],
)
def test_file_names_are_safe_everywhere(name, stem):
    assert file_name(name, ".json") == f"{stem}.json"


def test_like_names_go_to_distinct_files_and_only_earlier_exports_are_replaced(tmp_path):
    (tmp_path / "geof.json").write_text("somebody else's")
    sheets = [
        sheet(name=name, wounds=index) for index, name in enumerate(("Geof", "GEOF", "Geof (2)", "Geof"))
    ]
    for _ in range(2):
        paths = export_characters(sheets, tmp_path)
        assert [path.stem for path in paths] == ["Geof (2)", "GEOF (3)", "Geof (2) (2)", "Geof (4)"]
    assert list(map(read_character, paths)) == sheets
    assert (tmp_path / "geof.json").read_text() == "somebody else's"


def test_text_that_starts_like_a_formula_stays_text(tmp_path):
    texts = ["=1+1", "+33", "-x", "@SUM(A1)", "'=quoted", "1/5"]
    sheets = [sheet(name=text, notes=f"\t{text}", tags=[text]) for text in texts]
    TableWriter(sheets).write(path := tmp_path / "out.csv")
    rows = list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))
    assert [row["name"] for row in rows] == [f"'{text}" for text in texts]
    assert not any(cell.startswith(tuple("=+-@\t")) for row in rows for cell in row.values())
    assert read_files([path]).characters == sheets


def test_a_french_spreadsheet_has_french_words_and_semicolons(tmp_path):
    set_language("fr")
    TableWriter([sheet(weapons=["dagger", "sword"])]).write(path := tmp_path / "out.csv")
    headings, row = path.read_text(encoding="utf-8-sig").splitlines()
    assert headings.startswith("Nom;Force;Sagesse;")
    assert ";Dague, Épée;" in row


def test_one_spreadsheet_holds_one_game(tmp_path):
    with pytest.raises(Refusal, match="one game"):
        TableWriter([sheet(), sheet("escapades")]).write(tmp_path / "out.csv")


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx"])
def test_nested_keys_come_back_the_same(tmp_path, name):
    potion = {"name": "Potion, red", "count": 2, "about": "Bitter"}
    sheets = [
        sheet(player="Léa", inventory=[{"name": "Rope 2"}, potion], purse={"silver": 34}),
        sheet(inventory=[{"name": "Torch", "count": 3}], notes="'</r>"),
    ]
    TableWriter(sheets).write(tmp_path / name)
    assert read_files([tmp_path / name]).characters == sheets


def test_a_file_that_has_not_changed_is_not_written_again(tmp_path):
    same, other = export_characters([sheet(name="Ann"), sheet(name="Bob")], tmp_path)
    before = same.stat().st_ino
    assert export_characters([sheet(name="Ann"), sheet(name="Bob", wounds=2)], tmp_path) == [same, other]
    assert (same.stat().st_ino, read_character(other).wounds) == (before, 2)
