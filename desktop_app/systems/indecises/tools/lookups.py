"""The table tools that look something up: the matrix, a location, a reaction and a meeting."""

from collections import Counter
from typing import Any

from desktop_app.core.blocks import Paragraph, Tiles
from desktop_app.core.chances import Odds
from desktop_app.core.dice import D10, D100, given_or_rolled
from desktop_app.core.fields import Choice, Dice, Entry, Number, Option, Toggle
from desktop_app.core.kit.damage_odds import result_odds
from desktop_app.core.scores import Figure, Origin, Term, total
from desktop_app.core.table import Table
from desktop_app.core.text import phrase
from desktop_app.core.tools import Outcome, Tool, ToolContext
from desktop_app.core.validation import Bonus, Model
from desktop_app.systems.indecises.house_rules import Grade
from desktop_app.systems.indecises.names import GRADES, WOUND_STEPS
from desktop_app.systems.indecises.rules.grades import grade_label
from desktop_app.systems.indecises.rules.matrix import (
    LANDINGS,
    LEGEND,
    MATRIX,
    cell_label,
    landing,
    matrix_grid,
    wounds_of,
)
from desktop_app.systems.indecises.rules.meetings import (
    meetings,
    meetings_grid,
    reactions,
    reactions_grid,
    row_for,
)


class ClashInput(Model):
    attack: Grade
    defence: Grade
    heavy: bool = False


class LocationInput(Model):
    bonus: Bonus = 0
    roll: D10 | None = None


class RollInput(Model):
    roll: D100 | None = None


def _clash(wanted: ClashInput, context: ToolContext, _table: Table) -> Outcome:
    clash, full = MATRIX[wanted.attack][wanted.defence], context.rules.coma_steps
    wounds = wounds_of(wanted.attack, wanted.defence, heavy=wanted.heavy, coma_steps=full)
    data = {
        "wounds": wounds.value,
        "coma": wounds.value >= full,
        "location": "choice" if clash.location is None else clash.location,
        "defence_bonus": clash.defence_bonus,
    }
    cell = cell_label(wanted.attack, wanted.defence)
    place = Figure(phrase("Location"), total(Term(cell, clash.location or 0, topic="matrix")), signed=True)
    figures = (
        Figure(WOUND_STEPS, wounds, text=phrase("Coma") if data["coma"] else ""),
        place._replace(text=phrase("Chosen")) if clash.location is None else place,
        Figure(
            phrase("Defender's bonus"), total(Term(cell, clash.defence_bonus, topic="matrix")), signed=True
        ),
    )
    return Outcome(
        data,
        (
            Tiles(figures),
            matrix_grid((wanted.attack, wanted.defence)),
            Paragraph(LEGEND, aside=True),
        ),
    )


def _clash_form(values: dict[str, Any], context: ToolContext) -> tuple[Entry, ...]:
    grades = tuple(Option(grade, grade_label(grade)) for grade in range(len(GRADES)))
    heavy = bool(context.sheet and context.sheet.weapons and context.sheet.weapons[0].heavy)
    return (
        Choice("attack", phrase("Attack"), values.get("attack", 3), grades, topic="matrix"),
        Choice("defence", phrase("Defence"), values.get("defence", 2), grades, topic="matrix"),
        Toggle("heavy", phrase("Heavy weapon"), values.get("heavy", heavy), topic="wounds"),
    )


def _location(wanted: LocationInput, context: ToolContext, table: Table) -> Outcome:
    roll = given_or_rolled(wanted.roll, table, 10)
    score = total(Term("d10", roll, topic="location"), Term(phrase("Bonus"), wanted.bonus, topic="location"))
    place = landing(context.rules, score.value)
    told = Paragraph(LANDINGS[place], origin=Origin.SOURCE if place == "exact" else Origin.HOUSE)
    return Outcome(
        {"place": place, "total": score.value, "roll": roll},
        (told, Tiles((Figure(phrase("Total"), score),))),
    )


def _location_odds(wanted: LocationInput, context: ToolContext) -> Odds:
    counts = Counter(landing(context.rules, die + wanted.bonus) for die in range(1, 11))
    return result_odds(phrase("Location"), ((label, counts[key] / 10) for key, label in LANDINGS.items()))


def _location_form(values: dict[str, Any], _context: ToolContext) -> tuple[Entry, ...]:
    bonus = Number("bonus", phrase("Bonus"), values.get("bonus", 0), -10, 20, signed=True, topic="location")
    return bonus, Dice("roll", "d10", values.get("roll"), 1, 10)


def _reaction(wanted: RollInput, context: ToolContext, table: Table) -> Outcome:
    roll, rows = given_or_rolled(wanted.roll, table, 100), reactions(context.rules)
    row = row_for([reaction.up_to for reaction in rows], roll)
    found = rows[row]
    blocks = (Paragraph(found.label, str(roll), found.origin), reactions_grid(context.rules, row))
    return Outcome({"bonus": found.bonus, "reaction": found.id, "roll": roll}, blocks)


def _meeting(wanted: RollInput, context: ToolContext, table: Table) -> Outcome:
    roll, entries = given_or_rolled(wanted.roll, table, 100), meetings(context.rules)
    row = row_for([meeting.up_to for meeting in entries], roll)
    blocks = (
        Paragraph(entries[row].label, str(roll), Origin.HOUSE),
        meetings_grid(context.rules, row),
    )
    return Outcome({"meeting": str(entries[row].label), "roll": roll}, blocks)


def _d100_form(values: dict[str, Any], _context: ToolContext) -> tuple[Entry, ...]:
    return (Dice("roll", "d100", values.get("roll"), 1, 100),)


TABLE_TOOLS = (
    Tool(
        id="clash",
        label=phrase("Attack and defence"),
        hint=phrase("What one grade does against another."),
        input=ClashInput,
        run=_clash,
        form=_clash_form,
    ),
    Tool(
        id="location",
        label=phrase("Location"),
        hint=phrase("How near a hit lands to the place aimed at."),
        input=LocationInput,
        run=_location,
        form=_location_form,
        odds=_location_odds,
    ),
    Tool(
        id="reaction",
        label=phrase("Reaction"),
        hint=phrase("What a stranger thinks of the party."),
        input=RollInput,
        run=_reaction,
        form=_d100_form,
    ),
    Tool(
        id="meeting",
        label=phrase("Random meeting"),
        hint=phrase("Who or what turns up next."),
        input=RollInput,
        run=_meeting,
        form=_d100_form,
    ),
)
