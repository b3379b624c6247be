import json

import pytest

from desktop_app.cli import main


def test_with_no_name_it_lists_the_tools(capsys):
    assert main(["tool", "3d10"]) == 0
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()] == ["test", "armour"]
    assert main(["tool", "3d10", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["tools"][1]["input"] == ["damage", "protection"]


def test_it_explains_its_answer(capsys):
    assert main(["tool", "3d10", "armour", '{"damage": 10, "protection": "1/5 + 1"}']) == 0
    assert "Taken 8 = Damage 10 − Armour 1/5+1 2" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["3d10", "armor", "{}"], "did you mean “armour”?"),
        (["3d11"], "did you mean “3d10”?"),
        (["3d10", "armour", "{damage"], "armour: line 1"),
        (["3d10", "armour", '{"damage": 3}'], "armour: protection: is missing"),
        (["3d10", "armour", '{"damage": 3, "protection": "1/0"}'], "is not a protection"),
    ],
)
def test_bad_input_is_refused(arguments, message, capsys):
    assert main(["tool", *arguments]) == 1
    assert message in capsys.readouterr().err


def test_a_d100_may_be_given_bare(capsys):
    assert main(["tool", "escapades", "skill", '{"percent": 60, "dice": 59}', "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["success"]


def test_days_of_coma_are_exact(capsys):
    given = {"care": "revive", "medicine": 50, "roll": 10, "days": 0.7}
    assert main(["tool", "bloodlust", "care", json.dumps(given), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["days"] == 0.07


def test_input_is_read_as_people_type_it(capsys):
    assert main(["tool", "Bloodlust", "scar", '{"People": "Piorad", "location": "Right arm"}', "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {"prestige": 3}
