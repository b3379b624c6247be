import pytest

from desktop_app.core.base.paths import REMOVE, value_at, with_value


@pytest.mark.parametrize(
    ("data", "path", "value", "expected"),
    [
        ({"a": {"b": 1}}, "a.b", 2, {"a": {"b": 2}}),
        ({}, "a.b", 2, {"a": {"b": 2}}),
        ({"a": None}, "a.b", 2, {"a": {"b": 2}}),
        ({"a": []}, "a.0", 2, {"a": [2]}),
        ({"a": [1]}, "a.1.b", 2, {"a": [1, {"b": 2}]}),
    ],
)
def test_a_value_is_set_in_a_copy(data, path, value, expected):
    assert with_value(data, path, value) == expected != data
    assert value_at(expected, path) == value


def test_an_entry_is_removed():
    assert with_value({"a": [1, 2, 3]}, "a.1", REMOVE) == {"a": [1, 3]}
