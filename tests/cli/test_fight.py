import copy
import io
import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from desktop_app.cli import main
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import REMOVE, with_value
from desktop_app.exchange.script_play import play_script
from desktop_app.exchange.scripts import script_from
from desktop_app.systems.three_d10.dice import script_dice
from desktop_app.systems.three_d10.house_rules import Rules
from tests.expectations import CASES

TAVERN = json.loads((CASES / "3d10" / "tavern.json").read_text())["script"]


@pytest.fixture
def fight(tmp_path, capsys):
    def run(changes=None, *flags):
        script = copy.deepcopy(TAVERN)
        for path, value in (changes or {}).items():
            script = with_value(script, path, value)
        (tmp_path / "s.json").write_text(json.dumps(script))
        status = main(["fight", str(tmp_path / "s.json"), *flags])
        out, err = capsys.readouterr()
        return status, json.loads(out)["rounds"] if "--json" in flags and not status else out, err

    return run


def test_the_readable_log_explains_each_score(fight):
    _, log, _ = fight()
    assert "Geof rolls (typed): 3d10 [5, 8, 4]." in log
    assert "ATT 17 = Highest die 8 + Blades 6 + Courtaud 3" in log
    assert "Damage 13 = Margin 7 + Courtaud 6" in log


def test_a_script_comes_from_standard_input(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(json.dumps(TAVERN).encode())))
    assert main(["fight", "-"]) == 0
    assert "Geof hits Bandit" in capsys.readouterr().out


def test_dice_left_out_are_rolled_from_the_seed(fight):
    unrolled = {"rounds.0.Geof.dice": REMOVE, "rounds.0.Bandit.dice": [6, None, 7]}
    logs = [fight(unrolled, "--seed", seed)[1] for seed in "112"]
    assert logs[0] == logs[1] != logs[2]
    assert "Bandit rolls (partly typed): 3d10 [6, " in logs[0]


def test_a_script_carries_house_rules_arrivals_and_rulings(fight):
    wolf = {
        "side": "bandits",
        "round": 2,
        "tactic": "quick",
        "character": {"name": "Wolf", "weapons": ["fangs"]},
    }
    _, rounds, _ = fight(
        {
            "rules": {"exploding_tens": True},
            "combatants.2": wolf,
            "combatants.1.conditions": ["prone"],
            "rounds.0.Geof.dice": [[10, 10, 3], 2, 2],
            "rounds.1": {
                name: {"priority": ["def", "att", "init"], "action": "wait"} for name in ("Geof", "Bandit")
            },
            "rulings": [
                {"do": "overrule", "fighter": "Geof", "score": "damage", "value": 1},
                {"round": 2, "do": "withdraw", "side": "heroes", "how": "surrendered"},
                {"round": 2, "do": "revive", "fighter": "Geof"},
            ],
        },
        "--json",
    )
    assert rounds[0]["scores"]["Geof"]["att"] == 23 + 9
    assert rounds[0]["after"]["Bandit"] == {
        "health": 19,
        "conditions": ["prone"],
        "effects": [],
        "inventory": {},
    }
    assert ("Wolf" in rounds[0]["after"], "Wolf" in rounds[1]["scores"]) == (False, True)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"rounds.0.Geof.dice": [1, 5, 5]}, "round 1: Geof: dice: a 1 must be rolled again"),
        ({"rounds.0.Geof.dice": [11, 5, 5]}, "round 1: Geof: dice: a face is from 1 to 10, not 11"),
        ({"rounds.0.Geof.dice": [5, 5]}, "must be a list of 3 dice"),
        ({"rounds.0.Geof.targets": ["Bandi"]}, "round 1: Geof: “Bandi” is unknown; did you mean “Bandit”?"),
        ({"rounds.0.Geof.target": "Bandit"}, "did you mean “targets”?"),
        ({"rounds.0.Geof.special": "riposte"}, "round 1: Geof: riposte: needs rank 1 or more"),
        ({"rounds.0.Geof": REMOVE}, "round 1: Geof: has no declaration"),
        ({"rounds.0.Jeof": {}}, "round 1: “Jeof” is unknown"),
        ({"combatants.1.character.wounds": 20}, "round 1: Bandit: is not in the fight"),
        ({"combatants.1.character.name": "Geof"}, "combatants.1: two combatants are called “Geof”"),
        (
            {"combatants.0.character.skills.blades": 11},
            "combatants.0: character: skills.blades: must be at most 10",
        ),
        ({"combatants.0.tactic": "sly"}, "tactic: “sly” is unknown"),
        ({"scene": {"darkness": -1}}, "scene: darkness: must be at least 0"),
        ({"system": "d20"}, "system: “d20” is unknown"),
        ({"rulings": [{"do": "smite"}]}, "rulings.0: do: “smite” is unknown"),
        ({"rulings": [{"do": "note", "text": "", "round": 5}]}, "rulings.0: round: must be at most 1"),
        ({"combatants": TAVERN["combatants"] * 101}, "combatants: must have at most 200 entries"),
    ],
)
def test_a_faulty_script_is_refused_with_its_place_and_cause(fight, changes, message):
    status, out, err = fight(changes)
    assert (status, out) == (1, "")
    assert message in err


def paths_in(data, prefix=""):
    items = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    for key, value in items:
        yield f"{prefix}{key}"
        yield from paths_in(value, f"{prefix}{key}.")


OPTIONAL = ["action", "special", "defence", "weapon", "test_die", "towards", "push", "resist"]
ANYTHING = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 12)
    | st.sampled_from([1.5, 10**30, "", "Geof", "draw", "trip"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["do", "name", "x"]), inner),
    max_leaves=5,
)


@settings(max_examples=400)
@given(
    st.sampled_from([*paths_in(TAVERN), "rules", "rulings", *(f"rounds.0.Geof.{key}" for key in OPTIONAL)]),
    ANYTHING,
)
def test_any_script_is_played_or_refused(path, value):
    try:
        played = play_script(script_from(with_value(TAVERN, path, value)), Random(0))
    except Refusal as refusal:
        assert str(refusal)
    else:
        assert json.dumps(played.rounds)


def duel(attacker_dice, defender_dice, system="ethorydwen"):
    combatants = [{"side": name, "character": {"name": name, "Weapons": ["Épée"]}} for name in ("Ann", "Bob")]
    declared = {
        "Ann": {"targets": ["Bob"], "dice": attacker_dice},
        "Bob": {"action": "wait", "dice": defender_dice},
    }
    script = script_from({"system": system, "combatants": combatants, "rounds": [declared]})
    return play_script(script, Random(0)).rounds[0]["blows"][0]


@pytest.mark.parametrize(("attack", "defence"), [(20, 100), ("20", "00"), (20.0, 0)])
def test_a_script_is_read_as_people_type_it(attack, defence):
    blow = duel({"attack": attack}, {"defence:Ann": defence}, " Ethorydwen ")
    assert (blow["attack"], blow["defence"], blow["damage"]) == ("success", "fumble", 6)


@pytest.mark.parametrize("purpose", ["defence", "defence:Anne", "defence:Ann:1"])
def test_a_die_with_a_slip_in_its_purpose_is_not_rolled_in_silence(purpose):
    with pytest.raises(Refusal, match=f"Bob: dice: “{purpose}” is unknown; did you mean “defence:Ann”"):
        duel({"attack": 20}, {purpose: 5})


def test_a_die_that_is_not_needed_is_no_fault():
    assert duel({"attack": 1, "defence:Bob": 5}, {"attack": 5, "defence:Ann": 50})["hit"]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_output_to_a_full_disk_is_refused(monkeypatch, fight):
    with Path("/dev/full").open("w") as full, monkeypatch.context() as patch:
        patch.setattr("sys.stdout", full)
        status, _, err = fight()
    assert (status, err.startswith("The disk is full")) == (1, True)


def test_a_3d10_face_may_be_written_as_text_or_with_a_decimal_point():
    assert script_dice({"dice": ["5", 4.0, ["10", 2]]}, Rules()) == script_dice(
        {"dice": [5, 4, [10, 2]]}, Rules()
    )
