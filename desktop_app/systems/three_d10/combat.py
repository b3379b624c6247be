"""The pass, as the shared fight sees it."""

from typing import Any

from desktop_app.core.chances import Odds
from desktop_app.core.fight.combat import Combat, Tactic, Vitality
from desktop_app.core.table import Key, Table
from desktop_app.core.text import Label, phrase
from desktop_app.systems.three_d10 import gm_forms, instants, legality, opening, row
from desktop_app.systems.three_d10.dice import PURPOSES, script_dice
from desktop_app.systems.three_d10.house_rules import Rules
from desktop_app.systems.three_d10.narration import rolled_scores
from desktop_app.systems.three_d10.sheet import Sheet
from desktop_app.systems.three_d10.state import (
    CONDITIONS,
    SCORE_NAMES,
    Declaration,
    Fight,
    Fighter,
    Scene,
    Status,
    Turn,
)
from desktop_app.systems.three_d10.tactics import TACTICS

BEST_REPLY = "best_reply"


def _report(fight: Fight, fighter: Fighter) -> dict[str, Any]:
    return {key: score.value for key, score in rolled_scores(fight, fighter, fight.turns[fighter.id]).items()}


def _refit(status: Status, sheet: Sheet, _rules: Rules) -> Status:
    return status if status.weapon < len(sheet.weapons) else status._replace(weapon=0)


# These four need numpy, which is loaded at their first use.
def _odds(fight: Fight, fighter: Fighter) -> Odds | None:
    from desktop_app.systems.three_d10.odds import panel

    return panel.odds(COMBAT, fight, fighter)


def _duel_odds(fight: Fight) -> dict[str, dict[str, float]]:
    from desktop_app.systems.three_d10.odds import panel

    return panel.duel_odds(fight)


def _choice_odds(fight: Fight, known: Table, key: Key) -> Label | None:
    from desktop_app.systems.three_d10.odds import pushing

    return pushing.choice_odds(COMBAT, fight, known, key)


def _best_reply(fight: Fight, fighter: Fighter) -> Declaration:
    from desktop_app.systems.three_d10.odds import best_reply

    return best_reply.declare(fight, fighter)


COMBAT: Combat = Combat(
    round_name=phrase("Pass {number}"),
    scene=Scene,
    status=Status,
    declaration=Declaration,
    turn=Turn,
    conditions=CONDITIONS,
    scores={**SCORE_NAMES, "damage": phrase("Damage")},
    purposes=PURPOSES,
    tactics={**TACTICS, BEST_REPLY: Tactic(phrase("Best reply"), _best_reply)},
    fresh_status=lambda _sheet, _rules: Status(),
    vitality=lambda sheet, rules: Vitality(sheet.stats.health, rules.wound_levels),
    refit=_refit,
    faults=legality.faults,
    make_legal=legality.make_legal,
    amend=row.amend,
    enter=opening.enter,
    act=instants.act,
    close=instants.close,
    settle=instants.settle,
    declaration_form=row.declaration_form,
    caption=row.caption,
    intent=row.intent,
    badges=row.badges,
    scene_form=gm_forms.scene_form,
    status_form=gm_forms.status_form,
    odds=_odds,
    choice_odds=_choice_odds,
    duel_odds=_duel_odds,
    script_dice=script_dice,
    report=_report,
)
