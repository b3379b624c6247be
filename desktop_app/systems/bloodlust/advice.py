"""What points can buy for a duel, what is idle, and what serves elsewhere."""

from collections.abc import Iterator

from desktop_app.core.base.text import Phrase
from desktop_app.core.sheets.advice import (
    NO_HAND_FOR_THE_SHIELD,
    NO_WEAPON_USES_IT,
    PERCENT_STEPS,
    UNSKILLED,
    Advice,
    Buyable,
    Idle,
    Untested,
)
from desktop_app.systems.bloodlust.gear import is_missile
from desktop_app.systems.bloodlust.house_rules import Rules
from desktop_app.systems.bloodlust.names import COMBAT_SKILLS, GENERAL_SKILLS, SKILLS, STATS
from desktop_app.systems.bloodlust.rules.arms import arms_of, takes_both_hands
from desktop_app.systems.bloodlust.sheet import Sheet


def _can_shoot(sheet: Sheet, rules: Rules) -> bool:
    return any(map(is_missile, arms_of(sheet, rules).values()))


def _buyable(sheet: Sheet, rules: Rules) -> Iterator[Buyable]:
    for key in COMBAT_SKILLS:
        if key != "shot" or _can_shoot(sheet, rules):
            yield Buyable(f"skills.{key}", SKILLS[key].label, PERCENT_STEPS)
    yield from (Buyable(f"stats.{key}", label, (1, 2)) for key, label in STATS.items() if key != "will")


def _idle(sheet: Sheet, rules: Rules) -> Iterator[Idle]:
    if sheet.skills.shot and not _can_shoot(sheet, rules):
        yield Idle("skills.shot", SKILLS["shot"].label, NO_WEAPON_USES_IT)


def _slips(sheet: Sheet, rules: Rules) -> Iterator[Phrase]:
    for weapon in sheet.weapons[:1]:
        if weapon.missile and not sheet.skills.shot:
            yield UNSKILLED.fill(weapon=weapon.label, skill=SKILLS["shot"].label)
        if sheet.shield and takes_both_hands(weapon, sheet, rules, mounted=sheet.mount.animal is not None):
            yield NO_HAND_FOR_THE_SHIELD.fill(weapon=weapon.label, shield=sheet.shield.label)


def _untested(sheet: Sheet, _rules: Rules, _plan: object) -> Iterator[Untested]:
    yield from (Untested(SKILLS[key].label) for key in GENERAL_SKILLS if getattr(sheet.skills, key))
    yield from (Untested(skill.name) for skill in sheet.other_skills if skill.points)


ADVICE: Advice[Sheet, Rules] = Advice(buyable=_buyable, idle=_idle, untested=_untested, slips=_slips)
