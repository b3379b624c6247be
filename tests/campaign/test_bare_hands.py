"""Bare hands follow the library, in every game."""

from random import Random

import pytest

from desktop_app.core.dice.table import SeededTable
from desktop_app.core.fight import rounds
from desktop_app.core.fight.recruits import Recruit
from desktop_app.systems import SYSTEMS, load_game

HEAVIER = {"bloodlust": ("damage", "K"), "indecises": ("heavy", True)}


def wounds_dealt(campaign, encounter):
    """In the first round of a few seeded brawls."""
    encounter, dealt = campaign.encounters.get(encounter), 0
    for seed in range(20):
        fight = encounter.play.fight.fork()
        rounds.finish_round(load_game(encounter.system).combat, fight, SeededTable(Random(seed)))
        dealt += sum(fighter.wounds for fighter in fight.fighters.values())
    return dealt


@pytest.mark.parametrize("system", SYSTEMS)
def test_bare_hands_follow_the_library_and_its_undo(campaign, system):
    game = load_game(system)
    [kind] = [kind for kind in game.items if kind.bare_hands]
    brawler = campaign.characters.add(game.sheets.blank("Brawler", game.rules()))
    brawl = campaign.encounters.create("Brawl", system, [Recruit(brawler, "A"), Recruit(brawler, "B")])
    usual = wounds_dealt(campaign, brawl)

    campaign.library.edit(kind.model, kind.bare_hands, *HEAVIER.get(system, ("damage", 9)))
    assert wounds_dealt(campaign, brawl) > usual
    assert not campaign.rules.are_edited(system)

    campaign.rules.edit(system, "budget", 10)
    campaign.undo(campaign.library.id(system))
    assert wounds_dealt(campaign, brawl) == usual
