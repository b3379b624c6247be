"""The table tools: a test, and lookups of the matrix, a location, a reaction and a meeting."""

from collections import Counter
from typing import Annotated, Any

from desktop_app.core.base.scores import Figure, Origin, Term, total
from desktop_app.core.base.text import phrase, signed
from desktop_app.core.base.validation import Bonus, Model
from desktop_app.core.dice.chances import Odds
from desktop_app.core.dice.table import Table
from desktop_app.core.dice.typed import D10, D100, given_or_rolled
from desktop_app.core.forms.blocks import Paragraph, Tiles
from desktop_app.core.forms.fields import Entry
from desktop_app.core.sheets.model_fields import Shown, input_fields, term_at
from desktop_app.core.skirmish.damage_odds import result_odds
from desktop_app.core.tools import Outcome, Tool
from desktop_app.systems.indecises.house_rules import Grade
from desktop_app.systems.indecises.names import DIFFICULTIES, GRADES, WOUND_STEPS, Difficulty
from desktop_app.systems.indecises.rules import (
    LANDINGS,
    LEGEND,
    LEVELS_NOTE,
    MATRIX,
    MODIFIERS,
    Test,
    at_difficulty,
    cell_label,
    grade_label,
    grade_needed,
    landing,
    levels_grid,
    matrix_grid,
    meetings,
    meetings_grid,
    reactions,
    reactions_grid,
    row_for,
    wounds_of,
)
from desktop_app.systems.indecises.sheet import (
    Context,
    Level,
    arsenal,
)


class TestInput(Model):
    level: Annotated[Level, Shown(phrase("Level"), pips=True, topic="test")]
    bonus: Annotated[Bonus, Shown(phrase("Modifier"))] = 0
    difficulty: Annotated[
        Difficulty,
        Shown(
            phrase("Difficulty"),
            hint=phrase("Anything easier succeeds without a roll."),
            options={key: f"{name} ({signed(MODIFIERS[key])})" for key, name in DIFFICULTIES.items()},
            topic="difficulty",
        ),
    ] = "normal"
    roll: Annotated[D100 | None, Shown("d100", dice=(1, 100))] = None

    def test(self) -> Test:
        return at_difficulty(self.level, self.difficulty, Term(phrase("Bonus"), self.bonus, topic="traits"))


def _test(wanted: TestInput, context: Context, table: Table) -> Outcome:
    test, roll = wanted.test(), given_or_rolled(wanted.roll, table, 100)
    grade, needed = test.grade(context.rules, roll), grade_needed(context.rules, wanted.difficulty)
    success = grade >= needed
    verdict = phrase(
        "Grade {grade}, “{name}”, where {needed} was needed.", grade=grade, name=GRADES[grade], needed=needed
    )
    blocks = (
        Paragraph(verdict, phrase("Success") if success else phrase("Failure")),
        Tiles((Figure(phrase("Total"), test.total(roll)),)),
        levels_grid(context.rules, test.level, grade),
        Paragraph(LEVELS_NOTE, aside=True),
    )
    return Outcome(
        {"grade": grade, "success": success, "roll": roll, "total": test.total(roll).value}, blocks
    )


_GRADES = {grade: grade_label(grade) for grade in range(len(GRADES))}


class ClashInput(Model):
    attack: Annotated[Grade, Shown(phrase("Attack"), options=_GRADES, topic="matrix")]
    defence: Annotated[Grade, Shown(phrase("Defence"), options=_GRADES, topic="matrix")]
    heavy: Annotated[bool, Shown(phrase("Heavy weapon"), topic="wounds")] = False


class LocationInput(Model):
    bonus: Annotated[Bonus, Shown(phrase("Bonus"), topic="location")] = 0
    roll: Annotated[D10 | None, Shown("d10", dice=(1, 10))] = None


class RollInput(Model):
    roll: Annotated[D100 | None, Shown("d100", dice=(1, 100))] = None


def _clash(wanted: ClashInput, context: Context, _table: Table) -> Outcome:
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
        data, (Tiles(figures), matrix_grid((wanted.attack, wanted.defence)), Paragraph(LEGEND, aside=True))
    )


def _clash_form(values: dict[str, Any], context: Context) -> tuple[Entry, ...]:
    heavy = bool(context.sheet and arsenal(context.sheet, context.rules)[0].heavy)
    return input_fields(ClashInput, values, attack=3, defence=2, heavy=heavy)


def _location(wanted: LocationInput, context: Context, table: Table) -> Outcome:
    roll = given_or_rolled(wanted.roll, table, 10)
    score = total(Term("d10", roll, topic="location"), term_at(wanted, "bonus"))
    place = landing(context.rules, score.value)
    told = Paragraph(LANDINGS[place], origin=Origin.SOURCE if place == "exact" else Origin.HOUSE)
    return Outcome(
        {"place": place, "total": score.value, "roll": roll}, (told, Tiles((Figure(phrase("Total"), score),)))
    )


def _location_odds(wanted: LocationInput, context: Context) -> Odds:
    counts = Counter(landing(context.rules, die + wanted.bonus) for die in range(1, 11))
    return result_odds(phrase("Location"), ((label, counts[key] / 10) for key, label in LANDINGS.items()))


def _location_form(values: dict[str, Any], _context: Context) -> tuple[Entry, ...]:
    return input_fields(LocationInput, values, bonus=0, roll=None)


def _reaction(wanted: RollInput, context: Context, table: Table) -> Outcome:
    roll, rows = given_or_rolled(wanted.roll, table, 100), reactions(context.rules)
    row = row_for([reaction.up_to for reaction in rows], roll)
    found = rows[row]
    blocks = (Paragraph(found.label, str(roll), found.origin), reactions_grid(context.rules, row))
    return Outcome({"bonus": found.bonus, "reaction": found.id, "roll": roll}, blocks)


def _meeting(wanted: RollInput, context: Context, table: Table) -> Outcome:
    roll, entries = given_or_rolled(wanted.roll, table, 100), meetings(context.rules)
    row = row_for([meeting.up_to for meeting in entries], roll)
    blocks = (Paragraph(entries[row].label, str(roll), Origin.HOUSE), meetings_grid(context.rules, row))
    return Outcome({"meeting": str(entries[row].label), "roll": roll}, blocks)


def _d100_form(values: dict[str, Any], _context: Context) -> tuple[Entry, ...]:
    return input_fields(RollInput, values, roll=None)


TOOLS = (
    Tool(
        id="test",
        label=phrase("Test"),
        hint=phrase("A d100, read as a grade on the row of a level."),
        input=TestInput,
        run=_test,
    ),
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
