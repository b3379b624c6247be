from desktop_app.campaign import Campaign
from desktop_app.core.base.validation import parse
from desktop_app.core.fight.recruits import recruit
from desktop_app.core.fight.rounds import new_fight
from desktop_app.core.notebook.handouts import Passage, handout
from desktop_app.core.shipped.samples import sample_characters, sample_encounters
from desktop_app.systems import load_game


def sample_fight(game, index=0):
    """A ready encounter as a fight, outside any campaign."""
    encounter, samples, rules = sample_encounters(game)[index], sample_characters(game), game.rules()
    fighters = recruit(game.combat, rules, encounter.fighters, samples)
    return new_fight(game.combat, rules, parse(game.combat.scene, encounter.scene), fighters)


def add_samples(campaign, system):
    """The game's sample characters and encounters, without the rest of the sample campaign."""
    game = load_game(system)
    sheets = sample_characters(game)
    with campaign.transaction():
        ids = dict(zip(sheets, campaign.characters.add_all(sheets.values()), strict=True))
        for encounter in sample_encounters(game):
            fighters = [one._replace(character=ids[one.character]) for one in encounter.fighters]
            campaign.encounters.create(encounter.name, system, fighters, encounter.scene)


def passages_of(campaign: Campaign, page_id: str) -> list[Passage]:
    """What a page has for the players, as its Show buttons send it."""
    page = campaign.pages.get(page_id)
    return [campaign.pages.with_keys(passage, page.folder) for passage in handout(page)]
