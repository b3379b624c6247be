"""What points can buy for a duel, what is idle, and what serves elsewhere."""

from collections.abc import Iterator, Mapping
from typing import Any

from desktop_app.core.base.text import Phrase, phrase
from desktop_app.core.sheets.advice import (
    NO_HAND_FOR_THE_SHIELD,
    NO_WEAPON_USES_IT,
    UNSKILLED,
    Advice,
    Buyable,
    Idle,
    Untested,
)
from desktop_app.systems.three_d10.house_rules import Rules
from desktop_app.systems.three_d10.names import DODGE, MELEE_FAMILIES, PARRY, SHOOTING_FAMILIES, SKILL_NAMES
from desktop_app.systems.three_d10.sheet import STAT_NAMES, Sheet
from desktop_app.systems.three_d10.specials import TOP_SPECIAL
from desktop_app.systems.three_d10.totals import special_totals

_NOT_IN_A_DUEL = {
    "backstab": phrase("For use from behind."),
    "multiple_attack": phrase("For use against several foes."),
    "blind_fighting": phrase("For use in darkness."),
    "blind": phrase("For use on loose ground."),
}


def _families(sheet: Sheet, rules: Rules) -> set[str]:
    """The weapon skills that something carried can use."""
    return {weapon.family for weapon in sheet.weapons or (rules.hands,)}


def _specials(sheet: Sheet) -> Iterator[tuple[str, str]]:
    """The id and the path of every special."""
    yield from ((key, f"specials.{key}") for key, _ in sheet.specials)
    yield from ((own.name, f"own_specials.{at}.rank") for at, own in enumerate(sheet.own_specials))


def _unusable_specials(sheet: Sheet, rules: Rules) -> Iterator[tuple[str, str]]:
    """The id and the path of those that are bought, and that nothing carried allows."""
    for key, path in _specials(sheet) if rules.specials else ():
        if sheet.rank(key) and special_totals(sheet, rules, key) is None:
            yield key, path


def _buyable(sheet: Sheet, rules: Rules) -> Iterator[Buyable]:
    for key in sorted(_families(sheet, rules)):
        yield Buyable(f"skills.{key}", SKILL_NAMES[key])
    for key in (PARRY, DODGE):
        yield Buyable(f"skills.{key}", SKILL_NAMES[key], plan={"defence": key})
    yield Buyable("stats.strength", STAT_NAMES["strength"])
    yield Buyable("stats.health", STAT_NAMES["health"], (1, 2, 4))
    for key, path in _specials(sheet) if rules.specials else ():
        if key not in _NOT_IN_A_DUEL:
            yield Buyable(path, sheet.all_specials[key].label, range(1, TOP_SPECIAL + 1), {"special": key})


def _idle(sheet: Sheet, rules: Rules) -> Iterator[Idle]:
    for key in (*MELEE_FAMILIES, *SHOOTING_FAMILIES):
        if getattr(sheet.skills, key) and key not in _families(sheet, rules):
            yield Idle(f"skills.{key}", SKILL_NAMES[key], NO_WEAPON_USES_IT)
    for key, path in _unusable_specials(sheet, rules):
        yield Idle(path, sheet.all_specials[key].label, phrase("Nothing that is carried allows it."))


def _slips(sheet: Sheet, rules: Rules) -> Iterator[Phrase]:
    for weapon in sheet.weapons[:1]:
        if not getattr(sheet.skills, weapon.family):
            yield UNSKILLED.fill(weapon=weapon.label, skill=SKILL_NAMES[weapon.family])
        if sheet.shield and not sheet.usable_shield(weapon):
            yield NO_HAND_FOR_THE_SHIELD.fill(weapon=weapon.label, shield=sheet.shield.label)
    for key, _ in _unusable_specials(sheet, rules):
        yield phrase("Nothing that is carried allows {special}.", special=sheet.all_specials[key].label)


def _untested(sheet: Sheet, rules: Rules, plan: Mapping[str, Any]) -> Iterator[Untested]:
    unusable = dict(_unusable_specials(sheet, rules))
    for key, special in sheet.all_specials.items() if rules.specials else ():
        if sheet.rank(key) and key != plan.get("special") and key not in unusable:
            when = _NOT_IN_A_DUEL.get(key) or phrase("For use when a pass calls for another special.")
            yield Untested(special.label, when)
    if sheet.stats.wisdom > type(sheet.stats)().wisdom:
        yield Untested(STAT_NAMES["wisdom"], phrase("For use after a mutilation, and outside a fight."))
    yield from (Untested(skill.name) for skill in sheet.other_skills if skill.rank)


ADVICE: Advice[Sheet, Rules] = Advice(
    buyable=_buyable,
    idle=_idle,
    untested=_untested,
    slips=_slips,
    shoots=lambda sheet: bool(sheet.weapons and sheet.weapons[0].shoots),
    gear_plans={"shield": {"defence": PARRY}},
)
