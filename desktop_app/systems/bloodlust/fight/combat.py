"""Bloodlust's side of the shared fight."""

from collections.abc import Mapping

from desktop_app.core.base.round_names import TURNS
from desktop_app.core.base.text import phrase
from desktop_app.core.fight.brawl import weapon_unless_named
from desktop_app.core.fight.combat import Combat, Vitality
from desktop_app.systems.bloodlust import names
from desktop_app.systems.bloodlust.fight import declare, narrate, odds, row, state
from desktop_app.systems.bloodlust.fight.effects import EFFECTS
from desktop_app.systems.bloodlust.fight.resolve import aftermath as after
from desktop_app.systems.bloodlust.fight.resolve import turn as steps
from desktop_app.systems.bloodlust.fight.state import Declaration, Fight, Fighter, Scene, Status
from desktop_app.systems.bloodlust.fight.tactics import TACTICS
from desktop_app.systems.bloodlust.house_rules import Rules
from desktop_app.systems.bloodlust.rules.skills import can_ride, health
from desktop_app.systems.bloodlust.sheet import Sheet

_SCORES = {
    "init": names.INITIATIVE,
    "attack": phrase("Attack"),
    "defence": phrase("Defence"),
    "damage": names.DAMAGE,
}
_PURPOSES = {
    "attack": phrase("Attack"),
    "parry": names.OPTIONS["parry"],
    "dodge": names.OPTIONS["dodge"],
    "shield": names.SHIELD_PARRY,
    "location": names.LOCATION,
    "delay": phrase("Too slow?"),
    "guard": phrase("Defences"),
    "target": phrase("New target"),
}
_STAGES = {
    state.SHOTS: phrase("Shots"),
    state.MOVES: phrase("Moves", "in a fight"),
    state.ACTIONS: phrase("Actions"),
    state.RETREATS: phrase("Breaking off"),
}


def _vitality(sheet: Sheet, rules: Rules) -> Vitality:
    return Vitality(health(sheet, rules).value)


def _first_status(sheet: Sheet, rules: Rules) -> Status:
    return Status(mounted=sheet.mount.ridden and can_ride(sheet.people, sheet.mount.animal, rules))


def _usual_weapon(fight: Fight, fighter: Fighter) -> object:
    return weapon_unless_named(fight, fighter, "fist")


def _report_status(_fight: Fight, fighter: Fighter) -> Mapping[str, object]:
    return {"next_bonus": fighter.status.carried}


COMBAT = Combat[Fight, Fighter, Sheet, Status, Declaration, Scene, Rules](
    rounds=TURNS,
    scene=Scene,
    status=Status,
    declaration=Declaration,
    turn=state.Turn,
    scores=_SCORES,
    purposes=_PURPOSES,
    stages=_STAGES,
    tactics=TACTICS,
    effects=EFFECTS,
    row_fields=3,
    faults=declare.faults,
    make_legal=declare.make_legal,
    with_item=declare.with_item,
    is_idle=declare.is_idle,
    amend=declare.amend,
    script_defaults=declare.script_defaults,
    rearm=steps.rearm,
    enter=steps.enter,
    act=steps.act,
    close=steps.close,
    settle=steps.settle,
    aftermath=after.aftermath,
    aftermath_form=after.aftermath_form,
    declaration_form=declare.declaration_form,
    figures=row.row_figures,
    caption=row.caption,
    badges=row.badges,
    status_form=row.status_form,
    lookup_table=row.lookup_table,
    report=row.report,
    intent=narrate.intent,
    odds=odds.odds,
    duel_odds=odds.duel_odds,
    vitality=_vitality,
    first_status=_first_status,
    usual_weapon=_usual_weapon,
    report_status=_report_status,
)
