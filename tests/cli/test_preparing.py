"""Waves, morale, evenings and `balance`, through the commands."""

import json

import pytest

from desktop_app.cli import main
from desktop_app.core.shipped.samples import sample_characters
from desktop_app.systems import SYSTEMS, load_game


def combatant(system, role, name, **more):
    sheets = sample_characters(load_game(system)).values()
    sheet = next(sheet for sheet in sheets if sheet.role == "player")
    character = {**sheet.model_dump(mode="json", exclude_defaults=True), "name": name, "role": role}
    return {"side": role, "character": character, "tactic": "aggressive", **more}


def script(system, heroes, foes, **of_foes):
    party = [combatant(system, "player", f"Hero {number + 1}") for number in range(heroes)]
    others = [combatant(system, "foe", f"Twin {number + 1}", **of_foes) for number in range(foes)]
    return {"system": system, "combatants": party + others}


@pytest.fixture
def run(tmp_path, capsys):
    def command(name, *scripts, flags=(), status=0):
        paths = [tmp_path / f"{number}.json" for number in range(len(scripts))]
        for path, written in zip(paths, scripts, strict=True):
            path.write_text(json.dumps(written), encoding="utf-8")
        usual = {"fight": [], "forecast": ["--fights", "40", "--cores", "1"], "balance": ["--cores", "1"]}
        assert main([name, *map(str, paths), "--json", "--seed", "1", *usual[name], *flags]) == status
        out, error = capsys.readouterr()
        return error if status else json.loads(out)

    return command


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_late_wave_is_easier_and_comes_at_once_when_its_side_has_nobody_left(run, system):
    together, late = script(system, 2, 3), script(system, 2, 3)
    late["combatants"][-1]["round"], late["combatants"][-2]["round"] = 900, 500
    at_once, in_waves = run("forecast", together), run("forecast", late)
    assert at_once["wins"]["player"] + 0.1 < in_waves["wins"]["player"]
    assert in_waves["falls"]["Twin 3"] >= in_waves["wins"]["player"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_foe_flees_in_place_of_its_action_and_its_follower_after_it(run, system):
    written = script(system, 1, 2) | {"rounds": [{}, {}]}
    written["combatants"][0]["conditions"] = ["surprised"]
    written["combatants"][1]["flees_below"] = 999
    written["combatants"][2] |= {"flees_after": "Twin 1", "conditions": ["distant"]}
    rounds = run("fight", written)["rounds"]
    assert [rounds[-1]["after"][name]["conditions"] for name in ("Twin 1", "Twin 2")] == [["fled"]] * 2
    assert not [blow for played in rounds for blow in played["blows"] if blow["by"] == "Twin 1"]


def test_an_unknown_leader_is_refused_with_the_nearest_name(run):
    assert "did you mean “Hero 1”" in run("fight", script("3d10", 1, 1, flees_after="Her 1"), status=1)


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_evening_carries_wounds_and_rest_heals_them(run, system):
    fight = script(system, 2, 1)
    tired, rested = (run("forecast", fight, fight, fight, flags=["--rest", days]) for days in ("0", "300"))
    first, second, third = tired["encounters"]
    assert first["wins"] == run("forecast", fight)["wins"]
    assert (first["reached"], second["reached"]) == (1, first["wins"]["player"])
    assert tired["through"] == pytest.approx(third["reached"] * third["wins"]["player"])
    assert third["wins"]["player"] < first["wins"]["player"]
    assert rested["through"] > tired["through"]


def test_an_encounter_that_no_evening_reaches_has_no_verdict(run):
    evening = run("forecast", script("3d10", 1, 9), script("3d10", 1, 1))
    assert (evening["through"], evening["encounters"][1]["reached"]) == (0, 0)
    assert evening["encounters"][1]["verdict"] is None


def test_an_evening_is_of_one_game(run):
    assert "like the first script" in run(
        "forecast", script("3d10", 1, 1), script("escapades", 1, 1), status=1
    )


@pytest.mark.parametrize(("foes", "verdict"), [(5, "fair"), (1, "deadly")])
def test_balance_changes_only_the_foes_and_another_seed_agrees(run, foes, verdict):
    written = script("3d10", 3, foes)
    balanced = run("balance", written, flags=["--verdict", verdict])
    assert balanced["script"]["combatants"][:3] == written["combatants"][:3]
    assert balanced["changes"]
    assert balanced["forecast"]["verdict"] == verdict
    assert run("forecast", balanced["script"], flags=["--seed", "2", "--fights", "500"])["verdict"] == verdict


def test_a_script_that_has_the_verdict_comes_back_unchanged(run):
    written = script("3d10", 1, 3)
    balanced = run("balance", written, flags=["--verdict", "deadly"])
    assert (balanced["script"], balanced["changes"]) == (written, [])


def test_a_verdict_out_of_reach_names_the_nearest(run):
    written = script("3d10", 1, 1)
    written["combatants"][0]["character"] = {"name": "Child", "stats": {"health": 1}}
    assert "The nearest is “deadly”" in run("balance", written, flags=["--verdict", "easy"], status=1)
