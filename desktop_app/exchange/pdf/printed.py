"""The character that a sheet's PDF carries, and what it may change in a campaign."""

import datetime
from typing import Any

from desktop_app.core.base.validation import parse
from desktop_app.core.game import Game
from desktop_app.core.notebook.links import words_only
from desktop_app.core.party.standing import points_left
from desktop_app.core.sheets.character import Character, HouseRules

BELONGINGS = frozenset({"inventory", "purse", "items"})
# Players may know these, but the page does not show them.
_UNPRINTED = {"purchases", "approved"}
_FOES_ONLY = {"tactic", "flees_below"}
# What happens at the table, where a PDF may be last week's.
_LEFT_ALONE = BELONGINGS | {"name", "role", "wounds", "dead", "conditions", "awards"}


def as_printed(game: Game, sheet: Character, rules: HouseRules) -> Character:
    """The sheet with only what its page shows."""
    unprinted = _UNPRINTED | (_FOES_ONLY if sheet.role == "player" else set())
    data = sheet.for_players().model_dump(mode="json", exclude=unprinted)
    carried = [_as_listed(entry) for entry in data.pop("inventory") if entry["count"]]
    texts = {key: words_only(data[key]) for key in ("notes", "items")}  # A link may name a secret page.
    shown = {"inventory": carried, "awards": _one_award(game, sheet, rules)}
    return parse(type(sheet), _undescribed(data) | texts | shown)


def updated_from_print(game: Game, old: Character, printed: Character, rules: HouseRules) -> Character:
    """Only what would print differently changes, so that nothing which the page leaves out is lost."""
    before, after = (as_printed(game, one, rules).model_dump(mode="json") for one in (old, printed))
    kept = {*_LEFT_ALONE, *old.passing_state}
    changes = {key: value for key, value in after.items() if key not in kept and value != before[key]}
    return parse(type(old), old.model_dump(mode="json") | changes)


def with_own_gear(old: Character, new: Character) -> Character:
    """Gear in use is a belonging too: since a PDF was saved, some may have been bought, sold or put away."""
    data = old.model_dump(mode="json", include={*old.gear_models(), *old.possessions})
    return parse(type(new), new.model_dump(mode="json") | data)


def _one_award(game: Game, sheet: Character, rules: HouseRules) -> list[dict[str, object]]:
    """The page gives the points left, and not when or why they came."""
    left = points_left(game, sheet, rules)
    if not sheet.awards or not left:
        return []
    has_budget = sheet.role == "player" and rules.budget
    points = sum(award.points for award in sheet.awards) if has_budget else left.score.value
    return [{"date": datetime.date.today().isoformat(), "points": points}]


def _as_listed(entry: dict[str, Any]) -> dict[str, Any]:
    """An entry's description is printed, or else that of its gear."""
    about = entry.get("about") or (entry.get("gear") or {}).get("about", "")
    return {**_undescribed(entry), "about": about}


def _undescribed(data: Any) -> Any:
    """Without what the GM wrote about its items."""
    if isinstance(data, dict):
        return {key: _undescribed(value) for key, value in data.items() if key != "about"}
    return list(map(_undescribed, data)) if isinstance(data, list) else data
