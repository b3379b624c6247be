"""Finishing a hero for its player, after the archetype that it is nearest to."""

from contextlib import suppress
from random import Random

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import replaced
from desktop_app.core.creation.archetypes import archetypes
from desktop_app.core.creation.builds import Dial, dials, limited, raised, rest_spent
from desktop_app.core.creation.limits import past_limits
from desktop_app.core.creation.talents import named_paths
from desktop_app.core.game import Game
from desktop_app.core.sheets.character import Character, HouseRules
from desktop_app.core.sheets.model_fields import held_at


def finished(game: Game, sheet: Character, rules: HouseRules) -> Character:
    """Nothing is taken back. A hero with no weapon, or no talent, gets those of the archetype."""
    rules = limited(game, rules)
    model, talents = _nearest(game, sheet, rules), game.guide.talents
    if not getattr(sheet, "weapons", ()):
        sheet = _armed(game, sheet, model, rules)
    aims = {dial.path: held_at(model, dial.path) for dial in dials(game, model, rules)}
    least = next(dial.low for dial in dials(game, model, rules) if dial.talent)
    if own := named_paths(game, sheet):
        aims = {path: aim for path, aim in aims.items() if path not in named_paths(game, model)}
        aims |= dict.fromkeys(own, talents.usual)
    else:
        untrained = [{**dict(one), talents.figure: least} for one in getattr(model, talents.key)]
        sheet = replaced(sheet, **{talents.key: untrained})
    sheet = rest_spent(game, _towards(game, sheet, rules, aims), rules, Random(0))
    kept = [one for one in getattr(sheet, talents.key) if own or getattr(one, talents.figure) > least]
    return replaced(sheet, **{talents.key: kept})


def _nearest(game: Game, sheet: Character, rules: HouseRules) -> Character:
    """One whose figures would serve with this hero's gear; then the one that it began as, or is most like."""
    gear = {key: getattr(sheet, key) for key in sheet.gear_models()} if getattr(sheet, "weapons", ()) else {}
    spans = {
        one.path: max(1, one.high - one.low) for one in dials(game, sheet, rules) if one.path.count(".") == 1
    }

    def distance(model: Character) -> tuple[int, bool, float]:
        slips = 0
        with suppress(Refusal):
            slips = len(list(game.advice.slips(replaced(model, **gear), rules)))
        # What the player has put in, and the archetype would not have.
        beyond = (max(0, held_at(sheet, path) - held_at(model, path)) / span for path, span in spans.items())
        return slips, model.concept != sheet.concept, sum(beyond)

    return min((one.sheet for one in archetypes(game).values()), key=distance)


def _armed(game: Game, sheet: Character, model: Character, rules: HouseRules) -> Character:
    for kind in game.items:
        if not getattr(sheet, kind.key):
            after = replaced(sheet, **{kind.key: getattr(model, kind.key)})
            if len(list(past_limits(game, after, rules))) <= len(list(past_limits(game, sheet, rules))):
                sheet = after
    return sheet


def _towards(game: Game, sheet: Character, rules: HouseRules, aims: dict[str, int]) -> Character:
    """The figure that is furthest from its aim goes up first."""
    left = [dial for dial in dials(game, sheet, rules) if aims.get(dial.path, dial.low) > dial.low]
    blocked: set[Dial] = set()
    while short := [one for one in left if one not in blocked and held_at(sheet, one.path) < aims[one.path]]:
        dial = min(short, key=lambda one: (held_at(sheet, one.path) - one.low) / (aims[one.path] - one.low))
        if after := raised(game, sheet, rules, dial, dial.step):
            sheet = after
            blocked.clear()  # One may have waited for another.
        else:
            blocked.add(dial)
    return sheet
