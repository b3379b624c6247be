"""The limits for a new hero: how long they hold, and what goes past them. None of them blocks a save."""

import datetime
from collections.abc import Iterator
from typing import TypeVar

from desktop_app.core.base.paths import replaced
from desktop_app.core.base.scores import Figure, Origin, Term, Tone, total
from desktop_app.core.base.text import Phrase, phrase, tr
from desktop_app.core.base.validation import parse
from desktop_app.core.belongings.goods import Goods, given
from desktop_app.core.forms.fields import numbers_of
from desktop_app.core.game import Bound, Game
from desktop_app.core.party.standing import points_left
from desktop_app.core.sheets.character import Award, Character, HouseRules
from desktop_app.core.sheets.gear import all_gear
from desktop_app.core.sheets.model_fields import held_at

Rules = TypeVar("Rules", bound=HouseRules)
Sheet = TypeVar("Sheet", bound=Character)


def with_usual_limits(game: Game, rules: Rules) -> Rules:
    """These house rules, with the game's own budget, ranges and purse."""
    usual = game.creation
    ranges = {key: {"low": bound.low, "high": bound.high} for key, bound in usual.bounds.items()}
    limits = {"budget": usual.budget, "limits": {"purse": usual.purse, "ranges": ranges}}
    return parse(type(rules), rules.model_dump(mode="json") | limits)


def with_some_limits(game: Game, rules: Rules) -> Rules:
    """For a campaign with no limits: the game's, with the campaign's budget if it has one."""
    if rules.limits:
        return rules
    return replaced(with_usual_limits(game, rules), budget=rules.budget or game.creation.budget)


def limits_hold(sheet: Character) -> bool:
    """Whether this is still a new hero. A finished fight approves it."""
    return sheet.role == "player" and not sheet.approved and not sheet.awards


def purse_left(game: Game, sheet: Character, rules: HouseRules) -> Figure | None:
    """What a new hero has left of the starting purse. None for any other, or if there is no such purse."""
    if not (rules.limits and rules.limits.purse and limits_hold(sheet)):
        return None
    costs = [(item.label, item.price) for item in all_gear(sheet).values()]
    costs += ((entry.label, entry.price * entry.count) for entry in sheet.inventory)
    prices = (Term(label, -price, Origin.HOUSE) for label, price in costs)
    left = total(Term(phrase("Starting purse"), rules.limits.purse, Origin.HOUSE), *prices)
    return Figure(phrase("Coins left"), left, Tone.ALERT if left.value < 0 else Tone.PLAIN)


def graduated(game: Game, sheet: Sheet, rules: HouseRules) -> Sheet:
    """A hero whom the limits held is freed of them, with what was left of the starting purse in its own."""
    if not (rules.limits and limits_hold(sheet)):
        return sheet
    left = purse_left(game, sheet, rules)
    coins = {str(game.creation.coin): max(0, left.score.value)} if left else {}
    return replaced(given(sheet, Goods.of((), coins)), approved=True, review=None)


def seasoned(game: Game, sheet: Sheet, rules: HouseRules, points: int = 0) -> Sheet:
    """A hero from before these limits: approved, and awarded what it takes to still have `points` left."""
    left, awards = points_left(game, sheet, rules), sheet.awards
    if left and (lacking := points - left.score.value) > 0:
        awards += (Award(date=datetime.date.today(), points=lacking, reason=tr("Earlier adventures")),)
    return replaced(sheet, approved=True, awards=awards)


def paths_of(bound: Bound, sheet: Character) -> Iterator[str]:
    """The figures of this sheet that share a range."""
    for pattern in bound.paths:
        start, star, end = pattern.partition(".*")
        if not star:
            yield pattern
            continue
        held = held_at(sheet, start)
        keys = range(len(held)) if isinstance(held, tuple) else type(held).model_fields
        yield from (f"{start}.{key}{end}" for key in keys)


def past_limits(game: Game, sheet: Character, rules: HouseRules) -> Iterator[Phrase]:
    """A sentence for each thing that goes past a limit. Once approved, a hero can only overspend awards."""
    points = points_left(game, sheet, rules)
    bought, awarded = (sum(one.points for one in each) for each in (sheet.purchases, sheet.awards))
    answers_for_it = limits_hold(sheet) or (sheet.role == "player" and bought > awarded)
    if points and points.score.value < 0 and rules.budget and answers_for_it:
        yield phrase("%n point(s) over the budget.", "", -points.score.value)
    if not (rules.limits and limits_hold(sheet)):
        return
    yield from game.creation.own_rules(sheet, rules)
    if (left := purse_left(game, sheet, rules)) and left.score.value < 0:
        yield phrase(
            "The gear costs {price} {coin}, and a new hero has {purse}.",
            price=rules.limits.purse - left.score.value,
            coin=game.creation.coin,
            purse=rules.limits.purse,
        )
    yield from _out_of_range(game, sheet, rules)
    hands = {kind.bare_hands for kind in game.items if kind.bare_hands}
    gear = all_gear(sheet).values() if left else ()
    for gift in (*sheet.abilities, *(item for item in gear if not item.price and item.id not in hands)):
        yield phrase("“{name}” can't be bought: it is for the GM to give.", name=gift.label)


def is_legal(game: Game, sheet: Character, rules: HouseRules) -> bool:
    return next(past_limits(game, sheet, rules), None) is None


def range_of(rules: HouseRules, key: str) -> tuple[int, int] | None:
    """The least and the most for one of the game's `Bound`s, if this campaign sets them."""
    found = rules.limits.ranges.get(key) if rules.limits else None
    return (found.low, found.high) if found else None


def _out_of_range(game: Game, sheet: Character, rules: HouseRules) -> Iterator[Phrase]:
    faults = [
        (path, bound, value, span)
        for key, bound in game.creation.bounds.items()
        if (span := range_of(rules, key))
        for path in paths_of(bound, sheet)
        if (value := held_at(sheet, path)) is not None and not span[0] <= value <= span[1]
    ]
    fields = numbers_of(game.sheets.form(sheet, rules)) if faults else {}
    for path, bound, value, (low, high) in faults:
        sentence = (
            phrase("{figure} is {value}: a new hero has at most {limit}.", limit=high)
            if value > high
            else phrase("{figure} is {value}: a new hero has at least {limit}.", limit=low)
        )
        yield sentence.fill(figure=fields[path].label if path in fields else bound.label, value=value)
