"""The rules outside a fight: skill tests, and rest."""

from itertools import permutations
from typing import Annotated, Any, Literal

from pydantic import Field, field_validator

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import changed
from desktop_app.core.base.scores import Origin, Score, Term, total
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.base.validation import Bonus, Model, Whole
from desktop_app.core.sheets.model_fields import Shown
from desktop_app.systems.three_d10.house_rules import Rules
from desktop_app.systems.three_d10.sheet import TOP_SKILL, Sheet

SECURE, FEAT, SPEED = "secure", "feat", "speed"
AIMS: dict[str, Label] = {SECURE: phrase("Secure"), FEAT: phrase("Feat"), SPEED: phrase("Speed")}
POOR, ORDINARY, REMARKABLE = "poor", "ordinary", "remarkable"
GRADES = {POOR: phrase("poor"), ORDINARY: phrase("ordinary"), REMARKABLE: phrase("remarkable")}


class SkillTest(Model):
    priority: tuple[Literal["secure", "feat", "speed"], ...]
    skill: Annotated[Whole, Field(ge=0, le=TOP_SKILL), Shown(phrase("Rank"))] = 0
    difficulty: Annotated[
        Bonus | None, Shown(phrase("Difficulty"), origin=Origin.HOUSE, topic="tests", signed=False)
    ] = None
    dice: Any = None

    @field_validator("priority")
    @classmethod
    def _two_or_three(cls, priority: tuple[str, ...]) -> tuple[str, ...]:
        if priority not in (*permutations((SECURE, FEAT)), *permutations(AIMS)):
            raise Refusal(phrase("must order secure and feat, and speed if time matters, once each"))
        return priority

    def target(self, rules: Rules) -> int:
        return rules.test_difficulty if self.difficulty is None else self.difficulty

    def score(self, die: int) -> Score:
        return total(
            Term(phrase("Die"), die, topic="dice"), Term(phrase("Skill"), self.skill, Origin.HOUSE, "tests")
        )

    def succeeds(self, die: int, rules: Rules) -> bool:
        return self.score(die).value >= self.target(rules)

    def grade(self, die: int, rules: Rules) -> str:
        gap = self.score(die).value - self.target(rules)
        return REMARKABLE if gap >= rules.test_band else POOR if gap <= -rules.test_band else ORDINARY


def rest(sheet: Sheet, rules: Rules, days: int) -> Sheet:
    healed = 0 if sheet.dead else days * rules.levels_healed * rules.wound_level(sheet.stats.health)
    return changed(sheet, "wounds", max(0, sheet.wounds - healed))
