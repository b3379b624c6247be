"""Finishing a hero for its player, after the archetype that it is nearest to."""

from collections.abc import Iterator
from random import Random

from desktop_app.core.base.paths import replaced
from desktop_app.core.creation.archetypes import archetype_of, archetypes
from desktop_app.core.creation.builds import Dial, dials, raised, rest_spent
from desktop_app.core.creation.limits import past_limits, with_some_limits
from desktop_app.core.creation.talents import named_paths
from desktop_app.core.game import Game
from desktop_app.core.sheets.character import Character, HouseRules
from desktop_app.core.sheets.gear import gear_in_use
from desktop_app.core.sheets.model_fields import held_at


def finished(game: Game, sheet: Character, rules: HouseRules) -> Character:
    """Nothing is taken back. A hero from nothing gets what it lacks of the archetype's gear and talents."""
    rules = with_some_limits(game, rules)
    model, talents = _nearest(game, sheet, rules), game.guide.talents
    if not getattr(sheet, "weapons", ()) or archetype_of(game, sheet) is None:
        sheet = _armed(game, sheet, model, rules)
    aims = {dial.path: held_at(model, dial.path) for dial in dials(game, model, rules)}
    aims |= {dial.path: dial.high for dial in _lacking(game, sheet, rules) if aims.get(dial.path) == dial.low}
    least = next(dial.low for dial in dials(game, model, rules) if dial.talent)
    if own := named_paths(game, sheet):
        aims = {path: aim for path, aim in aims.items() if path not in named_paths(game, model)}
        usual = {one.name: getattr(one, talents.figure) for one in getattr(model, talents.key)}
        named = zip(own, getattr(sheet, talents.key), strict=True)
        aims |= {path: usual.get(one.name, talents.usual) for path, one in named}
    else:
        untrained = [{**dict(one), talents.figure: least} for one in getattr(model, talents.key)]
        sheet = replaced(sheet, **{talents.key: untrained})
    sheet = rest_spent(game, _towards(game, sheet, rules, aims), rules, Random(0))
    kept = [one for one in getattr(sheet, talents.key) if own or getattr(one, talents.figure) > least]
    return replaced(sheet, **{talents.key: kept})


def _gear(sheet: Character) -> dict[str, object]:
    return {key: getattr(sheet, key) for key in sheet.gear_models()}


def _nearest(game: Game, sheet: Character, rules: HouseRules) -> Character:
    """One whose figures would serve with this hero's gear; then the one that it began as, or is most like."""
    gear = {key: held for key, held in _gear(sheet).items() if held}
    spans = {
        one.path: max(1, one.high - one.low) for one in dials(game, sheet, rules) if one.path.count(".") == 1
    }

    began_as = archetype_of(game, sheet)
    blank, held = game.sheets.blank("?", rules), {item.id for item in gear_in_use(sheet).values()}

    def distance(model: Character) -> tuple[int, bool, int, float]:
        slips = len(list(game.advice.slips(replaced(model, **gear), rules)))
        # What the player has put in, and the archetype would not have.
        beyond = sum(
            max(0, held_at(sheet, path) - max(held_at(model, path), held_at(blank, path))) / span
            for path, span in spans.items()
        )
        unshared = len(held - {item.id for item in gear_in_use(model).values()})
        return slips, began_as is None or model != began_as.sheet, unshared, beyond

    return min((one.sheet for one in archetypes(game).values()), key=distance)


def _armed(game: Game, sheet: Character, model: Character, rules: HouseRules) -> Character:
    def faults(hero: Character) -> int:
        return len(
            [*past_limits(game, hero, rules), *game.advice.slips(replaced(model, **_gear(hero)), rules)]
        )

    for kind in game.items:
        if not getattr(sheet, kind.key):
            after = replaced(sheet, **{kind.key: getattr(model, kind.key)})
            if faults(after) <= faults(sheet):
                sheet = after
    return sheet


def _lacking(game: Game, sheet: Character, rules: HouseRules) -> Iterator[Dial]:
    """The figures whose first point would mend a slip, such as the skill of the weapon in hand."""
    slips = len(list(game.advice.slips(sheet, rules)))
    for dial in dials(game, sheet, rules) if slips else ():
        after = raised(game, sheet, rules, dial, dial.step)
        if after and len(list(game.advice.slips(after, rules))) < slips:
            yield dial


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
