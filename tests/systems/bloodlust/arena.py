"""Small Bloodlust fights, written as scripts."""

from random import Random

from desktop_app.core.base.validation import parse
from desktop_app.exchange.script_play import first_declarations, play_script
from desktop_app.exchange.scripts import script_from
from desktop_app.systems import load_game

GAME = load_game("bloodlust")
RULES = GAME.rules()
MISS = 100
IDLE = {"option": "none"}


def person(name="A", *, stats=None, skills=None, **more):
    """An Alweg with 50% in every combat skill, Speed 10, 24 health and a weapon of letter F with no bonus."""
    points = dict.fromkeys(("brutal", "normal", "quick", "parry", "dodge", "shot"), 40) | {"feint": 30}
    stick = {"name": "Stick", "damage": "F"}
    return {"name": name, "stats": stats or {}, "skills": points | (skills or {}), "weapons": [stick], **more}


def sheet(**more):
    return parse(GAME.sheets.model, person(**more))


def script(people, *rounds, **more):
    """Those whose name starts with A are on one side, and the rest on the other."""
    combatants = [{"side": "us" if one["name"][0] == "A" else "them", "character": one} for one in people]
    return script_from({"system": "bloodlust", "combatants": combatants, "rounds": rounds, **more})


def play(people, *rounds, **more):
    return play_script(script(people, *rounds, **more), Random(0))


def declared(people, declarations, **more):
    return first_declarations(script(people, declarations, **more))


def duel(mine, theirs=IDLE, a=None, b=None, **more):
    """One turn of A against B."""
    return play([person("A", **a or {}), person("B", **b or {})], {"A": mine, "B": theirs}, **more).rounds[0]


def attack(option="normal", *faces, **more):
    return {"option": option, **more, "dice": {"attack": list(faces or [MISS] * 5), **more.get("dice", {})}}


def blows_by(turn, name="A"):
    return [blow for blow in turn["blows"] if blow["by"] == name]


def first_blow(*arguments, **more):
    return blows_by(duel(*arguments, **more))[0]


def god(weapon, *powers, **more):
    return {"weapon": weapon, "powers": powers, **more}
