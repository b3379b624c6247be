"""Les Terres Indécises as the shared fight sees it."""

from typing import Any

from desktop_app.core.building import nudged
from desktop_app.core.fight.combat import Combat, Vitality
from desktop_app.core.fight.conditions import Condition
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.kit.aiming import simple_tactics
from desktop_app.core.kit.blows import INITIATIVE, equipment
from desktop_app.core.scores import Origin
from desktop_app.core.text import phrase
from desktop_app.systems.indecises.fight.declare import amend_with_second_target, faults, make_legal
from desktop_app.systems.indecises.fight.odds import odds
from desktop_app.systems.indecises.fight.points import points, turn_of
from desktop_app.systems.indecises.fight.resolve import act, close, enter, settle
from desktop_app.systems.indecises.fight.row import (
    badges,
    declaration_form,
    figures,
    intent,
    lookup_table,
    next_attack,
    scene_form,
    status_form,
)
from desktop_app.systems.indecises.fight.scores import defence_test
from desktop_app.systems.indecises.fight.state import Declaration, Scene, Status, Turn, in_hand, uses_left
from desktop_app.systems.indecises.fight.tactics import declare
from desktop_app.systems.indecises.house_rules import Rules
from desktop_app.systems.indecises.names import COMA, KNOCKED_OUT, MOVING, PRONE, WOUND_STEPS
from desktop_app.systems.indecises.sheet import Sheet, coma_steps

_CONDITIONS = {
    PRONE: Condition(phrase("prone"), phrase("−10 to tests until up, and attackers get +2 to location.")),
    MOVING: Condition(phrase("moving fast"), phrase("Harder to hit."), Origin.HOUSE),
    COMA: Condition(phrase("in a coma"), phrase("Has taken every wound step."), by_hand=False),
    KNOCKED_OUT: Condition(
        phrase("knocked out"), phrase("Out of the fight, with no wound."), Origin.HOUSE, False
    ),
}


def _report(fight: Fight, fighter: Fighter) -> dict[str, Any]:
    attack, defence = next_attack(fight, fighter), defence_test(fight, fighter)
    return {
        "init": turn_of(fight, fighter).init,
        "actions": points(fight, fighter).value,
        "attack_level": attack.level,
        "attack_bonus": attack.bonus.value,
        "defence_level": defence.level,
        "defence_bonus": defence.bonus.value,
    }


def _report_status(fight: Fight, fighter: Fighter) -> dict[str, Any]:
    return {"bonus": fighter.status.bonus, "uses_left": uses_left(fighter, in_hand(fight, fighter))}


def _aftermath(_fight: Fight, fighter: Fighter, sheet: Sheet, _values: dict[str, Any]) -> Sheet:
    used = fighter.status.powers_used
    return nudged(
        sheet, {f"powers.{index}.used": used.count(use.weapon) for index, use in enumerate(sheet.powers)}
    )


def _vitality(sheet: Sheet, rules: Rules) -> Vitality:
    full = coma_steps(sheet, rules)
    return Vitality(full, min(full, 10), counts_wounds=True)


COMBAT = Combat(
    round_name=phrase("Turn {number}"),
    scene=Scene,
    status=Status,
    declaration=Declaration,
    turn=Turn,
    conditions=_CONDITIONS,
    scores={
        "init": INITIATIVE,
        "attack": phrase("Bonus to attack"),
        "defence": phrase("Bonus to defend"),
        "damage": WOUND_STEPS,
        "location": phrase("Location bonus"),
        "resist": phrase("Bonus to resist a knock-out"),
        "actions": phrase("Action points"),
    },
    purposes={
        "initiative": INITIATIVE,
        "attack": phrase("Attack"),
        "defence": phrase("Defence"),
        "location": phrase("Location"),
        "resist": phrase("Vitality"),
    },
    tactics=simple_tactics(declare),
    fresh_status=lambda _sheet, _rules: Status(),
    vitality=_vitality,
    faults=faults,
    make_legal=make_legal,
    amend=amend_with_second_target,
    enter=enter,
    act=act,
    close=close,
    settle=settle,
    declaration_form=declaration_form,
    row_fields=2,
    figures=figures,
    caption=lambda fight, fighter: equipment(in_hand(fight, fighter)),
    intent=intent,
    badges=badges,
    scene_form=scene_form,
    status_form=status_form,
    lookup_table=lookup_table,
    odds=odds,
    report=_report,
    report_status=_report_status,
    aftermath=_aftermath,
)
