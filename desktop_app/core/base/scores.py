"""Numbers that explain themselves: a score is the sum of its terms."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from desktop_app.core.base.text import Label, number, phrase, signed


class Origin(StrEnum):
    SOURCE = "source"
    SECONDARY = "secondary"
    RULING = "ruling"
    HOUSE = "house"
    GM = "gm"  # or a player: a changed figure does not tell who changed it

    def is_marked(self, in_rules: bool = False) -> bool:
        """The rules mark all that is not the author's. Any other page marks only what the table changed."""
        return self != Origin.SOURCE if in_rules else self == Origin.GM


ORIGIN_NAMES = {
    Origin.SOURCE: phrase("source"),
    Origin.SECONDARY: phrase("secondary"),
    Origin.RULING: phrase("ruling"),
    Origin.HOUSE: phrase("house"),
    Origin.GM: phrase("custom", "origin"),
}
ORIGIN_MEANINGS = {
    Origin.SOURCE: phrase("The game's author says so."),
    Origin.SECONDARY: phrase("Found in another public text about the game."),
    Origin.RULING: phrase("The author's text is ambiguous here: this is our reading."),
    Origin.HOUSE: phrase("The original is silent: this default is ours."),
    Origin.GM: phrase("Set in this campaign, by the GM or by a player."),
}


def origin_hint(origin: Origin) -> Label:
    """What a tool tip says of an origin, which is nothing for the author's own."""
    return "" if origin == Origin.SOURCE else ORIGIN_MEANINGS[origin]


class Tone(StrEnum):
    """What a figure is about. Each tone has one colour and one icon everywhere."""

    PLAIN = "plain"
    INIT = "init"
    ATT = "att"
    DEF = "def"
    ALERT = "alert"


class Term(NamedTuple):
    label: Label
    amount: int
    origin: Origin = Origin.SOURCE
    topic: str = ""  # its entry in the rules reference


MINIMUM = phrase("Minimum ({floor})")


class Score(NamedTuple):
    """Built by `total`, so that the value is always the sum of the terms."""

    value: int
    terms: tuple[Term, ...]

    def plus(self, *terms: Term) -> Score:
        value, kept = self
        for term in terms:
            if term.amount:
                value += term.amount
                kept += (term,)
        return self if kept is self.terms else Score(value, kept)

    def at_least(self, floor: int, origin: Origin = Origin.SOURCE) -> Score:
        if self.value >= floor:
            return self
        return self.plus(Term(MINIMUM.fill(floor=floor), floor - self.value, origin))

    def at_most(self, ceiling: int, origin: Origin = Origin.SOURCE) -> Score:
        if self.value <= ceiling:
            return self
        return self.plus(Term(phrase("Maximum ({ceiling})", ceiling=ceiling), ceiling - self.value, origin))


def total(*terms: Term) -> Score:
    """Add terms up. Those worth nothing are left out of the explanation."""
    value = 0
    kept = []
    for term in terms:
        if term.amount:
            value += term.amount
            kept.append(term)
    return Score(value, tuple(kept))


class Figure(NamedTuple):
    """A score as it is shown. Wherever it appears, hovering it lists its terms."""

    label: Label
    score: Score
    tone: Tone = Tone.PLAIN
    signed: bool = False
    text: Label = ""  # shown in place of the value, for a letter or a percentage

    def __str__(self) -> str:
        if self.text:
            return str(self.text)
        return signed(self.score.value) if self.signed else number(self.score.value)


def spell_out(score: Score) -> str:
    """The terms on one line: "Highest die 8 + Blades 6 − Dim light 2"."""
    line = ""
    for term in score.terms:
        mark = f" [{ORIGIN_NAMES[term.origin]}]" if term.origin.is_marked() else ""
        sign = "− " if term.amount < 0 else "+ " if line else ""
        line += f" {sign}{term.label} {abs(term.amount)}{mark}"
    return line.strip() or "0"


def divide_up(amount: int, divisor: int) -> int:
    return -(-amount // divisor)
