"""The game as the shared fight sees it."""

from types import MappingProxyType
from typing import Any

from desktop_app.core.base.paths import changed
from desktop_app.core.base.round_names import TURNS
from desktop_app.core.base.text import phrase
from desktop_app.core.fight.combat import Combat, Vitality
from desktop_app.core.fight.conditions import Condition
from desktop_app.core.forms.fields import Field, Toggle
from desktop_app.core.kit.actions import amend, usual_weapon
from desktop_app.core.kit.blows import DAMAGE, INITIATIVE, BareScene, Turn
from desktop_app.core.sheets.random_sheets import nudged
from desktop_app.systems.escapades.fight.declare import faults, make_legal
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
from desktop_app.systems.escapades.fight.tactics import TACTICS
from desktop_app.systems.escapades.house_rules import Rules
from desktop_app.systems.escapades.names import HELPLESS, NAMES, TARGET_NUMBER
from desktop_app.systems.escapades.sheet import Sheet


class EscapadesCombat(Combat[Fight, Fighter, Sheet, Status, Declaration, BareScene, Rules]):
    rounds = TURNS
    scene = BareScene
    status = Status
    declaration = Declaration
    turn = Turn
    effects = EFFECTS
    tactics = TACTICS
    conditions = MappingProxyType(
        {HELPLESS: Condition(phrase("helpless"), phrase("Asleep or held fast: neither acts nor defends."))}
    )
    scores = MappingProxyType(
        {
            "init": INITIATIVE,
            "attack": TARGET_NUMBER,
            "defence": NAMES["defence"],
            "damage": DAMAGE,
            "spell": phrase("Percentage of a spell"),
        }
    )
    purposes = MappingProxyType({"attack": phrase("Attack"), "spell": phrase("Spell")})
    row_fields = 3

    faults = staticmethod(faults)
    make_legal = staticmethod(make_legal)
    amend = staticmethod(amend)
    usual_weapon = staticmethod(usual_weapon)
    enter = staticmethod(enter)
    act = staticmethod(act)
    declaration_form = staticmethod(declaration_form)
    figures = staticmethod(figures)
    caption = staticmethod(caption)
    intent = staticmethod(intent)
    badges = staticmethod(badges)
    status_form = staticmethod(status_form)
    odds = staticmethod(odds)
    duel_odds = staticmethod(duel_odds)

    def vitality(self, sheet: Sheet, _rules: Rules) -> Vitality:
        return Vitality(sheet.scores["health"].value)

    def fresh_status(self, sheet: Sheet, _rules: Rules) -> Status:
        return Status(sheet.mana_spent)

    def report(self, fight: Fight, fighter: Fighter) -> dict[str, int]:
        scores = {key: fighter.sheet.scores[key].value for key in ("combat", "defence", "magic")}
        scores["defence"] = own_defence(fight, fighter).value
        return {"init": fight.turns[fighter.id].init, **scores}

    def report_status(self, _fight: Fight, fighter: Fighter) -> dict[str, int]:
        return {"mana": mana_left(fighter)}

    def aftermath_form(self, _fight: Fight, fighter: Fighter) -> tuple[Field, ...]:
        successes = fighter.status.hits + fighter.status.casts
        if not (fighter.hero and successes):
            return ()
        return (Toggle("tally", phrase("Tally %n successful test(s)", "", successes), True, topic="tallies"),)

    def aftermath(self, _fight: Fight, fighter: Fighter, sheet: Sheet, values: dict[str, Any]) -> Sheet:
        status = fighter.status
        if values.get("tally", fighter.hero):
            sheet = nudged(sheet, {"tallies.combat": status.hits, "tallies.magic": status.casts})
        return changed(sheet, "mana_spent", status.mana_spent)


COMBAT = EscapadesCombat()
