"""Petites règles de combat: one roll of 3d10, shared among initiative, attack and defence."""

from desktop_app.core.base.text import phrase
from desktop_app.core.game import Game, Sheets
from desktop_app.systems.three_d10 import creation
from desktop_app.systems.three_d10.advice import ADVICE
from desktop_app.systems.three_d10.fight.combat import COMBAT
from desktop_app.systems.three_d10.gear import ITEM_KINDS, Thing
from desktop_app.systems.three_d10.guide import GUIDE
from desktop_app.systems.three_d10.house_rules import Rules, rules_form
from desktop_app.systems.three_d10.names import SYSTEM
from desktop_app.systems.three_d10.paper import PAPER
from desktop_app.systems.three_d10.reference import reference
from desktop_app.systems.three_d10.rules import rest
from desktop_app.systems.three_d10.sheet import Sheet, follow_edit
from desktop_app.systems.three_d10.sheet_form import sheet_form, warnings
from desktop_app.systems.three_d10.teaching import TEACHING
from desktop_app.systems.three_d10.testing import ThreeD10Testing
from desktop_app.systems.three_d10.tools import TOOLS
from desktop_app.systems.three_d10.totals import headline

GAME: Game[Sheet, Rules] = Game(
    id=SYSTEM,
    title="Petites règles de combat",
    credit=phrase("By Serpent songe"),
    pitch=phrase("One roll of 3d10, shared among initiative, attack and defence as each fighter chooses."),
    rules=Rules,
    rules_form=rules_form,
    detail=("specials",),
    reference=reference,
    items=ITEM_KINDS,
    thing=Thing,
    sheets=Sheets(
        model=Sheet,
        form=sheet_form,
        totals=headline,
        cost=creation.cost,
        random=creation.random_sheet,
        scaled=creation.scaled,
        rest=rest,
        follow=follow_edit,
        warnings=warnings,
    ),
    creation=creation.CREATION,
    combat=COMBAT,
    advice=ADVICE,
    teaching=TEACHING,
    guide=GUIDE,
    paper=PAPER,
    testing=ThreeD10Testing(),
    tools=TOOLS,
)
