"""Short scripts for tests. Every skill is 6 and a stick adds nothing: INIT is the die, ATT and DEF 6 more."""

from random import Random

from desktop_app.exchange.script_play import first_declarations, play_script
from desktop_app.exchange.scripts import script_from
from desktop_app.systems.three_d10 import GAME
from desktop_app.systems.three_d10.names import SKILL_NAMES
from desktop_app.systems.three_d10.sheet import STAT_NAMES
from desktop_app.systems.three_d10.specials import SPECIALS

COMBAT = GAME.combat
INIT_FIRST, ATT_FIRST, DEF_FIRST = ("init", "att", "def"), ("att", "init", "def"), ("def", "att", "init")


def weapon(**figures):
    return {"name": "Stick", "reach": 1, **figures}


def spear(**figures):
    return weapon(**{"family": "points", "reach": 4, "traits": ["spear"], **figures})


def fighter(name, *weapons, side=None, conditions=(), tactic="", **keys):
    """Stats, skills and specials are given by their own names."""
    sheet = {"name": name, "weapons": list(weapons or [weapon()]), "skills": dict.fromkeys(SKILL_NAMES, 6)}
    for key, value in keys.items():
        group = (
            "stats"
            if key in STAT_NAMES
            else "skills"
            if key in SKILL_NAMES
            else "specials"
            if key in SPECIALS
            else ""
        )
        (sheet.setdefault(group, {}) if group else sheet)[key] = value
    return {"side": side or name[0], "character": sheet, "conditions": list(conditions), "tactic": tactic}


def does(*targets, init=5, att=5, defence=5, by=None, **keys):
    """A declaration whose priority gives each score the die named. Without a target, a wait."""
    values = {"init": init, "att": att, "def": defence}
    priority = sorted(values, key=values.get, reverse=True)
    dice = [written(values[score]) for score in priority]
    action = "attack" if targets else "wait"
    return {
        "priority": priority,
        "dice": dice,
        "action": action,
        "targets": list(targets),
        "defence": by,
        **keys,
    }


def written(value):
    return [1, 5] if value == 1 else [10, value - 10] if value > 10 else value


def script(combatants, *rounds, **keys):
    return script_from({"system": "3d10", "combatants": combatants, "rounds": list(rounds), **keys})


def declared(combatants, declarations, **keys):
    return first_declarations(script(combatants, declarations, **keys))


class Report:
    """A script's last pass."""

    def __init__(self, played):
        self.fight, self.log = played.fight, [str(entry.text) for entry in played.log]
        self.blows, self._pass = played.rounds[-1]["blows"], played.rounds[-1]

    def scores(self, name):
        return tuple(self._pass["scores"][name][score] for score in INIT_FIRST)

    def blow(self, name):
        return next((blow for blow in self.blows if blow["by"] == name), None)

    def health(self, name):
        return self._pass["after"][name]["health"]

    def effects(self, name):
        return self._pass["after"][name]["effects"]

    def conditions(self, name):
        return self._pass["after"][name]["conditions"]


def play(combatants, *rounds, **keys):
    return Report(play_script(script(combatants, *rounds, **keys), Random(0)))
