"""The sides of a fight: their members, and their names."""

from collections.abc import Iterable

from desktop_app.core.base.text import Label, Name, phrase
from desktop_app.core.fight.conditions import REMOVED
from desktop_app.core.fight.state import Fight, Fighter

HEROES, FOES = "Heroes", "Foes"
_USUAL_NAMES = {HEROES: phrase("Heroes"), FOES: phrase("Foes")}


def side_label(side: str) -> Label:
    """The two usual sides read in the user's language. Any other name is the user's own."""
    return _USUAL_NAMES.get(side, side)


def side_name(side: str) -> Label | Name:
    """A side's name for use in a phrase: translated if it is a usual one, else as typed."""
    return _USUAL_NAMES.get(side) or Name(side)


def side_called(text: str, sides: Iterable[str]) -> str:
    """The side that is shown under this name, or else a new one."""
    return next((side for side in (*sides, *_USUAL_NAMES) if str(side_label(side)) == text.strip()), text)


def party_side(fight: Fight) -> str | None:
    """The side of the first hero, even a fallen one."""
    return next((fighter.side for fighter in fight.everyone() if fighter.hero), None)


def by_side(fight: Fight) -> dict[str, list[Fighter]]:
    """Each side's members, in roster order but with the removed last."""
    sides: dict[str, list[Fighter]] = {}
    for fighter in fight.fighters.values():
        sides.setdefault(fighter.side, []).append(fighter)
    return {
        side: sorted(members, key=lambda one: REMOVED in one.conditions) for side, members in sides.items()
    }


def in_row_order(fight: Fight) -> list[Fighter]:
    return [fighter for members in by_side(fight).values() for fighter in members]
