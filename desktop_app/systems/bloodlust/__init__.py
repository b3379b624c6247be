"""Bloodlust, 1st edition, with the Flocons de Sang errata."""

from desktop_app.core.base.text import phrase
from desktop_app.core.game import Game, Sheets
from desktop_app.systems.bloodlust import creation, paper
from desktop_app.systems.bloodlust.advice import ADVICE
from desktop_app.systems.bloodlust.fight.combat import COMBAT
from desktop_app.systems.bloodlust.gear import ITEM_KINDS, Thing
from desktop_app.systems.bloodlust.guide import GUIDE
from desktop_app.systems.bloodlust.house_rules import Rules, rules_form
from desktop_app.systems.bloodlust.names import SYSTEM
from desktop_app.systems.bloodlust.reference import reference
from desktop_app.systems.bloodlust.rules.totals import headline
from desktop_app.systems.bloodlust.sheet import Sheet
from desktop_app.systems.bloodlust.sheet_form import sheet_form
from desktop_app.systems.bloodlust.teaching import TEACHING
from desktop_app.systems.bloodlust.testing import BloodlustTesting
from desktop_app.systems.bloodlust.tools import TOOLS

GAME = Game(
    id=SYSTEM,
    title="Bloodlust",
    credit=phrase(
        "Bloodlust, 1st edition, by Croc, G.E. Ranne and Stéphane Bura (Asmodée, 1991), with the errata of "
        "Flocons de Sang. The base figures come from the fan module los-brutos/csb-bloodlust-classique, and "
        "are not checked against the book."
    ),
    pitch=phrase(
        "Bearers of god-weapons: choose an option against your opponent's, and roll under on a d100."
    ),
    rules=Rules,
    rules_form=rules_form,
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
        rest=creation.rest,
        follow=creation.follow,
        warnings=creation.warnings,
        states=creation.states,
        starting=creation.starting,
    ),
    creation=creation.CREATION,
    combat=COMBAT,
    advice=ADVICE,
    teaching=TEACHING,
    guide=GUIDE,
    paper=paper.PAPER,
    testing=BloodlustTesting(),
    tools=TOOLS,
)
