"""The table tools: a test, an opposed roll, and a value's rank."""

from dataclasses import replace
from typing import Annotated, Any

import pydantic

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import changed
from desktop_app.core.base.scores import Figure, Origin, Score, Term, total
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.base.validation import Line, Model, Several, Title
from desktop_app.core.dice.chances import Odds
from desktop_app.core.dice.table import Table
from desktop_app.core.dice.typed import D100, Percent, given_or_rolled
from desktop_app.core.forms.blocks import Block, Paragraph, Tiles
from desktop_app.core.forms.fields import Choice, Entry, Field, Option
from desktop_app.core.sheets.model_fields import Shown, input_field, input_fields
from desktop_app.core.skirmish.damage_odds import result_odds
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
    opposed_chances,
    rank,
    result_chances,
    target_of,
    winner,
)
from desktop_app.systems.ethorydwen.sheet import Context, Sheet
from desktop_app.systems.ethorydwen.sheet_form import trait_options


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


_BARE_FIGURES = {"value_1": 50, "value_2": None, "value_3": None}
_SPRINT = ("strength", "athletics")
_TICKED = -1


def _group(values: dict[str, Any], sheet: Sheet) -> int:
    group: int = values.get("group", _TICKED)
    return group if group in range(len(sheet.groups)) else _TICKED


def _members(values: dict[str, Any], sheet: Sheet) -> tuple[str, ...]:
    if (group := _group(values, sheet)) != _TICKED:
        return sheet.groups[group].members
    return tuple(member for member in values.get("members", _SPRINT) if member in sheet.traits)


def _roll_form(values: dict[str, Any], sheet: Sheet | None, prefix: str = "") -> list[Field]:
    found: list[Field] = []
    if sheet is None:
        for number, (key, usual) in enumerate(_BARE_FIGURES.items(), 1):
            label, value = phrase("Value {number}", number=number), values.get(key, usual)
            found.append(
                input_field(
                    RollInput, "values.0", {}, key=key, label=label, value=value, optional=usual is None
                )
            )
    else:
        group = _group(values, sheet)
        if sheet.groups:
            saved = (Option(index, group.name) for index, group in enumerate(sheet.groups))
            options = (Option(_TICKED, phrase("As ticked")), *saved)
            found.append(Choice("group", phrase("Group"), group, options, topic="test"))
        why_not = "" if group == _TICKED else phrase("This group is saved on the sheet.")
        members = _members(values, sheet)
        found.append(
            input_field(RollInput, "members", {}, members, options=trait_options(sheet), why_not=why_not)
        )
    found += input_fields(RollInput, values, difficulty=None, roll=None)
    return [replace(field, key=prefix + field.key) for field in found]


def _roll_input(values: dict[str, Any], sheet: Sheet | None) -> dict[str, Any]:
    given: dict[str, Any] = {key: values[key] for key in ("difficulty", "roll") if key in values}
    if sheet is None:
        figures = (values.get(key, value) for key, value in _BARE_FIGURES.items())
        return {**given, "values": [figure for figure in figures if figure is not None]}
    if not (members := _members(values, sheet)):
        raise Refusal(phrase("Tick at least one characteristic or skill."))
    return {**given, "values": [sheet.traits[member].value for member in members], "members": members}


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
    return (*_roll_form(values, context.sheet), *save)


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
            *_roll_form(values.get(side, {}), context.party.get(who), f"{side}."),
        )
    return tuple(entries)


def _opposed_input(values: dict[str, Any], context: Context) -> dict[str, Any]:
    sheets = {side: context.party.get(_who(values, context, side)) for side in _SIDES}
    return {
        side: {**_roll_input(values.get(side, {}), sheet), "name": sheet.name if sheet else ""}
        for side, sheet in sheets.items()
    }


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
        input=TestInput,
        run=_test,
        form=_test_form,
        to_input=lambda values, context: {
            **_roll_input(values, context.sheet),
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
    Tool(
        id="rank",
        label=phrase("Rank"),
        hint=phrase("What a percentage is called, from novice to legend."),
        input=RankInput,
        run=_rank,
        form=lambda values, _context: input_fields(RankInput, values, value=50),
    ),
)
