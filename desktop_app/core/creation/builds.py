"""Heroes for this table: an archetype fitted to its limits, a random one, and points spent for a player."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import changed, with_value
from desktop_app.core.base.validation import parse
from desktop_app.core.creation.archetypes import archetypes
from desktop_app.core.creation.limits import (
    is_legal,
    past_limits,
    paths_of,
    purse_left,
    range_of,
    with_some_limits,
)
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
    rules = with_some_limits(game, rules)
    sheet = parse(type(sheet), sheet.model_dump(mode="json") | game.creation.pool(rules, random))
    for dial in dials(game, sheet, rules):
        if (value := held_at(sheet, dial.path)) != (wanted := min(dial.high, max(dial.low, value))):
            with suppress(Refusal):
                sheet = game.sheets.edited(sheet, {dial.path: wanted})
    sheet = _within_purse(game, sheet, rules)
    sheet = _lowered_until(game, sheet, dials(game, sheet, rules), lambda hero: is_legal(game, hero, rules))
    return rest_spent(game, sheet, rules, random or Random(0))


def rest_spent(game: Game, sheet: Character, rules: HouseRules, random: Random) -> Character:
    """The hero with its points left put into what it has already started on, while the limits allow."""
    rules = with_some_limits(game, rules)
    if not rules.budget:
        return sheet
    started = [dial for dial in dials(game, sheet, rules) if held_at(sheet, dial.path) > dial.low]
    for finely in (False, True):
        left = list(started)
        while left and game.sheets.cost(sheet, rules).value < rules.budget:
            dial = random.choice(left)
            if after := raised(game, sheet, rules, dial, 1 if finely else dial.step):
                sheet = after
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


def after_a_roll(game: Game, sheet: Character, rules: HouseRules, edits: Mapping[str, Any]) -> Character:
    """The hero with its dice. If they give less than it had counted on, its weakest figures come down."""

    def faults(hero: Character) -> int:
        return len(list(game.creation.own_rules(hero, rules)))

    before = faults(sheet)
    sheet = game.sheets.edited(sheet, edits)
    figures = (dial for dial in dials(game, sheet, rules) if not dial.talent)
    for dial in sorted(figures, key=lambda one: held_at(sheet, one.path)):
        sheet = _lowered_until(game, sheet, [dial], lambda hero: faults(hero) <= before)
    return sheet


def raised(game: Game, sheet: Character, rules: HouseRules, dial: Dial, step: int) -> Character | None:
    """None if that would go past a limit, or serve nothing that is carried."""
    if (value := held_at(sheet, dial.path) + step) > dial.high:
        return None
    try:
        after = changed(sheet, dial.path, value)
    except Refusal:  # It may need another figure to be higher first.
        return None
    if any(idle.path == dial.path for idle in game.advice.idle(after, rules)):
        return None
    faults = set(map(str, past_limits(game, after, rules)))
    return after if not faults or faults <= set(map(str, past_limits(game, sheet, rules))) else None


def _lowered(game: Game, sheet: Character, dial: Dial) -> Character:
    value = max(dial.low, held_at(sheet, dial.path) - dial.step)
    lower: Character = game.sheets.edited(sheet, {dial.path: value})
    return lower


def _within_purse(game: Game, sheet: Character, rules: HouseRules) -> Character:
    """Belongings go first, and the weapon in hand last."""
    while (left := purse_left(game, sheet, rules)) and left.score.value < 0:
        if sheet.inventory:
            sheet = changed(sheet, "inventory", sheet.inventory[:-1])
        else:
            sheet = without_gear(sheet, [*gear_in_use(sheet)][-1])
    return sheet


def _lowered_until(
    game: Game, sheet: Character, figures: Iterable[Dial], fits: Callable[[Character], bool]
) -> Character:
    """The figures come down together, so that it stays the same kind of hero."""
    start = {dial: held_at(sheet, dial.path) - dial.low for dial in figures}
    while not fits(sheet):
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
