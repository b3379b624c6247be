"""Playing a fight as the window does, without a window."""

from random import Random

from desktop_app.core.base.errors import Refusal
from desktop_app.core.fight import rounds
from desktop_app.core.play import moves
from desktop_app.core.play.preview import preview_of
from desktop_app.core.play.session import PlaySession
from desktop_app.core.play.state import Play
from tests.samples import sample_fight


class Evening(PlaySession):
    """A play, with the log that a campaign would keep for it. Its refusals are raised."""

    def __init__(self, game, fight=None, seed=0):
        super().__init__(game.combat, Play(fight or sample_fight(game)), Random(seed))
        self.log, self.notice, self.current = [], "", next(iter(self.fight.fighters))

    def save(self, change):
        self.set_play(change.play, change.preview)
        self.log = [*self.log[: change.play.logged - len(change.entries)], *change.entries]

    def tell(self, notice):
        if isinstance(notice, Refusal):
            raise notice
        self.notice = str(notice)

    def focus(self, fighter_id):
        self.current = fighter_id

    @property
    def open(self):
        return preview_of(self.combat, self.play).open

    def named(self, name):
        return next(fighter for fighter in self.fight.fighters.values() if fighter.name == name)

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
