"""An amount of wounds: a number, or dice such as "1d6" and "-1d4-1"."""

import re
from collections import Counter
from functools import lru_cache
from typing import Annotated, NamedTuple

from pydantic import PlainValidator

from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import number, phrase, signed
from desktop_app.core.base.validation import Bonus, brief, parse

_DICE = re.compile(r"([+-]?)(\d{0,9})d(\d{1,9})([+-]\d{1,9})?", re.ASCII)
_NUMBER = re.compile(r"[+-]?\d{1,9}", re.ASCII)


class Roll(NamedTuple):
    """`sign` × the sum of the dice + `bonus`. A plain number has no dice."""

    dice: int = 0
    sides: int = 0
    bonus: int = 0
    sign: int = 1

    @property
    def heals(self) -> bool:
        return self.sign < 0 if self.dice else self.bonus < 0

    @property
    def mean(self) -> float:
        return self.sign * self.dice * (self.sides + 1) / 2 + self.bonus

    @property
    def written(self) -> int | str:
        """The amount as it is written in a file."""
        if not self.dice:
            return self.bonus
        return f"{'-' * self.heals}{self.dice}d{self.sides}" + (f"{self.bonus:+}" if self.bonus else "")

    def opposite(self) -> "Roll":
        return Roll(self.dice, self.sides, -self.bonus, -self.sign)

    def chances(self) -> dict[int, float]:
        """The chance of each result."""
        ways = Counter({self.bonus: 1})
        for _ in range(self.dice):
            ways, before = Counter(), ways
            for amount, count in before.items():
                ways.update({amount + self.sign * face: count for face in range(1, self.sides + 1)})
        return {amount: count / self.sides**self.dice for amount, count in ways.items()}

    def __str__(self) -> str:
        if not self.dice:
            return number(self.bonus)
        return f"{'−' * self.heals}{self.dice}d{self.sides}{signed(self.bonus) if self.bonus else ''}"


@lru_cache(maxsize=1024)
def roll_of(amount: int | str) -> Roll:
    text = "".join(str(amount).lower().replace("−", "-").split())
    if _NUMBER.fullmatch(text):
        return Roll(bonus=parse(Bonus, int(text)))
    if not (match := _DICE.fullmatch(text)):
        raise Refusal(
            phrase("“{value}” is neither a whole number nor dice such as 1d6+1", value=brief(amount))
        )
    sign, dice, sides, bonus = match.groups()
    roll = Roll(int(dice or 1), int(sides), parse(Bonus, int(bonus or 0)), -1 if sign == "-" else 1)
    if not (1 <= roll.dice <= limits.EFFECT_DICE and 2 <= roll.sides <= limits.DIE_SIDES):
        limit = phrase("takes 1 to {dice} dice, of 2 to {sides} sides")
        raise Refusal(limit.fill(dice=limits.EFFECT_DICE, sides=limits.DIE_SIDES))
    return roll


def _checked(amount: object) -> int | str:
    return roll_of(amount if isinstance(amount, str) else parse(Bonus, amount)).written


Amount = Annotated[int | str, PlainValidator(_checked)]
