"""Bloodlust's side of the shared fight."""

from desktop_app.core.fight.combat import Combat, Vitality
from desktop_app.core.text import phrase
from desktop_app.systems.bloodlust import names
from desktop_app.systems.bloodlust.fight import aftermath, declaring, odds, rows, state, telling, turn
from desktop_app.systems.bloodlust.fight.declaration_form import declaration_form
from desktop_app.systems.bloodlust.fight.stance import SHIELD_PARRY
from desktop_app.systems.bloodlust.fight.tactics import TACTICS
from desktop_app.systems.bloodlust.riding import starts_mounted
from desktop_app.systems.bloodlust.skills import health

COMBAT = Combat(
    round_name=phrase("Turn {number}"),
    scene=state.Scene,
    status=state.Status,
    declaration=state.Declaration,
    turn=state.Turn,
    conditions={},
    scores={
        "init": names.INITIATIVE,
        "attack": phrase("Attack"),
        "defence": phrase("Defence"),
        "damage": names.DAMAGE,
    },
    purposes={
        "attack": phrase("Attack"),
        "parry": names.OPTIONS["parry"],
        "dodge": names.OPTIONS["dodge"],
        "shield": SHIELD_PARRY,
        "location": names.LOCATION,
        "delay": phrase("Too slow?"),
        "guard": phrase("Defences"),
        "target": phrase("New target"),
    },
    tactics=TACTICS,
    fresh_status=lambda sheet, rules: state.Status(mounted=starts_mounted(sheet, rules)),
    vitality=lambda sheet, rules: Vitality(health(sheet, rules).value),
    faults=declaring.faults,
    make_legal=declaring.make_legal,
    amend=declaring.amend,
    enter=turn.enter,
    act=turn.act,
    close=turn.close,
    settle=turn.settle,
    stages={
        state.SHOTS: phrase("Shots"),
        state.MOVES: phrase("Moves", "in a fight"),
        state.ACTIONS: phrase("Actions"),
        state.RETREATS: phrase("Breaking off"),
    },
    declaration_form=declaration_form,
    row_fields=3,
    figures=rows.row_figures,
    caption=rows.caption,
    intent=telling.intent,
    badges=rows.badges,
    status_form=rows.status_form,
    lookup_table=rows.lookup_table,
    odds=odds.odds,
    duel_odds=odds.duel_odds,
    script_defaults=declaring.script_defaults,
    report=rows.report,
    report_status=lambda _fight, fighter: {"next_bonus": fighter.status.carried},
    aftermath_form=aftermath.aftermath_form,
    aftermath=aftermath.aftermath,
)
