import json

import pytest

from desktop_app.cli import main
from tests.expectations import CASES, assert_contains

TOOL_CASES = json.loads((CASES / "tools.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", TOOL_CASES, ids=lambda case: f"{case['system']}-{case['tool']}")
def test_a_tool_gives_the_recorded_answer_and_explains_it(case, capsys):
    command = ["tool", case["system"], case["tool"], json.dumps(case["input"])]
    assert main([*command, "--json"]) == 0
    assert_contains(json.loads(capsys.readouterr().out), case["expect"])
    assert main(command) == 0
    assert capsys.readouterr().out.strip()
