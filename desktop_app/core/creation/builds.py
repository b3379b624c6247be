"""Heroes for this table: an archetype fitted to its limits, a random one, and points spent for a player."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import NamedTuple

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import changed, with_value
from desktop_app.core.base.validation import parse
from desktop_app.core.creation.archetypes import archetypes
from desktop_app.core.creation.limits import is_legal, paths_of, purse_left, range_of, with_usual_limits
from desktop_app.core.game import Game
from desktop_app.core.sheets.character import Character, HouseRules
from desktop_app.core.sheets.gear import gear_in_use, without_gear
from desktop_app.core.sheets.model_fields import bounds_at, held_at

_STEPS_SHUFFLED = 4  # what sets a random hero's figures apart from its archetype's


class Dial(NamedTuple):
    """A figure that points buy, and how far it may go."""

    path: str
    low: int
    high: int
    step: int
    talent: bool


def dials(game: Game, sheet: Character, rules: HouseRules) -> Iterator[Dial]:
    """Each within the campaign's range, or else the game's."""
    for key, bound in game.creation.bounds.items():
        for path in paths_of(bound, sheet):
            if held_at(sheet, path) is not None:
                least, most = bounds_at(sheet, path)
                span = range_of(rules, key) or (bound.low, bound.high)
                low, high = (min(most, max(least, end)) for end in span)
                yield Dial(path, low, high, bound.step, bound.talent)


def fitted(game: Game, sheet: Character, rules: HouseRules, random: Random | None = None) -> Character:
    """The hero made legal as far as can be, with all its points spent. `random` also rolls any pool."""
    rules = rules if rules.limits else _limited(game, rules)
    sheet = parse(type(sheet), sheet.model_dump(mode="json") | game.creation.pool(rules, random))
    for dial in dials(game, sheet, rules):
        if (value := held_at(sheet, dial.path)) != (wanted := min(dial.high, max(dial.low, value))):
            with suppress(Refusal):
                sheet = game.sheets.edit(sheet, dial.path, wanted)[0]
    sheet = _within_budget(game, _within_purse(game, sheet, rules), rules)
    return rest_spent(game, sheet, rules, random or Random(0))


def rest_spent(game: Game, sheet: Character, rules: HouseRules, random: Random) -> Character:
    """The hero with its points left put into what it has already started on, while the limits allow."""
    rules = rules if rules.limits else _limited(game, rules)
    if not rules.budget:
        return sheet
    started = [dial for dial in dials(game, sheet, rules) if held_at(sheet, dial.path) > dial.low]
    for finely in (False, True):
        left = list(started)
        while left and game.sheets.cost(sheet, rules).value < rules.budget:
            dial = random.choice(left)
            raised = _raised(sheet, dial, 1 if finely else dial.step)
            if raised and is_legal(game, raised, rules):
                sheet = raised
            else:
                left.remove(dial)
    return sheet


def random_hero(game: Game, name: str, rules: HouseRules, random: Random) -> Character:
    """An archetype with other talents, and a few of its points moved."""
    heroes = [one.sheet for one in archetypes(game).values()]
    sheet = changed(_with_other_talents(game, random.choice(heroes), heroes, random), "name", name)
    for _ in range(_STEPS_SHUFFLED):
        spare = [one for one in dials(game, sheet, rules) if held_at(sheet, one.path) > one.low + one.step]
        if spare:
            sheet = _lowered(game, sheet, random.choice(spare))
    return fitted(game, sheet, rules, random)


def _limited(game: Game, rules: HouseRules) -> HouseRules:
    """For a campaign with no limits: the game's, with the campaign's budget if it has one."""
    return changed(with_usual_limits(game, rules), "budget", rules.budget or game.creation.budget)


def _raised(sheet: Character, dial: Dial, step: int) -> Character | None:
    if (value := held_at(sheet, dial.path) + step) <= dial.high:
        with suppress(Refusal):  # It may need another figure to be higher first.
            return changed(sheet, dial.path, value)
    return None


def _lowered(game: Game, sheet: Character, dial: Dial) -> Character:
    lower: Character = game.sheets.edit(
        sheet, dial.path, max(dial.low, held_at(sheet, dial.path) - dial.step)
    )[0]
    return lower


def _within_purse(game: Game, sheet: Character, rules: HouseRules) -> Character:
    """Belongings go first, and the weapon in hand last."""
    while (left := purse_left(game, sheet, rules)) and left.score.value < 0:
        if sheet.inventory:
            sheet = changed(sheet, "inventory", sheet.inventory[:-1])
        else:
            sheet = without_gear(sheet, [*gear_in_use(sheet)][-1])
    return sheet


def _within_budget(game: Game, sheet: Character, rules: HouseRules) -> Character:
    """All its figures come down together, so that it stays the same kind of hero."""
    start = {dial: held_at(sheet, dial.path) - dial.low for dial in dials(game, sheet, rules)}
    while not is_legal(game, sheet, rules):
        kept = {
            dial: (held_at(sheet, dial.path) - dial.low) / room for dial, room in start.items() if room > 0
        }
        if max(kept.values(), default=0) <= 0:
            break
        sheet = _lowered(game, sheet, max(kept, key=kept.__getitem__))
    return sheet


def _with_other_talents(game: Game, sheet: Character, others: list[Character], random: Random) -> Character:
    """Its first named talent stays, and the others' points go to talents drawn from those of `others`."""
    data = sheet.model_dump(mode="json")
    patterns = [path for bound in game.creation.bounds.values() if bound.talent for path in bound.paths]
    fixed = [path for path in patterns if "*" not in path]
    for path, source in zip(fixed, random.sample(fixed, len(fixed)), strict=True):
        data = with_value(data, path, held_at(sheet, source))
    for key in (
        path.partition(".")[0] for path in patterns if "*" in path and held_at(sheet, path.partition(".")[0])
    ):
        first, *rest = data[key]
        names = sorted({one.name for other in others for one in getattr(other, key)} - {first["name"]})
        drawn = random.sample(names, len(rest))
        data[key] = [first, *({**one, "name": name} for one, name in zip(rest, drawn, strict=True))]
    return parse(type(sheet), data)
