"""A sheet's plan: which ones it can declare, their form, and the plan behind a declaration."""

from collections.abc import Iterator

from desktop_app.core.base.text import Phrase, phrase
from desktop_app.core.forms.fields import Choice, Option
from desktop_app.systems.three_d10.fight.declare.legality import defence_needed, special_fault
from desktop_app.systems.three_d10.fight.kit import alone
from desktop_app.systems.three_d10.fight.state import Declaration, Scene, defence_of
from desktop_app.systems.three_d10.house_rules import Rules
from desktop_app.systems.three_d10.names import (
    DODGE,
    ORDERS,
    PARRY,
    SCORE_NAMES,
    SCORES,
    SKILL_NAMES,
    Defence,
)
from desktop_app.systems.three_d10.sheet import LEFT_OUT, Plan, Sheet

_LEFT_TO_THE_APP = phrase("Not set", "plan")


def plans(sheet: Sheet, rules: Rules) -> list[Plan]:
    """Every order, defence and special that the character can declare in the usual scene."""
    return [
        Plan(priority=order, defence=defence, special=special)
        for defence in (PARRY, DODGE)
        for special in (None, *sheet.all_specials)
        if not _fault(sheet, rules, Scene(), defence, special)
        for order in ORDERS
    ]


def _fault(sheet: Sheet, rules: Rules, scene: Scene, defence: Defence, special: str | None) -> Phrase | None:
    """Why the character could never declare this. It is wounded, since a special of its own may need that."""
    fight, fighter = alone(sheet, rules, scene, 0)
    attack = Declaration(SCORES, targets=("one", "another"), defence=defence, special=special)
    return special_fault(fight, fighter._replace(wounds=sheet.stats.health - 1), attack)


def plan_form(sheet: Sheet, rules: Rules) -> tuple[Choice, ...]:
    plan = sheet.plan or Plan()
    orders = (
        Option(order, phrase("{first} › {second} › {third}", first=first, second=second, third=third))
        for order in ORDERS
        for first, second, third in [map(SCORE_NAMES.__getitem__, order)]
    )
    defences = (Option(key, SKILL_NAMES[key]) for key in (PARRY, DODGE))
    unset = Option(None, _LEFT_TO_THE_APP)
    fields = (
        Choice("plan.priority", phrase("Priority"), plan.priority, (unset, *orders)),
        Choice("plan.defence", phrase("Defence"), plan.defence, (unset, *defences)),
        Choice("plan.special", phrase("Special"), plan.special, tuple(_specials(sheet, rules, plan))),
    )
    return fields if rules.specials else fields[:2]


def _specials(sheet: Sheet, rules: Rules, plan: Plan) -> Iterator[Option]:
    yield Option(LEFT_OUT, _LEFT_TO_THE_APP)
    yield Option(None, phrase("No special"))
    any_scene = Scene(darkness=1, loose_ground=True)
    for key, special in sheet.all_specials.items():
        defence = plan.defence or defence_needed(sheet, key) or DODGE
        yield Option(key, special.label, _fault(sheet, rules, any_scene, defence, key) or "", special.hint)


def plan_behind(sheet: Sheet, declaration: Declaration) -> Plan | None:
    """Only an attack tells how a player likes to fight."""
    if declaration.action != "attack":
        return None
    defence = defence_of(sheet, declaration)
    return Plan(priority=declaration.priority, defence=defence, special=declaration.special)
