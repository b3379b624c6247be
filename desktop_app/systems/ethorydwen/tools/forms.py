"""One test, as the tools take it and as their forms fill it from a sheet or from bare figures."""

from dataclasses import replace
from typing import Annotated, Any

import pydantic

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.scores import Score
from desktop_app.core.base.text import phrase
from desktop_app.core.base.validation import Line, Model, Several, Title
from desktop_app.core.dice.typed import D100, Percent
from desktop_app.core.forms.fields import Choice, Field, Option
from desktop_app.core.sheets.model_fields import Shown, input_field, input_fields
from desktop_app.systems.ethorydwen.house_rules import Rules
from desktop_app.systems.ethorydwen.names import SKILLS, STATS, Difficulty
from desktop_app.systems.ethorydwen.rules import Test, difficulty_names, make_test, mean, target_of
from desktop_app.systems.ethorydwen.sheet import Sheet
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


def roll_form(values: dict[str, Any], sheet: Sheet | None, prefix: str = "") -> list[Field]:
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


def roll_input(values: dict[str, Any], sheet: Sheet | None) -> dict[str, Any]:
    given: dict[str, Any] = {key: values[key] for key in ("difficulty", "roll") if key in values}
    if sheet is None:
        figures = (values.get(key, value) for key, value in _BARE_FIGURES.items())
        return {**given, "values": [figure for figure in figures if figure is not None]}
    if not (members := _members(values, sheet)):
        raise Refusal(phrase("Tick at least one characteristic or skill."))
    return {**given, "values": [sheet.traits[member].value for member in members], "members": members}
