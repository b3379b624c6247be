"""`passe-darmes rate`: judge a character file as a new hero, by playing it."""

import json
from argparse import Namespace
from collections.abc import Iterator, Sequence
from secrets import randbelow

from desktop_app.cli.blocks_text import titled
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import replaced
from desktop_app.core.base.text import Phrase, free_name, phrase, render, tr
from desktop_app.core.creation.archetypes import sparring_foes
from desktop_app.core.creation.limits import past_limits, with_usual_limits
from desktop_app.core.effects.model import Equipment
from desktop_app.core.forecast.estimate import Chance
from desktop_app.core.forecast.workers import Forecaster, Player
from desktop_app.core.game import Game
from desktop_app.core.rating.appraisal import Appraisal, appraise, in_hundred
from desktop_app.core.rating.bouts import Entrant
from desktop_app.core.rating.choices import idle_points, stock_of
from desktop_app.core.sheets.character import Character, HouseRules
from desktop_app.exchange.character_files import character_bytes, read_character
from desktop_app.systems import load_game


def run(arguments: Namespace) -> None:
    sheet = read_character(arguments.character)
    game = load_game(sheet.system)
    rules, foes, stock = _setting(game, arguments)
    hero = replaced(sheet, role="player", approved=False, awards=(), portrait="")
    seed = randbelow(1_000_000) if arguments.seed is None else arguments.seed
    with Forecaster(load_game, arguments.cores) as forecaster:
        player = Player(forecaster, game.id, seed)
        *_, appraisal = appraise(player, Entrant(hero, rules), foes, stock, fights=arguments.fights)
    limits = list(past_limits(game, hero, rules))
    warnings = [*game.warnings(hero, rules), *appraisal.troubles(foes)]
    warnings = [warning for warning in warnings if warning not in limits]
    wins: dict[str, Chance] = {}
    for foe, chance in zip(foes, appraisal.standing.wins, strict=True):
        wins[free_name(foe.name, wins)] = chance
    if not arguments.json:
        print(*_lines(game, Entrant(hero, rules), appraisal, wins, limits + warnings), sep="\n")
        print(tr("%n fight(s) against each foe, with seed {seed}.", "", arguments.fights, seed=str(seed)))
        return
    data = {
        "name": sheet.name,
        "seed": seed,
        "fights": arguments.fights,
        "rating": appraisal.standing.rating,
        "margin": appraisal.standing.margin,
        "wins": {name: chance.value for name, chance in wins.items()},
        "plan": appraisal.plan and appraisal.plan.model_dump(mode="json"),
        "points": game.sheets.cost(hero, rules).value,
        "budget": rules.budget,
        "limits": list(map(str, limits)),
        "warnings": list(map(str, warnings)),
        "next": [
            {
                "change": str(change.label),
                "points": change.points,
                **({"price": change.coins} if change.coins else {}),
                "gain": gain,
                "character": json.loads(character_bytes(change.made(game, sheet))),
            }
            for change, gain, _ in appraisal.best_next
        ],
        "idle": [{"change": str(one.label), "points": one.points} for one in idle_points(game, hero, rules)],
    }
    print(json.dumps(data, ensure_ascii=False, indent=2))


def _setting(game: Game, arguments: Namespace) -> tuple[HouseRules, Sequence[Character], Sequence[Equipment]]:
    """The house rules, the foes and the gear for sale."""
    against = [read_character(path) for path in arguments.against]
    for path, foe in zip(arguments.against, against, strict=True):
        if foe.system != game.id:
            raise Refusal(phrase("{name} belongs to another game.", name=foe.name), str(path))
    if arguments.campaign is None:
        return with_usual_limits(game, game.rules()), against or sparring_foes(game), stock_of(game)
    from desktop_app.campaign import Campaign

    with Campaign.open(arguments.campaign, read_only=True) as campaign:
        stock = stock_of(game, campaign.library.items)
        return campaign.rules.get(game.id), against or campaign.sparring_foes(game.id), stock


def _lines(
    game: Game, entrant: Entrant, appraisal: Appraisal, wins: dict[str, Chance], warnings: Sequence[Phrase]
) -> Iterator[str]:
    (sheet, rules), standing = entrant, appraisal.standing
    rating, margin = in_hundred(standing.rating), in_hundred(max(0.01, standing.margin))
    yield tr("{name} wins {rating} bouts in 100 (± {margin}).", name=sheet.name, rating=rating, margin=margin)
    yield tr(
        "Best plan: {plan}", plan=render(game.combat.plan_words(replaced(sheet, plan=appraisal.plan), rules))
    )
    yield ""
    yield from titled(tr("Chance to win"), [(name, str(chance)) for name, chance in wins.items()])
    purchases = [(one.change.label, one.change.price(game), one.text) for one in appraisal.best_next]
    yield from titled(tr("Best next points"), purchases)
    idle = [(one.label, one.price(game), one.why) for one in idle_points(game, sheet, rules)]
    yield from titled(tr("Adding nothing"), idle)
    untested = game.advice.untested(sheet, rules, dict(appraisal.plan or ()))
    yield from titled(tr("Not tested by duels"), list(untested))
    yield from titled(tr("Warnings"), [(warning,) for warning in warnings])
