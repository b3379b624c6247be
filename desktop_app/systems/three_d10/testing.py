"""A test for the table: each player shares the dice among secure, feat and speed."""

from collections import defaultdict
from collections.abc import Mapping

from desktop_app.core.base.scores import Figure, Origin, Term, total
from desktop_app.core.base.text import Label, number, phrase
from desktop_app.core.dice.table import Table
from desktop_app.core.forms.fields import Field, Number, Toggle
from desktop_app.core.testing import (
    DIFFICULTY,
    FAILURE,
    SUCCESS,
    UNTRAINED,
    Attempt,
    Call,
    Level,
    Result,
    Standing,
    Testing,
    key_of,
)
from desktop_app.systems.three_d10.dice import ROLL, roll
from desktop_app.systems.three_d10.house_rules import Rules
from desktop_app.systems.three_d10.names import SKILL_NAMES
from desktop_app.systems.three_d10.rules import (
    AIMS,
    FEAT,
    ORDINARY,
    POOR,
    REMARKABLE,
    SECURE,
    SPEED,
    SkillTest,
)
from desktop_app.systems.three_d10.sheet import STAT_NAMES, TOP_SKILL, Sheet

_HARDEST = 40
_GREAT = {FEAT: phrase("Great feat"), SPEED: phrase("Great speed")}
_MANNERS = {
    FEAT: {POOR: phrase("clumsily"), ORDINARY: phrase("plainly"), REMARKABLE: phrase("brilliantly")},
    SPEED: {POOR: phrase("slowly"), ORDINARY: phrase("at an ordinary pace"), REMARKABLE: phrase("very fast")},
}


def _ranks(sheet: Sheet) -> dict[str, tuple[Label, int]]:
    return {
        **{key: (STAT_NAMES[key], getattr(sheet.stats, key)) for key in ("strength", "wisdom")},
        **{skill.name: (skill.name, skill.rank) for skill in sheet.other_skills},
        **{key: (SKILL_NAMES[key], rank) for key, rank in sheet.skills},
    }


def _test(attempt: Attempt[Rules]) -> SkillTest:
    skill, difficulty = attempt.level[0].score.value, attempt.call.difficulty
    return SkillTest.model_validate({"priority": attempt.order, "skill": skill, "difficulty": difficulty})


def _standing(test: SkillTest, dice: Mapping[str, int], rules: Rules) -> Standing:
    if not test.succeeds(dice[SECURE], rules):
        return (0,)
    return 1, *(dice[aim] + test.skill for aim in (SPEED, FEAT) if aim in dice)


class ThreeD10Testing(Testing[Sheet, Rules]):
    stranger = Number("figure", phrase("Rank"), 3, 0, TOP_SKILL)
    contest = phrase(
        "A success beats a failure. Of two successes the higher speed wins, then the higher feat."
    )

    def opening(self, rules: Rules) -> Call:
        return Call("strength", difficulty=rules.test_difficulty)

    def subjects(self, sheet: Sheet, rules: Rules) -> Mapping[str, Label]:
        return {key: label for key, (label, _) in _ranks(sheet).items()}

    def fields(self, call: Call, companions: Mapping[str, Label]) -> tuple[Field, ...]:
        hint = phrase("Two dice, and no speed.")
        return (
            Number("difficulty", DIFFICULTY, call.difficulty, 0, _HARDEST, topic="tests"),
            Toggle("variant", phrase("Time does not matter"), call.variant, hint=hint, topic="tests"),
        )

    def at(self, call: Call, number: int) -> Call:
        return call._replace(difficulty=max(0, min(_HARDEST, number)))

    def hardness(self, call: Call) -> tuple[Label, ...]:
        return (number(int(call.difficulty)),)

    def aims(self, call: Call) -> Mapping[str, Label]:
        return {aim: label for aim, label in AIMS.items() if aim != SPEED or not call.variant}

    def level(self, sheet: Sheet, call: Call, rules: Rules) -> Level:
        ranks = _ranks(sheet)
        label, rank = ranks.get(key_of(ranks, call.subject) or "", (call.subject, 0))
        return (
            Figure(label, total(Term(label, rank, Origin.HOUSE, "tests")), text="" if rank else UNTRAINED),
        )

    def roll(self, attempt: Attempt[Rules], table: Table, who: str) -> Result:
        test, rules = _test(attempt), attempt.rules
        dice = roll(table, who, ROLL, len(test.priority), rules)
        shared: dict[str, int] = {aim: die.value for aim, die in zip(test.priority, dice, strict=True)}
        standing, secure = _standing(test, shared, rules), test.score(shared[SECURE])

        def told(words: Label, aim: str) -> Label:
            return phrase("{words} ({score})", words=words, score=Figure(AIMS[aim], test.score(shared[aim])))

        details = [
            told(manners[test.grade(shared[aim], rules)], aim)
            for aim, manners in _MANNERS.items()
            if aim in shared and standing[0]
        ]
        if not standing[0]:
            details.append(phrase("%n short", "of a difficulty", test.target(rules) - secure.value))
        if any(die.critical for die in dice):
            details.append(phrase("critical failure!"))
        return Result(standing, told(SUCCESS if standing[0] else FAILURE, SECURE), tuple(details))

    def chances(self, attempt: Attempt[Rules]) -> Mapping[Standing, float]:
        """With every 10 pushed."""
        from desktop_app.systems.three_d10.fight.odds.rolls import EXACT, unrolled  # loads numpy

        test, found = _test(attempt), defaultdict[Standing, float](float)
        rolls = unrolled(attempt.rules, True, EXACT, len(attempt.order))
        for places in zip(*rolls.chances.nonzero(), strict=True):
            dice = {aim: rolls.values[place] for aim, place in zip(attempt.order, places, strict=True)}
            found[_standing(test, dice, attempt.rules)] += float(rolls.chances[places])
        return found

    def grades(self, attempt: Attempt[Rules], standing: Standing) -> tuple[Label, ...]:
        test, aims = _test(attempt), (aim for aim in (SPEED, FEAT) if aim in attempt.order)
        scores = zip(aims, standing[1:], strict=False)
        return tuple(
            _GREAT[aim]
            for aim, score in scores
            if test.grade(score - test.skill, attempt.rules) == REMARKABLE
        )
