"""An update changes only what it names."""

import json

import pytest

from desktop_app.core.base.paths import changed
from desktop_app.core.base.text import fold
from desktop_app.core.shipped.samples import sample_characters
from desktop_app.exchange.arrivals import Holdings
from desktop_app.exchange.importing import Pasted, read_files
from desktop_app.exchange.tables.choices import Options
from desktop_app.systems import SYSTEMS, load_game
from tests.campaign.playing import sheet

WOLF = sheet(
    name="Wolf",
    role="foe",
    stats={"strength": 7, "wisdom": 2},
    weapons=["sword", "dagger"],
    wounds=3,
    notes="One-eyed.",
    gm_notes="A prince.",
    inventory=[{"name": "Antidote", "about": "Bitter.", "use": {"heals": 2}}],
)


def update(old, text):
    holdings = Holdings(names={(old.system, fold(old.name)): ["id"]}, sheet=lambda _id: old)
    preview = read_files([Pasted(text)], holdings, Options(update=True, usual_system=old.system))
    preview.check()
    (arrival,) = preview.arrivals
    assert arrival.updates == "id"
    return arrival.value


@pytest.mark.parametrize("names", [["wolf"], ["Wolf 1", "Wolf 2"]])
def test_a_script_changes_the_figures_that_it_gives(names):
    foe = {"role": "foe", "stats": {"strength": 9}, "wounds": 1, "gm_notes": ""}
    script = {
        "system": "3d10",
        "combatants": [{"side": "B", "character": {**foe, "name": one}} for one in names],
    }
    assert update(WOLF, json.dumps(script)) == changed(WOLF, "stats.strength", 9)


def test_a_description_takes_a_line_and_notes_take_all():
    grey = update(WOLF, "Name;Description\nWolf;Grey")
    black = update(grey, "Name;Description\nWolf;Black")
    assert (grey.notes, black.notes) == ("One-eyed.\nDescription: Grey", "One-eyed.\nDescription: Black")
    assert update(black, "Name;Description\nWolf;One-eyed.") == black
    assert update(black, "Name;Notes\nWolf;Tame").notes == "Tame"


@pytest.mark.parametrize(
    ("headings", "cells", "weapons"),
    [
        ("weapon;weapon 2", ";bow", ["sword", "bow"]),
        ("weapon;weapon 2", "bow;", ["bow", "dagger"]),
        ("weapon;weapon 2", "none;", ["dagger"]),
        ("weapon;weapon 2", "whip, sword;bow", ["whip", "sword", "bow"]),
        ("weapon 2", "bow", ["sword", "bow"]),
        ("weapon 4", "bow", ["sword", "dagger", "bow"]),
        ("weapon", "bow", ["bow"]),
        ("weapon", "Boathook", ["sword", "dagger"]),
    ],
)
def test_each_column_of_a_list_changes_its_own_place(headings, cells, weapons):
    assert [one.id for one in update(WOLF, f"name;{headings}\nWolf;{cells}").weapons] == weapons


def test_a_table_changes_nothing_of_what_it_brought():
    text = "name;weapon;weapon 2;Description;HP;Habitat\nWolf;;bow;Grey;14 (3d8);Woods"
    (wolf,) = read_files([Pasted(text)]).characters
    assert update(wolf, text) == wolf


def test_a_count_leaves_the_rest_of_an_entry():
    assert update(WOLF, "name;inventory\nWolf;antidote 3") == changed(WOLF, "inventory.0.count", 3)


@pytest.mark.parametrize("system", SYSTEMS)
def test_one_key_changes_alone_in_every_game(system):
    old = next(iter(sample_characters(load_game(system)).values()))
    file = {"format": "passe-darmes/character", "version": 1, "system": system, "name": old.name}
    for text in (f"name;tags\n{old.name};old", json.dumps(file | {"tags": ["old"]})):
        assert update(old, text) == changed(old, "tags", ["old"])


def test_a_file_is_checked_with_the_rest_of_the_sheet():
    old = changed(WOLF, "skills", {"blades": 6})
    file = {"format": "passe-darmes/character", "version": 1, "system": "3d10", "Name": "Wolf"}
    assert update(old, json.dumps(file | {"Specials": {"Trip": "2"}})) == changed(old, "specials.trip", 2)
