import pytest

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import changed
from desktop_app.core.base.scores import Origin
from desktop_app.core.base.validation import parse
from desktop_app.core.effects.model import Equipment
from desktop_app.core.sheets.gear import equipped, gear_in_use, put_away
from desktop_app.core.sheets.inventory import packed
from desktop_app.core.shipped.samples import bestiary
from desktop_app.exchange.character_files import character_bytes, character_from
from desktop_app.exchange.importing import read_files
from desktop_app.exchange.json_text import parse_json
from desktop_app.exchange.tables.writing import TableWriter
from desktop_app.systems import SYSTEMS, load_game


def sheet(system="3d10", **keys):
    return parse(load_game(system).sheets.model, {"name": "Geof", **keys})


@pytest.mark.parametrize("system", SYSTEMS)
def test_gear_keeps_its_figures_and_effects_in_the_pack_and_in_a_file(system):
    for model in sheet(system).gear_models().values():
        item = next(one for one in model.builtins().values() if not one.is_body_part)
        item = changed(item, "effects", ["venom"])
        carrying = sheet(system, inventory=[packed(item)])
        assert character_from(parse_json(character_bytes(carrying).decode())) == carrying
        armed = equipped(carrying, 0)
        ((path, held),) = gear_in_use(armed).items()
        assert (held, armed.inventory) == (item, ())
        assert put_away(armed, path) == carrying


def test_a_weapon_is_equipped_first_and_armour_takes_the_place_of_the_old():
    geof = sheet(
        weapons=["dagger"], armour="padded", inventory=[{"gear": "sword", "count": 2}, {"gear": "mail"}]
    )
    geof = equipped(equipped(geof, 1), 0)
    assert ([one.id for one in geof.weapons], geof.armour.id) == (["sword", "dagger"], "mail")
    assert [(one.name, one.count) for one in geof.inventory] == [("Sword", 1), ("Padded jacket", 1)]


@pytest.mark.parametrize(
    ("gear", "kind"),
    [
        ("targe", "shields"),
        ({"damage": 7, "effects": ["venom"]}, "weapons"),
        ({"protection": "1/3"}, "armours"),
        ({"kind": "shield", "parry": 2}, "shields"),
    ],
)
def test_the_keys_of_carried_gear_tell_its_kind(gear, kind):
    (entry,) = sheet(inventory=[{"name": "Heirloom", "gear": gear}]).inventory
    assert (entry.gear.kind, entry.gear.figures["name"]) == (kind, "Heirloom")


@pytest.mark.parametrize(
    ("system", "gear", "words"),
    [
        ("3d10", "swrod", "inventory.0.gear.*swrod"),
        ("3d10", {"damage": "much"}, "damage: must be a whole number"),
        ("escapades", {"kind": "spells"}, "unknown"),
        ("escapades", {"protection": 1}, "armours, shields"),
    ],
)
def test_carried_gear_is_checked(system, gear, words):
    with pytest.raises(Refusal, match=words):
        sheet(system, inventory=[{"name": "Heirloom", "gear": gear}])


@pytest.mark.parametrize(("tags", "paths"), [([], ["weapons.1", "weapons.2"]), (["beast"], ["weapons.1"])])
def test_body_parts_stay_on_the_body(tags, paths):
    foe = sheet(tags=tags, weapons=["fangs", "club", {"name": "Tail"}, "unarmed"])
    assert list(gear_in_use(foe)) == paths
    with pytest.raises(Refusal, match="taken off"):
        put_away(foe, "weapons.0")


def test_a_built_in_item_given_without_its_price_is_still_the_catalogues():
    sword = sheet(weapons=["sword"]).weapons[0]
    assert parse(type(sword), sword.model_dump(exclude={"price"})) == sword
    assert (sword.price, sword.origins["price"]) == (40, Origin.HOUSE)


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_shipped_item_says_what_it_is_and_has_other_names(system):
    for kind in load_game(system).items:
        for item in kind.model.builtins().values() if issubclass(kind.model, Equipment) else ():
            assert item.description and item.keywords, item.name


@pytest.mark.parametrize(
    ("system", "foe", "gear"),
    [
        ("3d10", "Pikeman", 3),
        ("3d10", "Wolf", 0),
        ("3d10", "War mastiff", 1),
        ("bloodlust", "Dune scorpion", 0),
        ("escapades", "Gnome sorcerer", 1),
        ("ethorydwen", "Wyvern", 0),
        ("indecises", "Tax collector", 1),
    ],
)
def test_weapons_and_armour_are_loot_but_bodies_and_spells_are_not(system, foe, gear):
    foes = bestiary(load_game(system)).values()
    assert len(gear_in_use(next(one for one in foes if one.name == foe))) == gear


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_carried_gear_and_things_come_back_from_a_spreadsheet(tmp_path, suffix):
    geof = sheet(inventory=[{"name": "Frostbite", "gear": {"damage": 6, "price": 90, "effects": ["venom"]}}])
    things = tuple(load_game("3d10").thing.builtins().values())
    paths = [tmp_path / f"{name}.{suffix}" for name in "ab"]
    for values, path in zip(([geof], things), paths, strict=True):
        TableWriter(values).write(path)
    found = read_files(paths)
    assert (list(found.characters), tuple(found.items)) == ([geof], things)
