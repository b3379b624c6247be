import pytest

from desktop_app.core.belongings.gear_loot import gear_of
from desktop_app.core.shipped.samples import bestiary
from desktop_app.systems import load_game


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
    game = load_game(system)
    sheet = next(one for one in bestiary(game).values() if one.name == foe)
    assert len(list(gear_of(game.items, sheet))) == gear
