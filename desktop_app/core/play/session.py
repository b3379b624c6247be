"""The base of a fight being played: it applies moves, and keeps the preview up to date."""

from collections.abc import Callable
from random import Random

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.dice.table import Question
from desktop_app.core.fight import rounds
from desktop_app.core.fight.combat import Combat
from desktop_app.core.fight.rulings import Ruling
from desktop_app.core.fight.state import Declared, Fight
from desktop_app.core.play import moves
from desktop_app.core.play.preview import preview_of
from desktop_app.core.play.state import Change, Play, Preview


class PlaySession:
    """A subclass says where changes are saved, and how the GM is spoken to."""

    def __init__(self, combat: Combat, play: Play, random: Random) -> None:
        self.combat, self.random = combat, random
        self.set_play(play)

    def save(self, change: Change) -> None:
        """Store the change, and call `set_play`."""
        raise NotImplementedError

    def tell(self, notice: Label | Refusal) -> None:
        raise NotImplementedError

    def focus(self, fighter_id: str) -> None:
        """Give the keyboard to this fighter's row."""
        raise NotImplementedError

    def set_play(self, play: Play, preview: Preview | None = None) -> None:
        self.play, self.preview = play, preview or preview_of(self.combat, play)

    @property
    def fight(self) -> Fight:
        return self.play.fight

    @property
    def is_over(self) -> bool:
        return self.play.start is not None and rounds.is_decided(self.fight)

    def waiting(self, fighter_id: str | None = None) -> list[Question]:
        """What people must answer, choices before the faces that follow them."""
        fight = self.fight
        questions = [
            question
            for question in self.preview.open
            if fighter_id in (None, question.key[0])
            and (fight.begun or (question.sides and fight.fighters[question.key[0]].typed))
        ]
        return sorted(questions, key=lambda question: bool(question.sides))

    def do(self, move: Callable[..., Change], *arguments: object, **options: object) -> bool:
        """Make one of `moves`, and save it. False if it is refused, which the GM is told."""
        try:
            self.attempt(move, *arguments, **options)
        except Refusal as refusal:
            self.tell(refusal)
            return False
        return True

    def attempt(self, move: Callable[..., Change], *arguments: object, **options: object) -> None:
        """Like `do`, but a refusal is raised."""
        self.save(move(self.combat, self.play, *arguments, self.random, **options))

    def rule(self, *rulings: Ruling) -> bool:
        """Make these rulings as one undo step."""
        return self.do(moves.rule_all, rulings)

    def amended(self, fighter_id: str, key: str, value: object) -> Declared:
        """The fighter's declaration with one field of its row changed."""
        fight = self.fight
        declaration: Declared = self.combat.amend(
            fight, fight.fighters[fighter_id], fight.declarations[fighter_id], key, value
        )
        return declaration

    def amend(self, fighter_id: str, key: str, value: object) -> None:
        if fighter_id in self.fight.declarations:
            self.declare(fighter_id, self.amended(fighter_id, key, value))

    def declare(self, fighter_id: str, declaration: Declared) -> None:
        locked = self.fight.begun and self.play.is_committed(fighter_id)
        if declaration == self.fight.declarations.get(fighter_id):
            return
        if self.do(moves.declare, fighter_id, declaration) and locked:
            self.tell(phrase("The dice have fallen: this change of mind is logged, and they are kept."))
