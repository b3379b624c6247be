"""Where a hero stands with the GM: being made, finished and waiting for a review, or seen."""

from contextlib import suppress
from typing import Any
from zlib import crc32

from desktop_app.core.base.paths import replaced
from desktop_app.core.creation.limits import limits_hold
from desktop_app.core.sheets.character import Character, HouseRules, Review


def is_being_made(sheet: Character) -> bool:
    return sheet.review == Review() and limits_hold(sheet)


def awaits_review(sheet: Character, rules: HouseRules) -> bool:
    is_new = bool(rules.limits) and limits_hold(sheet)
    return sheet.role == "player" and (sheet.review is not None or (is_new and not sheet.dead))


def begun(sheet: Character) -> Character:
    """A hero that a player starts on. A copy of another keeps neither its approval nor its awards."""
    return replaced(sheet, review=Review(), approved=False, awards=(), purchases=())


def handed_in(sheet: Character) -> Character:
    """A second time changes nothing, so that the GM still sees what changed since the first."""
    if sheet.review and sheet.review.finished_as:
        return sheet
    kept = as_kept(sheet).model_dump_json(exclude={"review"})
    return replaced(sheet, review=Review(finished_as=kept))


def as_kept(sheet: Character) -> Character:
    """Without the GM's secrets, and with a checksum for a portrait."""
    checksum = sheet.portrait and str(crc32(sheet.portrait.encode()))
    return sheet.for_players().model_copy(update={"portrait": checksum})


def as_finished(sheet: Character) -> Character | None:
    """The hero as it was kept, before any player changed it."""
    with suppress(ValueError):
        return type(sheet).model_validate_json(sheet.review.finished_as) if sheet.review else None
    return None


def changed_by_a_player(before: Character, after: Character) -> Character:
    """Whatever a player changes on a finished hero, its earlier state goes with it, in the same step."""
    if is_being_made(before):
        return after if after.review else replaced(after, review=before.review)
    return replaced(after, review=handed_in(before).review)


def changed_by_the_gm(before: Character, after: Character) -> Character:
    """The kept sheet gets the same change, so that the review lists only those of a player."""
    if after.review == before.review and (kept := as_finished(before)):
        sheets = (one.model_dump(mode="json") for one in (kept, as_kept(before), as_kept(after)))
        with suppress(ValueError):  # It may rest on what a player changed. It is then listed with that.
            kept = type(kept).model_validate(_with_change(*sheets))
            return replaced(after, review=Review(finished_as=kept.model_dump_json(exclude={"review"})))
    return after


def _with_change(kept: Any, before: Any, after: Any) -> Any:
    if before == after:
        return kept
    if kept == before:
        return after
    match kept, before, after:
        case dict(), dict(), dict():
            keys = (key for key in kept | after if key in after or key not in before)
            merged = {key: _with_change(kept.get(key), before.get(key), after.get(key)) for key in keys}
            return {key: value for key, value in merged.items() if key in kept or value is not None}
        case list(), list(), list() if len(kept) == len(before) == len(after):
            return list(map(_with_change, kept, before, after))
        case list(), list(), list() if len(before) == len(after):
            return [after[before.index(one)] if one in before else one for one in kept]
        case list(), list(), list():
            left = [one for one in kept if one in after or one not in before]
            return left + [one for one in after if one not in before and one not in left]
    return after
