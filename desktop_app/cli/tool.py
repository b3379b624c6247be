"""`passe-darmes tool`: run one of a game's table tools, or list them."""

import json
from argparse import Namespace
from random import Random

from desktop_app.cli.blocks_text import aligned, block_lines
from desktop_app.core.base.errors import Refusal, placed
from desktop_app.core.base.validation import unknown
from desktop_app.core.dice.table import SeededTable
from desktop_app.core.game import Game
from desktop_app.core.tools import ToolContext
from desktop_app.exchange.json_text import parse_json
from desktop_app.exchange.lenient import parse_as_typed
from desktop_app.exchange.reading import read_json
from desktop_app.systems import load_game


def run(arguments: Namespace) -> None:
    game = load_game(arguments.system.lower())
    if arguments.name is None:
        _list_tools(game, as_json=arguments.json)
        return
    tools = {tool.id: tool for tool in game.tools}
    if arguments.name not in tools:
        raise Refusal(unknown(arguments.name, tools), game.id)
    tool = tools[arguments.name]
    with placed(tool.id):
        given = read_json("-") if arguments.input == "-" else parse_json(arguments.input or "{}")
        table = SeededTable(Random(arguments.seed))
        outcome = tool.run(parse_as_typed(tool.input, given), ToolContext(game.rules()), table)
    if arguments.json:
        print(json.dumps(outcome.data, ensure_ascii=False, indent=2))
    else:
        print(*block_lines(outcome.blocks), sep="\n")


def _list_tools(game: Game, *, as_json: bool) -> None:
    keys = {
        tool.id: [field.alias or name for name, field in tool.input.model_fields.items()]
        for tool in game.tools
    }
    if as_json:
        listing = [{"name": tool.id, "about": str(tool.hint), "input": keys[tool.id]} for tool in game.tools]
        print(json.dumps({"tools": listing}, ensure_ascii=False, indent=2))
    else:
        rows = [(tool.id, f"{tool.hint} ({', '.join(keys[tool.id])})") for tool in game.tools]
        print(*aligned(rows), sep="\n")
