"""The table tools for a test and an opposed roll."""

from typing import Annotated, Any

from desktop_app.core.base.paths import changed
from desktop_app.core.base.scores import Figure, Origin, Term, total
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.base.validation import Line, Model
from desktop_app.core.dice.chances import Odds
from desktop_app.core.dice.table import Table
from desktop_app.core.dice.typed import given_or_rolled
from desktop_app.core.forms.blocks import Block, Paragraph, Tiles
from desktop_app.core.forms.fields import Choice, Entry, Option
from desktop_app.core.sheets.model_fields import Shown, input_fields
from desktop_app.core.skirmish.damage_odds import result_odds
from desktop_app.core.tools import Outcome, Tool
from desktop_app.systems.ethorydwen.names import RESULTS, VERDICTS, Winner
from desktop_app.systems.ethorydwen.reference import opposed_grid
from desktop_app.systems.ethorydwen.rules import (
    TARGET_NUMBER,
    cell_of,
    opposed_chances,
    result_chances,
    winner,
)
from desktop_app.systems.ethorydwen.sheet import Context
from desktop_app.systems.ethorydwen.tools.forms import RollInput, roll_form, roll_input

_SIDES: tuple[Winner, ...] = ("first", "second")


class TestInput(RollInput):
    save_as: Annotated[Line, Shown(phrase("Save the group as"))] = ""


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


def _test(wanted: TestInput, context: Context, table: Table) -> Outcome:
    outcome = _roll(wanted, context, table, "roll", wanted.name)
    if not (wanted.save_as and context.sheet):
        return outcome
    others = [group.model_dump() for group in context.sheet.groups if group.name != wanted.save_as]
    sheet = changed(context.sheet, "groups", [*others, {"name": wanted.save_as, "members": wanted.members}])
    return outcome._replace(sheet=sheet, sheet_change=phrase("Save the group"))


def _test_form(values: dict[str, Any], context: Context) -> tuple[Entry, ...]:
    save = input_fields(TestInput, values, save_as="") if context.sheet else ()
    return (*roll_form(values, context.sheet), *save)


def _test_odds(wanted: TestInput, context: Context) -> Odds:
    test = wanted.test(context.rules)
    chances = ((RESULTS[result], chance) for result, chance in result_chances(test).items())
    return result_odds(phrase("Target {target}", target=test.target), chances)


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


def _opposed_odds(wanted: OpposedInput, context: Context) -> Odds:
    chances = opposed_chances(
        context.rules.opposed, wanted.first.test(context.rules), wanted.second.test(context.rules)
    )
    lines = (
        (name, sum(chance for (won, _), chance in chances.items() if won == side))
        for side, name in _side_names(wanted).items()
    )
    return result_odds(phrase("Who wins"), lines)


def _who(values: dict[str, Any], context: Context, side: Winner) -> str:
    """The selected character rolls first, against the next of the campaign, until the GM picks others."""
    order = sorted(context.party, key=lambda key: context.party[key] != context.sheet)
    usual = dict(zip(_SIDES, order, strict=False)).get(side, "")
    who: str = values.get(side, {}).get("who", usual)
    return who if who in context.party else ""


def _opposed_form(values: dict[str, Any], context: Context) -> tuple[Entry, ...]:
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


def _opposed_input(values: dict[str, Any], context: Context) -> dict[str, Any]:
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
