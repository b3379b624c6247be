"""Tests outside combat. The recorded cases cover the scores and the armour."""

import pytest

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.validation import parse
from desktop_app.core.dice.table import AnswerTable
from desktop_app.core.tools import ToolContext
from desktop_app.systems.three_d10 import GAME

[TEST] = [tool for tool in GAME.tools if tool.id == "test"]


def result(rules=None, **given):
    return TEST.run(parse(TEST.input, given), ToolContext(GAME.rules(**rules or {})), AnswerTable({})).data


@pytest.mark.parametrize(
    ("rules", "success", "feat", "speed"),
    [
        ({}, True, "remarkable", "poor"),
        ({"test_band": 6}, True, "ordinary", "ordinary"),
        ({"test_difficulty": 11}, False, "ordinary", "poor"),
    ],
)
def test_scores_are_read_against_the_difficulty(rules, success, feat, speed):
    data = result(rules, priority=["feat", "secure", "speed"], skill=3, dice=[2, [10, 2], 7])
    assert data["scores"] == {"feat": 15, "secure": 10, "speed": 5}
    assert (data["success"], data["grades"]) == (success, {"feat": feat, "speed": speed})


@pytest.mark.parametrize("priority", [["secure"], ["feat", "speed"], ["secure", "secure", "feat"]])
def test_a_priority_has_secure_and_feat_once_each(priority):
    with pytest.raises(Refusal, match="must order secure and feat"):
        result(priority=priority)
