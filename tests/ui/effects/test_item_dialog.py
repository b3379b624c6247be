from desktop_app.core.base.paths import changed
from desktop_app.core.base.scores import Origin
from desktop_app.systems import load_game
from desktop_app.ui.effects.item_dialog import item_sections

WEAPON = load_game("3d10").items[0].model


def marked(item):
    fields = item_sections(item)[0].entries
    return [field.key for field in fields if getattr(field, "origin", None) == Origin.GM]


def test_only_a_figure_that_differs_from_a_shipped_one_is_marked():
    assert marked(changed(WEAPON.builtins()["dagger"], "damage", 3)) == ["damage"]
    assert marked(WEAPON(name="Frostbite", damage=8)) == []
