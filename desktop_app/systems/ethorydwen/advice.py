"""What points can buy for a duel, what is idle, and what serves elsewhere."""

from collections.abc import Iterator

from desktop_app.core.base.text import Phrase
from desktop_app.core.sheets.advice import (
    NO_WEAPON_USES_IT,
    PERCENT_STEPS,
    UNSKILLED,
    Advice,
    Buyable,
    Idle,
    Untested,
)
from desktop_app.systems.ethorydwen.house_rules import Rules
from desktop_app.systems.ethorydwen.sheet import Sheet


def _in_use(sheet: Sheet, rules: Rules) -> set[str]:
    """The characteristics and skills that this character fights with."""
    groups = rules.groups
    shot = groups.shot if any(weapon.missile for weapon in sheet.weapons) else ()
    return {"constitution", *groups.melee, *groups.defence, *groups.initiative, *shot}


def _buyable(sheet: Sheet, rules: Rules) -> Iterator[Buyable]:
    used = _in_use(sheet, rules)
    return (
        Buyable(trait.path, trait.label, PERCENT_STEPS) for key, trait in sheet.traits.items() if key in used
    )


def _idle(sheet: Sheet, rules: Rules) -> Iterator[Idle]:
    trait = sheet.traits["shooting"]
    if trait.value > rules.starting_skill and "shooting" not in _in_use(sheet, rules):
        yield Idle(trait.path, trait.label, NO_WEAPON_USES_IT, rules.starting_skill)


def _slips(sheet: Sheet, rules: Rules) -> Iterator[Phrase]:
    """Only for a hero who has trained the other way to fight: many have trained neither."""
    for weapon in sheet.weapons[:1] if sheet.role == "player" else ():
        needed, other = (sheet.traits[key] for key in ("melee", "shooting")[:: -1 if weapon.missile else 1])
        if needed.value <= rules.starting_skill < other.value:
            yield UNSKILLED.fill(weapon=weapon.label, skill=needed.label)


def _untested(sheet: Sheet, rules: Rules, _plan: object) -> Iterator[Untested]:
    judged = {*_in_use(sheet, rules), "shooting"}
    for traits, start in (
        (sheet.characteristics, rules.starting_stat),
        (sheet.learned, rules.starting_skill),
    ):
        yield from (
            Untested(one.label) for key, one in traits.items() if one.value > start and key not in judged
        )


ADVICE: Advice[Sheet, Rules] = Advice(buyable=_buyable, idle=_idle, untested=_untested, slips=_slips)
