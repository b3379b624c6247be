"""The table tools: a test, an opposed roll, and a value's rank."""

from typing import Annotated

import pydantic

from desktop_app.core.base.scores import Figure, Origin, Score, Term, total
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.base.validation import Line, Model, Several, Title
from desktop_app.core.dice.table import Table
from desktop_app.core.dice.typed import D100, Percent, given_or_rolled
from desktop_app.core.forms.blocks import Block, Paragraph, Tiles
from desktop_app.core.sheets.model_fields import Shown, input_fields
from desktop_app.core.tools import Outcome, Tool
from desktop_app.systems.ethorydwen.house_rules import Rules
from desktop_app.systems.ethorydwen.names import RANKS, RESULTS, SKILLS, STATS, VERDICTS, Difficulty, Winner
from desktop_app.systems.ethorydwen.reference import opposed_grid, ranks_grid
from desktop_app.systems.ethorydwen.rules import (
    TARGET_NUMBER,
    Test,
    cell_of,
    difficulty_names,
    make_test,
    mean,
    rank,
    target_of,
    winner,
)
from desktop_app.systems.ethorydwen.sheet import Context


class RollInput(Model):
    values: Annotated[Several[Percent], pydantic.Field(min_length=1)]
    difficulty: Annotated[
        Difficulty, Shown(phrase("Difficulty"), options=difficulty_names(), topic="difficulty")
    ] = "normal"
    roll: Annotated[D100 | None, Shown("d100", dice=(1, 100))] = None
    members: Annotated[Several[Title], Shown(phrase("Made of"), topic="test")] = ()
    name: Line = ""  # who rolls

    def group(self) -> Score:
        labels = [(STATS | SKILLS).get(member, member) for member in self.members]
        return mean(zip(labels + [""] * len(self.values), self.values, strict=False))

    def target(self) -> Score:
        return target_of(self.group(), self.difficulty)

    def test(self, rules: Rules) -> Test:
        return make_test(rules, self.group(), self.difficulty, self.target())


_SIDES: tuple[Winner, ...] = ("first", "second")


class OpposedInput(Model):
    first: RollInput
    second: RollInput


def _roll(wanted: RollInput, context: Context, table: Table, purpose: str, title: Label) -> Outcome:
    test, roll = wanted.test(context.rules), given_or_rolled(wanted.roll, table, 100, purpose)
    result, margin = test.rolled(roll)
    tenth = Term(
        phrase("A tenth of {mean}, rounded up", mean=wanted.group().value),
        test.tenth,
        Origin.RULING,
        "results",
    )
    figures = (
        Figure(TARGET_NUMBER, wanted.target()),
        Figure(phrase("Tenth"), total(tenth)),
        Figure(phrase("Roll", "noun"), total(Term("d100", roll))),
    )
    data = {"target": test.target, "result": result, "roll": roll, "margin": margin}
    return Outcome(data, (Paragraph(title, RESULTS[result]), Tiles(figures)))


def _test(wanted: RollInput, context: Context, table: Table) -> Outcome:
    return _roll(wanted, context, table, "roll", wanted.name)


def _side_names(wanted: OpposedInput) -> dict[Winner, Label]:
    return {
        "first": wanted.first.name or VERDICTS["first"],
        "second": wanted.second.name or VERDICTS["second"],
        "tie": VERDICTS["tie"],
    }


def _opposed(wanted: OpposedInput, context: Context, table: Table) -> Outcome:
    names = _side_names(wanted)
    first, second = (_roll(getattr(wanted, side), context, table, side, names[side]) for side in _SIDES)
    rolled = [(side.data["result"], side.data["margin"]) for side in (first, second)]
    won = winner(context.rules.opposed, *rolled)
    verdict = phrase("Neither wins.") if won == "tie" else phrase("Winner: {name}.", name=names[won])
    blocks: tuple[Block, ...] = (
        Paragraph("", verdict, Origin.HOUSE),
        *first.blocks,
        *second.blocks,
        opposed_grid(context.rules, cell_of(rolled[0][0], rolled[1][0])),
    )
    return Outcome({"winner": won, "first": first.data, "second": second.data}, blocks)


class RankInput(Model):
    value: Annotated[Percent, Shown(phrase("Value"), topic="traits")]


def _rank(wanted: RankInput, _context: Context, _table: Table) -> Outcome:
    found = rank(wanted.value)
    return Outcome({"rank": found}, (Paragraph("", RANKS[found]), ranks_grid()))


TOOLS = (
    Tool(
        id="test",
        label=phrase("Test"),
        hint=phrase("A d100 under the mean of any characteristics and skills."),
        input=RollInput,
        run=_test,
    ),
    Tool(
        id="opposed",
        label=phrase("Opposed roll"),
        hint=phrase("Two characters test against each other."),
        input=OpposedInput,
        run=_opposed,
    ),
    Tool(
        id="rank",
        label=phrase("Rank"),
        hint=phrase("What a percentage is called, from novice to legend."),
        input=RankInput,
        run=_rank,
        form=lambda values, _context: input_fields(RankInput, values, value=50),
    ),
)
