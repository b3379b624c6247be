"""A fight does not depend on the language on show."""

import json
from random import Random

from desktop_app.core.base.resources import RESOURCES
from desktop_app.core.base.text import english, in_language
from desktop_app.core.catalogue.items import catalogue, effect_key, effect_label
from desktop_app.core.shipped.samples import bestiary
from desktop_app.exchange.script_play import play_script
from desktop_app.exchange.scripts import script_from
from desktop_app.translation import french

FRENCH_NAMES = json.loads((RESOURCES / "effect_names.json").read_text(encoding="utf-8"))


def test_every_ready_effect_answers_to_the_french_on_show(any_game):
    names = [entry["name"] for entry in catalogue(any_game.id)["effects"].values()]
    with in_language("fr", french()):
        assert [effect_key(str(effect_label(name))) for name in names] == names


def fight(game, foes, seed):
    """Foes of the bestiary with ready effects, and potions and rulings that name them in either language."""
    random, ready = Random(seed), game.combat.effects.model.builtins()

    def condition():
        name = random.choice(["Poisoned", "Bleeding", "Burning", "Frightened"])
        return random.choice([name, *FRENCH_NAMES[name]])

    def combatant(name):
        sheet = random.choice(foes).model_dump(mode="json")
        potion = {"name": "Potion", "use": {"heals": "1d4", "lifts": [condition(), condition()]}}
        sheet |= {"name": name, "abilities": random.sample(list(ready), 4), "inventory": [potion]}
        return {
            "side": name[0],
            "character": sheet,
            "tactic": random.choice(["aggressive", "careful", "quick"]),
        }

    names = ["a1", "a2", "b1", "b2"]
    rulings = [
        {"do": "effect", "fighter": name, "effect": {"name": condition(), "each_round": 1}} for name in names
    ]
    script = {"system": game.id, "combatants": list(map(combatant, names)), "rulings": rulings}
    return play_script(script_from(script | {"rounds": [{}] * 5}), Random(seed)).rounds


def test_a_seeded_fight_is_the_same_in_french_and_in_english(any_game):
    played = []
    for language in (("en", english), ("fr", french())):
        with in_language(*language):
            foes = list(bestiary(any_game).values())
            played.append([fight(any_game, foes, seed) for seed in range(8)])
    assert played[0] == played[1]
    assert any(blow["hit"] for rounds in played[0] for one in rounds for blow in one["blows"])
