"""A test for the table: 4d6 × 4, or a d100, under a percentage. Each success is tallied on the sheet."""

from collections.abc import Mapping

from desktop_app.core.base.scores import Figure, Origin, Score, Term, total
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.dice.table import Table
from desktop_app.core.dice.typed import as_percent
from desktop_app.core.forms.fields import Field, Number, Toggle
from desktop_app.core.sheets.random_sheets import nudged
from desktop_app.core.testing import (
    FAILURE,
    MODIFIER,
    SUCCESS,
    UNTRAINED,
    Attempt,
    Call,
    Level,
    Result,
    Standing,
    Testing,
    key_of,
    modifier_field,
)
from desktop_app.systems.escapades.house_rules import Rules
from desktop_app.systems.escapades.names import NAMES, TARGET_NUMBER
from desktop_app.systems.escapades.rules import DICE, passes, skill_roll, totals_of
from desktop_app.systems.escapades.sheet import PERCENT_PER_POINT, Sheet, capacities


def _percentages(sheet: Sheet, rules: Rules) -> dict[str, tuple[Label, int]]:
    values = capacities(sheet, rules).items()
    return {
        **{key: (NAMES[key], score.value * PERCENT_PER_POINT) for key, score in values},
        **{skill.name: (skill.name, sheet.percent_of(skill)) for skill in sheet.skills},
    }


def _needed(attempt: Attempt[Rules]) -> Score:
    return attempt.level[0].score.plus(Term(MODIFIER, attempt.call.modifier, Origin.GM))


def _four_d6(rolled: int) -> tuple[int, ...]:
    """Only their sum matters."""
    return rolled, *[0] * (DICE - 1)


def _standing(needed: int, dice: tuple[int, ...]) -> Standing:
    return int(passes(needed, dice)), needed - skill_roll(dice)


class EscapadesTesting(Testing[Sheet, Rules]):
    stranger = Number("figure", phrase("Percentage"), 50, 0, 200, step=5)
    contest = phrase("A success beats a failure. Of two successes the wider margin wins.")

    def opening(self, rules: Rules) -> Call:
        return Call("dexterity")

    def subjects(self, sheet: Sheet, rules: Rules) -> Mapping[str, Label]:
        return {key: label for key, (label, _) in _percentages(sheet, rules).items()}

    def fields(self, call: Call, companions: Mapping[str, Label]) -> tuple[Field, ...]:
        return modifier_field(call), Toggle("variant", phrase("Roll a d100"), call.variant, topic="tests")

    def level(self, sheet: Sheet, call: Call, rules: Rules) -> Level:
        known = _percentages(sheet, rules)
        label, value = known.get(key_of(known, call.subject) or "", (call.subject, 0))
        text = as_percent(value) if value else UNTRAINED
        return (Figure(label, total(Term(label, value, topic="tests")), text=text),)

    def roll(self, attempt: Attempt[Rules], table: Table, who: str) -> Result:
        needed = _needed(attempt)
        if attempt.call.variant:
            dice: tuple[int, ...] = (table.face(who, "d100", 100),)
        else:
            dice = _four_d6(sum(table.summed(who, "roll", 6, DICE)))
        standing = _standing(needed.value, dice)
        detail = phrase(
            "{roll} against {target}", roll=skill_roll(dice), target=Figure(TARGET_NUMBER, needed)
        )
        return Result(standing, SUCCESS if standing[0] else FAILURE, (detail,))

    def chances(self, attempt: Attempt[Rules]) -> Mapping[Standing, float]:
        if attempt.call.variant:
            return super().chances(attempt)
        needed = _needed(attempt).value
        return {_standing(needed, _four_d6(rolled)): chance for rolled, chance in totals_of().items()}

    def tallied(self, sheet: Sheet, subject: str, successes: int) -> Sheet:
        paths = {key: f"tallies.{key}" for key, _ in sheet.tallies}
        paths |= {skill.name: f"skills.{place}.tally" for place, skill in enumerate(sheet.skills)}
        key = key_of(paths, subject)
        return nudged(sheet, {paths[key]: successes}) if key else sheet
