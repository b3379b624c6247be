"""Escapades, by Eric Forgeot: 4d6 under a target number."""

from desktop_app.core.base.text import phrase
from desktop_app.core.game import Game, Sheets
from desktop_app.systems.escapades import creation
from desktop_app.systems.escapades.advice import ADVICE
from desktop_app.systems.escapades.fight.combat import COMBAT
from desktop_app.systems.escapades.gear import ITEM_KINDS, Thing
from desktop_app.systems.escapades.guide import GUIDE
from desktop_app.systems.escapades.house_rules import Rules, rules_form
from desktop_app.systems.escapades.names import SYSTEM
from desktop_app.systems.escapades.paper import PAPER
from desktop_app.systems.escapades.reference import reference
from desktop_app.systems.escapades.sheet import Sheet
from desktop_app.systems.escapades.sheet_form import sheet_form, totals
from desktop_app.systems.escapades.teaching import TEACHING
from desktop_app.systems.escapades.testing import EscapadesTesting
from desktop_app.systems.escapades.tools import CAST_TOOL, TOOLS

GAME = Game(
    id=SYSTEM,
    title="Escapades",
    credit=phrase("By Eric Forgeot."),
    pitch=phrase("Light fantasy: four capacities, a few spells, and 4d6 under a target."),
    rules=Rules,
    rules_form=rules_form,
    reference=reference,
    items=ITEM_KINDS,
    thing=Thing,
    sheets=Sheets(
        model=Sheet,
        form=sheet_form,
        totals=totals,
        cost=creation.cost,
        random=creation.random_sheet,
        scaled=creation.scaled,
        rest=creation.rest,
        follow=creation.follow,
        warnings=creation.warnings,
        actions={"spells": CAST_TOOL},
    ),
    creation=creation.CREATION,
    combat=COMBAT,
    advice=ADVICE,
    teaching=TEACHING,
    guide=GUIDE,
    paper=PAPER,
    testing=EscapadesTesting(),
    tools=TOOLS,
)
