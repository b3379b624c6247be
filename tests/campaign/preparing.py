"""An encounter that is being prepared, for tests."""

from random import Random

from desktop_app.core.fight.sides import FOES
from desktop_app.core.forecast.squads import Entrance, squads
from desktop_app.systems import load_game
from tests.samples import add_samples

START, THIRD = Entrance(FOES), Entrance(FOES, 3)


class Prepared:
    def __init__(self, campaign, system="3d10"):
        add_samples(campaign, system)
        self.campaign, self.game = campaign, load_game(system)
        self.foe = next(one.id for one in campaign.characters.listing(system) if one.role == "foe")
        campaign.characters.rename(self.foe, "Wolf")
        self.id = campaign.preparing.new("Ambush", system)

    def add(self, *entrances):
        for entrance in entrances:
            self.campaign.preparing.add(self.id, self.foe, entrance)

    def editing(self):
        return self.campaign.preparing.squads(self.id, "Edit")

    @property
    def fight(self):
        return self.campaign.encounters.get(self.id).play.fight

    @property
    def foes(self):
        return [squad for squad in squads(self.fight) if not squad.first.hero]

    def names(self):
        return [(squad.entrance.round, [one.name for one in squad.fighters]) for squad in self.foes]

    def rule(self, move, *arguments):
        play = self.campaign.encounters.get(self.id).play
        self.campaign.encounters.apply(self.id, move(self.game.combat, play, *arguments, Random(1)))
