"""Playing a fight as the window does, without a window."""

from random import Random

from desktop_app.core.fight import rounds
from desktop_app.core.play import moves
from desktop_app.core.play.preview import preview_of
from desktop_app.core.play.state import Play
from tests.samples import sample_fight


class Evening:
    """A play, with the log that a campaign would keep for it."""

    def __init__(self, game, fight=None, seed=0):
        self.combat = game.combat
        self.play = Play(fight or sample_fight(game))
        self.random = Random(seed)
        self.log = []

    @property
    def fight(self):
        return self.play.fight

    @property
    def open(self):
        return preview_of(self.combat, self.play).open

    def named(self, name):
        return next(fighter for fighter in self.fight.fighters.values() if fighter.name == name)

    def do(self, move, *arguments, **options):
        change = move(self.combat, self.play, *arguments, self.random, **options)
        self.play = change.play
        self.log = [*self.log[: change.play.logged - len(change.entries)], *change.entries]
        return change

    def rule(self, ruling):
        return self.do(moves.rule, ruling)

    def type_dice(self, name, *replies):
        for reply in replies:
            question = next(asked for asked in self.open if asked.key[0] == self.named(name).id)
            self.do(moves.answer, question, reply)

    def resolve(self):
        """Finish the round, rolling whatever has not been typed."""
        number = self.fight.round
        while self.fight.round == number:
            self.do(moves.roll_rest) if self.open else self.do(moves.advance, whole=True)

    def texts(self, kind=None):
        return [str(entry.text) for entry in self.log if kind in (None, entry.kind)]


def next_change(combat, play, random):
    """What a table does next: answer one open question, any one, or else resolve one instant."""
    if questions := preview_of(combat, play).open:
        question = random.choice(questions)
        if question.sides:
            return moves.answer(combat, play, question, random.randint(1, question.sides), random)
        options = [option.id for option in question.options if not option.why_not]
        return moves.answer(combat, play, question, random.choice(options), random)
    return moves.advance(combat, play, random, whole=False)


def is_over(play, last_round):
    return rounds.is_decided(play.fight) or play.fight.round > last_round
