"""Ethorydwen as the shared fight sees it."""

from functools import partial
from typing import Any

from desktop_app.core.fight.combat import Combat, Vitality
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.kit.actions import amend
from desktop_app.core.kit.aiming import simple_tactics
from desktop_app.core.kit.blows import DAMAGE, INITIATIVE, BareScene, Turn, one_action_each
from desktop_app.core.kit.damage_odds import duel_odds
from desktop_app.core.text import phrase
from desktop_app.systems.ethorydwen.fight.declare import AIMING
from desktop_app.systems.ethorydwen.fight.odds import declared_odds, odds
from desktop_app.systems.ethorydwen.fight.resolve import act
from desktop_app.systems.ethorydwen.fight.row import caption, declaration_form, figures, intent
from desktop_app.systems.ethorydwen.fight.scores import initiative
from desktop_app.systems.ethorydwen.fight.state import Declaration, Status
from desktop_app.systems.ethorydwen.fight.tactics import declare
from desktop_app.systems.ethorydwen.sheet import health


def _report(fight: Fight, fighter: Fighter) -> dict[str, Any]:
    return dict(
        zip(
            ("init", "attack", "defence"),
            (figure.score.value for figure in figures(fight, fighter)),
            strict=True,
        )
    )


COMBAT = Combat(
    round_name=phrase("Turn {number}"),
    scene=BareScene,
    status=Status,
    declaration=Declaration,
    turn=Turn,
    conditions={},
    scores={"init": INITIATIVE, "attack": phrase("Attack"), "defence": phrase("Defence"), "damage": DAMAGE},
    purposes={"attack": phrase("Attack"), "defence": phrase("Defence")},
    tactics=simple_tactics(declare),
    fresh_status=lambda _sheet, _rules: Status(),
    vitality=lambda sheet, rules: Vitality(health(sheet, rules).value),
    faults=AIMING.faults,
    make_legal=AIMING.make_legal,
    amend=amend,
    enter=partial(one_action_each, initiative=initiative),
    act=act,
    declaration_form=declaration_form,
    row_fields=3,
    figures=figures,
    caption=caption,
    intent=intent,
    odds=odds,
    duel_odds=partial(duel_odds, initiative=initiative, declared=declared_odds),
    report=_report,
)
