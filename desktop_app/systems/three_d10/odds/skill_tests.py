"""The odds of a test outside combat."""

from itertools import permutations

from desktop_app.core.chances import Odds, OddsColumn, OddsLine
from desktop_app.core.text import phrase
from desktop_app.systems.three_d10.house_rules import Rules
from desktop_app.systems.three_d10.odds.rolls import EXACT, unrolled
from desktop_app.systems.three_d10.tools import AIMS, FEAT, REMARKABLE, SECURE, SPEED, SkillTest

_COLUMNS = {SECURE: phrase("Success"), FEAT: phrase("Great feat"), SPEED: phrase("Great speed")}


def odds(test: SkillTest, rules: Rules) -> Odds:
    aims = [aim for aim in AIMS if aim in test.priority]
    rolls = unrolled(rules, True, EXACT, len(aims))

    def chance(order: tuple[str, ...], aim: str) -> float:
        """A feat or a speed counts only in a test that succeeds."""
        chances = rolls.chances
        for place, name in enumerate(order):
            if name in (SECURE, aim):
                good = [
                    index
                    for index, die in enumerate(rolls.values[: chances.shape[place]])
                    if (test.succeeds(die, rules) if name == SECURE else test.grade(die, rules) == REMARKABLE)
                ]
                chances = chances.take(good, axis=place)
        return float(chances.sum())

    lines = tuple(
        OddsLine(
            phrase("{items}", items=tuple(AIMS[aim] for aim in order)),
            tuple(chance(order, aim) for aim in aims),
            current=order == test.priority,
        )
        for order in permutations(aims)
    )
    notes = (phrase("Great: a success with a remarkable score"), phrase("Tens pushed"))
    title = phrase("Against {difficulty}", difficulty=test.against(rules))
    return Odds(title, tuple(OddsColumn(_COLUMNS[aim]) for aim in aims), lines, notes)
