"""The table tool for a test, filled from the selected sheet."""

from typing import Annotated, Any

from desktop_app.core.base.scores import Figure, Score, Term, total
from desktop_app.core.base.text import percent, phrase, signed
from desktop_app.core.base.validation import Bonus, Model
from desktop_app.core.dice.chances import Odds
from desktop_app.core.dice.table import Table
from desktop_app.core.dice.typed import D100, given_or_rolled
from desktop_app.core.forms.blocks import Paragraph, Tiles
from desktop_app.core.forms.fields import Choice, Entry, Option
from desktop_app.core.sheets.model_fields import Shown, input_fields
from desktop_app.core.skirmish.damage_odds import result_odds
from desktop_app.core.tools import Outcome, Tool
from desktop_app.systems.indecises.house_rules import Rules
from desktop_app.systems.indecises.names import DIFFICULTIES, GRADES, Difficulty
from desktop_app.systems.indecises.rules.grades import (
    LEVELS_NOTE,
    MODIFIERS,
    Test,
    grade_label,
    grade_needed,
    levels_grid,
)
from desktop_app.systems.indecises.sheet import (
    Context,
    Level,
    Sheet,
    arsenal,
    level_of,
    skill_bonus,
    wound_term,
)


class TestInput(Model):
    level: Annotated[Level, Shown(phrase("Level"), pips=True, topic="test")]
    bonus: Annotated[Bonus, Shown(phrase("Modifier"))] = 0
    difficulty: Annotated[
        Difficulty,
        Shown(
            phrase("Difficulty"),
            hint=phrase("Anything easier succeeds without a roll."),
            options={key: f"{name} ({signed(MODIFIERS[key])})" for key, name in DIFFICULTIES.items()},
            topic="difficulty",
        ),
    ] = "normal"
    roll: Annotated[D100 | None, Shown("d100", dice=(1, 100))] = None

    def test(self) -> Test:
        difficulty = Term(DIFFICULTIES[self.difficulty], MODIFIERS[self.difficulty], topic="difficulty")
        return Test(self.level, total(Term(phrase("Bonus"), self.bonus, topic="traits"), difficulty))


def _run(wanted: TestInput, context: Context, table: Table) -> Outcome:
    test, roll = wanted.test(), given_or_rolled(wanted.roll, table, 100)
    grade, needed = test.grade(context.rules, roll), grade_needed(context.rules, wanted.difficulty)
    success = grade >= needed
    verdict = phrase(
        "Grade {grade}, “{name}”, where {needed} was needed.", grade=grade, name=GRADES[grade], needed=needed
    )
    blocks = (
        Paragraph(verdict, phrase("Success") if success else phrase("Failure")),
        Tiles((Figure(phrase("Total"), test.total(roll)),)),
        levels_grid(context.rules, test.level, grade),
        Paragraph(LEVELS_NOTE, aside=True),
    )
    return Outcome(
        {"grade": grade, "success": success, "roll": roll, "total": test.total(roll).value}, blocks
    )


def _odds(wanted: TestInput, context: Context) -> Odds:
    chances = wanted.test().chances(context.rules)
    title = phrase(
        "Success: {chance}", chance=percent(sum(chances[grade_needed(context.rules, wanted.difficulty) :]))
    )
    return result_odds(title, ((grade_label(grade), chance) for grade, chance in enumerate(chances)))


def _chosen(values: dict[str, Any], sheet: Sheet) -> tuple[str, str]:
    characteristic, skill = values.get("characteristic"), values.get("skill")
    return (
        characteristic if characteristic in sheet.characteristics else "deftness",
        skill if skill in sheet.learned else "",
    )


def _from_sheet(values: dict[str, Any], sheet: Sheet, rules: Rules) -> tuple[Score, Score]:
    """The level and the bonus, with the weapon in hand and the wounds."""
    (characteristic, skill), weapon = _chosen(values, sheet), arsenal(sheet, rules)[0]
    bonus = skill_bonus(sheet, skill, weapon).plus(wound_term(rules, sheet.wounds))
    return level_of(sheet, characteristic, weapon), bonus


def _form(values: dict[str, Any], context: Context) -> tuple[Entry, ...]:
    who: tuple[Entry, ...] = input_fields(TestInput, values, level=3)
    if sheet := context.sheet:
        (characteristic, skill), (level, bonus) = (
            _chosen(values, sheet),
            _from_sheet(values, sheet, context.rules),
        )
        skills = (Option("", "—"), *(Option(key, trait.label) for key, trait in sheet.learned.items()))
        characteristics = tuple(Option(key, trait.label) for key, trait in sheet.characteristics.items())
        who = (
            Choice(
                "characteristic", phrase("Characteristic"), characteristic, characteristics, topic="traits"
            ),
            Choice("skill", phrase("Skill"), skill, skills, topic="traits"),
            Tiles((Figure(phrase("Level"), level), Figure(phrase("Bonus"), bonus, signed=True))),
        )
    return (*who, *input_fields(TestInput, values, difficulty=None, bonus=0, roll=None))


def _to_input(values: dict[str, Any], context: Context) -> dict[str, Any]:
    given = {key: value for key, value in values.items() if key in TestInput.model_fields}
    if context.sheet is None:
        return given
    level, bonus = _from_sheet(values, context.sheet, context.rules)
    return {**given, "level": level.value, "bonus": bonus.value + values.get("bonus", 0)}


TEST_TOOL = Tool(
    id="test",
    label=phrase("Test"),
    hint=phrase("A d100, read as a grade on the row of a level."),
    input=TestInput,
    run=_run,
    form=_form,
    to_input=_to_input,
    odds=_odds,
)
