"""`passe-darmes balance`: change a script's foes as little as possible to get a verdict."""

import json
from argparse import Namespace
from secrets import randbelow

from desktop_app.cli.forecast import forecast_data, forecast_lines, playable
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import phrase, tr
from desktop_app.core.fight.sides import party_side
from desktop_app.core.fight.state import Fight
from desktop_app.core.forecast.balance import Search
from desktop_app.core.forecast.estimate import SCALE
from desktop_app.core.forecast.groups import Lineup, changes
from desktop_app.core.forecast.workers import Forecaster, Player
from desktop_app.exchange.script_lineup import ScriptLineup
from desktop_app.exchange.scripts import read_script, script_from
from desktop_app.systems import load_game


def run(arguments: Namespace) -> None:
    script = read_script(arguments.script)
    if party_side(playable(script)) is None:
        raise Refusal(phrase("A verdict needs a player character."), script.source)
    wanted = next(verdict for verdict in SCALE if verdict.id == arguments.verdict)
    seed = randbelow(1_000_000) if arguments.seed is None else arguments.seed
    foes, rounds = ScriptLineup(script), script.game.combat.rounds

    def build(lineup: Lineup) -> Fight:
        return script_from(foes.data(lineup), script.source).with_waves()

    with Forecaster(load_game, arguments.cores) as forecaster:
        lineup, forecast = Search(foes.lineup, build, Player(forecaster, script.game.id, seed), wanted).best()
    said = [str(change) for change in changes(foes.lineup, lineup, rounds)]
    if forecast.verdict != wanted:
        message = phrase(
            "“{wanted}” is out of reach. The nearest is “{nearest}”, with: {changes}.",
            wanted=wanted.id,
            nearest=forecast.verdict.id if forecast.verdict else "",
            changes=tuple(said) or phrase("no change"),
        )
        raise Refusal(message, script.source)
    if arguments.json:
        data = {"script": foes.data(lineup), "changes": said, "forecast": forecast_data(forecast, seed)}
        print(json.dumps(data, ensure_ascii=False, indent=2))
    else:
        print(*said or [tr("No change is needed.")], "", *forecast_lines(forecast, seed), sep="\n")
