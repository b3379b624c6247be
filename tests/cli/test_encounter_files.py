import json

import pytest

from desktop_app.campaign import Campaign
from desktop_app.cli import main
from desktop_app.systems import SYSTEMS, load_game
from tests.cli.test_preparing import script


def ambush(system):
    written = script(system, 2, 4) | {"name": "Gué / nuit", "notes": "Secret", "read_aloud": "Mist."}
    twins = written["combatants"][2:]
    twins[0] |= {"flees_below": 2, "conditions": ["hidden"]}
    twins[1] |= {"flees_after": "Twin 1"}
    twins[2] |= {"round": 3, "wave_note": "From the reeds"}
    twins[3] |= {"on_call": True}
    blessing = {
        "do": "effect",
        "fighter": "Hero 1",
        "effect": {"name": "Luck", "adds": {"init": 2}},
        "rounds": 2,
    }
    return written | {"rewards": {"points": 3, "purse": {"silver": 34}}, "rulings": [blessing]}


def saved(path, data):
    path.write_text(json.dumps(data), encoding="utf-8")
    return str(path)


def names(path):
    with Campaign.open(path) as campaign:
        return sorted(entry.name for entry in campaign.characters.listing())


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_script_goes_into_a_campaign_and_comes_out_the_same_fight(system, tmp_path, capsys):
    path, source = tmp_path / "a.campaign", saved(tmp_path / "in.json", ambush(system))
    assert main(["import", str(path), source]) == 0
    assert main(["export", str(path), "-o", str(tmp_path / "out"), "--encounters"]) == 0
    exported = tmp_path / "out" / "encounters" / "Gué _ nuit.json"
    data = json.loads(exported.read_text(encoding="utf-8"))
    for key in ("name", "notes", "read_aloud", "rewards"):
        assert data[key] == ambush(system)[key]
    assert data["combatants"][4]["wave_note"] == "From the reeds"
    capsys.readouterr()
    for file in (source, str(exported)):
        main(["forecast", file, "--json", "--seed", "1", "--fights", "6", "--cores", "1"])
    before, after = capsys.readouterr().out.split("\n}\n")[:2]
    assert before == after

    assert main(["import", str(path), str(exported)]) == 0
    assert names(path) == ["Hero 1", "Hero 2", "Twin"]


def test_a_foe_is_the_campaigns_only_if_its_figures_agree_at_some_strength(tmp_path, capsys):
    path, written, game = tmp_path / "a.campaign", script("3d10", 1, 2), load_game("3d10")
    main(["import", str(path), saved(tmp_path / "first.json", written)])
    hero, strong, other = (one["character"] for one in written["combatants"])
    strong |= game.sheets.scaled(game.sheets.model(**strong), 1).model_dump(mode="json")
    hero["stats"] = other["stats"] = {"health": 99}
    assert main(["import", str(path), saved(tmp_path / "second.json", written)]) == 0
    assert "the campaign's own Hero 1 fights" in capsys.readouterr().err
    assert names(path) == ["Hero 1", "Twin", "Twin"]
    with Campaign.open(path) as campaign:
        encounter = campaign.encounters.get(campaign.encounters.listing()[-1].id)
    fighters = encounter.play.fight.everyone()
    assert encounter.name == "second"
    assert [(one.strength, one.sheet.stats.health == 99) for one in fighters] == [
        (0, False),
        (1, False),
        (0, True),
    ]


def test_a_bad_script_is_refused_whole_with_its_cause(tmp_path, capsys):
    path, good = tmp_path / "a.campaign", saved(tmp_path / "good.json", script("3d10", 1, 1))
    bad = script("3d10", 1, 1) | {"rulings": [{"do": "remove", "fighter": "Hero 7"}]}
    assert main(["import", str(path), good, saved(tmp_path / "bad.json", bad)]) == 1
    assert "bad.json: rulings.0: “Hero 7” is unknown" in capsys.readouterr().err
    assert not path.exists()
