"""`check`, `import` and `export`."""

import json

import pytest

from desktop_app.campaign import Campaign
from desktop_app.cli import main
from tests.campaign.playing import tamper
from tests.expectations import CASES

GEOF = {"format": "passe-darmes/character", "version": 1, "system": "3d10", "name": "Geof"}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "geof.json").write_text(json.dumps(GEOF))
    (tmp_path / "bad.json").write_text(json.dumps(GEOF | {"stats": {"strength": 11}, "shield": "targue"}))
    return tmp_path


def names(path):
    with Campaign.open(path, read_only=True) as campaign:
        return [entry.name for entry in campaign.characters.listing()]


def test_check_gives_a_line_for_each_fault(capsys):
    assert main(["check", "geof.json"]) == 0
    assert main(["check", "bad.json", "geof.json", "gone.json"]) == 1
    assert capsys.readouterr().err.splitlines() == [
        "bad.json: stats.strength: must be at most 10, not 11",
        "bad.json: shield: “targue” is unknown; did you mean “targe”?",
        "gone.json: There is no such file.",
    ]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 2}, "version: This file comes from a newer version"),
        ({"version": "one"}, "version: must be a whole number"),
        ({"system": "3d1o"}, "system: “3d1o” is unknown; did you mean “3d10”?"),
        ({"format": None}, "not a character file"),
    ],
)
def test_the_first_three_keys_are_checked(folder, capsys, change, message):
    (folder / "geof.json").write_text(json.dumps(GEOF | change))
    assert main(["check", "geof.json"]) == 1
    assert message in capsys.readouterr().err


def test_import_is_all_or_nothing(folder):
    assert main(["import", "new/a.campaign", "geof.json", "bad.json"]) == 1
    assert not (folder / "new").exists()
    assert main(["import", "new/a.campaign", "geof.json"]) == 0
    assert main(["import", "new/a.campaign", str(CASES / "foes.csv"), "bad.json"]) == 1
    assert names(folder / "new/a.campaign") == ["Geof"]


def test_homebrew_imported_once_serves_later_and_is_exported_in_full(folder):
    (folder / "heroes.csv").write_text("name,weapon\nBrann,hache")
    for damage in (6, 7):
        (folder / "weapons.csv").write_text(f"name,damage\nHache,{damage}")
        assert main(["import", "a.campaign", "weapons.csv"]) == 0
    assert main(["import", "a.campaign", "heroes.csv"]) == 0
    assert main(["export", "a.campaign", "-o", "out"]) == 0
    (weapon,) = json.loads((folder / "out/Brann.json").read_text(encoding="utf-8"))["weapons"]
    assert (weapon["name"], weapon["damage"]) == ("Hache", 7)


def test_export_writes_the_readable_characters_and_names_the_others(folder, capsys):
    main(["import", "a.campaign", str(CASES / "foes.csv")])
    tamper(folder / "a.campaign", "UPDATE revision SET body = x'00' WHERE rowid = 1")
    assert main(["export", "a.campaign", "-o", "out"]) == 1
    assert capsys.readouterr().err.startswith("a.campaign: Bandit: This can't be read.")
    assert sorted(path.stem for path in (folder / "out").iterdir()) == ["Chef des bandits", "Garde du péage"]


def test_export_onto_a_file_is_refused(capsys):
    main(["import", "a.campaign", "geof.json"])
    assert main(["export", "a.campaign", "-o", "geof.json"]) == 1
    assert "a folder is needed" in capsys.readouterr().err
