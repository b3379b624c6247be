"""Figures for someone who only had a page, and must fight after all."""

from desktop_app.campaign.campaign import Campaign
from desktop_app.core.base.paths import changed
from desktop_app.core.base.text import phrase
from desktop_app.core.fight.recruits import Recruit
from desktop_app.core.fight.sides import FOES
from desktop_app.core.sheets.character import Character


def sheet_of_page(campaign: Campaign, page_id: str) -> str:
    """The id of the character who has or had the page's name, or nothing."""
    namesakes = campaign.links.names.namesakes(page_id)
    return next((one.id for one in namesakes if one.kind == "character"), "")


def give_figures(campaign: Campaign, page_id: str, model: Character) -> str:
    """A new foe with the page's name and the model's figures. Its notes lead back to the page."""
    names = campaign.links.names
    page = names.targets[page_id]
    notes = f"[[{names.shortest(page)}]]\n{model.gm_notes}".strip()
    with campaign.transaction(phrase("Give figures to {name}", name=page.name), roster=True):
        return campaign.characters.add(changed(changed(model, "name", page.name), "gm_notes", notes))


def new_fight(campaign: Campaign, foe_id: str) -> str:
    """An encounter of the party against this foe."""
    foe = campaign.characters.get(foe_id)
    name = str(phrase("Against {name}", name=foe.name[:150]))
    return campaign.preparing.new(name, foe.system, [Recruit(foe_id, FOES)])
