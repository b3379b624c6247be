"""What a character's points bought, once it has been awarded some."""

import datetime
from collections.abc import Iterable, Iterator

from desktop_app.core.base import limits
from desktop_app.core.base.dates import tonight
from desktop_app.core.base.paths import changed
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.forms.fields import (
    SheetForm,
    numbers_of,
)
from desktop_app.core.game import Game
from desktop_app.core.sheets.character import Character, HouseRules, Purchase


def with_purchase(game: Game, rules: HouseRules, before: Character, after: Character, key: str) -> Character:
    """The edited sheet, with a line for what the edit at this key cost. A day's edits of it share a line."""
    if not before.awards:
        return after
    old_cost, new_cost = (game.sheets.cost(sheet, rules) for sheet in (before, after))
    if not (price := new_cost.value - old_cost.value):
        return after
    old, new = (numbers_of(game.sheets.form(sheet, rules)).get(key) for sheet in (before, after))
    if old and new:
        what, start, end = new.label, old.value, new.value
    else:
        differing = set(old_cost.terms) ^ set(new_cost.terms)
        what = next((term.label for term in (*new_cost.terms, *old_cost.terms) if term in differing), "")
        start = end = None
    line = Purchase(
        date=tonight(),
        key=key,
        what=str(what)[: limits.NAME_LENGTH],
        start=start,
        end=end,
        points=price,
    )
    return changed(after, "purchases", _merged(after.purchases, line)[-limits.LIST_LENGTH :])


def purchase_lines(sheet: Character, form: SheetForm) -> Iterator[tuple[datetime.date, Label, int]]:
    """The date, what was bought and its price; the latest first."""
    figures = numbers_of(form) if sheet.purchases else {}
    for one in reversed(sheet.purchases):
        # A place in a list may have passed to another skill since.
        is_fixed = one.key in figures and not any(step.isdecimal() for step in one.key.split("."))
        what: Label = figures[one.key].label if is_fixed else one.what
        if one.end is not None:
            what = phrase("{total} {before} → {after}", total=what, before=one.start or 0, after=one.end)
        yield one.date, what, one.points


def _merged(lines: Iterable[Purchase], new: Purchase) -> list[Purchase]:
    kept = []
    for line in lines:
        if (line.date, line.key, line.what) == (new.date, new.key, new.what):
            new = new.model_copy(update={"start": line.start, "points": line.points + new.points})
        else:
            kept.append(line)
    return [*kept, new] if new.points else kept
