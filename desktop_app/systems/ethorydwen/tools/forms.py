"""The form of one test, which the tools fill from a sheet or from bare figures."""

from typing import Any

from desktop_app.core.errors import Refusal
from desktop_app.core.fields import Choice, Choices, Dice, Entry, Number, Option
from desktop_app.core.model_fields import options_of
from desktop_app.core.text import phrase
from desktop_app.systems.ethorydwen.rules import difficulty_names
from desktop_app.systems.ethorydwen.sheet import Sheet
from desktop_app.systems.ethorydwen.sheet_form import trait_options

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


def roll_form(values: dict[str, Any], sheet: Sheet | None, prefix: str = "") -> list[Entry]:
    entries: list[Entry] = []
    if sheet is None:
        entries += (
            Number(
                prefix + key,
                phrase("Value {number}", number=number),
                values.get(key, value),
                0,
                100,
                optional=value is None,
            )
            for number, (key, value) in enumerate(_BARE_FIGURES.items(), 1)
        )
    else:
        if sheet.groups:
            saved = (Option(index, group.name) for index, group in enumerate(sheet.groups))
            options = (Option(_TICKED, phrase("As ticked")), *saved)
            entries.append(
                Choice(prefix + "group", phrase("Group"), _group(values, sheet), options, topic="test")
            )
        members = Choices(
            prefix + "members", phrase("Made of"), _members(values, sheet), trait_options(sheet), topic="test"
        )
        if _group(values, sheet) != _TICKED:
            members.why_not = phrase("This group is saved on the sheet.")
        entries.append(members)
    difficulty = values.get("difficulty", "normal")
    return [
        *entries,
        Choice(
            prefix + "difficulty",
            phrase("Difficulty"),
            difficulty,
            options_of(difficulty_names()),
            topic="difficulty",
        ),
        Dice(prefix + "roll", "d100", values.get("roll"), 1, 100),
    ]


def roll_input(values: dict[str, Any], sheet: Sheet | None) -> dict[str, Any]:
    given: dict[str, Any] = {key: values[key] for key in ("difficulty", "roll") if key in values}
    if sheet is None:
        figures = (values.get(key, value) for key, value in _BARE_FIGURES.items())
        return {**given, "values": [figure for figure in figures if figure is not None]}
    if not (members := _members(values, sheet)):
        raise Refusal(phrase("Tick at least one characteristic or skill."))
    return {**given, "values": [sheet.traits[member].value for member in members], "members": members}
