"""The table tools: armour, and tests outside combat."""

from itertools import permutations
from typing import Annotated, Any, Literal

from pydantic import Field, field_validator

from desktop_app.core.blocks import Block, Paragraph, Tiles
from desktop_app.core.chances import Odds
from desktop_app.core.errors import Refusal, placed
from desktop_app.core.fields import Choice, Dice, Entry, Number, Option, Order, Text, Toggle
from desktop_app.core.scores import Figure, Origin, Score, Term, total
from desktop_app.core.table import AnswerTable, Table
from desktop_app.core.text import Label, phrase
from desktop_app.core.tools import Outcome, Tool, ToolContext
from desktop_app.core.validation import Bonus, Count, Model, Whole
from desktop_app.systems.three_d10.dice import ROLL, SIDES, roll, written_dice
from desktop_app.systems.three_d10.gear import Protection, absorbed
from desktop_app.systems.three_d10.house_rules import Rules
from desktop_app.systems.three_d10.sheet import SKILL_NAMES, TOP_SKILL

SECURE, FEAT, SPEED = "secure", "feat", "speed"
AIMS: dict[str, Label] = {SECURE: phrase("Secure"), FEAT: phrase("Feat"), SPEED: phrase("Speed")}
POOR, ORDINARY, REMARKABLE = "poor", "ordinary", "remarkable"
GRADES = {POOR: phrase("poor"), ORDINARY: phrase("ordinary"), REMARKABLE: phrase("remarkable")}


class ArmourInput(Model):
    damage: Count
    protection: Protection


def _run_armour(given: ArmourInput, _context: ToolContext, _table: Table) -> Outcome:
    taken = absorbed(given.damage, given.protection)
    armour = phrase("Armour {protection}", protection=given.protection)
    figures = (
        Figure(phrase("Absorbed"), total(Term(armour, taken, topic="armour"))),
        Figure(
            phrase("Taken"), total(Term(phrase("Damage"), given.damage), Term(armour, -taken, topic="armour"))
        ),
    )
    return Outcome({"absorbed": taken, "damage": given.damage - taken}, (Tiles(figures),))


def _armour_form(values: dict[str, Any], context: ToolContext) -> tuple[Entry, ...]:
    worn = context.sheet.armour.protection if context.sheet and context.sheet.armour else "1/5+1"
    return (
        Number("damage", phrase("Damage"), values.get("damage", 10), 0, 999),
        Text("protection", phrase("Protection"), values.get("protection", worn), topic="armour"),
    )


class SkillTest(Model):
    priority: tuple[Literal["secure", "feat", "speed"], ...]
    skill: Annotated[Whole, Field(ge=0, le=TOP_SKILL)] = 0
    difficulty: Bonus | None = None
    dice: Any = None

    @field_validator("priority")
    @classmethod
    def _two_or_three(cls, priority: tuple[str, ...]) -> tuple[str, ...]:
        if priority not in (*permutations((SECURE, FEAT)), *permutations(AIMS)):
            raise Refusal(phrase("must order secure and feat, and speed if time matters, once each"))
        return priority

    def against(self, rules: Rules) -> int:
        return rules.test_difficulty if self.difficulty is None else self.difficulty

    def score(self, die: int) -> Score:
        return total(
            Term(phrase("Die"), die, topic="dice"), Term(phrase("Skill"), self.skill, Origin.HOUSE, "tests")
        )

    def succeeds(self, die: int, rules: Rules) -> bool:
        return self.score(die).value >= self.against(rules)

    def grade(self, die: int, rules: Rules) -> str:
        gap = self.score(die).value - self.against(rules)
        return REMARKABLE if gap >= rules.test_band else POOR if gap <= -rules.test_band else ORDINARY


def _test_odds(test: SkillTest, context: ToolContext) -> Odds:
    from desktop_app.systems.three_d10.odds import skill_tests  # with numpy

    return skill_tests.odds(test, context.rules)


def _run_test(test: SkillTest, context: ToolContext, table: Table) -> Outcome:
    rules, amount, difficulty = context.rules, len(test.priority), test.against(context.rules)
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


def _skills(context: ToolContext) -> list[tuple[Label, int]]:
    if context.sheet is None:
        return []
    simple = [(SKILL_NAMES[key], level) for key, level in context.sheet.skills if level]
    return [*((skill.name, skill.rank) for skill in context.sheet.other_skills), *simple]


def _test_form(values: dict[str, Any], context: ToolContext) -> tuple[Entry, ...]:
    timed, skills = values.get("timed", True), _skills(context)
    aims = [aim for aim in AIMS if timed or aim != SPEED]
    priority = tuple(aim for aim in dict.fromkeys((*values.get("priority", ()), *aims)) if aim in aims)
    entries: list[Entry] = []
    known = values.get("known", 0)
    known = known if known is not None and known < len(skills) else None
    if skills:
        options = [
            Option(index, phrase("{skill} {rank}", skill=label, rank=rank))
            for index, (label, rank) in enumerate(skills)
        ]
        entries.append(
            Choice("known", phrase("Skill"), known, (*options, Option(None, phrase("Another skill"))))
        )
    if known is None:
        entries.append(Number("skill", phrase("Rank"), values.get("skill", 0), 0, TOP_SKILL))
    difficulty, dice = values.get("difficulty", context.rules.test_difficulty), values.get("dice")
    return (
        *entries,
        Number("difficulty", phrase("Difficulty"), difficulty, 1, 40, origin=Origin.HOUSE, topic="tests"),
        Toggle("timed", phrase("Time matters"), timed, topic="tests"),
        Order("priority", phrase("Priority"), priority, {aim: Figure(AIMS[aim], total()) for aim in aims}),
        Dice(
            "dice", phrase("Dice"), dice if dice and len(dice) == len(aims) else None, len(aims), SIDES, True
        ),
    )


def _test_input(values: dict[str, Any], context: ToolContext) -> dict[str, Any]:
    given = {key: value for key, value in values.items() if key in SkillTest.model_fields}
    return given if values.get("known") is None else {**given, "skill": _skills(context)[values["known"]][1]}


TOOLS = (
    Tool(
        id="test",
        label=phrase("Test outside combat"),
        hint=phrase("Share the dice among success, brilliance and speed."),
        input=SkillTest,
        run=_run_test,
        form=_test_form,
        to_input=_test_input,
        odds=_test_odds,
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
