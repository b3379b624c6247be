"""Turning characters into fighters, numbered where there are several of a name."""

import re
from collections.abc import Iterable, Mapping
from itertools import count
from typing import Any, NamedTuple

from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import free_name, phrase
from desktop_app.core.fight.combat import Combat
from desktop_app.core.fight.conditions import FALLEN
from desktop_app.core.fight.state import Fighter
from desktop_app.core.sheets.character import Character, HouseRules


class Recruit(NamedTuple):
    """A character to add to a fight, with its side and how many copies."""

    character: str
    side: str
    amount: int = 1
    name: str = ""  # for someone new, who is only like that character


def refuse_crowd(amount: int) -> None:
    if amount > limits.FIGHTERS:
        raise Refusal(phrase("A fight holds at most {limit} fighters.", limit=limits.FIGHTERS))


def recruit(
    combat: Combat,
    rules: HouseRules,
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
            name = free_name(wanted.name or sheet.name, names, numbered=wanted.amount > 1)
            names.add(name)
            fighter = combat.enlist(next(free_ids), name, wanted.side, sheet, rules)
            fighters.append(fighter._replace(character=wanted.character))
    return fighters


def follow_names(fighters: Mapping[str, Fighter], sheets: Mapping[str, Character]) -> dict[str, str]:
    """Every fighter's name once these take up their new sheets. All three are by fighter id.

    A fighter keeps its number, or a name that the GM gave it, and no two get the same name.
    """
    wanted = {}
    for key, sheet in sheets.items():
        old = fighters[key].sheet.name
        if sheet.name != old and re.fullmatch(rf"{re.escape(old)}( \d+)?", fighters[key].name):
            wanted[key] = sheet.name + fighters[key].name.removeprefix(old)
    names = {key: fighter.name for key, fighter in fighters.items() if key not in wanted}
    for key, name in wanted.items():
        taken = set(names.values())
        names[key] = free_name(sheets[key].name, taken, numbered=True) if name in taken else name
    return names


def with_sheet(combat: Combat, fighter: Fighter, sheet: Character, rules: HouseRules) -> Fighter:
    """A fighter who has not fought yet, with this sheet in place of its own."""
    old = fighter.sheet
    if sheet == old:
        return fighter
    fresh = combat.enlist(fighter.id, fighter.name, fighter.side, sheet, rules)
    status = renewed_status(combat, fighter, sheet, rules)
    fighter = fighter._replace(sheet=sheet, status=status, hero=fresh.hero)
    usual = combat.enlist(fighter.id, fighter.name, fighter.side, old, rules).tactic
    if fighter.tactic == usual and sheet.role == old.role:  # What was chosen for this fight stays.
        fighter = fighter._replace(tactic=fresh.tactic)
    if sheet.flees_below != old.flees_below and fighter.flees_below == old.flees_below:
        fighter = fighter._replace(flees_below=fresh.flees_below)
    if sheet.conditions != old.conditions:
        names = {held.effect.key for held in (*old.conditions, *sheet.conditions)}
        others = (held for held in fighter.effects if held.effect.key not in names)
        fighter = fighter._replace(effects=(*fresh.effects, *others))
    same_health = combat.vitality(sheet, rules) == combat.vitality(old, rules)
    if same_health and (sheet.wounds, sheet.dead) == (old.wounds, old.dead):
        return fighter
    return fighter._replace(wounds=fresh.wounds, conditions=fighter.conditions - FALLEN | fresh.conditions)


def renewed_status(combat: Combat, fighter: Fighter, sheet: Character, rules: HouseRules) -> Any:
    """Its status under another sheet. What was set for this fight stays, unless the sheet changes it."""
    old, new = (combat.fresh_status(one, rules)._asdict() for one in (fighter.sheet, sheet))
    changes = {key: value for key, value in new.items() if value != old[key]}
    return combat.refit(fighter.status._replace(**changes), sheet, rules)
