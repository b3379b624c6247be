"""Ethorydwen: a d100 under the mean of a group of characteristics and skills."""

from desktop_app.core.base.text import phrase
from desktop_app.core.game import Game, Sheets
from desktop_app.systems.ethorydwen import creation
from desktop_app.systems.ethorydwen.advice import ADVICE
from desktop_app.systems.ethorydwen.fight.combat import COMBAT
from desktop_app.systems.ethorydwen.gear import ITEM_KINDS, Thing
from desktop_app.systems.ethorydwen.guide import GUIDE
from desktop_app.systems.ethorydwen.house_rules import Rules, rules_form
from desktop_app.systems.ethorydwen.names import SYSTEM
from desktop_app.systems.ethorydwen.paper import PAPER
from desktop_app.systems.ethorydwen.reference import reference
from desktop_app.systems.ethorydwen.sheet import Sheet
from desktop_app.systems.ethorydwen.sheet_form import sheet_form, totals
from desktop_app.systems.ethorydwen.teaching import TEACHING
from desktop_app.systems.ethorydwen.testing import EthorydwenTesting
from desktop_app.systems.ethorydwen.tools import TOOLS

GAME = Game(
    id=SYSTEM,
    title="Ethorydwen",
    credit=phrase(
        "Tests by the author of Ethorydwen, whose text is unsigned. Opposed rolls and combat are ours."
    ),
    pitch=phrase("A d100 under the mean of whichever characteristics and skills apply."),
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
        starting=creation.starting,
        follow=creation.follow,
        warnings=creation.warnings,
    ),
    creation=creation.CREATION,
    combat=COMBAT,
    advice=ADVICE,
    teaching=TEACHING,
    guide=GUIDE,
    paper=PAPER,
    testing=EthorydwenTesting(),
    tools=TOOLS,
)
