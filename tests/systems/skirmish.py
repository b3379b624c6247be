"""Short ways to stage a few rounds, or to run a tool, in the games where a fighter names one target."""

from random import Random

from desktop_app.core.base.validation import parse
from desktop_app.core.dice.table import SeededTable
from desktop_app.core.fight import rounds
from desktop_app.core.fight.log import LogKind
from desktop_app.core.forms.fields import values_of
from desktop_app.core.tools import ToolContext
from desktop_app.exchange.script_play import first_declarations, play_script
from desktop_app.exchange.scripts import script_from

WAITS = {"action": "wait"}


def hero(name="Ann", *, conditions=(), tactic="", **sheet):
    character = {"name": name, **sheet}
    return {"side": "heroes", "character": character, "conditions": conditions, "tactic": tactic}


def foe(name="Bob", **more):
    return hero(name, role="foe", **more) | {"side": "foes"}


class Stage:
    def __init__(self, game):
        self.game = game

    def script(self, combatants, *declared, **more):
        """Whoever a round leaves out, and has no tactic, waits."""
        idle = {one["character"]["name"]: WAITS for one in combatants if not one["tactic"]}
        written = [idle | declarations for declarations in declared]
        return script_from({"system": self.game.id, "combatants": combatants, "rounds": written, **more})

    def play(self, combatants, *declared, **more):
        return play_script(self.script(combatants, *declared, **more), Random(0))

    def blows(self, combatants, *declared, **more):
        """Those of the last round."""
        return self.play(combatants, *declared, **more).rounds[-1]["blows"]

    def declared(self, combatants, declarations, **more):
        return first_declarations(self.script(combatants, declarations, **more))

    def simulate(self, fight, times):
        """The first blow of each of so many plays of one round, and the fight after it."""
        table = SeededTable(Random(1))
        for _ in range(times):
            played = fight.fork(logged=True)
            rounds.finish_round(self.game.combat, played, table)
            yield next(entry.facts for entry in played.log if entry.kind == LogKind.BLOW), played

    def sheet(self, **data):
        return parse(self.game.sheets.model, {"name": "Ann", **data})

    def rules(self, **data):
        return parse(self.game.rules, data)

    def tool(self, name):
        return next(tool for tool in self.game.tools if tool.id == name)

    def run(self, name, rules=None, **given):
        tool = self.tool(name)
        return tool.run(
            parse(tool.input, given), ToolContext(rules or self.rules()), SeededTable(Random(0))
        ).data

    def fill(self, name, values, sheet=None, party=None):
        """Use a tool's form as the window does. Gives the outcome and the odds."""
        tool, context = self.tool(name), ToolContext(self.rules(), sheet, party or {})
        given = parse(tool.input, tool.to_input(values_of(tool.form(values, context)), context))
        return tool.run(given, context, SeededTable(Random(0))), tool.odds and tool.odds(given, context)


def terms(played, label, index=0):
    """The terms of a figure in the details of a blow."""
    blow = [entry for entry in played.log if entry.kind == LogKind.BLOW][index]
    figure = next(one for one in blow.details if str(getattr(one, "label", "")).startswith(label))
    return {str(term.label): term.amount for term in figure.score.terms}


def chances(odds):
    return {str(line.label): line.figures[0] for line in odds.lines}
