"""What a game calls a round."""

from collections.abc import Callable
from typing import NamedTuple

from desktop_app.core.base.text import Phrase, phrase


class RoundNames(NamedTuple):
    heading: Phrase  # takes a `number`
    counted: Callable[[int], Phrase]
    each: Phrase
    this: Phrase
    next: Phrase  # tells when, so a translation brings its own preposition
    plural: Phrase

    def numbered(self, number: int) -> Phrase:
        """Such as "Pass 3"."""
        return self.heading.fill(number=number)

    def duration(self, rounds: int | None) -> Phrase:
        """Such as "for 3 passes"; None is the whole fight."""
        return (
            phrase("for the whole fight")
            if rounds is None
            else phrase("for {rounds}", rounds=self.counted(rounds))
        )


PASSES = RoundNames(
    phrase("Pass {number}"),
    lambda amount: phrase("%n pass(es)", "", amount),
    phrase("a pass"),
    phrase("this pass"),
    phrase("next pass", "when"),
    phrase("Passes"),
)
TURNS = RoundNames(
    phrase("Turn {number}"),
    lambda amount: phrase("%n turn(s)", "", amount),
    phrase("a turn"),
    phrase("this turn"),
    phrase("next turn", "when"),
    phrase("Turns"),
)
