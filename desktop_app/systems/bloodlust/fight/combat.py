"""Bloodlust's side of the shared fight."""

from collections.abc import Mapping

from desktop_app.core.base.round_names import TURNS
from desktop_app.core.base.text import phrase
from desktop_app.core.fight.brawl import weapon_unless_named
from desktop_app.core.fight.combat import Combat, Vitality
from desktop_app.systems.bloodlust import names
from desktop_app.systems.bloodlust.fight import narrate, row, state
from desktop_app.systems.bloodlust.fight.declare import form, legality
from desktop_app.systems.bloodlust.fight.effects import EFFECTS
from desktop_app.systems.bloodlust.fight.odds import panel
from desktop_app.systems.bloodlust.fight.resolve import aftermath as after
from desktop_app.systems.bloodlust.fight.resolve import turn as steps
from desktop_app.systems.bloodlust.fight.state import Declaration, Fight, Fighter, Scene, Status
from desktop_app.systems.bloodlust.fight.tactics import TACTICS
from desktop_app.systems.bloodlust.house_rules import Rules
from desktop_app.systems.bloodlust.rules.riding import can_ride
from desktop_app.systems.bloodlust.rules.skills import health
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


class BloodlustCombat(Combat[Fight, Fighter, Sheet, Status, Declaration, Scene, Rules]):
    rounds = TURNS
    scene = Scene
    status = Status
    declaration = Declaration
    turn = state.Turn
    scores = _SCORES
    purposes = _PURPOSES
    stages = _STAGES
    tactics = TACTICS
    effects = EFFECTS
    row_fields = 3

    faults = staticmethod(legality.faults)
    make_legal = staticmethod(legality.make_legal)
    with_item = staticmethod(legality.with_item)
    is_idle = staticmethod(legality.is_idle)
    amend = staticmethod(legality.amend)
    script_defaults = staticmethod(legality.script_defaults)
    enter = staticmethod(steps.enter)
    act = staticmethod(steps.act)
    close = staticmethod(steps.close)
    settle = staticmethod(steps.settle)
    aftermath = staticmethod(after.aftermath)
    aftermath_form = staticmethod(after.aftermath_form)
    declaration_form = staticmethod(form.declaration_form)
    figures = staticmethod(row.row_figures)
    caption = staticmethod(row.caption)
    badges = staticmethod(row.badges)
    status_form = staticmethod(row.status_form)
    lookup_table = staticmethod(row.lookup_table)
    report = staticmethod(row.report)
    intent = staticmethod(narrate.intent)
    odds = staticmethod(panel.odds)
    duel_odds = staticmethod(panel.duel_odds)

    def vitality(self, sheet: Sheet, rules: Rules, /) -> Vitality:
        return Vitality(health(sheet, rules).value)

    def fresh_status(self, sheet: Sheet, rules: Rules, /) -> Status:
        return Status(mounted=sheet.mount.ridden and can_ride(sheet.people, sheet.mount.animal, rules))

    def usual_weapon(self, fight: Fight, fighter: Fighter, /) -> object:
        return weapon_unless_named(fight, fighter, "fist")

    def report_status(self, _fight: Fight, fighter: Fighter, /) -> Mapping[str, object]:
        return {"next_bonus": fighter.status.carried}


COMBAT = BloodlustCombat()
