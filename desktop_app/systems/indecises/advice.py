"""What points can buy for a duel, what is idle, and what serves elsewhere."""

from collections.abc import Iterator

from desktop_app.core.base.text import phrase
from desktop_app.core.sheets.advice import (
    NO_WEAPON_USES_IT,
    OUTSIDE_FIGHTS,
    PERCENT_STEPS,
    Advice,
    Buyable,
    Idle,
    Untested,
)
from desktop_app.systems.indecises.house_rules import Rules
from desktop_app.systems.indecises.sheet import Sheet, Stats, find, weapon_skill

_WHEN = {"roguery": phrase("For dirty tricks, and to knock out.")}


def _in_use(sheet: Sheet, rules: Rules) -> set[str | None]:
    """The characteristics and skills that this character fights with."""
    weapons = sheet.weapons or (rules.hands,)
    named = (find(sheet.characteristics, weapon.characteristic) for weapon in weapons)
    return {"power", "vitality", "deftness", *named, *(weapon_skill(sheet, weapon) for weapon in weapons)}


def _buyable(sheet: Sheet, rules: Rules) -> Iterator[Buyable]:
    used = _in_use(sheet, rules)
    for traits, steps in ((sheet.characteristics, (1,)), (sheet.learned, PERCENT_STEPS)):
        yield from (Buyable(one.path, one.label, steps) for key, one in traits.items() if key in used)


def _idle(sheet: Sheet, rules: Rules) -> Iterator[Idle]:
    trait = sheet.learned["duellist"]
    if trait.value > 0 and "duellist" not in _in_use(sheet, rules):
        yield Idle(trait.path, trait.label, NO_WEAPON_USES_IT)


def _untested(sheet: Sheet, rules: Rules, _plan: object) -> Iterator[Untested]:
    judged = {*_in_use(sheet, rules), "duellist"}
    for traits, usual in ((sheet.characteristics, Stats().mind), (sheet.learned, 0)):
        for key, trait in traits.items():
            if trait.value > usual and key not in judged:
                yield Untested(trait.label, _WHEN.get(key, OUTSIDE_FIGHTS))


ADVICE: Advice[Sheet, Rules] = Advice(buyable=_buyable, idle=_idle, untested=_untested)
