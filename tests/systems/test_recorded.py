import json

import pytest

from desktop_app.systems import SYSTEMS
from tests.systems.recording import FOLDER, SCRIPTS, outcome


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_seed_plays_the_same_fight_and_forecast_as_ever(system):
    recorded = (FOLDER / f"{system}.jsonl").read_text(encoding="utf-8").splitlines()
    assert [outcome(system, seed) for seed in range(SCRIPTS)] == [json.loads(line) for line in recorded]
