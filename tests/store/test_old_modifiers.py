from desktop_app.core.effects.model import Effect
from desktop_app.core.fight.state import Held
from desktop_app.store.decoding import Decoder
from desktop_app.store.upgrades.bodies import Body
from desktop_app.store.upgrades.converters import convert_modifiers


def test_a_stored_modifier_becomes_an_effect_after_the_others():
    mud = {"name": "Mud", "amount": -2, "scores": ["att", "damage"], "rounds": 2}
    fighter = {"side": "Foes", "effects": [{"effect": {"name": "Asleep"}}], "modifiers": [mud]}
    convert_modifiers(Body("encounter", "3d10", {"waves": [{"fighters": [fighter]}]}, {}, None, {}, ""))
    assert "modifiers" not in fighter
    assert Decoder().decode(tuple[Held, ...], fighter["effects"]) == (
        Held(Effect(name="Asleep")),
        Held(Effect(name="Mud", adds={"att": -2, "damage": -2}), 2, on_top=True),
    )
