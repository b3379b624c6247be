"""Export then import is the identity, and no file gives a traceback."""

import json
import os
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import changed, with_value
from desktop_app.core.shipped.samples import sample_characters
from desktop_app.exchange.character_files import character_bytes, character_from
from desktop_app.exchange.exporting import export_characters
from desktop_app.exchange.importing import read_files
from desktop_app.exchange.tables.writing import TableWriter
from desktop_app.systems import SYSTEMS, load_game
from desktop_app.translation import LANGUAGES, set_language
from tests.exchange.workbooks import PORTRAIT

EXAMPLES = int(os.environ.get("PASSE_DARMES_EXAMPLES", 4))  # for each game
AWKWARD = [
    *"=+-@'\",;|\t\r\n \xa0[{½é🐺",
    "1/5",
    "n/a",
    "<r>",
    "</r>",
    "_x0041_",
    "none",
    "null",
    "name",
    "#REF!",
    "3",
    "Dagger",
]
AWKWARD += ["<r>", "</r>", "_x0041_"]  # to a workbook's XML
TEXTS = st.lists(st.sampled_from(AWKWARD), max_size=4).map("".join)
VALUES = TEXTS | st.integers(-3, 12) | st.none() | st.booleans() | st.lists(TEXTS, max_size=2)
JUNK = VALUES | st.floats() | st.integers() | st.dictionaries(TEXTS, VALUES, max_size=2)
AWARD = {"date": "2026-05-01", "points": -2, "reason": "=late"}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("files")


def paths_in(data, prefix=""):
    steps = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    return [
        path for step, inner in steps for path in (f"{prefix}{step}", *paths_in(inner, f"{prefix}{step}."))
    ]


def disturbed(model, random, values):
    """With each value put at the first of a few random places that takes it."""
    for value in values:
        paths = paths_in(model.model_dump(mode="json", exclude={"portrait"}))
        for path in random.sample(paths, min(len(paths), 12)):
            with suppress(Refusal):
                model = changed(model, path, value)
                break
    return model


def some_sheets(game, random):
    samples = list(sample_characters(game).values())
    rolled = changed(game.sheets.random("Rolled", game.rules(), random), "awards", [AWARD])
    rolled = changed(rolled, "abilities", [{"name": "Hide, thick", "each_round": "1d6"}, {"name": "=Fangs"}])
    return [*random.sample(samples, 2), rolled, game.sheets.model(name="Blank", portrait=PORTRAIT)]


@pytest.mark.parametrize("system", SYSTEMS)
@settings(max_examples=EXAMPLES)
@given(
    seed=st.integers(),
    values=st.lists(VALUES, min_size=8, max_size=8),
    code=st.sampled_from([*LANGUAGES]),
    name=st.sampled_from(["out.csv", "out.xlsx"]),
)
def test_characters_and_items_come_back_the_same(folder, system, seed, values, code, name):
    game, random, path = load_game(system), Random(seed), folder / name
    sheets = [disturbed(sheet, random, values) for sheet in some_sheets(game, random)]
    assert read_files(export_characters(sheets, folder / system)).characters == sheets
    set_language(code)
    TableWriter(sheets).write(path)
    set_language("en")
    preview = read_files([path])
    assert (preview.faults, preview.characters) == ((), sheets)
    for kind in game.items:
        items = list(kind.model.builtins().values())
        items.append(changed(disturbed(random.choice(items), random, values), "id", "custom-1"))
        set_language(code)
        TableWriter(items).write(path)
        set_language("en")
        preview = read_files([path])
        assert (preview.faults, preview.items) == ((), items)


@pytest.mark.parametrize("system", SYSTEMS)
@settings(max_examples=EXAMPLES)
@given(seed=st.integers(), junk=JUNK)
def test_any_value_anywhere_is_taken_or_refused(system, seed, junk):
    random = Random(seed)
    data = json.loads(character_bytes(random.choice(some_sheets(load_game(system), random))))
    for path in random.sample(paths_in(data), 12):
        try:
            assert character_from(with_value(data, path, junk)).name
        except Refusal as refusal:
            assert str(refusal)


@pytest.mark.parametrize("system", SYSTEMS)
@settings(max_examples=EXAMPLES)
@given(
    seed=st.integers(), junk=st.lists(st.binary(max_size=3) | TEXTS.map(str.encode), min_size=1, max_size=4)
)
def test_a_mangled_file_is_read_or_refused(folder, system, seed, junk):
    random, path = Random(seed), folder / "mangled.csv"
    sheets = some_sheets(load_game(system), random)
    TableWriter(sheets).write(path)
    for content in (path.read_bytes(), character_bytes(sheets[0]), b""):
        for piece in junk:
            at = random.randint(0, len(content))
            content = content[:at] + piece + content[at + random.randint(0, 3) :]
        path.write_bytes(content)
        preview = read_files([path])
        assert preview.arrivals or preview.faults
        assert all("mangled.csv: " in str(fault) for fault in preview.faults)
