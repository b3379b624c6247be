"""The game as the shared fight sees it."""

from typing import Any

from desktop_app.core.base.paths import changed
from desktop_app.core.base.round_names import TURNS
from desktop_app.core.base.text import phrase
from desktop_app.core.fight.combat import Combat, Vitality
from desktop_app.core.fight.conditions import Condition
from desktop_app.core.forms.fields import Field, Toggle
from desktop_app.core.sheets.random_sheets import nudged
from desktop_app.core.skirmish.actions import amend, usual_weapon
from desktop_app.core.skirmish.blows import DAMAGE, INITIATIVE, BareScene, Turn
from desktop_app.systems.escapades.fight.declare import TACTICS, faults, heeded, make_legal
from desktop_app.systems.escapades.fight.odds import duel_odds, odds
from desktop_app.systems.escapades.fight.resolve import act, enter
from desktop_app.systems.escapades.fight.row import (
    badges,
    caption,
    declaration_form,
    figures,
    intent,
    status_form,
)
from desktop_app.systems.escapades.fight.scores import own_defence
from desktop_app.systems.escapades.fight.state import EFFECTS, Declaration, Fight, Fighter, Status, mana_left
from desktop_app.systems.escapades.house_rules import Rules
from desktop_app.systems.escapades.names import HELPLESS, NAMES, TARGET_NUMBER
from desktop_app.systems.escapades.sheet import Sheet


def _vitality(sheet: Sheet, _rules: Rules) -> Vitality:
    return Vitality(sheet.scores["health"].value)


def _first_status(sheet: Sheet, _rules: Rules) -> Status:
    return Status(sheet.mana_spent)


def _report(fight: Fight, fighter: Fighter) -> dict[str, int]:
    scores = {key: fighter.sheet.scores[key].value for key in ("combat", "defence", "magic")}
    scores["defence"] = own_defence(fight, fighter).value
    return {"init": fight.turns[fighter.id].init, **scores}


def _report_status(_fight: Fight, fighter: Fighter) -> dict[str, int]:
    return {"mana": mana_left(fighter)}


def _aftermath_form(_fight: Fight, fighter: Fighter) -> tuple[Field, ...]:
    successes = fighter.status.hits + fighter.status.casts
    if not (fighter.hero and successes):
        return ()
    return (Toggle("tally", phrase("Tally %n successful test(s)", "", successes), True, topic="tallies"),)


def _aftermath(_fight: Fight, fighter: Fighter, sheet: Sheet, values: dict[str, Any]) -> Sheet:
    status = fighter.status
    if values.get("tally", fighter.hero):
        sheet = nudged(sheet, {"tallies.combat": status.hits, "tallies.magic": status.casts})
    return changed(sheet, "mana_spent", status.mana_spent)


COMBAT = Combat[Fight, Fighter, Sheet, Status, Declaration, BareScene, Rules](
    rounds=TURNS,
    scene=BareScene,
    status=Status,
    declaration=Declaration,
    turn=Turn,
    effects=EFFECTS,
    tactics=TACTICS,
    heeded=heeded,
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
    row_fields=3,
    faults=faults,
    make_legal=make_legal,
    amend=amend,
    usual_weapon=usual_weapon,
    enter=enter,
    act=act,
    declaration_form=declaration_form,
    figures=figures,
    caption=caption,
    intent=intent,
    badges=badges,
    status_form=status_form,
    odds=odds,
    duel_odds=duel_odds,
    vitality=_vitality,
    first_status=_first_status,
    report=_report,
    report_status=_report_status,
    aftermath_form=_aftermath_form,
    aftermath=_aftermath,
)
