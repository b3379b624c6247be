"""Sheets, sample fights played as the encounter window would, and damage done behind the app's back."""

import sqlite3
from contextlib import closing

from desktop_app.core.play import moves
from desktop_app.core.play.preview import preview_of
from desktop_app.systems import load_game
from tests.samples import add_samples


def sheet(system="3d10", name="Geof", **figures):
    return load_game(system).sheets.model(name=name, **figures)


def tamper(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute(statement)


class Seat:
    """The GM's seat at one encounter. It keeps the log that it has seen, to compare with the stored one."""

    def __init__(self, campaign, encounter_id, random):
        self.campaign, self.id, self.random = campaign, encounter_id, random
        self.combat = load_game(self.encounter.system).combat
        self.seen = campaign.encounters.log(encounter_id)

    @classmethod
    def at_sample(cls, campaign, system, random):
        add_samples(campaign, system)
        entry = next(entry for entry in campaign.encounters.listing() if entry.system == system)
        return cls(campaign, entry.id, random)

    @property
    def encounter(self):
        return self.campaign.encounters.get(self.id)

    @property
    def play(self):
        return self.encounter.play

    @property
    def questions(self):
        return preview_of(self.combat, self.play).open

    def apply(self, change):
        self.campaign.encounters.apply(self.id, change)
        self.seen = [*self.seen[: change.play.logged - len(change.entries)], *change.entries]

    def rule(self, ruling):
        self.apply(moves.rule(self.combat, self.play, ruling, self.random))

    def declare_use(self, fighter_id, item):
        declaration = self.combat.with_item(self.play.fight.declarations[fighter_id], item)
        self.apply(moves.declare(self.combat, self.play, fighter_id, declaration, self.random))

    def next_change(self):
        """Answer the first open question or, if there is none, resolve the round."""
        for question in self.questions:
            reply = self.random.randint(1, question.sides) if question.sides else question.advised
            return moves.answer(self.combat, self.play, question, reply, self.random)
        return moves.advance(self.combat, self.play, self.random, whole=True)

    def step(self):
        self.apply(self.next_change())

    def finish_round(self):
        number = self.play.fight.round
        while self.play.fight.round == number and self.encounter.state != "finished":
            self.step()

    def finish(self):
        while self.encounter.state != "finished":
            self.step()
