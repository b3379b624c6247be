"""Les Terres Indécises: a high d100, graded, and a matrix of attack against defence."""

from desktop_app.core.base.text import phrase
from desktop_app.core.game import Game, Sheets
from desktop_app.systems.indecises import creation
from desktop_app.systems.indecises.advice import ADVICE
from desktop_app.systems.indecises.fight.combat import COMBAT
from desktop_app.systems.indecises.gear import ITEM_KINDS, Thing
from desktop_app.systems.indecises.guide import GUIDE
from desktop_app.systems.indecises.house_rules import Rules, rules_form
from desktop_app.systems.indecises.names import SYSTEM
from desktop_app.systems.indecises.paper import PAPER
from desktop_app.systems.indecises.reference import reference
from desktop_app.systems.indecises.sheet import Sheet
from desktop_app.systems.indecises.sheet_form import sheet_form, totals
from desktop_app.systems.indecises.teaching import TEACHING
from desktop_app.systems.indecises.testing import IndecisesTesting
from desktop_app.systems.indecises.tools import TOOLS

GAME = Game(
    id=SYSTEM,
    title="Les Terres Indécises",
    credit=phrase("By the authors of Les Terres Indécises (terresindecises.blogspot.fr)."),
    pitch=phrase("Comic swashbuckling: roll high on a d100, and see how stylish it was."),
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
        warnings=creation.warnings,
    ),
    creation=creation.CREATION,
    combat=COMBAT,
    advice=ADVICE,
    teaching=TEACHING,
    guide=GUIDE,
    paper=PAPER,
    testing=IndecisesTesting(),
    tools=TOOLS,
)
