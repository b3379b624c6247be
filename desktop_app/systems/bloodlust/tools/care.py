"""Care for someone in a coma or a convalescence. The selected character is the patient."""

from decimal import Decimal
from typing import Annotated, Any

from pydantic import Field, model_validator

from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.scores import Score, Term, divide_up
from desktop_app.core.base.text import Phrase, phrase
from desktop_app.core.base.validation import Bonus, Model, parse
from desktop_app.core.dice.table import Table
from desktop_app.core.dice.typed import as_percent, given_or_rolled
from desktop_app.core.forms.blocks import Paragraph
from desktop_app.core.forms.fields import Choice, Entry, Option
from desktop_app.core.sheets.model_fields import Shown, input_field, options_of
from desktop_app.core.tools import Outcome, Tool
from desktop_app.systems.bloodlust.house_rules import Rules
from desktop_app.systems.bloodlust.names import NOTHING, PEOPLES, SKILLS
from desktop_app.systems.bloodlust.rules import d100, skills
from desktop_app.systems.bloodlust.rules.care import CARES, COMFORT_GIVEN, HOURS_A_DAY, TENTHS_LEFT, CareId
from desktop_app.systems.bloodlust.sheet import COMFORTS, Sheet
from desktop_app.systems.bloodlust.tools.testing import (
    Context,
    Roll,
    difficulty_term,
    result_blocks,
    result_odds,
)

_CARES = tuple(Option(key, each.label, hint=each.effects) for key, each in CARES.items())
_PERIODS = {"revive": "coma_hours", "hasten": "days"}
_AFTER_EFFECTS = {
    "none": phrase("No after-effect is kept."),
    "kept": phrase("The after-effect stays."),
    "new": phrase("The after-effect stays, and the GM gives a new one."),
}


class CareInput(Model):
    care: Annotated[CareId, Shown(phrase("Care", "medical"), options=_CARES, topic="coma")]
    medicine: Annotated[Bonus | None, Shown(SKILLS["medicine"].label, signed=False)] = None
    craft: Annotated[Bonus | None, Shown(SKILLS["craft"].label, signed=False)] = None  # of the care's people
    roll: Roll = None
    days: Annotated[float, Field(ge=0, le=limits.FIGURE), Shown(phrase("Days"))] = 0.0

    @model_validator(mode="after")
    def _has_a_skill(self) -> "CareInput":
        if self.medicine is None and (self.craft is None or not CARES[self.care].craft):
            raise Refusal(phrase("is missing"), "medicine")
        return self


def _chance(given: CareInput, rules: Rules) -> Score:
    """With the better of the two skills, where both can serve."""
    care = CARES[given.care]
    ways = [("medicine", given.medicine, care.difficulty)]
    if care.craft:
        ways.append(("craft", given.craft, care.craft[1]))
    chances = (
        skills.chance_of(rules, Term(SKILLS[skill].label, value), difficulty_term(difficulty, rules))
        for skill, value, difficulty in ways
        if value is not None
    )
    return max(chances, key=lambda chance: chance.value)


def _effect(given: CareInput, result: d100.Result) -> tuple[dict[str, object], Phrase]:
    if given.care in _PERIODS:
        days = float(Decimal(str(given.days)) * TENTHS_LEFT[result] / 10)  # a tenth of 0.7 is 0.07
        text = phrase("It now lasts {after} days instead of {before}.", after=days, before=given.days)
        if days == given.days:
            text = phrase("Nothing changes.")
        return {"days": int(days) if days.is_integer() else days}, text
    if given.care == "ease":
        comfort = COMFORTS[COMFORT_GIVEN[result]]
        text = phrase("The patient is at {penalty}, with {health} health.")
        data: dict[str, object] = {"penalty": comfort.penalty, "health": comfort.health}
        return data, text.fill(penalty=as_percent(comfort.penalty), health=comfort.health)
    kept = {"failure": "kept", "fumble": "new"}.get(result, "none")
    return {"after_effect": kept}, _AFTER_EFFECTS[kept]


def _tended(patient: Sheet, care: CareId, result: d100.Result) -> Sheet:
    data = patient.model_dump(mode="json")
    recovery, scars = data["recovery"], data["scars"]
    if period := _PERIODS.get(care):
        recovery[period] = min(limits.FIGURE, divide_up(recovery[period] * TENTHS_LEFT[result], 10))
    elif care == "ease":
        if recovery["days"]:
            recovery["comfort"] = COMFORT_GIVEN[result]
    elif scars and patient.recovery.days:  # Only the wound now healing: an old scar is for life.
        if result == "fumble":
            scars.append({"location": scars[-1]["location"]})
        elif result != "failure":
            scars.pop()
    return parse(Sheet, data)


def _run(given: CareInput, context: Context, table: Table) -> Outcome:
    chance, roll = _chance(given, context.rules), given_or_rolled(given.roll, table, d100.SIDES)
    result = d100.grade(roll, chance.value)
    data, text = _effect(given, result)
    outcome = Outcome(
        {"result": result, **data, "chance": chance.value, "roll": roll}, result_blocks(chance, roll, text)
    )
    if context.sheet and (tended := _tended(context.sheet, given.care, result)) != context.sheet:
        return outcome._replace(
            sheet=tended, sheet_change=phrase("Write it on {name}'s sheet", name=tended.name)
        )
    return outcome


def _skill(healer: Sheet, skill: str, rules: Rules) -> int:
    return skills.skill_chance(healer, skill, rules).value


def _healers(context: Context) -> dict[str, Sheet]:
    """Those who are up and about, the best physician first."""
    able = {
        key: sheet
        for key, sheet in context.party.items()
        if sheet != context.sheet and not (sheet.dead or sheet.recovery.coma_hours) and sheet.role == "player"
    }
    return dict(sorted(able.items(), key=lambda entry: -_skill(entry[1], "medicine", context.rules)))


def _form(values: dict[str, Any], context: Context) -> tuple[Entry, ...]:
    care_id = values.get("care", "revive")
    care, healers = CARES[care_id], _healers(context)
    healer = values.get("healer", next(iter(healers), ""))
    healer = healer if healer in healers else ""
    entries: list[Entry] = [input_field(CareInput, "care", values, care_id)]
    if healers:
        labels = {"": NOTHING, **{key: sheet.name for key, sheet in healers.items()}}
        entries.append(Choice("healer", phrase("Healer"), healer, options_of(labels)))
    if not healer:
        entries.append(input_field(CareInput, "medicine", values, 50, optional=False))
        if care.craft:
            label = phrase("{name} ({detail})", name=SKILLS["craft"].label, detail=PEOPLES[care.craft[0]])
            entries.append(input_field(CareInput, "craft", values, label=label))
    if care_id in _PERIODS and not _days_left(context, care_id):
        entries.append(input_field(CareInput, "days", values, 10))
    return (*entries, input_field(CareInput, "roll", values), Paragraph(care.effects, care.takes, aside=True))


def _days_left(context: Context, care: str) -> float:
    if not context.sheet or care not in _PERIODS:
        return 0
    recovery = context.sheet.recovery
    return float(recovery.coma_hours / HOURS_A_DAY if care == "revive" else recovery.days)


def _to_input(values: dict[str, Any], context: Context) -> dict[str, Any]:
    given = {key: value for key, value in values.items() if key != "healer"}
    if healer := context.party.get(values.get("healer", "")):
        craft = CARES[values["care"]].craft
        given["medicine"] = _skill(healer, "medicine", context.rules)
        given["craft"] = (
            _skill(healer, "craft", context.rules) if craft and craft[0] == healer.people else None
        )
    if days := _days_left(context, values["care"]):
        given["days"] = days
    return given


CARE = Tool(
    id="care",
    label=phrase("Care", "medical"),
    hint=phrase("Tend someone in a coma or a convalescence. The selected character is the patient."),
    input=CareInput,
    run=_run,
    form=_form,
    to_input=_to_input,
    odds=lambda given, context: result_odds(_chance(given, context.rules)),
)
