"""Les Terres Indécises as the shared fight sees it."""

from collections.abc import Iterator
from typing import Any

from desktop_app.core.blocks import Panel, Paragraph
from desktop_app.core.building import nudged
from desktop_app.core.fields import Field, Number, Toggle
from desktop_app.core.fight.combat import Badge, Combat, Vitality
from desktop_app.core.fight.conditions import Condition
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.kit.aiming import simple_tactics
from desktop_app.core.kit.blows import INITIATIVE, equipment
from desktop_app.core.scores import Figure, Origin, Tone
from desktop_app.core.text import phrase, signed
from desktop_app.systems.indecises import declaring, modifiers, odds, points, turn
from desktop_app.systems.indecises.grades import Test
from desktop_app.systems.indecises.house import Rules
from desktop_app.systems.indecises.matrix import cell_label, matrix_grid
from desktop_app.systems.indecises.names import COMA, GRADES, KNOCKED_OUT, MOVING, POWERS, PRONE
from desktop_app.systems.indecises.narration import WOUND_STEPS
from desktop_app.systems.indecises.sheet import Sheet, attack_level, coma_steps
from desktop_app.systems.indecises.state import (
    Declaration,
    Scene,
    Status,
    Turn,
    declared_by,
    in_hand,
    uses_left,
)

_CONDITIONS = {
    PRONE: Condition(phrase("prone"), phrase("−10 to tests until up, and attackers get +2 to location.")),
    MOVING: Condition(phrase("moving fast"), phrase("Harder to hit."), Origin.HOUSE),
    COMA: Condition(phrase("in a coma"), phrase("Has taken every wound step."), by_hand=False),
    KNOCKED_OUT: Condition(
        phrase("knocked out"), phrase("Out of the fight, with no wound."), Origin.HOUSE, False
    ),
}


def _attack(fight: Fight, fighter: Fighter) -> Test:
    if coming := odds.coming_blow(fight, fighter):
        return modifiers.attack_test(*coming)
    weapon = in_hand(fight, fighter)
    bonus = fight.modified(fighter, "attack", modifiers.own_attack(fight, fighter, weapon))
    return Test(attack_level(fighter.sheet, weapon).value, bonus)


def _figures(fight: Fight, fighter: Fighter) -> tuple[Figure, ...]:
    die = points.turn_of(fight, fighter).die
    attack, defence = _attack(fight, fighter), modifiers.defence_test(fight, fighter)
    return (
        Figure(
            phrase("INIT"),
            fight.modified(fighter, "init", turn.initiative(fighter.sheet, die)),
            Tone.INIT,
            signed=not die,
        ),
        Figure(phrase("ATT {level}", level=attack.level), attack.bonus, Tone.ATT, signed=True),
        Figure(phrase("DEF {level}", level=defence.level), defence.bonus, Tone.DEF, signed=True),
    )


def _badges(fight: Fight, fighter: Fighter) -> Iterator[Badge]:
    status, weapon = fighter.status, in_hand(fight, fighter)
    if status.bonus:
        yield Badge(
            signed(status.bonus),
            phrase("Earned by a defence, for the next attack or test."),
            Tone.ATT,
            "matrix",
        )
    if status.haste:
        yield Badge(phrase("+1 action"), phrase("for %n round(s)", "", status.haste), Tone.INIT, "legendary")
    if (manner := declared_by(fight, fighter).manner) != "plain":
        yield Badge(declaring.MANNERS[manner], topic="shots" if manner == "aimed" else KNOCKED_OUT)
    if declared_by(fight, fighter).power:
        yield Badge(phrase("power"), POWERS[weapon.power], topic="legendary")
    if weapon.shots:
        left = max(0, weapon.shots - status.fired.count(weapon.name))
        yield Badge(phrase("%n shot(s)", "", left), tone=Tone.PLAIN if left else Tone.ALERT, topic="shots")


def _scene_form(scene: Scene) -> tuple[Field, ...]:
    return (
        Toggle("shots_defended", phrase("Shots can be dodged"), scene.shots_defended, topic="shots"),
        Toggle(
            "crowding",
            phrase("Over three on one"),
            scene.crowding,
            hint=phrase("More than three foes may attack one fighter."),
            topic="crowd",
        ),
    )


def _status_form(_fight: Fight, fighter: Fighter) -> tuple[Field, ...]:
    return (
        Number("bonus", phrase("Bonus to the next action"), fighter.status.bonus, 0, 100, topic="matrix"),
        Number("haste", phrase("Turns with one more action"), fighter.status.haste, 0, 60, topic="legendary"),
    )


def _lookup_table(fight: Fight) -> Panel:
    attackers = (fighter for fighter in fight.fighters.values() if fighter.status.clash)
    latest = max(attackers, key=lambda fighter: fighter.status.clash.moment, default=None)
    cell, caption = None, phrase("Rows are the attack's grade, and columns the defence's.")
    if latest:
        clash = latest.status.clash
        cell = clash.attack, clash.defence
        caption = phrase(
            "{name}, “{attack}”, against {target}, “{defence}”: {result}",
            name=latest.named,
            attack=GRADES[clash.attack],
            target=fight.fighters[clash.target].named,
            defence=GRADES[clash.defence],
            result=cell_label(*cell),
        )
    return Panel(
        phrase("Attack and defence"), (matrix_grid(cell, brief=True), Paragraph(caption, aside=True))
    )


def _report(fight: Fight, fighter: Fighter) -> dict[str, Any]:
    attack, defence = _attack(fight, fighter), modifiers.defence_test(fight, fighter)
    return {
        "init": points.turn_of(fight, fighter).init,
        "actions": points.points(fight, fighter).value,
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
    tactics=simple_tactics(declaring.declare),
    fresh_status=lambda _sheet, _rules: Status(),
    vitality=_vitality,
    faults=declaring.faults,
    make_legal=declaring.make_legal,
    amend=declaring.amend,
    enter=turn.enter,
    act=turn.act,
    close=turn.close,
    settle=turn.settle,
    declaration_form=declaring.declaration_form,
    row_fields=2,
    figures=_figures,
    caption=lambda fight, fighter: equipment(in_hand(fight, fighter)),
    intent=declaring.intent,
    badges=_badges,
    scene_form=_scene_form,
    status_form=_status_form,
    lookup_table=_lookup_table,
    odds=odds.odds,
    report=_report,
    report_status=_report_status,
    aftermath=_aftermath,
)
