"""What a game calls a round."""

from collections.abc import Callable
from typing import NamedTuple

from desktop_app.core.text import Phrase, phrase


class RoundNames(NamedTuple):
    heading: Phrase  # takes a `number`
    counted: Callable[[int], Phrase]
    each: Phrase


PASSES = RoundNames(
    phrase("Pass {number}"), lambda amount: phrase("%n pass(es)", "", amount), phrase("a pass")
)
TURNS = RoundNames(phrase("Turn {number}"), lambda amount: phrase("%n turn(s)", "", amount), phrase("a turn"))
