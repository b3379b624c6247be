"""The house figures and tables of Les Terres Indécises, and their page."""

from functools import cache
from itertools import pairwise
from typing import Annotated, Self

from pydantic import Field, model_validator

from desktop_app.core.dice import D10, D100
from desktop_app.core.errors import Refusal
from desktop_app.core.fields import Rows, Section, Text
from desktop_app.core.kit.blows import SkirmishRules, retarget_field
from desktop_app.core.model_fields import HouseForm
from desktop_app.core.resources import read_resource
from desktop_app.core.scores import Origin
from desktop_app.core.text import Label, Phrase, phrase
from desktop_app.core.validation import Bonus, Count, Line, Model, Several, Whole
from desktop_app.systems.indecises.names import DIFFICULTIES, GRADES, SYSTEM

Grade = Annotated[Whole, Field(ge=0, le=6)]
Threshold = Annotated[Whole, Field(ge=2, le=99)]
Points = Annotated[Whole, Field(ge=1, le=10)]
Steps = Annotated[Whole, Field(ge=1, le=30)]
Unfriendly = Annotated[Whole, Field(ge=0, le=73)]


class LevelRow(Model):
    """The lowest total that reaches each grade. Any total reaches grade 1."""

    grade_2: Threshold
    grade_3: Threshold
    grade_4: Threshold
    grade_5: Threshold

    @model_validator(mode="after")
    def _rising(self) -> Self:
        if any(low > high for low, high in pairwise(self.thresholds)):
            raise Refusal(phrase("a grade can't need less than the one below it"))
        return self

    @property
    def thresholds(self) -> tuple[int, ...]:
        return self.grade_2, self.grade_3, self.grade_4, self.grade_5


def level_row(*thresholds: int) -> LevelRow:
    return LevelRow.model_construct(None, **dict(zip(LevelRow.model_fields, thresholds, strict=True)))


class Needed(Model):
    normal: Grade = 3
    hard: Grade = 4
    pray: Grade = 5


class Meeting(Model):
    up_to: D100
    name: Line = ""

    @property
    def label(self) -> Label:
        """Our own meetings are kept in English, and shown in the user's language."""
        return Phrase(self.name) if any(ours.name == self.name for ours in _our_meetings()) else self.name


@cache
def _our_meetings() -> tuple[Meeting, ...]:
    return tuple(
        Meeting.model_construct(**entry) for entry in read_resource(SYSTEM, "catalogue")["meetings"].values()
    )


class Rules(SkirmishRules):
    levels: Annotated[tuple[LevelRow, ...], Field(min_length=4, max_length=4)] = (
        level_row(32, 68, 92, 99),
        level_row(22, 54, 84, 98),
        level_row(14, 40, 74, 96),
        level_row(8, 28, 63, 93),
    )
    needed: Needed = Needed()
    action_points: Points = 2
    attack_cost: Points = 1
    stand_cost: Points = 1
    reload_cost: Points = 1
    turns_a_minute: Annotated[Whole, Field(ge=1, le=60)] = 10
    coma_steps: Steps = 6
    free_steps: Count = 2
    wound_modifier: Bonus = -5
    crowd_modifier: Bonus = -10
    moving_modifier: Bonus = -10
    undefended_grade: Grade = 1
    resist_grade: Grade = 3
    same_part_from: D10 = 7
    neighbouring_from: D10 = 4
    hostile_up_to: Unfriendly = 1
    wary_up_to: Unfriendly = 25
    meetings: Annotated[Several[Meeting], Field(min_length=1)] = _our_meetings()
    level_cost: Count = 5
    skill_cost: Count = 1


_GRADES_SET = range(2, 6)


def _levels(form: HouseForm, rules: Rules) -> Rows:
    rows = tuple(
        (index + 1, *(form.number(f"levels.{index}.grade_{grade}", GRADES[grade]) for grade in _GRADES_SET))
        for index in range(len(rules.levels))
    )
    headings = (phrase("Level"), *(phrase("Grade {number}", number=grade) for grade in _GRADES_SET))
    hint = phrase("The lowest total that reaches each grade. The source has only levels 5 and 6.")
    return Rows("levels", "", rows, headings, hint=hint, origin=Origin.HOUSE, topic="test")


def _meetings(form: HouseForm, rules: Rules) -> Rows:
    headings = (phrase("Up to"), phrase("Meeting"))
    rows = tuple(
        (
            form.number(f"meetings.{index}.up_to", headings[0]),
            Text(f"meetings.{index}.name", headings[1], str(meeting.label), origin=Origin.HOUSE),
        )
        for index, meeting in enumerate(rules.meetings)
    )
    blank = {"up_to": 100, "name": ""}
    return Rows(
        "meetings", "", rows, headings, blank, phrase("Add a meeting"), origin=Origin.HOUSE, topic="meetings"
    )


def rules_form(rules: Rules) -> tuple[Section, ...]:
    form = HouseForm(rules)
    needed = (
        form.number(
            f"needed.{key}",
            phrase("Grade for “{difficulty}”", difficulty=name),
            Origin.SECONDARY,
            topic="difficulty",
        )
        for key, name in DIFFICULTIES.items()
        if key != "easy"
    )
    turn = (
        form.number("action_points", phrase("Action points"), topic="turn"),
        form.number("attack_cost", phrase("Cost of an attack"), topic="turn"),
        form.number("stand_cost", phrase("Cost of standing up"), topic="prone"),
        form.number("reload_cost", phrase("Cost of reloading"), topic="shots"),
        form.number("turns_a_minute", phrase("Turns in a minute"), topic="turn"),
        retarget_field(form),
    )
    blows = (
        form.number(
            "crowd_modifier", phrase("Defence, for each foe beyond the first"), signed=True, topic="crowd"
        ),
        form.number("moving_modifier", phrase("Attack on a fast-moving target"), signed=True, topic="moving"),
        form.number(
            "undefended_grade", phrase("Grade of defence against a shot that can't be dodged"), topic="shots"
        ),
        form.number("resist_grade", phrase("Grade that resists a knock-out"), topic="knocked_out"),
        form.number("same_part_from", phrase("Location: the same part, from"), topic="location"),
        form.number("neighbouring_from", phrase("Location: a neighbouring part, from"), topic="location"),
    )
    wounds = (
        form.number("coma_steps", phrase("Wound steps that mean coma"), topic="coma"),
        form.number("free_steps", phrase("Wound steps with no penalty"), topic="wounds"),
        form.number("wound_modifier", phrase("Tests, for each further step"), signed=True, topic="wounds"),
        form.number("recovery", phrase("Wound steps healed a day"), topic="wounds"),
    )
    reactions = (
        form.number("hostile_up_to", phrase("Hostile, up to"), topic="reaction"),
        form.number("wary_up_to", phrase("Wary, up to"), topic="reaction"),
    )
    costs = (
        form.number("level_cost", phrase("A level above 1")),
        form.number("skill_cost", phrase("+1 in a skill")),
    )
    return (
        Section(phrase("Tests"), (_levels(form, rules), *needed)),
        Section(phrase("Wounds"), wounds),
        Section(phrase("The turn"), turn, 1),
        Section(phrase("Attacks"), blows, 1),
        Section(phrase("Point costs"), costs, 1),
        Section(phrase("Reactions"), reactions, 2),
        Section(phrase("Random meetings"), (_meetings(form, rules),), 2),
    )
