import json

import pytest

from desktop_app.cli import main
from desktop_app.core.shipped.samples import sample_characters
from desktop_app.systems import SHORT_TITLES, load_game


@pytest.fixture
def odds(tmp_path, capsys):
    def run(system, fighters, *flags, rounds=({},)):
        sheet = next(iter(sample_characters(load_game(system)).values())).model_dump(mode="json")
        combatants = [
            {"side": name, "tactic": "aggressive", "character": {**sheet, "name": name}} for name in fighters
        ]
        script = tmp_path / "duel.json"
        script.write_text(json.dumps({"system": system, "combatants": combatants, "rounds": rounds}))
        return main(["odds", str(script), *flags]), capsys.readouterr()

    return run


@pytest.mark.parametrize("system", SHORT_TITLES)
def test_every_game_gives_odds_for_both_fighters(odds, system):
    status, printed = odds(system, ["Ann", "Bob"], "--json")
    assert (status, list(json.loads(printed.out))) == (0, ["Ann", "Bob"])
    status, printed = odds(system, ["Ann", "Bob"])
    assert status == 0
    assert "Ann" in printed.out
    assert "%" in printed.out


def test_the_readable_odds_mark_the_declared_order(odds):
    lines = odds("3d10", ["Ann", "Bob"])[1].out.splitlines()
    assert lines[0] == "As declared"
    assert [line.split("  ")[1] for line in lines if line.startswith(">")] == ["ATT › INIT › DEF"] * 2


@pytest.mark.parametrize("fighters", [["Ann"], ["Ann", "Bob", "Cid"]])
def test_what_is_no_duel_is_refused(odds, fighters):
    status, printed = odds("3d10", fighters)
    assert (status, printed.out) == (1, "")
    assert f"duel.json: exact odds are for a duel, not for {len(fighters)} fighter" in printed.err


def test_a_script_with_no_round_is_refused(odds):
    status, printed = odds("3d10", ["Ann", "Bob"], rounds=[])
    assert status == 1
    assert "rounds" in printed.err


def test_les_terres_indecises_has_the_whole_turn_beside_the_next_attack(odds):
    ann = json.loads(odds("indecises", ["Ann", "Bob"], "--json")[1].out)["Ann"]
    assert {"hits", "mean_damage", "effect", "falls", "title", "columns", "lines", "notes"} == set(ann)
