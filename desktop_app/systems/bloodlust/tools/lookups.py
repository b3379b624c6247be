"""Tools that take no dice: a scar's prestige, shared prestige, and an unfamiliar mount."""

from typing import Annotated, Any

from pydantic import Field

from desktop_app.core.base import limits
from desktop_app.core.base.paths import changed
from desktop_app.core.base.scores import Figure, total
from desktop_app.core.base.text import phrase
from desktop_app.core.base.validation import Count, Model, Whole
from desktop_app.core.dice.table import Table
from desktop_app.core.forms.blocks import Paragraph, Tiles
from desktop_app.core.forms.fields import Entry
from desktop_app.core.sheets.model_fields import Shown, input_fields
from desktop_app.core.tools import Outcome, Tool
from desktop_app.systems.bloodlust import names
from desktop_app.systems.bloodlust.names import PRESTIGE, SCARS_RULE, Animal, People, Place
from desktop_app.systems.bloodlust.rules.care import scar_prestige, shared_prestige
from desktop_app.systems.bloodlust.rules.skills import cannot_ride, riding_penalty
from desktop_app.systems.bloodlust.sheet import DEFAULT_PEOPLE, Sheet
from desktop_app.systems.bloodlust.tools.testing import Context

PeopleInput = Annotated[People, Shown(names.PEOPLE, options=names.PEOPLES)]


def _own_people(context: Context) -> People:
    return context.sheet.people if context.sheet and context.sheet.people != "creature" else DEFAULT_PEOPLE


def _written(outcome: Outcome, sheet: Sheet, path: str, value: object) -> Outcome:
    label = phrase("Write it on {name}'s sheet", name=sheet.name)
    return outcome._replace(sheet=changed(sheet, path, value), sheet_change=label)


class ScarInput(Model):
    people: PeopleInput
    location: Annotated[Place, Shown(names.LOCATION, options=names.PLACES)]


def _scar_form(values: dict[str, Any], context: Context) -> tuple[Entry, ...]:
    return input_fields(ScarInput, values, people=_own_people(context), location="head")


def _scar(given: ScarInput, context: Context, _table: Table) -> Outcome:
    score = scar_prestige(given.people, given.location)
    outcome = Outcome({"prestige": score.value}, (Tiles((Figure(PRESTIGE, score, signed=True),)),))
    if context.sheet and context.sheet.people == given.people:
        return _written(
            outcome, context.sheet, f"scars.{len(context.sheet.scars)}", {"location": given.location}
        )
    return outcome


class SharedPrestigeInput(Model):
    alone: Annotated[Count, Shown(phrase("If fought alone"), topic="prestige")]
    wounders: Annotated[Whole, Field(ge=1, le=limits.FIGHTERS), Shown(phrase("How many wounded it"))]


def _shared_form(values: dict[str, Any], _context: Context) -> tuple[Entry, ...]:
    return input_fields(SharedPrestigeInput, values, alone=20, wounders=2)


def _shared(given: SharedPrestigeInput, context: Context, _table: Table) -> Outcome:
    score = shared_prestige(given.alone, given.wounders)
    outcome = Outcome({"prestige": score.value}, (Tiles((Figure(PRESTIGE, score, signed=True),)),))
    if context.sheet and score.value:
        return _written(
            outcome, context.sheet, "prestige", min(limits.FIGURE, context.sheet.prestige + score.value)
        )
    return outcome


class RidingInput(Model):
    people: PeopleInput
    mount: Annotated[Animal, Shown(phrase("Mount"), options=names.ANIMALS, topic="riding")]


def _riding_form(values: dict[str, Any], context: Context) -> tuple[Entry, ...]:
    own = (context.sheet and context.sheet.mount.animal) or "horse"
    return input_fields(RidingInput, values, people=_own_people(context), mount=own)


def _riding(given: RidingInput, context: Context, _table: Table) -> Outcome:
    penalty = riding_penalty(given.people, given.mount, context.rules)
    if penalty is None:
        return Outcome(
            {"possible": False, "modifier": None}, (Paragraph(cannot_ride(given.people, given.mount)),)
        )
    figure = Figure(penalty.label, total(penalty), text=names.signed_percent(penalty.amount))
    lasts = Paragraph(
        phrase("It is gone after 8 hours of travel or an hour of fighting."), origin=penalty.origin
    )
    return Outcome(
        {"possible": True, "modifier": penalty.amount},
        (Tiles((figure,)), *([lasts] if penalty.amount else [])),
    )


SCAR = Tool(
    id="scar",
    label=phrase("Scar"),
    hint=SCARS_RULE,
    input=ScarInput,
    run=_scar,
    form=_scar_form,
)
SHARED_PRESTIGE = Tool(
    id="shared_prestige",
    label=phrase("Shared prestige"),
    hint=phrase("What each gets when several fought one foe."),
    input=SharedPrestigeInput,
    run=_shared,
    form=_shared_form,
)
RIDING = Tool(
    id="riding",
    label=phrase("Unfamiliar mount"),
    hint=phrase("The penalty to Riding, by people and by animal."),
    input=RidingInput,
    run=_riding,
    form=_riding_form,
)
