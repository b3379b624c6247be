"""`passe-darmes forecast`: play a script's combatants many times, on automatic tactics."""

import json
from argparse import Namespace
from collections.abc import Iterator, Sequence
from secrets import randbelow

from desktop_app.cli.blocks_text import titled
from desktop_app.cli.progress import ProgressBar
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import percent, phrase, tr
from desktop_app.core.fight import rounds
from desktop_app.core.fight.sides import party_side
from desktop_app.core.fight.state import Fight
from desktop_app.core.forecast.estimate import Forecast
from desktop_app.core.forecast.evening import Evening, EveningForecast, simulate_evening, with_one_party
from desktop_app.core.forecast.workers import Forecaster, Player, Series
from desktop_app.exchange.scripts import Script, read_script
from desktop_app.systems import load_game

_BAR = 30


def run(arguments: Namespace) -> None:
    scripts = [read_script(source) for source in arguments.scripts]
    game = scripts[0].game
    for script in scripts:
        if script.game is not game:
            raise Refusal(
                phrase("must be “{system}”, like the first script's", system=game.id), script.source, "system"
            )
    evening = with_one_party(Evening(tuple(map(playable, scripts)), (arguments.rest,) * (len(scripts) - 1)))
    if len(scripts) > 1 and party_side(evening.fights[0]) is None:
        raise Refusal(phrase("A verdict needs a player character."), scripts[0].source)
    seed = randbelow(1_000_000) if arguments.seed is None else arguments.seed
    with Forecaster(load_game, arguments.cores) as forecaster, ProgressBar(arguments.fights) as bar:
        series = Series(simulate_evening, evening, range(arguments.fights))
        for (tally,) in Player(forecaster, game.id, seed).totals([series]):
            bar.show(tally.encounters[0].fights)
    forecast = EveningForecast.of(evening, tally, game.combat.rounds)
    first, *later = forecast.encounters
    if arguments.json:
        data = _evening_data(forecast, seed) if later else forecast_data(first, seed)
        print(json.dumps(data, ensure_ascii=False, indent=2))
    else:
        print(*(_evening_lines(forecast, scripts, seed) if later else forecast_lines(first, seed)), sep="\n")


def playable(script: Script) -> Fight:
    fight = script.with_waves()
    if rounds.is_decided(fight):
        raise Refusal(phrase("A forecast needs two sides that can still fight."), script.source)
    return fight


def _evening_data(evening: EveningForecast, seed: int) -> dict[str, object]:
    encounters = [
        {"reached": evening.reached(place).value, **forecast_data(forecast, seed)}
        for place, forecast in enumerate(evening.encounters)
    ]
    return {
        "fights": evening.evenings,
        "seed": seed,
        "through": evening.through.value,
        "encounters": encounters,
    }


def _evening_lines(evening: EveningForecast, scripts: Sequence[Script], seed: int) -> Iterator[str]:
    through = evening.through
    yield tr("Chance to win them all: {chance} {margin}", chance=str(through), margin=through.margin_text())
    for place, (forecast, script) in enumerate(zip(evening.encounters, scripts, strict=True)):
        name = script.data.get("name") or script.source
        yield "\n" + tr("{name}, reached {chance} of the time", name=name, chance=str(evening.reached(place)))
        if forecast.tally.fights:
            yield from (f"  {line}".rstrip() for line in forecast_lines(forecast, seed))


def forecast_data(forecast: Forecast, seed: int) -> dict[str, object]:
    fighters = forecast.fight.everyone()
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


def forecast_lines(forecast: Forecast, seed: int) -> Iterator[str]:
    if verdict := forecast.verdict:
        yield f"{verdict.label}. {verdict.meaning}\n"
    outcomes = [(label, str(chance), chance.margin_text()) for label, chance in forecast.outcomes()]
    yield from titled(tr("Chance to win"), outcomes)
    falls = [
        (hero.name, str(forecast.falls(hero)), forecast.falls(hero).margin_text(), forecast.death_text(hero))
        for hero in forecast.heroes
    ]
    yield from titled(tr("Chance to fall"), falls)
    bins = forecast.endings()
    peak = max((share for _, share in bins), default=1)
    lengths = [(label, percent(share), "#" * round(_BAR * share / peak)) for label, share in bins if share]
    yield from titled(tr("When it ends"), lengths)
    yield forecast.length_text()
    yield tr("%n fight(s) played, with seed {seed}.", "", forecast.tally.fights, seed=str(seed))
    yield from map(str, forecast.assumptions())
