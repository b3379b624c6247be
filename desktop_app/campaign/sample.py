"""The campaign that the first run opens: each game's sample characters, and a fight ready to play."""

from pathlib import Path

from desktop_app.campaign.campaign import Campaign
from desktop_app.core.samples import sample_characters, sample_encounters
from desktop_app.core.text import tr
from desktop_app.systems import SYSTEMS, load_game


def create_sample(path: Path) -> Campaign:
    """In the user's language."""
    return Campaign.create(path, tr("Sample campaign"), _add_all_samples)


def _add_all_samples(campaign: Campaign) -> None:
    for system in SYSTEMS:
        add_samples(campaign, system)


def add_samples(campaign: Campaign, system: str) -> None:
    game = load_game(system)
    samples = sample_characters(game)
    with campaign.transaction():
        ids = dict(
            zip(samples, campaign.characters.add_all(one.sheet for one in samples.values()), strict=True)
        )
        for encounter in sample_encounters(game):
            recruits = [wanted._replace(character=ids[wanted.character]) for wanted in encounter.fighters]
            campaign.encounters.create(encounter.name, system, recruits, encounter.scene)
