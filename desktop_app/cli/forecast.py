"""`passe-darmes forecast`: play a script's combatants many times, on automatic tactics."""

import json
from argparse import Namespace
from collections.abc import Iterator, Sequence
from secrets import randbelow
from typing import Any

from desktop_app.cli.blocks_text import aligned
from desktop_app.cli.progress import ProgressBar
from desktop_app.core.errors import Refusal
from desktop_app.core.fight import rounds
from desktop_app.core.forecast.estimate import Forecast
from desktop_app.core.forecast.workers import Forecaster
from desktop_app.core.text import percent, phrase, tr
from desktop_app.exchange.scripts import read_script
from desktop_app.systems import load_game

_BAR = 30


def run(arguments: Namespace) -> None:
    script = read_script(arguments.script)
    fight = script.opening(everyone=True)
    if rounds.is_decided(fight):
        raise Refusal(phrase("A forecast needs two sides that can still fight."), script.source)
    seed = randbelow(1_000_000) if arguments.seed is None else arguments.seed
    with Forecaster(load_game, arguments.cores) as forecaster, ProgressBar(arguments.fights) as bar:
        for forecast in forecaster.run(script.game.id, fight, arguments.fights, seed):
            bar.show(forecast.tally.fights)
    if arguments.json:
        print(json.dumps(_as_data(forecast, seed), ensure_ascii=False, indent=2))
    else:
        print(*_as_lines(forecast, seed), sep="\n")


def _as_data(forecast: Forecast, seed: int) -> dict[str, Any]:
    fighters = forecast.fight.fighters.values()
    return {
        "fights": forecast.tally.fights,
        "seed": seed,
        "wins": {side: chance.value for side, chance in forecast.wins.items()},
        "margins": {side: chance.margin for side, chance in forecast.wins.items()},
        "draws": forecast.draws.value,
        "undecided": forecast.undecided.value,
        "mean_rounds": forecast.mean_rounds,
        "rounds": forecast.lengths,
        "falls": {fighter.name: forecast.falls(fighter).value for fighter in fighters},
        "dies": {fighter.name: forecast.dies(fighter).value for fighter in fighters},
        "party": forecast.party,
        "verdict": forecast.verdict.id if forecast.verdict else None,
    }


def _as_lines(forecast: Forecast, seed: int) -> Iterator[str]:
    if verdict := forecast.verdict:
        yield f"{verdict.label}. {verdict.meaning}\n"
    outcomes = [(label, str(chance), chance.margin_text()) for label, chance in forecast.outcomes()]
    yield from _section(tr("Chance to win"), outcomes)
    falls = [
        (hero.name, str(forecast.falls(hero)), forecast.falls(hero).margin_text(), forecast.death_text(hero))
        for hero in forecast.heroes
    ]
    yield from _section(tr("Chance to fall"), falls)
    bins = forecast.endings()
    peak = max((share for _, share in bins), default=1)
    lengths = [(label, percent(share), "#" * round(_BAR * share / peak)) for label, share in bins if share]
    yield from _section(tr("When it ends"), lengths)
    yield forecast.length_text()
    yield tr("%n fight(s) played, with seed {seed}.", "", forecast.tally.fights, seed=str(seed))
    yield from map(str, forecast.assumptions())


def _section(title: str, rows: Sequence[Sequence[object]]) -> Iterator[str]:
    if rows:
        yield title
        yield from (f"  {line}" for line in aligned(rows))
        yield ""
