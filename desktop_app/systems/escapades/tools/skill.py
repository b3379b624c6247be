"""The table tool for a test under a percentage."""

from typing import Annotated, Any, Self

from pydantic import Field, field_validator, model_validator

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.scores import Figure, Term, total
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.base.validation import Bonus, Count, Line, Model, unknown
from desktop_app.core.dice.chances import Odds
from desktop_app.core.dice.table import Table
from desktop_app.core.dice.typed import D100, as_percent
from desktop_app.core.forms.blocks import Paragraph, Tiles
from desktop_app.core.forms.fields import Choice, Entry, Option
from desktop_app.core.sheets.model_fields import Shown, input_field, input_fields, term_at
from desktop_app.core.sheets.random_sheets import nudged
from desktop_app.core.skirmish.damage_odds import result_odds
from desktop_app.core.tools import Outcome, Tool
from desktop_app.systems.escapades.names import NAMES, TARGET_NUMBER
from desktop_app.systems.escapades.rules import DICE, passes, skill_chances, skill_roll
from desktop_app.systems.escapades.sheet import PERCENT_PER_POINT, Context, capacities


class SkillInput(Model):
    percent: Annotated[Count, Shown(phrase("Percentage"), topic="tests")]
    modifier: Annotated[Bonus, Shown(phrase("Modifier"))] = 0
    dice: Annotated[
        Annotated[tuple[D100, ...], Field(max_length=DICE)] | None, Shown(phrase("Dice"), dice=(DICE, 6))
    ] = None
    d100: Annotated[bool, Shown(phrase("Roll a d100"))] = False
    tally: Line = ""  # where on the selected sheet a success is tallied

    @field_validator("dice", mode="before")
    @classmethod
    def _a_bare_d100(cls, dice: object) -> object:
        return [dice] if isinstance(dice, int | str) else dice

    @model_validator(mode="after")
    def _four_d6_or_a_d100(self) -> Self:
        if self.dice is not None and len(self.dice) != 1 and (len(self.dice) != DICE or max(self.dice) > 6):
            raise Refusal(phrase("must be four d6, or one d100"), "dice")
        return self


def _tests(context: Context) -> dict[str, tuple[Label, int]]:
    """What the selected character can test, by the path of its tally."""
    if (sheet := context.sheet) is None:
        return {}
    skills = {
        f"skills.{index}.tally": (skill.name, sheet.percent_of(skill))
        for index, skill in enumerate(sheet.skills)
    }
    values = capacities(sheet, context.rules).items()
    return skills | {f"tallies.{key}": (NAMES[key], score.value * PERCENT_PER_POINT) for key, score in values}


def _chosen_test(values: dict[str, Any], context: Context) -> str:
    tests = _tests(context)
    chosen: str = values.get("tally", next(iter(tests), ""))
    return chosen if chosen in tests else ""


def _skill_form(values: dict[str, Any], context: Context) -> tuple[Entry, ...]:
    tests, chosen, d100 = _tests(context), _chosen_test(values, context), values.get("d100", False)
    entries: list[Entry] = []
    if tests:
        options = [
            Option(key, phrase("{name} {score}", name=name, score=as_percent(value)))
            for key, (name, value) in tests.items()
        ]
        entries.append(
            Choice("tally", phrase("Test"), chosen, (*options, Option("", phrase("Another percentage"))))
        )
    if not chosen:
        entries.append(input_field(SkillInput, "percent", values, 50))
    count, sides = (1, 100) if d100 else (DICE, 6)
    dice = input_field(SkillInput, "dice", {}, typed_dice(values, count), count=count, sides=sides)
    return (*entries, *input_fields(SkillInput, values, modifier=0, d100=False), dice)


def typed_dice(values: dict[str, Any], count: int) -> object:
    """The dice typed so far, unless the form now asks for another number of them."""
    return values["dice"] if len(values.get("dice") or ()) == count else None


def _skill_input(values: dict[str, Any], context: Context) -> dict[str, Any]:
    chosen = _chosen_test(values, context)
    return {**values, "tally": chosen, **({"percent": _tests(context)[chosen][1]} if chosen else {})}


def _skill(test: SkillInput, context: Context, table: Table) -> Outcome:
    if test.tally and test.tally not in _tests(context):
        raise Refusal(unknown(test.tally, _tests(context)), "tally")
    needed = total(term_at(test, "percent"), term_at(test, "modifier"))
    dice = test.dice or tuple(table.faces("", "roll", *((100, 1) if test.d100 else (6, DICE))))
    success = passes(needed.value, dice)
    label = "d100" if len(dice) == 1 else f"({' + '.join(map(str, dice))}) × 4"
    tiles = Tiles(
        (Figure(TARGET_NUMBER, needed), Figure(phrase("Roll", "noun"), total(Term(label, skill_roll(dice)))))
    )
    verdict = Paragraph("", phrase("Success") if success else phrase("Failure"))
    outcome = Outcome({"success": success, "roll": skill_roll(dice), "dice": list(dice)}, (verdict, tiles))
    if success and test.tally and context.sheet:
        return outcome._replace(
            sheet=nudged(context.sheet, {test.tally: 1}), sheet_change=phrase("Tally the success")
        )
    return outcome


def _skill_odds(test: SkillInput, _context: Context) -> Odds:
    with_d6, with_d100 = skill_chances(test.percent + test.modifier)
    return result_odds(phrase("Success"), (("4d6 × 4", with_d6), ("d100", with_d100)))


SKILL_TOOL = Tool(
    id="skill",
    label=phrase("Skill test"),
    hint=phrase("4d6 × 4, or a d100, under a percentage."),
    input=SkillInput,
    run=_skill,
    form=_skill_form,
    to_input=_skill_input,
    odds=_skill_odds,
)
