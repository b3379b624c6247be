"""The recorded cases, and what it means for an answer to match one."""

import json
from pathlib import Path

import pytest

CASES = Path(__file__).parent / "cases"


def cases_in(folder):
    return [
        pytest.param(json.loads(path.read_text(encoding="utf-8")), id=path.stem)
        for path in sorted((CASES / folder).glob("*.json"))
    ]


def assert_contains(answer, expected, place="answer"):
    """Objects may have more keys than expected. Lists must be as long, and chances equal to 1e-9."""
    if isinstance(expected, dict):
        for key, value in expected.items():
            assert key in answer, f"{place} lacks {key}"
            assert_contains(answer[key], value, f"{place}.{key}")
    elif isinstance(expected, list):
        assert len(answer) == len(expected), f"{place}: {answer} for {expected}"
        for index, (item, value) in enumerate(zip(answer, expected, strict=True)):
            assert_contains(item, value, f"{place}.{index}")
    elif isinstance(expected, float):
        assert answer == pytest.approx(expected, abs=1e-9), place
    else:
        assert answer == expected, place
