import json
import sys

import pytest

from desktop_app.cli import main


@pytest.fixture
def script(tmp_path):
    def write(other_side="bandits"):
        geof = {"name": "Geof", "skills": {"blades": 9, "parry": 6}, "weapons": ["courtaud"]}
        combatants = [
            {"side": "heroes", "character": geof},
            {"side": other_side, "character": {"name": "Bandit", "role": "foe"}},
        ]
        path = tmp_path / "duel.json"
        path.write_text(json.dumps({"system": "3d10", "combatants": combatants}))
        return str(path)

    return write


def answer(capsys, *arguments):
    assert main(["forecast", *arguments, "--fights", "40", "--json"]) == 0
    printed = capsys.readouterr()
    assert printed.err == ""
    return json.loads(printed.out)


def test_the_seed_that_it_reports_gives_the_same_answer(script, capsys):
    first = answer(capsys, script())
    assert answer(capsys, script(), "--seed", str(first["seed"])) == first


def test_the_chances_add_up(script, capsys):
    data = answer(capsys, script(), "--seed", "1")
    assert (data["fights"], data["party"], data["verdict"]) == (40, "heroes", "easy")
    assert data["wins"]["heroes"] + data["wins"]["bandits"] + data["draws"] + data["undecided"] == 1
    assert data["falls"]["Bandit"] == pytest.approx(data["wins"]["heroes"] + data["draws"])
    assert data["mean_rounds"] == pytest.approx(sum(int(n) * share for n, share in data["rounds"].items()))


def test_a_terminal_gets_a_progress_bar_and_plain_words(script, capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main(["forecast", script(), "--fights", "20", "--seed", "1"]) == 0
    printed = capsys.readouterr()
    assert "#] 20/20" in printed.err
    assert printed.out.startswith("Easy. ")
    assert "20 fights played, with seed 1." in printed.out


def test_one_side_is_refused(script, capsys):
    assert main(["forecast", script("heroes")]) == 1
    assert "needs two sides" in capsys.readouterr().err
