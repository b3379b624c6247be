"""The table tools for a test and an opposed roll."""

from typing import Annotated, Any

from pydantic import Field

from desktop_app.core.blocks import Block, Paragraph, Tiles
from desktop_app.core.chances import Odds
from desktop_app.core.dice import D100, Percent, given_or_rolled
from desktop_app.core.fields import Choice, Entry, Option, Text
from desktop_app.core.kit.damage_odds import result_odds
from desktop_app.core.paths import changed
from desktop_app.core.scores import Figure, Origin, Score, Term, total
from desktop_app.core.table import Table
from desktop_app.core.text import Label, phrase
from desktop_app.core.tools import Outcome, Tool, ToolContext
from desktop_app.core.validation import Line, Model, Several, Title
from desktop_app.systems.ethorydwen.house_rules import Rules
from desktop_app.systems.ethorydwen.names import RESULTS, SKILLS, STATS, VERDICTS, Difficulty, Winner
from desktop_app.systems.ethorydwen.reference import opposed_grid
from desktop_app.systems.ethorydwen.rules import (
    TARGET_NUMBER,
    Test,
    cell_of,
    make_test,
    mean,
    opposed_chances,
    result_chances,
    target_of,
    winner,
)
from desktop_app.systems.ethorydwen.tools.forms import roll_form, roll_input

_SIDES: tuple[Winner, ...] = ("first", "second")


class RollInput(Model):
    values: Annotated[Several[Percent], Field(min_length=1)]
    difficulty: Difficulty = "normal"
    roll: D100 | None = None
    members: Several[Title] = ()  # what the values are, for the breakdown
    name: Line = ""  # who rolls

    def group(self) -> Score:
        labels = [(STATS | SKILLS).get(member, member) for member in self.members]
        return mean(zip(labels + [""] * len(self.values), self.values, strict=False))

    def target(self) -> Score:
        return target_of(self.group(), self.difficulty)

    def test(self, rules: Rules) -> Test:
        return make_test(rules, self.group(), self.difficulty, self.target())


class TestInput(RollInput):
    save_as: Line = ""  # a name under which to offer to save the members on the sheet


class OpposedInput(Model):
    first: RollInput
    second: RollInput


def _roll(wanted: RollInput, context: ToolContext, table: Table, purpose: str, title: Label) -> Outcome:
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


def _test(wanted: TestInput, context: ToolContext, table: Table) -> Outcome:
    outcome = _roll(wanted, context, table, "roll", wanted.name)
    if not (wanted.save_as and context.sheet):
        return outcome
    others = [group.model_dump() for group in context.sheet.groups if group.name != wanted.save_as]
    sheet = changed(context.sheet, "groups", [*others, {"name": wanted.save_as, "members": wanted.members}])
    return outcome._replace(sheet=sheet, sheet_change=phrase("Save the group"))


def _test_form(values: dict[str, Any], context: ToolContext) -> tuple[Entry, ...]:
    save = (Text("save_as", phrase("Save the group as"), values.get("save_as", "")),) if context.sheet else ()
    return (*roll_form(values, context.sheet), *save)


def _test_odds(wanted: TestInput, context: ToolContext) -> Odds:
    test = wanted.test(context.rules)
    chances = ((RESULTS[result], chance) for result, chance in result_chances(test).items())
    return result_odds(phrase("Target {target}", target=test.target), chances)


def _side_names(wanted: OpposedInput) -> dict[Winner, Label]:
    return {
        "first": wanted.first.name or VERDICTS["first"],
        "second": wanted.second.name or VERDICTS["second"],
        "tie": VERDICTS["tie"],
    }


def _opposed(wanted: OpposedInput, context: ToolContext, table: Table) -> Outcome:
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


def _opposed_odds(wanted: OpposedInput, context: ToolContext) -> Odds:
    chances = opposed_chances(
        context.rules.opposed, wanted.first.test(context.rules), wanted.second.test(context.rules)
    )
    lines = (
        (name, sum(chance for (won, _), chance in chances.items() if won == side))
        for side, name in _side_names(wanted).items()
    )
    return result_odds(phrase("Who wins"), lines)


def _who(values: dict[str, Any], context: ToolContext, side: Winner) -> str:
    """The selected character rolls first, against the next of the campaign, until the GM picks others."""
    order = sorted(context.party, key=lambda key: context.party[key] != context.sheet)
    usual = dict(zip(_SIDES, order, strict=False)).get(side, "")
    who: str = values.get(side, {}).get("who", usual)
    return who if who in context.party else ""


def _opposed_form(values: dict[str, Any], context: ToolContext) -> tuple[Entry, ...]:
    options = (
        *(Option(key, sheet.name) for key, sheet in context.party.items()),
        Option("", phrase("Someone else")),
    )
    entries: list[Entry] = []
    for side in _SIDES:
        who = _who(values, context, side)
        entries += (
            Choice(f"{side}.who", VERDICTS[side], who, options),
            *roll_form(values.get(side, {}), context.party.get(who), f"{side}."),
        )
    return tuple(entries)


def _opposed_input(values: dict[str, Any], context: ToolContext) -> dict[str, Any]:
    sheets = {side: context.party.get(_who(values, context, side)) for side in _SIDES}
    return {
        side: {**roll_input(values.get(side, {}), sheet), "name": sheet.name if sheet else ""}
        for side, sheet in sheets.items()
    }


ROLL_TOOLS = (
    Tool(
        id="test",
        label=phrase("Test"),
        hint=phrase("A d100 under the mean of any characteristics and skills."),
        input=TestInput,
        run=_test,
        form=_test_form,
        to_input=lambda values, context: {
            **roll_input(values, context.sheet),
            "save_as": values.get("save_as", ""),
        },
        odds=_test_odds,
    ),
    Tool(
        id="opposed",
        label=phrase("Opposed roll"),
        hint=phrase("Two characters test against each other."),
        input=OpposedInput,
        run=_opposed,
        form=_opposed_form,
        to_input=_opposed_input,
        odds=_opposed_odds,
    ),
)
