"""Seeded scripts for every game and tactic, and what `fight` and `forecast` print for them.

After a deliberate change of rule: `python -m tests.systems.recording SYSTEM...` records them again.
"""

import hashlib
import io
import json
import sys
import tempfile
from contextlib import redirect_stdout
from pathlib import Path
from random import Random

from desktop_app.cli import main

FOLDER = Path(__file__).parent / "recorded"
SCRIPTS = 20
SCENES = {"3d10": [{}, {}, {"darkness": 2}, {"obstacles": 1, "loose_ground": True}, {"narrow": True}]}
RECORDED_AFTER = ("health", "wounds", "conditions")


def script(system, seed):
    random = Random(f"{system}/{seed}")
    cast = json.loads((FOLDER / f"{system}-cast.json").read_text(encoding="utf-8"))
    combatants = []
    for side in ("red", "blue"):
        for number in range(random.randint(1, 3)):
            combatants.append(
                {
                    "side": side,
                    "character": {**random.choice(cast), "name": f"{side} {number}"},
                    "tactic": random.choice(["aggressive", "careful", "quick"]),
                    "conditions": random.choice([[]] * 8 + [["surprised"], ["distant"]]),
                }
            )
    if system == "3d10" and seed % 10 == 9:
        combatants[-1]["tactic"] = "best_reply"
    modifier = {"do": "modifier", "fighter": "red 0", "name": "Mud", "amount": -2, "rounds": 2}
    return {
        "system": system,
        "scene": random.choice(SCENES.get(system, [{}])),
        "combatants": combatants,
        "rounds": [{}] * 6,
        "rulings": [{**modifier, "scores": ["init", "damage"]}] if seed % 4 == 3 else [],
    }


def printed(command, written, *flags):
    with tempfile.TemporaryDirectory() as folder, redirect_stdout(io.StringIO()) as output:
        path = Path(folder, "script.json")
        path.write_text(json.dumps(written), encoding="utf-8")
        assert main([command, str(path), *flags]) == 0
    return output.getvalue()


def outcome(system, seed):
    written, flags = script(system, seed), ("--seed", str(seed), "--json")
    rounds = json.loads(printed("fight", written, *flags))["rounds"]
    for played in rounds:
        played["after"] = {
            name: {key: after[key] for key in RECORDED_AFTER if key in after}
            for name, after in played["after"].items()
        }
    forecast = json.loads(printed("forecast", written, *flags, "--fights", "8", "--cores", "1"))
    return {
        "damage": [blow["damage"] for played in rounds for blow in played["blows"]],
        "fight": hashlib.sha256(json.dumps(rounds, sort_keys=True).encode()).hexdigest()[:16],
        "forecast": {key: forecast[key] for key in ("wins", "mean_rounds", "falls")},
    }


if __name__ == "__main__":
    for name in sys.argv[1:]:
        lines = (json.dumps(outcome(name, seed)) + "\n" for seed in range(SCRIPTS))
        (FOLDER / f"{name}.jsonl").write_text("".join(lines), encoding="utf-8")
