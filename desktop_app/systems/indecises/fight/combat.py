"""The game as the shared fight sees it."""

from typing import Any

from desktop_app.core.base.round_names import TURNS
from desktop_app.core.base.scores import Origin
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.fight.combat import Combat, Vitality
from desktop_app.core.fight.conditions import Condition
from desktop_app.core.sheets.random_sheets import nudged
from desktop_app.core.skirmish.actions import usual_weapon
from desktop_app.core.skirmish.blows import INITIATIVE, equipment
from desktop_app.systems.indecises.fight.declare import TACTICS, amend_with_second_target, faults, make_legal
from desktop_app.systems.indecises.fight.odds import duel_odds, odds
from desktop_app.systems.indecises.fight.points import points
from desktop_app.systems.indecises.fight.resolve import act, close, enter, settle
from desktop_app.systems.indecises.fight.row import (
    badges,
    declaration_form,
    figures,
    intent,
    lookup_table,
    next_attack,
    status_form,
)
from desktop_app.systems.indecises.fight.scores import defence_test
from desktop_app.systems.indecises.fight.state import (
    EFFECTS,
    Declaration,
    Fight,
    Fighter,
    Scene,
    Status,
    Turn,
    in_hand,
    turn_of,
    uses_left,
)
from desktop_app.systems.indecises.house_rules import Rules
from desktop_app.systems.indecises.names import COMA, KNOCKED_OUT, MOVING, PRONE, PRONE_RULE, WOUND_STEPS
from desktop_app.systems.indecises.sheet import Sheet, arsenal, coma_steps

_CONDITIONS = {
    PRONE: Condition(phrase("prone"), PRONE_RULE),
    MOVING: Condition(phrase("moving fast"), phrase("Harder to hit."), Origin.HOUSE),
    COMA: Condition(phrase("in a coma"), phrase("Has taken every wound step."), by_hand=False),
    KNOCKED_OUT: Condition(
        phrase("knocked out"), phrase("Out of the fight, with no wound."), Origin.HOUSE, False
    ),
}


def _vitality(sheet: Sheet, rules: Rules) -> Vitality:
    full = coma_steps(sheet, rules)
    return Vitality(full, min(full, 10), counts_wounds=True)


def _caption(fight: Fight, fighter: Fighter) -> Label:
    return equipment(in_hand(fight, fighter))


def _report(fight: Fight, fighter: Fighter) -> dict[str, int]:
    attack, defence = next_attack(fight, fighter, with_tags=False), defence_test(fight, fighter)
    return {
        "init": turn_of(fight, fighter).init,
        "actions": points(fight, fighter).value,
        "attack_level": attack.level,
        "attack_bonus": attack.bonus.value,
        "defence_level": defence.level,
        "defence_bonus": defence.bonus.value,
    }


def _report_status(fight: Fight, fighter: Fighter) -> dict[str, int]:
    held = arsenal(fighter.sheet, fight.rules)[fight.previous.get(fighter.id, Declaration()).weapon]
    return {"bonus": fighter.status.bonus, "uses_left": uses_left(fighter, held)}


def _aftermath(_fight: Fight, fighter: Fighter, sheet: Sheet, _values: dict[str, Any]) -> Sheet:
    used = fighter.status.powers_used
    return nudged(
        sheet, {f"powers.{index}.used": used.count(use.weapon) for index, use in enumerate(sheet.powers)}
    )


COMBAT = Combat[Fight, Fighter, Sheet, Status, Declaration, Scene, Rules](
    rounds=TURNS,
    scene=Scene,
    status=Status,
    declaration=Declaration,
    turn=Turn,
    effects=EFFECTS,
    tactics=TACTICS,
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
    row_fields=2,
    prints_odds_lines=True,
    faults=faults,
    make_legal=make_legal,
    amend=amend_with_second_target,
    usual_weapon=usual_weapon,
    enter=enter,
    act=act,
    close=close,
    settle=settle,
    declaration_form=declaration_form,
    figures=figures,
    intent=intent,
    badges=badges,
    status_form=status_form,
    lookup_table=lookup_table,
    odds=odds,
    duel_odds=duel_odds,
    vitality=_vitality,
    caption=_caption,
    report=_report,
    report_status=_report_status,
    aftermath=_aftermath,
)
