"""A test of a skill or a characteristic."""

from typing import Annotated, TypeAlias

from desktop_app.core.base.scores import Figure, Origin, Score, Term, total
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.base.validation import Bonus, Model
from desktop_app.core.dice.chances import Odds, OddsColumn, OddsLine
from desktop_app.core.dice.table import Table
from desktop_app.core.dice.typed import D100, given_or_rolled
from desktop_app.core.forms.blocks import Block, Paragraph, Tiles
from desktop_app.core.sheets.model_fields import Shown, term_at
from desktop_app.core.tools import Outcome, Tool, ToolContext
from desktop_app.systems.bloodlust.house_rules import Rules
from desktop_app.systems.bloodlust.names import CHANCE, DIFFICULTIES, Difficulty, chance_figure
from desktop_app.systems.bloodlust.rules import d100, skills
from desktop_app.systems.bloodlust.sheet import Sheet

Context: TypeAlias = ToolContext[Sheet, Rules]

ROLL = phrase("Roll", "noun")
Roll = Annotated[D100 | None, Shown(ROLL, dice=(1, d100.SIDES))]
_SKILL, _MODIFIER = phrase("Skill"), phrase("Modifier")


class TestInput(Model):
    skill: Annotated[Bonus, Shown(_SKILL, topic="tests", signed=False)]
    difficulty: Annotated[Difficulty, Shown(phrase("Difficulty"), options=DIFFICULTIES)] = "medium"
    modifier: Annotated[Bonus, Shown(_MODIFIER)] = 0
    roll: Roll = None


def difficulty_term(difficulty: Difficulty, rules: Rules) -> Term:
    return term_at(rules, f"difficulties.{difficulty}", label=DIFFICULTIES[difficulty])


def result_odds(chance: Score) -> Odds:
    lines = (
        OddsLine(d100.RESULTS[result], (share,))
        for result, share in d100.result_chances(chance.value).items()
    )
    return Odds(
        phrase("Under {chance}", chance=chance_figure(CHANCE, chance)), (OddsColumn(CHANCE),), tuple(lines)
    )


def result_blocks(chance: Score, roll: int, effect: Label = "") -> tuple[Block, ...]:
    figures = chance_figure(CHANCE, chance), Figure(ROLL, total(Term("d100", roll)))
    return Tiles(figures), Paragraph(effect, d100.RESULTS[d100.grade(roll, chance.value)])


def _chance(given: TestInput, rules: Rules) -> Score:
    modifier = Term(_MODIFIER, given.modifier, Origin.GM)
    return skills.chance_of(
        rules, Term(_SKILL, given.skill), difficulty_term(given.difficulty, rules), modifier
    )


def _run(given: TestInput, context: Context, table: Table) -> Outcome:
    chance, roll = _chance(given, context.rules), given_or_rolled(given.roll, table, d100.SIDES)
    data = {"chance": chance.value, "roll": roll, "result": d100.grade(roll, chance.value)}
    return Outcome(data, result_blocks(chance, roll))


TEST = Tool(
    id="test",
    label=phrase("Test"),
    hint=phrase("A skill or a characteristic, on a d100."),
    input=TestInput,
    run=_run,
)
