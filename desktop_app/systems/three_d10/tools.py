"""The table tools: armour, and tests outside combat."""

from itertools import permutations
from typing import Annotated, Any, TypeAlias

from desktop_app.core.base.errors import placed
from desktop_app.core.base.scores import Figure, Origin, Term, total
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.base.validation import Count, Model
from desktop_app.core.dice.chances import Odds, OddsColumn, OddsLine
from desktop_app.core.dice.table import AnswerTable, Table
from desktop_app.core.forms.blocks import Block, Paragraph, Tiles
from desktop_app.core.forms.fields import Choice, Dice, Entry, Option, Order, Toggle
from desktop_app.core.sheets.model_fields import Shown, input_field, input_fields
from desktop_app.core.tools import Outcome, Tool, ToolContext
from desktop_app.systems.three_d10.dice import ROLL, SIDES, roll, written_dice
from desktop_app.systems.three_d10.gear import Protection, absorbed
from desktop_app.systems.three_d10.house_rules import Rules
from desktop_app.systems.three_d10.names import SKILL_NAMES
from desktop_app.systems.three_d10.rules import AIMS, FEAT, GRADES, REMARKABLE, SECURE, SPEED, SkillTest
from desktop_app.systems.three_d10.sheet import Sheet

_Context: TypeAlias = ToolContext[Sheet, Rules]
_GREAT = {SECURE: phrase("Success"), FEAT: phrase("Great feat"), SPEED: phrase("Great speed")}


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


def _test_odds(test: SkillTest, context: _Context) -> Odds:
    from desktop_app.systems.three_d10.fight.odds.rolls import EXACT, unrolled  # loads numpy

    rules = context.rules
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
    title = phrase("Against {difficulty}", difficulty=test.target(rules))
    return Odds(title, tuple(OddsColumn(_GREAT[aim]) for aim in aims), lines, notes)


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


def _skills(context: _Context) -> list[tuple[Label, int]]:
    if context.sheet is None:
        return []
    simple = [(SKILL_NAMES[key], level) for key, level in context.sheet.skills if level]
    return [*((skill.name, skill.rank) for skill in context.sheet.other_skills), *simple]


def _test_form(values: dict[str, Any], context: _Context) -> tuple[Entry, ...]:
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
        entries.append(input_field(SkillTest, "skill", values))
    dice = values.get("dice")
    return (
        *entries,
        input_field(SkillTest, "difficulty", values, context.rules.test_difficulty),
        Toggle("timed", phrase("Time matters"), timed, topic="tests"),
        Order("priority", phrase("Priority"), priority, {aim: Figure(AIMS[aim], total()) for aim in aims}),
        Dice(
            "dice", phrase("Dice"), dice if dice and len(dice) == len(aims) else None, len(aims), SIDES, True
        ),
    )


def _test_input(values: dict[str, Any], context: _Context) -> dict[str, Any]:
    given = {key: value for key, value in values.items() if key in SkillTest.model_fields}
    return given if values.get("known") is None else {**given, "skill": _skills(context)[values["known"]][1]}


TOOLS: tuple[Tool[Sheet, Rules], ...] = (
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
