import pytest

from desktop_app.core.base.validation import parse
from desktop_app.core.fight.rounds import new_fight
from desktop_app.systems import load_game
from tests.playing import Evening


@pytest.fixture
def evening():
    """Two heroes on real dice against two automatic foes, all too hardy to fall by chance."""
    game = load_game("3d10")
    rules = game.rules()

    def fighter(name, side, role):
        data = {
            "name": name,
            "role": role,
            "stats": {"health": 200},
            "skills": {"blades": 6},
            "weapons": ["courtaud"],
        }
        return game.combat.enlist(name, name, side, parse(game.sheets.model, data), rules)

    heroes = [fighter(name, "Heroes", "player") for name in ("Ann", "Bob")]
    foes = [fighter(name, "Foes", "foe") for name in ("Cur", "Dog")]
    return Evening(game, new_fight(game.combat, rules, game.combat.scene(), heroes + foes))
