"""The game as the shared fight sees it."""

from desktop_app.core.base.round_names import TURNS
from desktop_app.core.base.text import phrase
from desktop_app.core.fight.combat import Combat, Vitality
from desktop_app.core.forms.fields import Field
from desktop_app.core.skirmish.actions import amend, starting_weapon_field, usual_weapon
from desktop_app.core.skirmish.blows import DAMAGE, INITIATIVE, BareScene, Turn
from desktop_app.systems.ethorydwen.fight.declare import AIMING, TACTICS
from desktop_app.systems.ethorydwen.fight.odds import duel_odds, odds
from desktop_app.systems.ethorydwen.fight.resolve import act, enter
from desktop_app.systems.ethorydwen.fight.row import caption, declaration_form, figures, intent
from desktop_app.systems.ethorydwen.fight.scores import attack_of, defence_of, initiative
from desktop_app.systems.ethorydwen.fight.state import EFFECTS, Declaration, Fight, Fighter, Status
from desktop_app.systems.ethorydwen.house_rules import Rules
from desktop_app.systems.ethorydwen.sheet import Sheet, health


def _vitality(sheet: Sheet, rules: Rules) -> Vitality:
    return Vitality(health(sheet, rules).value)


def _status_form(fight: Fight, fighter: Fighter) -> tuple[Field, ...]:
    return (starting_weapon_field(fight, fighter),)


def _report(fight: Fight, fighter: Fighter) -> dict[str, int]:
    attack, defence = attack_of(fight, fighter).target, defence_of(fight, fighter).target
    return {"init": initiative(fight, fighter).value, "attack": attack.value, "defence": defence.value}


COMBAT = Combat[Fight, Fighter, Sheet, Status, Declaration, BareScene, Rules](
    rounds=TURNS,
    scene=BareScene,
    status=Status,
    declaration=Declaration,
    turn=Turn,
    effects=EFFECTS,
    tactics=TACTICS,
    scores={"init": INITIATIVE, "attack": phrase("Attack"), "defence": phrase("Defence"), "damage": DAMAGE},
    purposes={"attack": phrase("Attack"), "defence": phrase("Defence")},
    row_fields=3,
    faults=AIMING.faults,
    make_legal=AIMING.make_legal,
    amend=amend,
    usual_weapon=usual_weapon,
    enter=enter,
    act=act,
    declaration_form=declaration_form,
    figures=figures,
    caption=caption,
    intent=intent,
    odds=odds,
    duel_odds=duel_odds,
    vitality=_vitality,
    status_form=_status_form,
    report=_report,
)
