import json

import pytest

from desktop_app.campaign import Campaign
from desktop_app.cli import main


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.setattr("desktop_app.core.rating.appraisal.USUAL_RACE", 64)
    monkeypatch.setattr("desktop_app.core.rating.appraisal._STAGES", (5, 10, 20, 60))

    def write(name, system="3d10", **figures):
        path = tmp_path / f"{name}.json"
        head = {"format": "passe-darmes/character", "version": 1, "system": system, "name": name}
        path.write_text(json.dumps(head | figures))
        return str(path)

    return write


def test_the_answer_is_the_same_on_any_number_of_cores(write, capsys):
    hero = write("Aubin", skills={"blades": 8, "whips": 2}, weapons=["dagger"])
    foe = write("Thug", skills={"blades": 10, "dodge": 6}, weapons=["dagger"], stats={"health": 12})
    answers = []
    for cores in ("1", "2"):
        options = ["--against", foe, "--fights", "25", "--seed", "1", "--cores", cores, "--json"]
        assert main(["rate", hero, *options]) == 0
        answers.append(json.loads(capsys.readouterr().out))
    data = answers[0]
    assert data == answers[1]
    assert (data["name"], data["fights"], data["points"]) == ("Aubin", 25, 20)
    assert data["wins"] == {"Thug": data["rating"]}
    assert 25 * data["rating"] == pytest.approx(round(25 * data["rating"]))
    assert data["plan"].keys() == {"priority", "defence", "special"}
    assert data["limits"][0].startswith("Blades is 8")
    assert data["idle"] == [{"change": "Whips 2", "points": 4}]
    assert data["next"]
    assert all(one["character"]["name"] == "Aubin" and one["gain"] > 0 for one in data["next"])


def test_a_campaign_lends_its_rules(write, tmp_path, capsys):
    path = tmp_path / "road.campaign"
    with Campaign.create(path, "Road") as campaign:
        campaign.rules.edit("3d10", "budget", 2)
        campaign.rules.edit("3d10", "specials", False)
    hero, foe = write("Aubin", skills={"whips": 2}), write("Rat", stats={"health": 1})
    assert main(["rate", hero, "--against", foe, "--campaign", str(path), "--fights", "5"]) == 0
    printed = capsys.readouterr().out
    assert "2 points over the budget." in printed
    assert "No weapon that is carried uses it." in printed


def test_a_foe_of_another_game_is_refused(write, capsys):
    assert main(["rate", write("Aubin"), "--against", write("Orc", "escapades")]) == 1
    assert "Orc belongs to another game." in capsys.readouterr().err
