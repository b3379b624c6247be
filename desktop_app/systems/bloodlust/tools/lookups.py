"""Tools that take no dice: a scar's prestige, shared prestige, and an unfamiliar mount."""

from typing import Annotated, Any

from pydantic import Field

from desktop_app.core import limits
from desktop_app.core.blocks import Paragraph, Tiles
from desktop_app.core.fields import Choice, Entry, Number
from desktop_app.core.model_fields import options_of
from desktop_app.core.paths import changed
from desktop_app.core.scores import Figure, total
from desktop_app.core.table import Table
from desktop_app.core.text import phrase
from desktop_app.core.tools import Outcome, Tool, ToolContext
from desktop_app.core.validation import Count, Model, Whole
from desktop_app.systems.bloodlust import names
from desktop_app.systems.bloodlust.care import scar_prestige, shared_prestige
from desktop_app.systems.bloodlust.names import PRESTIGE, Animal, People, Place
from desktop_app.systems.bloodlust.riding import cannot_ride, riding_penalty
from desktop_app.systems.bloodlust.sheet import DEFAULT_PEOPLE


def _people_field(values: dict[str, Any], context: ToolContext) -> Choice:
    own = context.sheet.people if context.sheet else DEFAULT_PEOPLE
    return Choice("people", names.PEOPLE, values.get("people", own), options_of(names.PEOPLES))


def _written(outcome: Outcome, context: ToolContext, path: str, value: Any) -> Outcome:
    label = phrase("Write it on {name}'s sheet", name=context.sheet.name)
    return outcome._replace(sheet=changed(context.sheet, path, value), sheet_change=label)


class ScarInput(Model):
    people: People
    location: Place


def _scar_form(values: dict[str, Any], context: ToolContext) -> tuple[Entry, ...]:
    place = Choice("location", names.LOCATION, values.get("location", "head"), options_of(names.PLACES))
    return _people_field(values, context), place


def _scar(given: ScarInput, context: ToolContext, _table: Table) -> Outcome:
    score = scar_prestige(given.people, given.location)
    outcome = Outcome({"prestige": score.value}, (Tiles((Figure(PRESTIGE, score, signed=True),)),))
    if context.sheet and context.sheet.people == given.people:
        return _written(outcome, context, f"scars.{len(context.sheet.scars)}", {"location": given.location})
    return outcome


class SharedPrestigeInput(Model):
    alone: Count
    wounders: Annotated[Whole, Field(ge=1, le=limits.FIGHTERS)]


def _shared_form(values: dict[str, Any], _context: ToolContext) -> tuple[Entry, ...]:
    return (
        Number(
            "alone", phrase("If fought alone"), values.get("alone", 20), 0, limits.FIGURE, topic="prestige"
        ),
        Number("wounders", phrase("How many wounded it"), values.get("wounders", 2), 1, limits.FIGHTERS),
    )


def _shared(given: SharedPrestigeInput, context: ToolContext, _table: Table) -> Outcome:
    score = shared_prestige(given.alone, given.wounders)
    outcome = Outcome({"prestige": score.value}, (Tiles((Figure(PRESTIGE, score, signed=True),)),))
    if context.sheet and score.value:
        return _written(
            outcome, context, "prestige", min(limits.FIGURE, context.sheet.prestige + score.value)
        )
    return outcome


class RidingInput(Model):
    people: People
    mount: Animal


def _riding_form(values: dict[str, Any], context: ToolContext) -> tuple[Entry, ...]:
    own = (context.sheet and context.sheet.mount.animal) or "horse"
    animal = Choice(
        "mount", phrase("Mount"), values.get("mount", own), options_of(names.ANIMALS), topic="riding"
    )
    return _people_field(values, context), animal


def _riding(given: RidingInput, context: ToolContext, _table: Table) -> Outcome:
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
    hint=phrase("Scars are worn with pride: how much depends on where they are, and on the people."),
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
