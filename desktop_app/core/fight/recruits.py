"""Turning characters into fighters, numbered where there are several of a name."""

from collections.abc import Iterable, Mapping
from itertools import count
from typing import Any, NamedTuple

from desktop_app.core.character import Character
from desktop_app.core.fight.combat import Combat
from desktop_app.core.fight.rulings.roster import refuse_crowd
from desktop_app.core.fight.state import Fighter


class Recruit(NamedTuple):
    """So many fighters from one character."""

    character: str
    side: str
    amount: int = 1


def recruit(
    combat: Combat,
    rules: Any,
    recruits: Iterable[Recruit],
    sheets: Mapping[str, Character],
    beside: Iterable[Fighter] = (),
) -> list[Fighter]:
    """New fighters, whose ids and names differ from those of the fighters they stand `beside`."""
    recruits, beside = list(recruits), list(beside)
    refuse_crowd(len(beside) + sum(wanted.amount for wanted in recruits))
    taken_ids, names = {fighter.id for fighter in beside}, {fighter.name for fighter in beside}
    free_ids = (f"f{number}" for number in count(1) if f"f{number}" not in taken_ids)
    fighters = []
    for wanted in recruits:
        sheet = sheets[wanted.character]
        for _ in range(wanted.amount):
            name = _free_name(sheet.name, names, numbered=wanted.amount > 1)
            names.add(name)
            fighter = combat.enlist(next(free_ids), name, wanted.side, sheet, rules)
            fighters.append(fighter._replace(character=wanted.character))
    return fighters


def _free_name(name: str, taken: set[str], *, numbered: bool) -> str:
    if not numbered and name not in taken and f"{name} 1" not in taken:
        return name
    numbers = count(2 if name in taken else 1)
    return next(f"{name} {number}" for number in numbers if f"{name} {number}" not in taken)
