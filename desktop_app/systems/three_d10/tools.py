"""The table tools: armour, and tests outside combat."""

from typing import Annotated, Any, TypeAlias

from desktop_app.core.base.errors import placed
from desktop_app.core.base.scores import Figure, Origin, Term, total
from desktop_app.core.base.text import phrase
from desktop_app.core.base.validation import Count, Model
from desktop_app.core.dice.table import AnswerTable, Table
from desktop_app.core.forms.blocks import Block, Paragraph, Tiles
from desktop_app.core.forms.fields import Entry
from desktop_app.core.sheets.model_fields import Shown, input_fields
from desktop_app.core.tools import Outcome, Tool, ToolContext
from desktop_app.systems.three_d10.dice import ROLL, roll, written_dice
from desktop_app.systems.three_d10.gear import Protection, absorbed
from desktop_app.systems.three_d10.house_rules import Rules
from desktop_app.systems.three_d10.rules import AIMS, GRADES, SECURE, SkillTest
from desktop_app.systems.three_d10.sheet import Sheet

_Context: TypeAlias = ToolContext[Sheet, Rules]


class ArmourInput(Model):
    damage: Annotated[Count, Shown(phrase("Damage"))]
    protection: Protection


def _run_armour(given: ArmourInput, _context: _Context, _table: Table) -> Outcome:
    taken = absorbed(given.damage, given.protection)
    armour = phrase("Armour {protection}", protection=given.protection)
    figures = (
        Figure(phrase("Absorbed"), total(Term(armour, taken, topic="armour"))),
        Figure(
            phrase("Taken"), total(Term(phrase("Damage"), given.damage), Term(armour, -taken, topic="armour"))
        ),
    )
    return Outcome({"absorbed": taken, "damage": given.damage - taken}, (Tiles(figures),))


def _armour_form(values: dict[str, Any], context: _Context) -> tuple[Entry, ...]:
    worn = context.sheet.armour.protection if context.sheet and context.sheet.armour else "1/5+1"
    return input_fields(ArmourInput, values, damage=10, protection=worn)


def _run_test(test: SkillTest, context: _Context, table: Table) -> Outcome:
    rules, amount, difficulty = context.rules, len(test.priority), test.target(context.rules)
    with placed("dice"):
        written = written_dice(test.dice, ROLL, amount, rules)
    dice = roll(
        AnswerTable({("", *key): reply for key, reply in written.items()}, table), "", ROLL, amount, rules
    )
    shared: dict[str, int] = {aim: die.value for aim, die in zip(test.priority, dice, strict=True)}
    scores = {aim: test.score(die) for aim, die in shared.items()}
    success, critical = test.succeeds(shared[SECURE], rules), any(die.critical for die in dice)
    grades = {aim: test.grade(die, rules) for aim, die in shared.items() if aim != SECURE}
    verdict = phrase("Success against {difficulty}.") if success else phrase("Failure against {difficulty}.")
    blocks: list[Block] = [
        Tiles(tuple(Figure(AIMS[aim], score) for aim, score in scores.items())),
        Paragraph(verdict.fill(difficulty=difficulty), origin=Origin.HOUSE),
        *(Paragraph(GRADES[word], AIMS[aim], Origin.HOUSE) for aim, word in grades.items() if success),
    ]
    if critical:
        blocks.append(Paragraph(phrase("Critical failure! The GM decides what it does.")))
    values = {aim: score.value for aim, score in scores.items()}
    return Outcome(
        {"scores": values, "success": success, "grades": grades, "critical": critical}, tuple(blocks)
    )


TOOLS: tuple[Tool[Sheet, Rules], ...] = (
    Tool(
        id="test",
        label=phrase("Test outside combat"),
        hint=phrase("Share the dice among success, brilliance and speed."),
        input=SkillTest,
        run=_run_test,
    ),
    Tool(
        id="armour",
        label=phrase("Armour"),
        hint=phrase("What an armour absorbs, and what it lets through."),
        input=ArmourInput,
        run=_run_armour,
        form=_armour_form,
    ),
)
