"""A test for the table: a d100, read as a grade on the row of a characteristic's level."""

from collections.abc import Mapping

from desktop_app.core.base.scores import Figure, Origin, Term
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.dice.table import Table
from desktop_app.core.forms.fields import Choice, Field, Number, Option
from desktop_app.core.sheets.model_fields import options_of
from desktop_app.core.testing import (
    DIFFICULTY,
    FAILURE,
    MODIFIER,
    SUCCESS,
    Attempt,
    Call,
    Level,
    Result,
    Standing,
    Testing,
    key_of,
    modifier_field,
)
from desktop_app.systems.indecises.house_rules import Rules
from desktop_app.systems.indecises.names import DIFFICULTIES
from desktop_app.systems.indecises.rules import MODIFIERS, at_difficulty, grade_label, grade_needed
from desktop_app.systems.indecises.sheet import Sheet, arsenal, level_of, skill_bonus, wound_term

_USUAL = "deftness"


class IndecisesTesting(Testing[Sheet, Rules]):
    stranger = Number("figure", phrase("Level"), 3, 1, 6)
    contest = phrase("A success beats a failure. Of two successes the higher grade wins.")
    difficulties = DIFFICULTIES
    is_open = False

    def opening(self, rules: Rules) -> Call:
        return Call(_USUAL, difficulty="normal")

    def subjects(self, sheet: Sheet, rules: Rules) -> Mapping[str, Label]:
        return {key: trait.label for key, trait in sheet.characteristics.items()}

    def companions(self, sheet: Sheet) -> Mapping[str, Label]:
        return {key: trait.label for key, trait in sheet.learned.items()}

    def fields(self, call: Call, companions: Mapping[str, Label]) -> tuple[Field, ...]:
        skills = Option("", phrase("No skill")), *options_of(companions)
        hint = phrase("Anything easier succeeds without a roll.")
        return (
            Choice(
                "difficulty",
                DIFFICULTY,
                call.difficulty,
                options_of(DIFFICULTIES),
                hint=hint,
                topic="difficulty",
            ),
            Choice("along", phrase("With"), "".join(call.along[:1]), skills, topic="traits"),
            modifier_field(call),
        )

    def at(self, call: Call, number: int) -> Call:
        """A difficulty's own modifier stands for it."""
        named = next((key for key, modifier in MODIFIERS.items() if modifier == number), None)
        return call._replace(difficulty=named) if named else super().at(call, number)

    def level(self, sheet: Sheet, call: Call, rules: Rules) -> Level:
        """With the weapon in hand and the wounds. A characteristic that it lacks is at the lowest level."""
        weapon, key = arsenal(sheet, rules)[0], key_of(sheet.characteristics, call.subject)
        skill = key_of(sheet.learned, call.along[0]) if call.along else None
        bonus = skill_bonus(sheet, skill or "", weapon).plus(wound_term(rules, sheet.wounds))
        level = (
            Figure(sheet.characteristics[key].label, level_of(sheet, key, weapon))
            if key
            else self.typed_level(1)[0]
        )
        return (level, Figure(phrase("Bonus"), bonus, signed=True)) if bonus.terms else (level,)

    def roll(self, attempt: Attempt[Rules], table: Table, who: str) -> Result:
        call, (level, *bonuses), _, rules = attempt
        difficulty = next(key for key in DIFFICULTIES if key == call.difficulty)
        terms = (
            *(term for bonus in bonuses for term in bonus.score.terms),
            Term(MODIFIER, call.modifier, Origin.GM),
        )
        test, face = at_difficulty(level.score.value, difficulty, *terms), table.face(who, "roll", 100)
        grade = test.grade(rules, face)
        success = grade >= grade_needed(rules, difficulty)
        detail = phrase(
            "{words} ({score})", words=grade_label(grade), score=Figure(phrase("Total"), test.total(face))
        )
        return Result((int(success), grade), SUCCESS if success else FAILURE, (detail,))

    def grades(self, attempt: Attempt[Rules], standing: Standing) -> tuple[Label, ...]:
        return (grade_label(standing[1]),)
