"""The flags of `check` and `import` for spreadsheets."""

import json

import pytest

from desktop_app.campaign import Campaign
from desktop_app.cli import main
from tests.expectations import CASES, assert_contains

SPREADSHEETS = [
    case
    for name in ("spreadsheets.json", "more-spreadsheets.json")
    for case in json.loads((CASES / name).read_text(encoding="utf-8"))
]


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Import these texts, or the cases' files named after an @; gives the exit status and standard error."""
    monkeypatch.chdir(tmp_path)

    def run(texts, *flags):
        names = []
        for number, text in enumerate(texts):
            if text.startswith("@"):
                names.append(str(CASES / "files" / text[1:]))
            else:
                names.append(f"{number}.csv")
                (tmp_path / names[-1]).write_text(text, encoding="utf-8")
        status = main(["import", "a.campaign", *names, *flags])
        return status, capsys.readouterr().err

    return run


@pytest.fixture
def sheets(tmp_path):
    def sheets():
        with Campaign.open(tmp_path / "a.campaign", read_only=True) as campaign:
            return list(campaign.characters.read_all()[0].values())

    return sheets


@pytest.mark.parametrize("case", SPREADSHEETS, ids=lambda case: case["about"])
def test_case(run, tmp_path, case):
    status, errors = run(case["files"], *case["flags"])
    assert status == ("refused" in case)
    assert all(word in errors for word in (*case.get("notice", ()), *case.get("refused", ())))
    if "refused" not in case:
        assert main(["export", "a.campaign", "-o", "out"]) == 0
    for name, expected in case.get("expect", {}).items():
        text = (tmp_path / "out" / f"{name}.json").read_text(encoding="utf-8")
        assert_contains(json.loads(text), expected)
        assert all(words in text for words in case.get("text", {}).get(name, ()))


def test_update_changes_the_columns_and_nothing_else(run, sheets, tmp_path):
    run(["Nom;Force;Sagesse;PV;Habitat;Butin\nLoup;5;3;14 (3d8);Forêt;Peau"])
    with Campaign.open(tmp_path / "a.campaign") as campaign:
        (wolf,) = campaign.characters.listing()
        campaign.characters.edit(wolf.id, "wounds", 4)
        campaign.characters.edit(wolf.id, "notes", f"Borgne.\n{campaign.characters.get(wolf.id).notes}")
    for _ in range(2):
        assert run(["Monstre;Force;Sagesse;PV;Habitat\nLOUP;7;;16;Steppe\nOurs;9;;30;"], "--update")[0] == 0
    wolf, bear = sheets()
    assert (wolf.name, wolf.role, wolf.wounds, bear.role) == ("Loup", "player", 4, "foe")
    assert (wolf.stats.strength, wolf.stats.wisdom, wolf.stats.health) == (7, 3, 16)
    assert wolf.notes == "Borgne.\nButin: Peau\nHabitat: Steppe"


def test_a_name_that_two_characters_have_is_not_updated(run, sheets):
    run(["name\nWolf"])
    assert run(["name\nWolf"]) == (0, "1 name already in the campaign: --update would change them.\n")
    status, errors = run(["name,strength\nWolf,9"], "--update")
    assert (status, [sheet.stats.strength for sheet in sheets()]) == (1, [5, 5])
    assert "Several characters are named “Wolf”" in errors


def test_a_character_file_updates_the_keys_that_it_has(run, sheets):
    run(["name,strength,wisdom,notes\nGeof,7,8,Tall"])
    data = {"format": "passe-darmes/character", "version": 1, "system": "3d10", "name": "Geof"}
    run([json.dumps(data | {"stats": {"wisdom": 2}})], "--update")
    assert [(one.stats.strength, one.stats.wisdom, one.notes) for one in sheets()] == [(7, 2, "Tall")]


def test_columns_as_the_flags_say(run, sheets):
    flags = ("Bestiole=name", "force=notes", "Page=skip", "Poigne=strength")
    text = "Bestiole;Force;Page;Poigne;Rôle\nOrque;grande;12;14;joueur\nGobelin;;;8;"
    assert run(
        [text], "--strict", "--system=escapades", "--role=foe", *(f"--column={one}" for one in flags)
    ) == (0, "")
    orc, goblin = sheets()
    assert (orc.system, orc.stats.strength, orc.notes) == ("escapades", 14, "Force: grande")
    assert (orc.role, goblin.role) == ("player", "foe")


@pytest.mark.parametrize(
    ("flag", "status", "message"),
    [
        ("--column=Vigeur=strength", 1, "No column is headed “Vigeur”."),
        ("--column=Vigueur=strenght", 1, "did you mean “strength”?"),
        ("--column=Vigueur", 2, "must be a heading and a key"),
        ("--encoding=mac-romain", 1, "did you mean “mac-roman”?"),
        ("--encoding=base64", 1, "“base64” is unknown"),
        ("--system=3d1o", 1, "did you mean “3d10”?"),
    ],
)
def test_a_wrong_flag_is_named(run, flag, status, message):
    result = run(["Nom;Vigueur\nLoup;7"], flag)
    assert result[0] == status
    assert message in result[1]
