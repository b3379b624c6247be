"""Escapades as the shared fight sees it."""

from functools import partial
from typing import Any

from desktop_app.core import limits
from desktop_app.core.fields import Field, Toggle
from desktop_app.core.fight.combat import Combat, Vitality
from desktop_app.core.fight.conditions import Condition
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.kit.actions import amend
from desktop_app.core.kit.aiming import simple_tactics
from desktop_app.core.kit.blows import DAMAGE, INITIATIVE, BareScene, Turn, one_action_each
from desktop_app.core.kit.damage_odds import duel_odds
from desktop_app.core.paths import changed
from desktop_app.core.text import phrase
from desktop_app.systems.escapades.fight.declare import faults, make_legal
from desktop_app.systems.escapades.fight.odds import declared_odds, odds
from desktop_app.systems.escapades.fight.resolve import act
from desktop_app.systems.escapades.fight.row import (
    badges,
    caption,
    declaration_form,
    figures,
    intent,
    status_form,
)
from desktop_app.systems.escapades.fight.scores import initiative
from desktop_app.systems.escapades.fight.state import Declaration, Status, mana_left
from desktop_app.systems.escapades.fight.tactics import declare
from desktop_app.systems.escapades.names import HELPLESS, NAMES, TARGET_NUMBER
from desktop_app.systems.escapades.sheet import Sheet


def _report(fight: Fight, fighter: Fighter) -> dict[str, Any]:
    scores = {key: fighter.sheet.scores[key].value for key in ("combat", "defence", "magic")}
    return {"init": fight.turns[fighter.id].init, **scores}


def _aftermath_form(_fight: Fight, fighter: Fighter) -> tuple[Field, ...]:
    successes = fighter.status.hits + fighter.status.casts
    if not (fighter.hero and successes):
        return ()
    return (Toggle("tally", phrase("Tally %n successful test(s)", "", successes), True, topic="tallies"),)


def _aftermath(_fight: Fight, fighter: Fighter, sheet: Sheet, values: dict[str, Any]) -> Sheet:
    status = fighter.status
    if values.get("tally", fighter.hero):
        sheet = changed(sheet, "tallies.combat", min(limits.FIGURE, sheet.tallies.combat + status.hits))
        sheet = changed(sheet, "tallies.magic", min(limits.FIGURE, sheet.tallies.magic + status.casts))
    return changed(sheet, "mana_spent", status.mana_spent)


COMBAT = Combat(
    round_name=phrase("Turn {number}"),
    scene=BareScene,
    status=Status,
    declaration=Declaration,
    turn=Turn,
    conditions={
        HELPLESS: Condition(phrase("helpless"), phrase("Asleep or held fast: neither acts nor defends."))
    },
    scores={
        "init": INITIATIVE,
        "attack": TARGET_NUMBER,
        "defence": NAMES["defence"],
        "damage": DAMAGE,
        "spell": phrase("Percentage of a spell"),
    },
    purposes={"attack": phrase("Attack"), "spell": phrase("Spell")},
    tactics=simple_tactics(declare),
    fresh_status=lambda sheet, _rules: Status(sheet.mana_spent),
    vitality=lambda sheet, _rules: Vitality(sheet.scores["health"].value),
    faults=faults,
    make_legal=make_legal,
    amend=amend,
    enter=partial(one_action_each, initiative=initiative),
    act=act,
    declaration_form=declaration_form,
    row_fields=3,
    figures=figures,
    caption=caption,
    intent=intent,
    badges=badges,
    status_form=status_form,
    odds=odds,
    duel_odds=partial(duel_odds, initiative=initiative, declared=declared_odds),
    report=_report,
    report_status=lambda _fight, fighter: {"mana": mana_left(fighter)},
    aftermath_form=_aftermath_form,
    aftermath=_aftermath,
)
